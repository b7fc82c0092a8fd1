#include "core/route-drawing.h"

#include "core/area.h"
#include "core/route-edit.h"

struct DkRouteDrawing {
  DkDocument *document;
  DkRouteManner manner;
  GArray *path;   /* of DkCell */
  guint8 *taken;  /* by map cell: it was on a route that this one may join */
  GArray *routed; /* of gint32: the cells that were on routes */
  int new_spawn;  /* the number for its start; 0 if it goes on from a route */
  DkExits start_exits;
  gboolean may_fork, carries_home;
  guint followed; /* how many of its first steps only follow the road that it started on */
};

static DkCell
cell_at (const DkRouteDrawing *self, guint index)
{
  return g_array_index (self->path, DkCell, index);
}

static DkCell
tip (const DkRouteDrawing *self)
{
  return cell_at (self, self->path->len - 1);
}

static const DkMap *
map_of (const DkRouteDrawing *self)
{
  return dk_document_get_level (self->document)->map;
}

static void
set_flag (const DkRouteDrawing *self, DkCell cell, gint32 flag)
{
  if (self->manner.sets_flags)
    dk_document_set_cell (self->document, DK_LAYER_FLAG, cell, flag);
}

/* Classic games have neither forks nor crossings, so there every way out of a road is a detour. */
static gboolean
is_classic (const DkRouteDrawing *self)
{
  return dk_rules_are_classic (dk_document_get_level (self->document)->rules);
}

static gboolean
forks (const DkRouteDrawing *self)
{
  return self->may_fork && !self->manner.detours && !is_classic (self);
}

static gboolean
leads_out (const DkMap *map, DkCell cell, DkDirection way)
{
  return dk_map_contains (map, cell) &&
         (dk_way_exits (dk_map_get_code (map, cell)) & DK_EXIT (way)) != 0;
}

/* Whether a road runs straight over @cell, at right angles to @heading. */
static gboolean
is_crossable (const DkMap *map, DkCell cell, DkDirection heading)
{
  const gint32 road = dk_map_get_code (map, cell);
  const DkCell behind = dk_cell_step (cell, dk_direction_opposite (road));

  if (road == DK_WAY_CROSSING)
    return TRUE;
  return dk_direction_is_arrow (road) && road != (gint32) heading &&
         road != (gint32) dk_direction_opposite (heading) &&
         dk_map_get (map, DK_LAYER_FLAG, cell) < 0 && dk_map_contains (map, behind) &&
         (leads_out (map, behind, road) || dk_map_get_code (map, behind) == DK_WAY_CROSSING ||
          dk_map_get_code (map, behind) == DK_WAY_OPEN) &&
         !leads_out (map, dk_cell_step (cell, heading), dk_direction_opposite (heading));
}

/* Whether going on @way from the cell at @index of the path makes a crossing of it. */
static gboolean
crosses (const DkRouteDrawing *self, guint index, DkDirection way)
{
  return index > 0 && !is_classic (self) &&
         dk_direction_between (cell_at (self, index - 1), cell_at (self, index)) == way &&
         is_crossable (map_of (self), cell_at (self, index), way);
}

static gboolean
follows (const DkRouteDrawing *self, guint index, DkDirection way)
{
  const gint32 code = dk_map_get_code (map_of (self), cell_at (self, index));

  if (self->followed != index || self->new_spawn != 0 || self->carries_home)
    return FALSE;
  if (code == DK_WAY_CROSSING)
    return index == 0 ? (self->start_exits & DK_EXIT (way)) != 0 : crosses (self, index, way);
  return (dk_way_exits (code) & DK_EXIT (way)) != 0;
}

/* Lays the step from the cell at @index of the path to the next. */
static void
lay_step (DkRouteDrawing *self, guint index)
{
  const DkCell from = cell_at (self, index), to = cell_at (self, index + 1);
  const DkDirection exit = dk_direction_between (from, to);
  DkWay way = dk_way_unpack (dk_map_get (map_of (self), DK_LAYER_DIRECTION, from));

  if (follows (self, index, exit)) {
    self->followed++;
    return;
  }
  if (crosses (self, index, exit))
    way.code = DK_WAY_CROSSING;
  else if (self->followed == index && forks (self))
    way.code = dk_way_of_exits (dk_way_exits (way.code) | DK_EXIT (exit));
  else if (way.code != DK_WAY_OPEN)
    way.code = (gint32) exit;
  dk_document_set_cell (self->document, DK_LAYER_DIRECTION, from, dk_way_pack (way));
  if (self->manner.paves) {
    dk_route_pave (self->document, from, to);
    dk_route_pave (self->document, to, from);
  }
}

static void
lay_all (DkRouteDrawing *self)
{
  dk_document_rewind (self->document);
  self->followed = 0;
  if (self->carries_home)
    set_flag (self, cell_at (self, 0), DK_FLAG_NONE);
  else if (self->new_spawn != 0)
    set_flag (self, cell_at (self, 0), self->new_spawn);
  for (guint i = 0; i + 1 < self->path->len; i++)
    lay_step (self, i);
}

