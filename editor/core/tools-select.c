/* The tools that take from the map: the picker, the two selections, and the note. */
#include "core/notes.h"
#include "core/painter-private.h"

static DkRegion
map_bounds (DkPainter *self)
{
  return dk_region_of_map (dk_painter_map (self));
}

static void
span_shape (DkPainter *self)
{
  DkRegion span = dk_region_intersect (dk_painter_span (self), map_bounds (self));

  if (!dk_region_is_empty (span))
    self->preview.area = dk_area_new (span, TRUE);
}

/* On a tile layer, what is seen is taken: of one cell the upper tile, and of several both. */
static DkLayers
picked_layers (DkPainter *self, DkRegion span)
{
  DkLayers layers = DK_LAYER_BIT (self->options.layer);
  gboolean decorated = FALSE;

  if (!(layers & DK_TILE_LAYERS) || (self->options.hidden & DK_TILE_LAYERS))
    return layers;
  DK_REGION_FOREACH (cell, span)
    decorated |= dk_map_get (dk_painter_map (self), DK_LAYER_DECORATION, cell) >= 0;
  if (!decorated)
    return DK_LAYER_BIT (DK_LAYER_TERRAIN);
  if (span.width * span.height == 1 || self->options.layer == DK_LAYER_DECORATION)
    return DK_LAYER_BIT (DK_LAYER_DECORATION);
  return DK_TILE_LAYERS;
}

static void
picker_release (DkPainter *self)
{
  const DkArea *area = self->preview.area;

  if (area != NULL)
    dk_painter_set_stamp (
        self, dk_stamp_capture (dk_painter_map (self), area, picked_layers (self, area->bounds)));
}

static gboolean
combines (DkPainter *self)
{
  return (self->held & (DK_HELD_SHIFT | DK_HELD_CONTROL)) != 0;
}

/* Shift adds to the selection, and Ctrl takes away. */
static void
select_preview (DkPainter *self)
{
  const DkArea *area = self->preview.area;

  if (area != NULL)
    dk_painter_select (self, dk_area_combine (combines (self) ? self->selection : NULL, area,
                                              !(self->held & DK_HELD_CONTROL), map_bounds (self)));
}

static void
select_press (DkPainter *self)
{
  if (self->selection != NULL && !combines (self) &&
      dk_area_contains (self->selection, self->start)) {
    dk_painter_use_stamp (self, dk_painter_copy (self));
    self->stroking = TRUE;
  }
}

/* A press inside the selection lifts its cells, and they follow the pointer. */
static void
select_shape (DkPainter *self)
{
  DkPatch *patch = &self->preview;

  if (!self->stroking || self->selection == NULL) {
    span_shape (self);
    return;
  }
  patch->area = dk_area_copy (self->selection);
  patch->area->bounds.x += self->cell.x - self->start.x;
  patch->area->bounds.y += self->cell.y - self->start.y;
  patch->origin = (DkCell){patch->area->bounds.x, patch->area->bounds.y};
  patch->stamp = self->own_stamp;
  patch->layers = self->own_stamp->layers;
}

static void
select_release (DkPainter *self)
{
  gboolean clicked = dk_cell_equal (self->start, self->cell);

  if (clicked && self->selection != NULL && !combines (self))
    dk_painter_select (self, NULL);
  else if (self->preview.stamp != NULL)
    dk_painter_replace_selection (self, self->own_stamp, self->preview.origin);
  else
    select_preview (self);
}

static void
same_shape (DkPainter *self)
{
  if (dk_map_contains (dk_painter_map (self), self->cell))
    self->preview.area = dk_area_same (dk_painter_map (self), self->options.layer, self->cell);
}

static void
note_shape (DkPainter *self)
{
  self->preview.area = dk_area_new (dk_pen_region (self->cell, 1), TRUE);
}

static void
note_release (DkPainter *self)
{
  dk_notes_move (self->document, self->start, self->cell);
}

const DkToolClass dk_tool_note = {.shape = note_shape, .release = note_release};
const DkToolClass dk_tool_picker = {.shape = span_shape, .release = picker_release};
const DkToolClass dk_tool_select = {NULL, select_shape, select_press, .release = select_release};
const DkToolClass dk_tool_same = {.shape = same_shape, .release = select_preview};
