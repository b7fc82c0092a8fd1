/* Cells, and regions: rectangles of cells. */
#pragma once

#include <glib.h>

typedef struct {
  int x, y;
} DkCell;

typedef struct {
  int x, y, width, height;
} DkRegion;

/* What @a and @b share; all zero if they do not meet. */
static inline DkRegion
dk_region_intersect (DkRegion a, DkRegion b)
{
  int x = MAX (a.x, b.x), width = MIN (a.x + a.width, b.x + b.width) - x;
  int y = MAX (a.y, b.y), height = MIN (a.y + a.height, b.y + b.height) - y;

  return width > 0 && height > 0 ? (DkRegion){x, y, width, height} : (DkRegion){0};
}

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