/* A drag from a home carries that home along, and one from where no route runs is a new route. */
DkRouteDrawing *
dk_route_drawing_new (DkDocument *document, DkCell start, DkRouteManner manner)
{
  const DkMap *map = dk_document_get_level (document)->map;
  const DkRoutes *routes = dk_document_get_routes (document);
  const DkRoute *own = dk_routes_owner (routes, dk_map_index (map, start));
  const gboolean is_open = dk_map_get_code (map, start) == DK_WAY_OPEN;
  DkRouteDrawing *self = g_new (DkRouteDrawing, 1);

  *self = (DkRouteDrawing){
      .document = document,
      .manner = manner,
      .path = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (DkCell)), &start, 1),
      .taken = g_malloc0 ((gsize) map->width * map->height),
      .routed = g_array_copy (routes->cells),
      .start_exits = dk_routes_exits (routes, map, start),
      .carries_home = dk_map_get (map, DK_LAYER_FLAG, start) == DK_FLAG_HOME,
  };
  if (own == NULL && !self->carries_home && (!is_open || routes->routes->len == 0))
    self->new_spawn = dk_routes_free_spawn (routes);
  /* A plain route that is unfinished is simply redrawn from there. */
  self->may_fork = self->start_exits != 0 && !is_open &&
                   (own->end == DK_ROUTE_REACHES_HOME ||
                    dk_routes_leg (routes, own->first_leg)->stop == DK_ROUTE_FORKS);
  for (guint i = 0; i < routes->legs->len; i++) {
    const DkLeg *leg = dk_routes_leg (routes, (int) i);

    for (int n = 0;
         (leg->end == DK_ROUTE_REACHES_HOME || leg->stop == DK_ROUTE_FORKS) && n < leg->n_owned;
         n++)
      self->taken[g_array_index (routes->cells, gint32, leg->first + n)] = TRUE;
  }
  lay_all (self);
  return self;
}

void
dk_route_drawing_free (DkRouteDrawing *drawing)
{
  g_array_unref (drawing->path);
  g_array_unref (drawing->routed);
  g_free (drawing->taken);
  g_free (drawing);
}

/* Whether its tip is on home or in another road. */
static gboolean
has_arrived (const DkRouteDrawing *self)
{
  const DkMap *map = map_of (self);

  return self->path->len > self->followed + 1 &&
         (dk_map_get (map, DK_LAYER_FLAG, tip (self)) == DK_FLAG_HOME ||
          (self->taken[dk_map_index (map, tip (self))] &&
           dk_map_get_code (map, tip (self)) != DK_WAY_OPEN));
}

/* The index of @cell among the path's first @count, or -1. */
static int
find (const DkRouteDrawing *self, DkCell cell, guint count)
{
  for (int i = (int) count; i-- > 0;)
    if (dk_cell_equal (cell_at (self, i), cell))
      return i;
  return -1;
}

/* Cuts off the loop that the tip closes, if it does. */
static void
drop_loop (DkRouteDrawing *self)
{
  const int earlier = find (self, tip (self), self->path->len - 1);

  if (earlier >= 0) {
    g_array_set_size (self->path, earlier + 1);
    lay_all (self);
  }
}

static gboolean
may_leave_tip (const DkRouteDrawing *self, DkDirection way)
{
  const guint index = self->path->len - 1;
  const gint32 code = dk_map_get_code (map_of (self), tip (self));
  /* A detour may run over any arrows, and so may a route that is being lengthened. */
  const gboolean overrides = (self->may_fork && !forks (self)) || self->carries_home;

  if (dk_map_get (map_of (self), DK_LAYER_FLAG, tip (self)) == DK_FLAG_HOME)
    return FALSE;
  if (follows (self, index, way) || crosses (self, index, way))
    return TRUE;
  if (self->followed == index)
    return !forks (self) || (code != DK_WAY_CROSSING && code != DK_WAY_TUNNEL);
  return overrides || !has_arrived (self);
}

static void
step_to (DkRouteDrawing *self, DkCell cell)
{
  const DkDirection way = dk_direction_between (tip (self), cell);
  const guint index = self->path->len - 1;

  if (index > 0 && dk_cell_equal (cell, cell_at (self, index - 1))) {
    g_array_set_size (self->path, index);
    lay_all (self);
    return;
  }
  if (!crosses (self, index, way))
    drop_loop (self);
  if (self->path->len > 1 && dk_cell_equal (cell, cell_at (self, self->path->len - 2))) {
    step_to (self, cell);
    return;
  }
  if (!may_leave_tip (self, way))
    return;
  g_array_append_val (self->path, cell);
  lay_step (self, self->path->len - 2);
  if (!is_crossable (map_of (self), cell, way))
    drop_loop (self);
}

void
dk_route_drawing_extend (DkRouteDrawing *drawing, DkCell target, DkRouteManner manner)
{
  g_autoptr (GArray) cells = dk_line_cells (tip (drawing), target, TRUE);

  if (memcmp (&manner, &drawing->manner, sizeof manner) != 0) {
    drawing->manner = manner;
    lay_all (drawing);
  }
  for (guint i = 1;
       i < cells->len && dk_cell_equal (tip (drawing), g_array_index (cells, DkCell, i - 1)); i++)
    step_to (drawing, g_array_index (cells, DkCell, i));
}

void
dk_route_drawing_finish (DkRouteDrawing *drawing)
{
  drop_loop (drawing);
  if (drawing->path->len == drawing->followed + 1) {
    dk_document_rewind (drawing->document);
    return;
  }
  dk_document_flush (drawing->document);
  if (!has_arrived (drawing) &&
      (drawing->carries_home || dk_document_get_routes (drawing->document)->homes->len == 0)) {
    set_flag (drawing, tip (drawing), DK_FLAG_HOME);
    dk_route_point (drawing->document, tip (drawing), tip (drawing));
    dk_document_flush (drawing->document);
  }

  /* Once a detour leads home, the stretch that it replaces has no more use. */
  const DkRoute *route = dk_routes_owner (dk_document_get_routes (drawing->document),
                                          dk_map_index (map_of (drawing), tip (drawing)));
  if (route != NULL && route->end == DK_ROUTE_REACHES_HOME)
    dk_route_remove_strays (drawing->document, drawing->routed);
}
