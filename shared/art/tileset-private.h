/* What the rest of art/ needs from a tileset. Pictures are borrowed, as from
 * dk_tileset_get_tile (). */
#pragma once

#include "art/ground-piece.h"
#include "art/pixels.h"
#include "art/tile-traits.h"

#define DK_MAX_GROWTH 3

/* @tile for cells of @size pixels, enlarged by @growth tenths. */
DkImage *dk_tileset_get_grown (DkTileset *tileset, int tile, int size, int growth);

/* One of the marks on the built-in ground, half of @size a side. */
DkImage *dk_tileset_get_detail (DkTileset *tileset, DkDetail detail, int variant, int size);

/* See way-art.h. */
DkImage *dk_tileset_get_way (DkTileset *tileset, int art, int size);

DkPieceCache *dk_tileset_get_pieces (DkTileset *tileset, int size);

/* The top left pixel of @tile. */
guint32 dk_tileset_get_first_pixel (DkTileset *tileset, int tile);
