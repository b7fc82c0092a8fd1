#include "core/area.h"

static gsize
count_cells (DkRegion bounds)
{
  return (gsize) bounds.width * bounds.height;
}

DkArea *
dk_area_new (DkRegion bounds, gboolean full)
{
  DkArea *area = g_malloc0 (sizeof (DkArea) + count_cells (bounds));

  area->bounds = bounds;
  if (full)
    memset (area->cells, 1, count_cells (bounds));
  return area;
}

DkArea *
dk_area_copy (const DkArea *area)
{
  return g_memdup2 (area, sizeof (DkArea) + count_cells (area->bounds));
}

GArray *
dk_line_cells (DkCell from, DkCell to, gboolean sideways)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (DkCell));
  int dx = ABS (to.x - from.x), dy = ABS (to.y - from.y), error = dx - dy;

  g_array_append_val (cells, from);
  while (!dk_cell_equal (from, to)) {
    gboolean across = 2 * error >= -dy, down = 2 * error <= dx;

    if (sideways) {
      across = from.y == to.y || (from.x != to.x && error >= 0);
      down = !across;
    }
    if (across) {
      error -= sideways ? 2 * dy : dy;
      from.x += to.x > from.x ? 1 : -1;
    }
    if (down) {
      error += sideways ? 2 * dx : dx;
      from.y += to.y > from.y ? 1 : -1;
    }
    g_array_append_val (cells, from);
  }
  return cells;
}

DkRegion
dk_pen_region (DkCell cell, int size)
{
  return (DkRegion){cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size};
}

DkArea *
dk_area_line (DkCell from, DkCell to, int pen_size, gboolean sideways)
{
  g_autoptr (GArray) cells = dk_line_cells (from, to, sideways);
  DkArea *area = dk_area_new (
      dk_region_union (dk_pen_region (from, pen_size), dk_pen_region (to, pen_size)), FALSE);

  for (guint i = 0; i < cells->len; i++) {
    DkRegion pen = dk_pen_region (g_array_index (cells, DkCell, i), pen_size);

    DK_REGION_FOREACH (cell, pen)
      area->cells[dk_area_index (area, cell)] = 1;
  }
  return area;
}

static gboolean
shape_contains (DkRegion bounds, gboolean round, DkCell cell)
{
  if (!dk_region_contains (bounds, cell))
    return FALSE;
  double x = (2.0 * (cell.x - bounds.x) + 1) / bounds.width - 1;
  double y = (2.0 * (cell.y - bounds.y) + 1) / bounds.height - 1;

  return !round || x * x + y * y <= 1;
}

DkArea *
dk_area_shape (DkRegion bounds, gboolean round, int border)
{
  DkArea *area = dk_area_new (bounds, FALSE);
  DkRegion hole = border > 0 ? dk_region_grow (bounds, -border) : (DkRegion){0};

  DK_REGION_FOREACH (cell, bounds)
    area->cells[dk_area_index (area, cell)] =
        shape_contains (bounds, round, cell) && !shape_contains (hole, round, cell);
  return area;
}

/* Pushes one seed for each stretch of open cells from @first to @last. */
static void
push_seeds (GArray *seeds, const gint32 *values, const guint8 *taken, gint32 value, int first,
            int last)
{
  gboolean inside = FALSE;

  for (int i = first; i <= last; i++) {
    gboolean open = values[i] == value && !taken[i];

    if (open && !inside)
      g_array_append_val (seeds, i);
    inside = open;
  }
}

DkArea *
dk_area_flood (const DkMap *map, DkLayer layer, DkCell cell)
{
  DkArea *area = dk_area_new (dk_region_of_map (map), FALSE);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (int));
  const gint32 *values = map->layers[layer];
  int start = dk_map_index (map, cell), width = map->width;
  gint32 value = values[start];

  g_array_append_val (seeds, start);
  while (seeds->len > 0) {
    int first = g_array_index (seeds, int, seeds->len - 1), last = first;
    int row = first - first % width;

    g_array_set_size (seeds, seeds->len - 1);
    if (area->cells[first])
      continue;
    while (first > row && values[first - 1] == value)
      first--;
    while (last < row + width - 1 && values[last + 1] == value)
      last++;
    memset (area->cells + first, 1, last - first + 1);
    if (row > 0)
      push_seeds (seeds, values, area->cells, value, first - width, last - width);
    if (row < (map->height - 1) * width)
      push_seeds (seeds, values, area->cells, value, first + width, last + width);
  }
  return area;
}

DkArea *
dk_area_same (const DkMap *map, DkLayer layer, DkCell cell)
{
  DkArea *area = dk_area_new (dk_region_of_map (map), FALSE);
  gint32 value = dk_map_get (map, layer, cell);

  for (int i = 0; i < map->width * map->height; i++)
    area->cells[i] = map->layers[layer][i] == value;
  return area;
}

static gboolean
combination_contains (const DkArea *base, const DkArea *other, gboolean add, DkCell cell)
{
  return dk_area_contains (other, cell) ? add : base != NULL && dk_area_contains (base, cell);
}

DkArea *
dk_area_combine (const DkArea *base, const DkArea *other, gboolean add, DkRegion limit)
{
  DkRegion loose = dk_region_intersect (
      base != NULL ? dk_region_union (base->bounds, other->bounds) : other->bounds, limit);
  DkRegion tight = {0};

  DK_REGION_FOREACH (cell, loose)
    if (combination_contains (base, other, add, cell))
      tight = dk_region_union (tight, dk_region_between (cell, cell));
  if (dk_region_is_empty (tight))
    return NULL;

  DkArea *area = dk_area_new (tight, FALSE);
  DK_REGION_FOREACH (cell, tight)
    area->cells[dk_area_index (area, cell)] = combination_contains (base, other, add, cell);
  return area;
}
