/* Regions and areas. A region is a rectangle of cells; an area is any set of cells, such as a
 * selection or what a tool is about to paint. */
#pragma once

#include "model/map.h"

#define DK_REGION_FOREACH(cell, region)                                                            \
  for (DkCell cell = {0, (region).y}; (cell).y < (region).y + (region).height; (cell).y++)         \
    for ((cell).x = (region).x; (cell).x < (region).x + (region).width; (cell).x++)

static inline gboolean
dk_region_is_empty (DkRegion region)
{
  return region.width <= 0 || region.height <= 0;
}

static inline gboolean
dk_region_contains (DkRegion region, DkCell cell)
{
  return cell.x >= region.x && cell.y >= region.y && cell.x < region.x + region.width &&
         cell.y < region.y + region.height;
}

static inline DkRegion
dk_region_of_map (const DkMap *map)
{
  return (DkRegion){0, 0, map->width, map->height};
}

/* The rectangle with @a and @b in opposite corners. */
static inline DkRegion
dk_region_between (DkCell a, DkCell b)
{
  return (DkRegion){MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1};
}

static inline DkRegion
dk_region_grow (DkRegion region, int by)
{
  return (DkRegion){region.x - by, region.y - by, region.width + 2 * by, region.height + 2 * by};
}

static inline DkRegion
dk_region_union (DkRegion a, DkRegion b)
{
  int x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  if (dk_region_is_empty (a) || dk_region_is_empty (b))
    return dk_region_is_empty (a) ? b : a;
  return (DkRegion){x, y, MAX (a.x + a.width, b.x + b.width) - x,
                    MAX (a.y + a.height, b.y + b.height) - y};
}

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

DkArea *dk_area_line (DkCell from, DkCell to, int pen_size);

/* A rectangle or an ellipse that fills @bounds. A @border of 0 makes it solid. */
DkArea *dk_area_shape (DkRegion bounds, gboolean round, int border);

/* The cells that have the same value on @layer as @cell: those connected to it, or all. */
DkArea *dk_area_flood (const DkMap *map, DkLayer layer, DkCell cell);
DkArea *dk_area_same (const DkMap *map, DkLayer layer, DkCell cell);

/* @base, which may be NULL, with @other added or taken away, cut to @limit and with tight bounds.
 * NULL if no cell is left. */
DkArea *dk_area_combine (const DkArea *base, const DkArea *other, gboolean add, DkRegion limit);
