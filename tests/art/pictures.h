/* Making and comparing pictures in the tests of art/. */
#pragma once

#include "art/map-draw.h"
#include "art/pixels.h"
#include "support/support.h"

guint32 pixel_at (DkImage *image, int x, int y);

/* Whether @a and @b are the same wherever they overlap. */
gboolean pixels_agree (DkPixels a, DkPixels b);

/* A map of random tiles from the built-in tileset, mostly ground, with some unknown ids. */
DkMap *random_map (int width, int height, guint32 seed);

DkImage *draw_whole (const DkMap *map, DkTileset *tileset, DkMapStyle style);

/* Gives @level a PNG called @name, made of squares of @side pixels that each have their own
 * square_colour (). */
void add_sheet (DkLevel *level, const char *name, int columns, int rows, int side);
guint32 square_colour (int index);
