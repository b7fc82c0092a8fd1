/* The tools that make routes: the route itself, and its two kinds of flag. */
#include "core/route-edit.h"
#include "core/painter-private.h"

static DkCell
nearest_on_map (DkPainter *self, DkCell cell)
{
  const DkMap *map = dk_painter_map (self);

  return (DkCell){CLAMP (cell.x, 0, map->width - 1), CLAMP (cell.y, 0, map->height - 1)};
}

static gint32
flag_at (DkPainter *self, DkCell cell)
{
  return dk_map_get (dk_painter_map (self), DK_LAYER_FLAG, nearest_on_map (self, cell));
}

static void
set_flag (DkPainter *self, DkCell cell, gint32 flag)
{
  if (dk_painter_editable (self, DK_LAYER_BIT (DK_LAYER_FLAG)))
    dk_document_set_cell (self->document, DK_LAYER_FLAG, cell, flag);
}

static DkLayers
route_layers (DkPainter *self)
{
  return DK_LAYER_BIT (DK_LAYER_DIRECTION);
}

static void
route_shape (DkPainter *self)
{
  self->preview.area = dk_area_new (dk_pen_region (self->cell, 1), TRUE);
  self->preview.stamp = NULL;
  self->preview.clip = NULL;
}

static DkCell
path_cell (DkPainter *self, guint index)
{
  return g_array_index (self->path, DkCell, index);
}

/* Lays the path's cells from @first on. */
static void
lay_path (DkPainter *self, guint first)
{
  gboolean paves = !self->options.bare &&
                   dk_painter_editable (self, DK_TILE_LAYERS) == DK_TILE_LAYERS &&
                   dk_document_get_level (self->document)->rules->level.mode != DK_MODE_GARDEN;

  for (guint i = first; i < self->path->len; i++) {
    if (i > 0)
      dk_route_point (self->document, path_cell (self, i - 1), path_cell (self, i));
    if (paves)
      dk_route_pave (self->document, path_cell (self, i), path_cell (self, i > 0 ? i - 1 : 0));
  }
}

/* A drag from a home carries that home along, and a drag from open ground is a new route. */
static void
lay_start (DkPainter *self)
{
  DkCell start = path_cell (self, 0);
  const DkRoutes *routes = dk_document_get_routes (self->document);

  if (flag_at (self, start) == DK_FLAG_HOME) {
    set_flag (self, start, DK_FLAG_NONE);
    self->stroking = TRUE;
  } else if (dk_routes_owner (routes, dk_map_index (dk_painter_map (self), start)) == NULL) {
    set_flag (self, start, dk_routes_free_spawn (routes));
  }
  lay_path (self, 0);
}

/* A new route ends where it meets one that leads home, since routes cannot cross. One that is
 * being redrawn may run over any arrows. */
static void
route_press (DkPainter *self)
{
  const DkMap *map = dk_painter_map (self);
  const DkRoutes *routes = dk_document_get_routes (self->document);
  DkCell start = nearest_on_map (self, self->start);
  const DkRoute *own = dk_routes_owner (routes, dk_map_index (map, start));

  self->taken = g_malloc0 ((gsize) map->width * map->height);
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    if (route->end == DK_ROUTE_REACHES_HOME && (own == NULL || own->end != DK_ROUTE_REACHES_HOME))
      for (int n = 0; n < route->n_owned; n++)
        self->taken[g_array_index (routes->cells, gint32, route->first + n)] = TRUE;
  }
  self->routed = g_array_copy (routes->cells);
  self->path = g_array_new (FALSE, FALSE, sizeof (DkCell));
  g_array_append_val (self->path, start);
  lay_start (self);
}

static gboolean
has_arrived (DkPainter *self)
{
  DkCell end = path_cell (self, self->path->len - 1);

  return self->path->len > 1 && (self->taken[dk_map_index (dk_painter_map (self), end)] ||
                                 flag_at (self, end) == DK_FLAG_HOME);
}

