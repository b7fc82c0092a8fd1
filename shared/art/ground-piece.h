/* Pieces of the built-in ground, painted on demand and cached.
 * The pieces lie on a grid that is half a tile off the map's, so each shows a quarter of four
 * cells and holds the whole edge between them: lips, shadows, cliffs and foam. */
#pragma once

#include "art/tileset.h"

typedef struct {
  guint8 grounds[4]; /* in dk_grounds: top left, top right, bottom left, bottom right */
  int patches;       /* the set of corners that lie in a darker patch */
  int x, y;          /* the cell at the bottom right */
  int phase;
} DkPiece;

typedef struct DkPieceCache DkPieceCache;

/* For pieces of @size pixels a side. It borrows @tileset. */
DkPieceCache *dk_piece_cache_new (DkTileset *tileset, int size);
void dk_piece_cache_free (DkPieceCache *cache);

/* The opaque pixels of @piece, row by row. Valid until the next call. */
guint32 *dk_piece_cache_get (DkPieceCache *cache, DkPiece piece);
