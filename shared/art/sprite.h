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

typedef struct {
  int column, row;
} DkSpriteFrame;

/* How long a tower shows its recoil. */
#define DK_RECOIL_TICKS 9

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

/* Whether a tower's @sprite, which may be NULL, is laid out as a plant. */
gboolean dk_sprite_is_plant (const DkSprite *sprite);

/* The frame of a tower at @level (from 0) at the tick @now. It last fired at the tick @acted_at, or
 * -1 for never, toward @angle, in radians clockwise from east. A plant gets its first frame. */
DkSpriteFrame dk_sprite_tower_frame (const DkSprite *sprite, int level, double angle, int acted_at,
                                     int now);

/* The column of a soldier's sheet at @step, which counts up. One that is @walking to its foe does
 * not swing yet. */
int dk_sprite_soldier_column (gboolean walking, gboolean fighting, int step);

/* Paints one frame, @size units a side, centred on (@x, @y). @column and @row wrap around. */
void dk_sprite_paint (const DkSprite *sprite, cairo_t *cr, int column, int row, double x, double y,
                      double size);
