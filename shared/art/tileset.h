/* Tilesets, ready to draw. One tileset is used from one thread at a time. */
#pragma once

#include "model/level.h"

#include <cairo.h>

typedef struct DkTileset DkTileset;

/* The level's own image, or else the built-in one, which also stands in for a missing or broken
 * image, and is what a NULL @level gets. Never fails. */
DkTileset *dk_tileset_new (const DkLevel *level);
void dk_tileset_free (DkTileset *tileset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTileset, dk_tileset_free)

gboolean dk_tileset_is_builtin (const DkTileset *tileset);
int dk_tileset_get_columns (const DkTileset *tileset);
int dk_tileset_get_count (const DkTileset *tileset);
/* Whether @tile has no picture. */
gboolean dk_tileset_is_blank (DkTileset *tileset, int tile);

/* @tile, or a stand-in for an unknown id, at @size pixels a side. Borrowed, and valid until a few
 * other sizes have been asked for. */
cairo_surface_t *dk_tileset_get_tile (DkTileset *tileset, int tile, int size);

/* The average colour of @tile as premultiplied ARGB, for minimaps. */
guint32 dk_tileset_get_colour (DkTileset *tileset, int tile);

/* Starts decoding the built-in tileset on a thread, for a program that has other work to do first.
 */
void dk_tileset_preload (void);
