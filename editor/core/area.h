/* An area: any set of cells, such as a selection or what a tool is about to paint. */
#pragma once

#include "model/map.h"

typedef struct {
  DkRegion bounds; /* change x and y to move the area */
  guint8 cells[];  /* row by row over `bounds`; 1 for a member */
} DkArea;

/* With all of @bounds, or none of it. */
DkArea *dk_area_new (DkRegion bounds, gboolean full);
DkArea *dk_area_copy (const DkArea *area);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkArea, g_free)

static inline int
dk_area_index (const DkArea *area, DkCell cell)
{
  return (cell.y - area->bounds.y) * area->bounds.width + cell.x - area->bounds.x;
}

static inline gboolean
dk_area_contains (const DkArea *area, DkCell cell)
{
  return dk_region_contains (area->bounds, cell) && area->cells[dk_area_index (area, cell)];
}

/* The cells from @from to @to, both included, as DkCell. With @sideways, each step goes to one of
 * four neighbours, as an enemy walks. */
GArray *dk_line_cells (DkCell from, DkCell to, gboolean sideways);

/* A square pen of @size cells, centred on @cell. */
DkRegion dk_pen_region (DkCell cell, int size);

DkArea *dk_area_line (DkCell from, DkCell to, int pen_size, gboolean sideways);

/* A rectangle or an ellipse that fills @bounds. A @border of 0 makes it solid. */
DkArea *dk_area_shape (DkRegion bounds, gboolean round, int border);

/* The cells that have the same value on @layer as @cell: those connected to it, or all. */
DkArea *dk_area_flood (const DkMap *map, DkLayer layer, DkCell cell);
DkArea *dk_area_same (const DkMap *map, DkLayer layer, DkCell cell);

/* @base, which may be NULL, with @other added or taken away, cut to @limit and with tight bounds.
 * NULL if no cell is left. */
DkArea *dk_area_combine (const DkArea *base, const DkArea *other, gboolean add, DkRegion limit);
