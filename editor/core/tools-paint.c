/* The tools that put a stamp on the map: brushes, fill and shapes. */
#include "core/painter-private.h"
#include "core/route-edit.h"
#include "core/terrain-brush.h"

static DkLayers
stamp_layers (DkPainter *self)
{
  return self->stamp->layers;
}

static void
apply_preview (DkPainter *self)
{
  if (self->preview.stamp->pen.terrain != 0) {
    dk_terrain_paint (&self->preview, (self->held & DK_HELD_CONTROL) != 0, self->document);
    return;
  }
  dk_patch_apply (&self->preview, self->document);
  if (self->preview.area != NULL && self->preview.layers == DK_LAYER_BIT (DK_LAYER_TERRAIN) &&
      dk_painter_editable (self, DK_LAYER_BIT (DK_LAYER_DECORATION)))
    dk_route_mend_bridges (self->document, self->preview.area);
}

static DkCell
corner_under (const DkStamp *stamp, DkCell cell)
{
  return (DkCell){cell.x - (stamp->map->width - 1) / 2, cell.y - (stamp->map->height - 1) / 2};
}

/* Sets the preview to a stroke from @from to the pointer. A large stamp repeats side by side
 * from where the stroke began, so that a row of houses has whole houses. */
static void
shape_stroke (DkPainter *self, DkCell from)
{
  DkPatch *patch = &self->preview;
  int width = patch->stamp->map->width, height = patch->stamp->map->height;

  patch->origin = corner_under (patch->stamp, self->pressed != NULL ? self->start : from);
  if (patch->scatter || width * height == 1) {
    /* Edges join only neighbours that share one. */
    patch->area =
        dk_area_line (from, self->cell, self->options.pen_size, patch->stamp->pen.terrain != 0);
    return;
  }

  g_autoptr (GArray) cells = dk_line_cells (from, self->cell, FALSE);
  patch->area =
      dk_area_new (dk_region_grow (dk_region_between (from, self->cell), MAX (width, height)), 0);
  DkRegion bounds = {0};
  for (guint i = 0; i < cells->len; i++) {
    DkCell at = g_array_index (cells, DkCell, i);
    DkRegion copy = {at.x - dk_wrap (at.x - patch->origin.x, width),
                     at.y - dk_wrap (at.y - patch->origin.y, height), width, height};

    if (copy.x != bounds.x || copy.y != bounds.y || i == 0)
      DK_REGION_FOREACH (cell, copy)
        patch->area->cells[dk_area_index (patch->area, cell)] = 1;
    bounds = copy;
  }
}

/* Shift joins a brush to where it last painted. */
static gboolean
joins_last (DkPainter *self)
{
  return (self->held & DK_HELD_SHIFT) && self->last.x >= 0;
}

static void
brush_shape (DkPainter *self)
{
  shape_stroke (self, self->stroking || joins_last (self) ? self->last : self->cell);
}

static void
brush_step (DkPainter *self)
{
  apply_preview (self);
  self->last = self->cell;
  self->stroking = TRUE;
}

/* Erasing the ground takes all that stands on it. */
static DkLayers
eraser_layers (DkPainter *self)
{
  return self->options.layer == DK_LAYER_TERRAIN ? DK_ALL_LAYERS
                                                 : DK_LAYER_BIT (self->options.layer);
}

static void
eraser_shape (DkPainter *self)
{
  dk_painter_use_stamp (self, dk_stamp_new_single (DK_LAYER_TERRAIN, 0));
  brush_shape (self);
}

static DkLayers
no_build_layers (DkPainter *self)
{
  return DK_LAYER_BIT (DK_LAYER_NO_BUILD);
}

static void
shape_building (DkPainter *self, gint32 value)
{
  dk_painter_use_stamp (
      self, dk_stamp_new_single (DK_LAYER_NO_BUILD, self->held & DK_HELD_CONTROL ? 0 : value));
  brush_shape (self);
}

static void
no_build_shape (DkPainter *self)
{
  shape_building (self, DK_BUILD_NEVER);
}

static void
pad_shape (DkPainter *self)
{
  shape_building (self, DK_BUILD_PAD);
}

static void
fill_shape (DkPainter *self)
{
  const DkMap *map = dk_painter_map (self);

  if (!dk_map_contains (map, self->cell) || self->stroking)
    return;
  self->preview.area = dk_area_flood (map, self->options.layer, self->cell);
}

static void
fill_press (DkPainter *self)
{
  apply_preview (self);
  self->stroking = TRUE;
}

static void
line_shape (DkPainter *self)
{
  shape_stroke (self, self->pressed != NULL ? self->start : self->cell);
}

/* Shift makes a square or a circle. */
static void
shape_figure (DkPainter *self, gboolean round)
{
  DkRegion span = dk_painter_span (self);

  if (self->pressed != NULL && (self->held & DK_HELD_SHIFT)) {
    int reach = MAX (span.width, span.height) - 1;

    span = dk_region_between (
        self->start, (DkCell){self->start.x + (self->cell.x < self->start.x ? -reach : reach),
                              self->start.y + (self->cell.y < self->start.y ? -reach : reach)});
  }
  self->preview.origin = (DkCell){span.x, span.y};
  self->preview.area =
      dk_area_shape (span, round, self->options.hollow ? self->options.pen_size : 0);
}

static void
rectangle_shape (DkPainter *self)
{
  shape_figure (self, FALSE);
}

static void
ellipse_shape (DkPainter *self)
{
  shape_figure (self, TRUE);
}

const DkToolClass dk_tool_brush = {stamp_layers, brush_shape, brush_step, brush_step};
const DkToolClass dk_tool_eraser = {eraser_layers, eraser_shape, brush_step, brush_step};
const DkToolClass dk_tool_no_build = {no_build_layers, no_build_shape, brush_step, brush_step};
const DkToolClass dk_tool_pad = {no_build_layers, pad_shape, brush_step, brush_step};
const DkToolClass dk_tool_fill = {stamp_layers, fill_shape, fill_press};
const DkToolClass dk_tool_line = {stamp_layers, line_shape, .release = apply_preview};
const DkToolClass dk_tool_rectangle = {stamp_layers, rectangle_shape, .release = apply_preview};
const DkToolClass dk_tool_ellipse = {stamp_layers, ellipse_shape, .release = apply_preview};
