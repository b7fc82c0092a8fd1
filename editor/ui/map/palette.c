#include "ui/map/palette.h"

#include "core/shelves.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 8
#define HEADING_HEIGHT 26
#define MIN_SWATCH 28
#define MAX_SWATCH 64
#define MAX_MARKED_CELLS 1024
#define SOLID_ALPHA 254

struct _DkPalette {
  GtkWidget parent;

  DkPainter *painter;
  DkMapView *canvas;
  DkShelves *shelves;
  gboolean unsorted;
  DkCell anchor, cursor; /* the corners of what was picked last */
  gboolean picking;
  DkSwatch seen; /* what the painter last had in hand */
};

G_DEFINE_FINAL_TYPE (DkPalette, dk_palette, GTK_TYPE_WIDGET)

static int
side_for_width (DkPalette *self, int width)
{
  return CLAMP ((width - 2 * MARGIN) / self->shelves->columns, MIN_SWATCH, MAX_SWATCH);
}

static int
side_of (DkPalette *self)
{
  return side_for_width (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static int
row_top (DkPalette *self, int row, int side)
{
  int headings = 0;

  for (int above = row; above >= 0; above = dk_shelves_row (self->shelves, above)->first - 1)
    headings++;
  return row * side + headings * HEADING_HEIGHT;
}

static graphene_rect_t
bounds_of (DkPalette *self, DkCell place)
{
  int side = side_of (self);

  return GRAPHENE_RECT_INIT (MARGIN + place.x * side, row_top (self, place.y, side), side, side);
}

/* The nearest one. */
static DkCell
place_at (DkPalette *self, double x, double y)
{
  int side = side_of (self), low = 0, high = self->shelves->rows->len - 1;

  while (low < high) {
    int middle = (low + high) / 2;

    if (y < row_top (self, middle, side) + side)
      high = middle;
    else
      low = middle + 1;
  }
  return (DkCell){CLAMP ((int) (x - MARGIN) / side, 0, self->shelves->columns - 1), low};
}

static GtkAdjustment *
adjustment_of (DkPalette *self, GtkOrientation orientation)
{
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));

  return orientation == GTK_ORIENTATION_HORIZONTAL ? gtk_scrollable_get_hadjustment (viewport)
                                                   : gtk_scrollable_get_vadjustment (viewport);
}

static void
scroll_to (DkPalette *self, DkCell place)
{
  graphene_rect_t bounds = bounds_of (self, place);

  gtk_adjustment_clamp_page (adjustment_of (self, GTK_ORIENTATION_HORIZONTAL),
                             bounds.origin.x - MARGIN,
                             bounds.origin.x + bounds.size.width + MARGIN);
  gtk_adjustment_clamp_page (adjustment_of (self, GTK_ORIENTATION_VERTICAL),
                             bounds.origin.y - HEADING_HEIGHT,
                             bounds.origin.y + bounds.size.height + MARGIN);
}

static DkLayers
layers_served (DkSwatch swatch)
{
  return DK_LAYER_BIT (swatch.layer) & DK_TILE_LAYERS ? DK_TILE_LAYERS
                                                      : DK_LAYER_BIT (swatch.layer);
}

gboolean
dk_palette_reveal (DkPalette *self, DkLayer layer, gint32 value, graphene_point_t *middle)
{
  DkRegion all = {0, 0, self->shelves->columns, self->shelves->rows->len};

  DK_REGION_FOREACH (place, all) {
    DkSwatch swatch = dk_shelves_get (self->shelves, place);

    if (swatch.value == value && (layers_served (swatch) & DK_LAYER_BIT (layer))) {
      graphene_rect_t bounds = bounds_of (self, place);

      self->anchor = self->cursor = place;
      scroll_to (self, place);
      graphene_rect_get_center (&bounds, middle);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_in_stamp (const DkStamp *stamp, DkSwatch swatch)
{
  int count = MIN (stamp->map->width * stamp->map->height, MAX_MARKED_CELLS);

  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    for (int i = 0; i < count && (stamp->layers & layers_served (swatch) & DK_LAYER_BIT (layer));
         i++)
      if (stamp->shape->cells[i] && stamp->map->layers[layer][i] == swatch.value)
        return TRUE;
  return FALSE;
}

static void
draw_frame (GtkSnapshot *snapshot, graphene_rect_t bounds, float inset, float width, GdkRGBA colour)
{
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, inset, inset);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, 4 - inset);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){width, width, width, width},
                              (GdkRGBA[]){colour, colour, colour, colour});
}

