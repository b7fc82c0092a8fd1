/* Sprite sheets: grids of square frames, built in or a level's own. docs/art.md has the layouts. */
#pragma once

#include "model/level.h"

#include <cairo.h>

typedef struct {
  cairo_surface_t *image;
  int side; /* of a frame, in pixels */
  int columns, rows;
  double size;        /* of a frame on the map, in tiles */
  gboolean pixel_art; /* a user's sheet: enlarge it with the nearest filter */
} DkSprite;

/* The built-in sheet @name, such as "coin" or "icon-heart"; NULL if there is none. Not cached. */
DkSprite *dk_sprite_load (const char *name);

/* The sheet that @kind names: a built-in one, one of @level's assets, or else a stand-in.
 * A tower's has 3 rows, or 1 if it is laid out as a plant. */
DkSprite *dk_sprite_load_tower (const DkLevel *level, const DkTowerKind *kind);
DkSprite *dk_sprite_load_enemy (const DkLevel *level, const DkEnemyKind *kind);
/* The same in any section that has kinds. Effects and spells have a badge of one frame. */
DkSprite *dk_sprite_load_kind (const DkLevel *level, DkSection section, const DkKind *kind);
DkSprite *dk_sprite_load_soldier (const DkTowerKind *kind);

void dk_sprite_free (DkSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSprite, dk_sprite_free)

/* The values that `sprite` can take in @section without a file. */
GStrv dk_sprite_list (DkSection section);

/* The row of a walking or flying sheet that faces @direction. */
int dk_sprite_row (DkDirection direction);

/* Paints one frame, @size units a side, centred on (@x, @y). @column and @row wrap around. */
void dk_sprite_paint (const DkSprite *sprite, cairo_t *cr, int column, int row, double x, double y,
                      double size);
