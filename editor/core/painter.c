#include "core/painter-private.h"

#include "model/tiles.h"

G_DEFINE_FINAL_TYPE (DkPainter, dk_painter, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

static const DkToolClass *const tools[DK_N_TOOLS] = {
    [DK_TOOL_BRUSH] = &dk_tool_brush,         [DK_TOOL_ERASER] = &dk_tool_eraser,
    [DK_TOOL_FILL] = &dk_tool_fill,           [DK_TOOL_LINE] = &dk_tool_line,
    [DK_TOOL_RECTANGLE] = &dk_tool_rectangle, [DK_TOOL_ELLIPSE] = &dk_tool_ellipse,
    [DK_TOOL_PICKER] = &dk_tool_picker,       [DK_TOOL_SELECT] = &dk_tool_select,
    [DK_TOOL_SAME] = &dk_tool_same,           [DK_TOOL_ROUTE] = &dk_tool_route,
    [DK_TOOL_SPAWN] = &dk_tool_spawn,         [DK_TOOL_HOME] = &dk_tool_home,
    [DK_TOOL_NO_BUILD] = &dk_tool_no_build,   [DK_TOOL_TUNNEL] = &dk_tool_tunnel,
    [DK_TOOL_OPEN] = &dk_tool_open,           [DK_TOOL_PAD] = &dk_tool_pad,
    [DK_TOOL_NOTE] = &dk_tool_note,
};

static void
end_gesture (DkPainter *self)
{
  self->pressed = NULL;
  self->stroking = FALSE;
  self->seed++;
  g_clear_pointer (&self->drawing, dk_route_drawing_free);
  dk_document_end (self->document);
}

static void
dk_painter_finalize (GObject *object)
{
  DkPainter *self = DK_PAINTER (object);

  if (self->pressed != NULL)
    end_gesture (self);
  g_clear_pointer (&self->stamp, dk_stamp_free);
  g_clear_pointer (&self->own_stamp, dk_stamp_free);
  g_free (self->selection);
  g_free (self->preview.area);
  g_object_unref (self->document);
  G_OBJECT_CLASS (dk_painter_parent_class)->finalize (object);
}

static void
dk_painter_class_init (DkPainterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_painter_finalize;
  changed_signal = g_signal_new ("changed", DK_TYPE_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  g_signal_new ("painted", DK_TYPE_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("cell-clicked", DK_TYPE_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", DK_TYPE_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
dk_painter_init (DkPainter *self)
{
  self->options.pen_size = 1;
  self->stamp = dk_stamp_new_single (DK_LAYER_TERRAIN, DK_TILE_ROAD);
  self->last = (DkCell){-1, -1};
}

static void
announce (DkPainter *self, guint signal)
{
  self->preview_stale = TRUE;
  g_signal_emit (self, signal, 0);
}

static void
on_document_changed (DkPainter *self, DkChange what)
{
  if (what & DK_CHANGE_SIZE) {
    dk_painter_cancel (self);
    self->last = (DkCell){-1, -1};
    dk_painter_select (self, NULL);
  }
  if (what & DK_CHANGE_CELLS)
    self->preview_stale = TRUE;
}

DkPainter *
dk_painter_new (DkDocument *document)
{
  DkPainter *self = g_object_new (DK_TYPE_PAINTER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

DkDocument *
dk_painter_get_document (DkPainter *self)
{
  return self->document;
}

DkPaintOptions
dk_painter_get_options (DkPainter *self)
{
  return self->options;
}

static gboolean
uses_stamp (DkTool tool)
{
  return tool <= DK_TOOL_ELLIPSE && tool != DK_TOOL_ERASER;
}

static void
replace_stamp (DkStamp **place, DkStamp *stamp)
{
  g_clear_pointer (place, dk_stamp_free);
  *place = stamp;
}

/* Tiles can go from one tile layer to the other; anything else makes way for a first choice. */
static void
move_stamp_to (DkPainter *self, DkLayer layer)
{
  static const gint32 first_choices[DK_N_LAYERS] = {DK_TILE_ROAD, DK_TILE_ROAD, DK_DIRECTION_RIGHT,
                                                    1, 1};
  DkStamp *stamp = self->stamp;

  if (stamp->layers == DK_LAYER_BIT (layer))
    return;
  if (stamp->layers == DK_LAYER_BIT (self->options.layer) && (stamp->layers & DK_TILE_LAYERS) &&
      (DK_LAYER_BIT (layer) & DK_TILE_LAYERS)) {
    DK_REGION_FOREACH (cell, stamp->shape->bounds)
      dk_map_set (stamp->map, layer, cell,
                  MAX (dk_layer_blank (layer), dk_map_get (stamp->map, self->options.layer, cell)));
    stamp->layers = DK_LAYER_BIT (layer);
  } else {
    replace_stamp (&self->stamp, dk_stamp_new_single (layer, first_choices[layer]));
  }
}

void
dk_painter_set_options (DkPainter *self, DkPaintOptions options)
{
  options.pen_size = CLAMP (options.pen_size, 1, DK_MAX_PEN_SIZE);
  if (memcmp (&options, &self->options, sizeof options) == 0)
    return;
  dk_painter_release (self);
  /* Whoever goes on from the No-Build brush to a shape means to forbid building with that too. */
  const gboolean drops_paste =
      options.tool == DK_TOOL_NO_BUILD && self->stamp->layers != DK_LAYER_BIT (self->options.layer);
  if (drops_paste)
    options.layer = DK_LAYER_NO_BUILD;
  if (options.layer != self->options.layer || drops_paste)
    move_stamp_to (self, options.layer);
  if (uses_stamp (options.tool))
    self->painting_tool = options.tool;
  self->options = options;
  announce (self, changed_signal);
}

void
dk_painter_choose_layer (DkPainter *self, DkLayer layer)
{
  dk_painter_release (self);
  move_stamp_to (self, layer);
  self->options.layer = layer;
  announce (self, changed_signal);
}

const DkStamp *
dk_painter_get_stamp (DkPainter *self)
{
  return self->stamp;
}

void
dk_painter_set_stamp (DkPainter *self, DkStamp *stamp)
{
  replace_stamp (&self->stamp, stamp);
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    if (stamp->layers == DK_LAYER_BIT (layer))
      self->options.layer = layer;
  self->options.tool = self->painting_tool;
  announce (self, changed_signal);
}

void
dk_painter_use_stamp (DkPainter *self, DkStamp *stamp)
{
  replace_stamp (&self->own_stamp, stamp);
  self->preview.stamp = stamp;
  self->preview.scatter = FALSE;
}

static const DkToolClass *
current_tool (DkPainter *self)
{
  if (self->pressed != NULL)
    return self->pressed;
  return self->held & DK_HELD_CAPTURE ? &dk_tool_picker : tools[self->options.tool];
}

gboolean
dk_painter_get_cell (DkPainter *self, DkCell *cell)
{
  *cell = self->cell;
  return self->present && dk_map_contains (dk_painter_map (self), self->cell);
}

const DkPatch *
dk_painter_get_preview (DkPainter *self)
{
  const DkToolClass *tool = current_tool (self);
  DkCell cell;

  if (!self->preview_stale)
    return &self->preview;
  g_free (self->preview.area);
  self->preview = (DkPatch){.seed = self->seed, .serial = self->preview.serial + 1};
  self->preview_stale = FALSE;
  if (tool->layers != NULL) {
    self->preview.stamp = self->stamp;
    self->preview.layers = dk_painter_editable (self, tool->layers (self));
    self->preview.clip = self->selection;
    self->preview.scatter = self->options.scatter;
    self->preview.sparse = self->stamp->layers == DK_LAYER_BIT (DK_LAYER_DECORATION) &&
                           (tool != &dk_tool_brush || self->options.pen_size > 1);
  }
  if (dk_painter_get_cell (self, &cell) || self->pressed != NULL)
    tool->shape (self);
  return &self->preview;
}

static void
run_step (DkPainter *self, void (*step) (DkPainter *self))
{
  if (step == NULL)
    return;
  self->preview_stale = TRUE;
  dk_painter_get_preview (self);
  step (self);
  dk_document_flush (self->document);
}

gboolean
dk_painter_press (DkPainter *self, DkCell cell, DkHeld held)
{
  dk_painter_release (self);
  dk_painter_move (self, cell, held);

  const DkToolClass *tool = current_tool (self);
  if (tool->layers != NULL && dk_painter_editable (self, tool->layers (self)) == 0)
    return FALSE;
  self->pressed = tool;
  self->start = cell;
  dk_document_begin (self->document);
  run_step (self, tool->press);
  announce (self, moved_signal);
  return TRUE;
}

/* Whether the preview of a fill is the same from @cell, which saves a flood of the whole map. */
static gboolean
stays_in_flood (DkPainter *self, DkCell cell)
{
  return current_tool (self) == &dk_tool_fill && !self->preview_stale &&
         self->preview.area != NULL && dk_area_contains (self->preview.area, cell);
}

void
dk_painter_move (DkPainter *self, DkCell cell, DkHeld held)
{
  if (self->present && held == self->held && dk_cell_equal (cell, self->cell))
    return;
  self->present = TRUE;
  self->cell = cell;
  self->held = held;
  if (self->pressed != NULL)
    run_step (self, self->pressed->drag);
  if (stays_in_flood (self, cell))
    g_signal_emit (self, moved_signal, 0);
  else
    announce (self, moved_signal);
}

void
dk_painter_release (DkPainter *self)
{
  if (self->pressed == NULL)
    return;
  const gboolean on_ways = self->pressed == &dk_tool_route || self->pressed == &dk_tool_tunnel;
  const gboolean on_note = self->pressed == &dk_tool_note;
  const gboolean paints =
      uses_stamp (self->options.tool) && self->pressed == tools[self->options.tool];

  run_step (self, self->pressed->release);
  self->held &= ~DK_HELD_CAPTURE;
  end_gesture (self);
  announce (self, moved_signal);
  if (paints)
    g_signal_emit_by_name (self, "painted");
  if (!dk_cell_equal (self->start, self->cell) ||
      !dk_map_contains (dk_painter_map (self), self->cell))
    return;

  const gint32 code = dk_map_get_code (dk_painter_map (self), self->cell);
  if (on_note || (on_ways && (code == DK_WAY_TUNNEL || dk_way_is_fork (code))))
    g_signal_emit_by_name (self, "cell-clicked");
}

void
dk_painter_cancel (DkPainter *self)
{
  if (self->pressed == NULL)
    return;
  dk_document_rewind (self->document);
  self->held &= ~DK_HELD_CAPTURE;
  end_gesture (self);
  announce (self, moved_signal);
}

gboolean
dk_painter_is_pressed (DkPainter *self)
{
  return self->pressed != NULL;
}

void
dk_painter_leave (DkPainter *self)
{
  self->present = FALSE;
  announce (self, moved_signal);
}

const DkArea *
dk_painter_get_selection (DkPainter *self)
{
  return self->selection;
}

void
dk_painter_select (DkPainter *self, DkArea *area)
{
  g_free (self->selection);
  self->selection = area;
  announce (self, changed_signal);
}

DkStamp *
dk_painter_copy (DkPainter *self)
{
  if (self->selection == NULL)
    return NULL;
  DkStamp *stamp = dk_stamp_capture (dk_painter_map (self), self->selection,
                                     dk_painter_editable (self, DK_ALL_LAYERS));
  stamp->tileset = dk_level_tileset_id (dk_document_get_level (self->document));
  return stamp;
}

void
dk_painter_delete (DkPainter *self)
{
  dk_document_begin (self->document);
  dk_document_erase (self->document, self->selection, dk_painter_editable (self, DK_ALL_LAYERS));
  dk_document_end (self->document);
}

void
dk_painter_paste (DkPainter *self, DkStamp *stamp)
{
  dk_painter_release (self);
  self->painting_tool = DK_TOOL_BRUSH;
  self->options.scatter = FALSE;
  dk_painter_select (self, NULL);
  dk_painter_set_stamp (self, stamp);
}

void
dk_painter_replace_selection (DkPainter *self, const DkStamp *stamp, DkCell corner)
{
  g_autoptr (DkArea) area = dk_area_copy (stamp->shape);

  area->bounds.x = corner.x;
  area->bounds.y = corner.y;
  dk_document_begin (self->document);
  dk_painter_delete (self);
  dk_patch_apply (&(DkPatch){area, stamp, corner, stamp->layers}, self->document);
  dk_document_end (self->document);
  dk_painter_select (self,
                     dk_area_combine (NULL, area, TRUE, dk_region_of_map (dk_painter_map (self))));
}

void
dk_painter_transform (DkPainter *self, DkTransform transform)
{
  gboolean selecting = self->options.tool == DK_TOOL_SELECT || self->options.tool == DK_TOOL_SAME;

  if (self->pressed != NULL)
    return;
  if (!selecting || self->selection == NULL) {
    dk_stamp_transform (self->stamp, transform);
    announce (self, changed_signal);
    return;
  }

  g_autoptr (DkStamp) stamp = dk_painter_copy (self);
  DkRegion old = self->selection->bounds;
  const DkMap *map = dk_painter_map (self);

  dk_stamp_transform (stamp, transform);
  /* It turns about its middle, but stays on the map if it can. */
  int x = MIN (old.x + (old.width - stamp->map->width) / 2, map->width - stamp->map->width);
  int y = MIN (old.y + (old.height - stamp->map->height) / 2, map->height - stamp->map->height);
  dk_painter_replace_selection (self, stamp, (DkCell){MAX (x, 0), MAX (y, 0)});
}