static void
draw_swatch (DkPalette *self, GtkSnapshot *snapshot, DkCell place)
{
  GtkWidget *widget = GTK_WIDGET (self);
  DkSwatch swatch = dk_shelves_get (self->shelves, place);
  graphene_rect_t bounds = bounds_of (self, place);
  int scale = gtk_widget_get_scale_factor (widget), side = bounds.size.width;
  int gap = dk_shelves_row (self->shelves, place.y)->block > 1 ? 0 : 2;
  GdkRGBA accent;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color",
                                  &accent);
  /* The crystal is taller than its cell. */
  if (swatch.layer == DK_LAYER_FLAG && swatch.value == DK_FLAG_HOME)
    gap = side / 3;
  if (swatch.value != DK_NO_SWATCH) {
    dk_marks_snapshot (dk_map_view_get_marks (self->canvas),
                       dk_mark_of_cell (swatch.layer, swatch.value, (side - gap) * scale), widget,
                       snapshot, bounds.origin.x + side / 2.0, bounds.origin.y + side / 2.0);
    if (is_in_stamp (dk_painter_get_stamp (self->painter), swatch)) {
      draw_frame (snapshot, bounds, 2, 1, (GdkRGBA){1, 1, 1, 1});
      draw_frame (snapshot, bounds, -1, 3, accent);
    }
  }
  if (gtk_widget_has_visible_focus (widget) && dk_cell_equal (place, self->cursor))
    draw_frame (snapshot, bounds, -2, 2, (GdkRGBA){1, 0.47F, 0, 1});
}

static void
draw_heading (DkPalette *self, GtkSnapshot *snapshot, int row, double left)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (
      GTK_WIDGET (self), _ (dk_shelves_row (self->shelves, row)->heading));
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (GTK_WIDGET (self)),
                              left + MARGIN + 1, row_top (self, row, side_of (self)) - height - 3,
                              layout);
}

static void
dk_palette_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkPalette *self = DK_PALETTE (widget);
  GtkAdjustment *across = adjustment_of (self, GTK_ORIENTATION_HORIZONTAL);
  GtkAdjustment *down = adjustment_of (self, GTK_ORIENTATION_VERTICAL);
  double left = gtk_adjustment_get_value (across), top = gtk_adjustment_get_value (down);
  DkRegion shown = dk_region_between (place_at (self, left, top),
                                      place_at (self, left + gtk_adjustment_get_page_size (across),
                                                top + gtk_adjustment_get_page_size (down)));

  DK_REGION_FOREACH (place, shown) {
    if (place.x == shown.x && dk_shelves_row (self->shelves, place.y)->heading != NULL)
      draw_heading (self, snapshot, place.y, floor (left));
    draw_swatch (self, snapshot, place);
  }
}

static void
dk_palette_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  DkPalette *self = DK_PALETTE (widget);
  int side = side_for_width (self, for_size);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? self->shelves->columns * MIN_SWATCH + 2 * MARGIN
                            : row_top (self, self->shelves->rows->len - 1, side) + side + MARGIN;
}

static GtkSizeRequestMode
dk_palette_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dk_palette_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dk_palette_parent_class)->root (widget);
  for (int orientation = 0; orientation < 2; orientation++)
    g_object_connect (adjustment_of (DK_PALETTE (widget), orientation),
                      "swapped-object-signal::value-changed", gtk_widget_queue_draw, widget,
                      "swapped-object-signal::changed", gtk_widget_queue_draw, widget, NULL);
}

static char *
describe (DkSwatch swatch)
{

  if (swatch.value == DK_NO_SWATCH)
    return NULL;
  if (swatch.layer == DK_LAYER_DIRECTION)
    return g_strdup (swatch.value == DK_WAY_CROSSING ? _ ("Crossing")
                     : swatch.value == DK_WAY_OPEN   ? _ ("Open Ground")
                                                     : _ (dk_directions[swatch.value].label));
  if (swatch.layer != DK_LAYER_FLAG)
    return g_strdup_printf (_ ("Tile %d"), swatch.value);
  return swatch.value == DK_FLAG_HOME ? g_strdup (_ ("Crystal"))
                                      : g_strdup_printf (_ ("Spawn point %d"), swatch.value);
}

static gboolean
dk_palette_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  DkPalette *self = DK_PALETTE (widget);
  g_autofree char *text = describe (dk_shelves_get (self->shelves, place_at (self, x, y)));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* As terrain, a see-through tile would leave a hole in the ground. */
static DkLayer
layer_suiting (DkPalette *self, DkRegion span)
{
  DkTileset *tileset = dk_marks_get_tileset (dk_map_view_get_marks (self->canvas));

  DK_REGION_FOREACH (place, span) {
    gint32 tile = dk_shelves_get (self->shelves, place).value;

    if (tile != DK_NO_SWATCH && dk_tileset_get_colour (tileset, tile) >> 24 < SOLID_ALPHA)
      return DK_LAYER_DECORATION;
  }
  return DK_LAYER_TERRAIN;
}

