/* The tools that make routes: the route itself, tunnels, open ground and the two kinds of flag. */
#include "core/route-edit.h"

#include <math.h>

/* Of a new tunnel. */
#define CELLS_A_SECOND 3.0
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

static DkRouteManner
manner_of (DkPainter *self)
{
  return (DkRouteManner){
      .paves = !self->options.bare &&
               dk_painter_editable (self, DK_TILE_LAYERS) == DK_TILE_LAYERS &&
               dk_document_get_level (self->document)->rules->level.mode != DK_MODE_GARDEN,
      .sets_flags = dk_painter_editable (self, DK_LAYER_BIT (DK_LAYER_FLAG)) != 0,
      .detours = (self->held & DK_HELD_SHIFT) != 0,
  };
}

static void
route_press (DkPainter *self)
{
  self->drawing =
      dk_route_drawing_new (self->document, nearest_on_map (self, self->start), manner_of (self));
}

static void
route_drag (DkPainter *self)
{
  dk_route_drawing_extend (self->drawing, nearest_on_map (self, self->cell), manner_of (self));
}

static void
route_release (DkPainter *self)
{
  dk_route_drawing_finish (self->drawing);
}

static void
tunnel_shape (DkPainter *self)
{
  route_shape (self);
  if (self->pressed == NULL)
    return;
  g_free (self->preview.area);
  self->preview.area = dk_area_line (nearest_on_map (self, self->start),
                                     nearest_on_map (self, self->cell), 1, FALSE);
}

/* A tunnel from a home carries that home along. The road that it replaces goes. */
static void
tunnel_release (DkPainter *self)
{
  const DkCell mouth = nearest_on_map (self, self->start), far = nearest_on_map (self, self->cell);
  g_autoptr (GArray) routed = g_array_copy (dk_document_get_routes (self->document)->cells);
  DkWay way = dk_way_unpack (dk_map_get (dk_painter_map (self), DK_LAYER_DIRECTION, mouth));

  if (dk_cell_equal (mouth, far))
    return;
  way.leap = (DkCell){far.x - mouth.x, far.y - mouth.y};
  if (way.code != DK_WAY_TUNNEL)
    way.seconds = MAX (1, round (hypot (way.leap.x, way.leap.y) / CELLS_A_SECOND));
  way.code = DK_WAY_TUNNEL;
  dk_document_set_cell (self->document, DK_LAYER_DIRECTION, mouth, dk_way_pack (way));
  if (flag_at (self, mouth) == DK_FLAG_HOME) {
    set_flag (self, mouth, DK_FLAG_NONE);
    set_flag (self, far, DK_FLAG_HOME);
  }
  dk_document_flush (self->document);

  const DkRoutes *routes = dk_document_get_routes (self->document);
  const DkRoute *route = dk_routes_owner (routes, dk_map_index (dk_painter_map (self), far));
  const gboolean whole = route != NULL && route->end == DK_ROUTE_REACHES_HOME;
  for (guint i = 0; whole && manner_of (self).paves && i < routed->len; i++)
    if (dk_routes_is_stray (routes, dk_painter_map (self), g_array_index (routed, gint32, i)))
      dk_route_unpave (self->document,
                       dk_map_cell (dk_painter_map (self), g_array_index (routed, gint32, i)));
  if (whole)
    dk_route_remove_strays (self->document, routed);
  if (manner_of (self).paves) {
    dk_route_pave (self->document, mouth, far);
    dk_route_pave (self->document, far, mouth);
  }
}

static void
open_shape (DkPainter *self)
{
  self->preview.area = dk_area_new (dk_painter_span (self), TRUE);
  dk_painter_use_stamp (self, dk_stamp_new_single (DK_LAYER_DIRECTION,
                                                   self->held & DK_HELD_CONTROL ? 0 : DK_WAY_OPEN));
}

/* A road that runs through the rectangle melts into the field. */
static void
open_release (DkPainter *self)
{
  const DkMap *map = dk_painter_map (self);
  const gboolean closes = (self->held & DK_HELD_CONTROL) != 0;
  const DkRegion region = dk_region_intersect (dk_painter_span (self), dk_region_of_map (map));

  DK_REGION_FOREACH (cell, region) {
    const gint32 code = dk_map_get_code (map, cell);

    if ((closes && code != DK_WAY_OPEN) ||
        (self->selection != NULL && !dk_area_contains (self->selection, cell)))
      continue;
    if (!closes && code > 0 && manner_of (self).paves)
      dk_route_unpave (self->document, cell);
    dk_document_set_cell (self->document, DK_LAYER_DIRECTION, cell, closes ? 0 : DK_WAY_OPEN);
  }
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

const DkToolClass dk_tool_tunnel = {route_layers, tunnel_shape, .release = tunnel_release};
const DkToolClass dk_tool_open = {route_layers, open_shape, .release = open_release};