/* Cuts the path back to @cell, if it passes there. */
static gboolean
backtrack (DkPainter *self, DkCell cell)
{
  for (guint i = 0; i < self->path->len; i++) {
    if (dk_cell_equal (path_cell (self, i), cell)) {
      g_array_set_size (self->path, i + 1);
      dk_document_rewind (self->document);
      lay_start (self);
      return TRUE;
    }
  }
  return FALSE;
}

static void
route_drag (DkPainter *self)
{
  DkCell end = path_cell (self, self->path->len - 1), target = nearest_on_map (self, self->cell);

  if (dk_cell_equal (end, target) || backtrack (self, target))
    return;

  g_autoptr (GArray) cells = dk_line_cells (end, target, TRUE);
  for (guint i = 1; i < cells->len && !has_arrived (self); i++) {
    DkCell cell = g_array_index (cells, DkCell, i);

    if (!backtrack (self, cell)) {
      g_array_append_val (self->path, cell);
      lay_path (self, self->path->len - 1);
    }
  }
}

static void
route_release (DkPainter *self)
{
  DkCell end = path_cell (self, self->path->len - 1);

  if (self->path->len == 1) {
    dk_document_rewind (self->document);
  } else if (!has_arrived (self) &&
             (self->stroking || dk_document_get_routes (self->document)->homes->len == 0)) {
    set_flag (self, end, DK_FLAG_HOME);
    dk_route_point (self->document, end, end);
  }
  dk_document_flush (self->document);

  /* Once a detour leads home, the stretch that it replaces has no more use. */
  const DkRoute *route = dk_routes_owner (dk_document_get_routes (self->document),
                                          dk_map_index (dk_painter_map (self), end));
  if (route != NULL && route->end == DK_ROUTE_REACHES_HOME)
    dk_route_remove_strays (self->document, self->routed);
}

static DkLayers
flag_layers (DkPainter *self)
{
  return DK_LAYER_BIT (DK_LAYER_FLAG);
}

/* The flag that the gesture began on and carries, or DK_FLAG_NONE. */
static gint32
carried_flag (DkPainter *self)
{
  return MAX (DK_FLAG_NONE, flag_at (self, self->pressed != NULL ? self->start : self->cell));
}

static void
shape_flag (DkPainter *self, gint32 new_flag)
{
  gint32 flag = carried_flag (self);

  self->preview.area = dk_area_new (dk_pen_region (nearest_on_map (self, self->cell), 1), TRUE);
  self->preview.clip = NULL;
  dk_painter_use_stamp (self, dk_stamp_new_single (DK_LAYER_FLAG, flag >= 0 ? flag : new_flag));
}

static void
spawn_shape (DkPainter *self)
{
  shape_flag (self, dk_routes_free_spawn (dk_document_get_routes (self->document)));
}

static void
home_shape (DkPainter *self)
{
  shape_flag (self, DK_FLAG_HOME);
}

static void
flag_release (DkPainter *self)
{
  if (carried_flag (self) >= 0 && !dk_cell_equal (self->start, self->cell))
    set_flag (self, nearest_on_map (self, self->start), DK_FLAG_NONE);
  dk_patch_apply (&self->preview, self->document);
}

/* A level's only home moves, unless Shift asks for another. */
static void
home_release (DkPainter *self)
{
  const GArray *homes = dk_document_get_routes (self->document)->homes;

  if (homes->len == 1 && carried_flag (self) < 0 && !(self->held & DK_HELD_SHIFT))
    set_flag (self, g_array_index (homes, DkCell, 0), DK_FLAG_NONE);
  flag_release (self);
}

const DkToolClass dk_tool_route = {route_layers, route_shape, route_press, route_drag,
                                   route_release};
const DkToolClass dk_tool_spawn = {flag_layers, spawn_shape, .release = flag_release};
const DkToolClass dk_tool_home = {flag_layers, home_shape, .release = home_release};