static void
pick (DkPalette *self)
{
  DkRegion span = dk_shelves_span (self->shelves, self->anchor, self->cursor);
  DkStamp *stamp = dk_shelves_stamp (self->shelves, span, layer_suiting (self, span));
  g_autofree char *text = describe (dk_shelves_get (self->shelves, self->cursor));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
  self->picking = TRUE;
  /* Scattered, a building of several tiles would fall to pieces. */
  if (dk_shelves_row (self->shelves, self->anchor.y)->block > 1) {
    DkPaintOptions options = dk_painter_get_options (self->painter);

    options.scatter = FALSE;
    dk_painter_set_options (self->painter, options);
  }
  if (stamp != NULL)
    dk_painter_set_stamp (self->painter, stamp);
  self->picking = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (GtkGesture *gesture, double dx, double dy, DkPalette *self)
{
  double x = 0, y = 0;

  gtk_gesture_get_point (gesture, NULL, &x, &y);
  self->cursor = place_at (self, x, y);
  pick (self);
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, DkPalette *self)
{
  self->anchor = place_at (self, x, y);
  on_drag_update (gesture, 0, 0, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static gboolean
on_key (DkPalette *self, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up) +
           DK_SHELF_COLUMNS * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));

  if (key == GDK_KEY_Return || key == GDK_KEY_Escape)
    return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (dx == 0 && dy == 0)
    return FALSE;
  self->cursor = (DkCell){CLAMP (self->cursor.x + dx, 0, self->shelves->columns - 1),
                          CLAMP (self->cursor.y + dy, 0, (int) self->shelves->rows->len - 1)};
  if (!(state & GDK_SHIFT_MASK))
    self->anchor = self->cursor;
  scroll_to (self, self->cursor);
  pick (self);
  return TRUE;
}

static void
lay_out (DkPalette *self)
{
  DkTileset *tileset = dk_marks_get_tileset (dk_map_view_get_marks (self->canvas));

  g_clear_pointer (&self->shelves, dk_shelves_free);
  self->shelves =
      dk_tileset_is_builtin (tileset) && !self->unsorted
          ? dk_shelves_new_sorted ()
          : dk_shelves_new_sheet (dk_tileset_get_columns (tileset), dk_tileset_get_count (tileset));
  self->anchor = self->cursor = (DkCell){0, 0};
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
dk_palette_set_unsorted (DkPalette *self, gboolean unsorted)
{
  self->unsorted = unsorted;
  lay_out (self);
}

static void
on_document_changed (DkPalette *self, DkChange what)
{
  if (what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS))
    lay_out (self);
}

/* A single tile that was chosen elsewhere, such as with the picker, is brought into view. */
static void
on_painter_changed (DkPalette *self)
{
  const DkStamp *stamp = dk_painter_get_stamp (self->painter);
  DkLayer layer = dk_painter_get_options (self->painter).layer;
  gint32 value = stamp->map->layers[layer][0];
  graphene_point_t middle;

  if (!self->picking && stamp->map->width * stamp->map->height == 1 &&
      stamp->layers == DK_LAYER_BIT (layer) &&
      (layer != self->seen.layer || value != self->seen.value))
    dk_palette_reveal (self, layer, value, &middle);
  self->seen = (DkSwatch){value, layer};
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
dk_palette_finalize (GObject *object)
{
  dk_shelves_free (DK_PALETTE (object)->shelves);
  g_object_unref (DK_PALETTE (object)->canvas);
  G_OBJECT_CLASS (dk_palette_parent_class)->finalize (object);
}

static void
dk_palette_class_init (DkPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_palette_finalize;
  widget_class->snapshot = dk_palette_snapshot;
  widget_class->measure = dk_palette_measure;
  widget_class->get_request_mode = dk_palette_get_request_mode;
  widget_class->root = dk_palette_root;
  widget_class->query_tooltip = dk_palette_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "palette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
dk_palette_init (DkPalette *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles"),
                                  -1);
}

DkPalette *
dk_palette_new (DkPainter *painter, DkMapView *canvas)
{
  DkPalette *self = g_object_new (DK_TYPE_PALETTE, "focusable", TRUE, "has-tooltip", TRUE, NULL);

  self->painter = painter;
  self->canvas = g_object_ref (canvas);
  lay_out (self);
  g_signal_connect_object (dk_painter_get_document (painter), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (painter, "changed", G_CALLBACK (on_painter_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
