/* Shelves: what the palette offers, laid out in rows. The built-in tiles are sorted by subject,
 * and each knows its layer; any tileset can also be laid out as its image is. */
#pragma once

#include "core/stamp.h"

#define DK_NO_SWATCH G_MININT32
#define DK_SHELF_COLUMNS 6

typedef struct {
  const char *heading; /* untranslated; NULL in a row that continues a shelf */
  int first;           /* its shelf's first row */
  int block;           /* the side, in tiles, of the things on it */
  int columns;         /* that it uses */
  gboolean zooms;      /* it holds the tileset's tiles */
} DkShelfRow;

typedef struct {
  gint32 value; /* or DK_NO_SWATCH */
  DkLayer layer;
  DkTerrainPen pen;
} DkSwatch;

typedef struct {
  int columns;
  GArray *rows;     /* of DkShelfRow */
  GArray *swatches; /* of DkSwatch, row by row */
  gboolean sorted;  /* otherwise the tiles do not know their layer */
} DkShelves;

typedef struct {
  const DkLevelRules *rules;
  gboolean built_in, sorted;
  int columns, count; /* of the tileset */
  const char *query;  /* a tile's number, or part of what it is called; empty for all */
} DkShelfPlan;

/* They have no rows if nothing matches. */
DkShelves *dk_shelves_new (DkShelfPlan plan);

/* One row, of the first of @count @swatches. */
DkShelves *dk_shelves_new_recent (const DkSwatch *swatches, int count);
void dk_shelves_free (DkShelves *shelves);

static inline DkSwatch
dk_shelves_get (const DkShelves *shelves, DkCell place)
{
  return g_array_index (shelves->swatches, DkSwatch, place.y * shelves->columns + place.x);
}

static inline const DkShelfRow *
dk_shelves_row (const DkShelves *shelves, int row)
{
  return &g_array_index (shelves->rows, DkShelfRow, row);
}

/* The places from @from toward @to, kept to one shelf and grown to whole things. */
DkRegion dk_shelves_span (const DkShelves *shelves, DkCell from, DkCell to);

/* The stamp of @span, or NULL if nothing is there. Unsorted tiles go to @tile_layer. */
DkStamp *dk_shelves_stamp (const DkShelves *shelves, DkRegion span, DkLayer tile_layer);
