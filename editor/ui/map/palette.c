#include "ui/map/palette.h"

#include "core/tile-names.h"
#include "ui/widgets/texture.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 8
#define HEADING_HEIGHT 26
#define MIN_SWATCH 6
#define MAX_ZOOMED 128
#define ZOOM_STEP 1.4
#define TIP_SIDE 64
#define MAX_SWATCH 64
#define MAX_MARKED_CELLS 1024
#define SOLID_ALPHA 254

struct _DkPalette {
  GtkWidget parent;

  DkPainter *painter;
  DkMapView *canvas;
  DkShelves *shelves;
  int zoomed;            /* the side of a tile; 0 while they fit the width */
  DkCell anchor, cursor; /* the corners of what was picked last */
  gboolean picking;
  DkSwatch seen; /* what the painter last had in hand */
};

G_DEFINE_FINAL_TYPE (DkPalette, dk_palette, GTK_TYPE_WIDGET)

static int
fitting_side (int width, int columns)
{
  return CLAMP ((width - 2 * MARGIN) / columns, MIN_SWATCH, MAX_SWATCH);
}

static int
side_in_row (DkPalette *self, int row, int width)
{
  const DkShelfRow *shelf = dk_shelves_row (self->shelves, row);

  if (self->zoomed > 0)
    return shelf->zooms ? self->zoomed : MAX_SWATCH / 2;
  return fitting_side (width, shelf->columns);
}

static int
side_of (DkPalette *self, int row)
{
  return side_in_row (self, row, gtk_widget_get_width (GTK_WIDGET (self)));
}

static int
row_top (DkPalette *self, int row, int width)
{
  int top = -side_in_row (self, row, width);

  for (int last = row, first = 0; last >= 0; last = first - 1) {
    first = dk_shelves_row (self->shelves, last)->first;
    top += HEADING_HEIGHT + (last - first + 1) * side_in_row (self, last, width);
  }
  return top;
}

static graphene_rect_t
bounds_of (DkPalette *self, DkCell place)
{
  const int side = side_of (self, place.y);

  return GRAPHENE_RECT_INIT (MARGIN + place.x * side,
                             row_top (self, place.y, gtk_widget_get_width (GTK_WIDGET (self))),
                             side, side);
}

/* The nearest one. */
static DkCell
place_at (DkPalette *self, double x, double y)
{
  int low = 0, high = self->shelves->rows->len - 1;

  while (low < high) {
    const int middle = (low + high) / 2;
    const graphene_rect_t bounds = bounds_of (self, (DkCell){0, middle});

    if (y < bounds.origin.y + bounds.size.height)
      high = middle;
    else
      low = middle + 1;
  }
  return (DkCell){CLAMP ((int) (x - MARGIN) / side_of (self, low), 0,
                         dk_shelves_row (self->shelves, low)->columns - 1),
                  low};
}

static gboolean
is_empty (DkPalette *self)
{
  return self->shelves->rows->len == 0;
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

    if (swatch.value == value && swatch.pen.terrain == 0 &&
        (layers_served (swatch) & DK_LAYER_BIT (layer))) {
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

  if (stamp->pen.terrain != 0 || swatch.pen.terrain != 0)
    return memcmp (&stamp->pen, &swatch.pen, sizeof swatch.pen) == 0;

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
  gsk_rounded_rect_init_from_rect (&outline, &bounds, MIN (4 - inset, bounds.size.width / 2));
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
  int gap = dk_shelves_row (self->shelves, place.y)->block > 1 || side < MAX_SWATCH / 3 ? 0 : 2;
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
  gtk_snapshot_render_layout (
      snapshot, gtk_widget_get_style_context (GTK_WIDGET (self)), left + MARGIN + 1,
      bounds_of (self, (DkCell){0, row}).origin.y - (float) height - 3, layout);
}

static void
dk_palette_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkPalette *self = DK_PALETTE (widget);
  GtkAdjustment *across = adjustment_of (self, GTK_ORIENTATION_HORIZONTAL);
  GtkAdjustment *down = adjustment_of (self, GTK_ORIENTATION_VERTICAL);
  double left = gtk_adjustment_get_value (across), top = gtk_adjustment_get_value (down);
  const double right = left + gtk_adjustment_get_page_size (across);

  if (is_empty (self))
    return;
  for (int row = place_at (self, 0, top).y,
           last = place_at (self, 0, top + gtk_adjustment_get_page_size (down)).y;
       row <= last; row++) {
    const double y = bounds_of (self, (DkCell){0, row}).origin.y;

    if (dk_shelves_row (self->shelves, row)->heading != NULL)
      draw_heading (self, snapshot, row, floor (left));
    for (DkCell place = place_at (self, left, y), end = place_at (self, right, y); place.x <= end.x;
         place.x++)
      draw_swatch (self, snapshot, place);
  }
}

static int
height_for (DkPalette *self, int width)
{
  const int last = (int) self->shelves->rows->len - 1;

  return last < 0 ? 0 : row_top (self, last, width) + side_in_row (self, last, width) + MARGIN;
}

/* GTK lets only the natural height grow with the width, so a viewport has to go by that. */
static void
dk_palette_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  DkPalette *self = DK_PALETTE (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = self->shelves->columns * MAX (MIN_SWATCH, self->zoomed) + 2 * MARGIN;
  } else {
    *minimum = height_for (self, -1);
    *natural = MAX (*minimum, height_for (self, for_size));
  }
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
  dk_widget_follow_viewport (widget);
}

static DkTileset *
tileset_of (DkPalette *self)
{
  return dk_marks_get_tileset (dk_map_view_get_marks (self->canvas));
}

static const DkLevelRules *
rules_of (DkPalette *self)
{
  return &dk_document_get_level (dk_painter_get_document (self->painter))->rules->level;
}

static char *
describe (DkPalette *self, DkSwatch swatch)
{
  if (swatch.value == DK_NO_SWATCH)
    return NULL;
  if (swatch.pen.terrain != 0) {
    const DkTerrainSet *set = DK_RECORD (DkTerrainSet, rules_of (self)->terrains, swatch.pen.set);

    return g_strdup_printf (_ ("%s (%s). Ctrl erases it"),
                            DK_RECORD (DkTerrainKind, set->terrains, swatch.pen.terrain - 1)->name,
                            set->name);
  }
  if (swatch.layer == DK_LAYER_DIRECTION)
    return g_strdup (swatch.value == DK_WAY_CROSSING ? _ ("Crossing")
                     : swatch.value == DK_WAY_OPEN   ? _ ("Open Ground")
                                                     : _ (dk_directions[swatch.value].label));
  if (swatch.layer == DK_LAYER_FLAG)
    return swatch.value == DK_FLAG_HOME ? g_strdup (_ ("Crystal"))
                                        : g_strdup_printf (_ ("Spawn point %d"), swatch.value);

  g_autofree char *number = g_strdup_printf (_ ("Tile %d"), swatch.value);
  g_autofree char *words =
      dk_tile_describe (rules_of (self), dk_tileset_is_builtin (tileset_of (self)), swatch.value);
  return g_strjoin ("\n", number, *words != '\0' ? words : NULL, NULL);
}

static gboolean
dk_palette_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  DkPalette *self = DK_PALETTE (widget);

  if (is_empty (self))
    return FALSE;

  const DkCell place = place_at (self, x, y);
  const DkSwatch swatch = dk_shelves_get (self->shelves, place);
  g_autofree char *text = describe (self, swatch);
  g_autoptr (GdkTexture) picture =
      text != NULL && swatch.layer <= DK_LAYER_DECORATION &&
              side_of (self, place.y) < MAX_SWATCH / 2
          ? dk_texture_new (dk_tileset_get_tile (tileset_of (self), swatch.value, TIP_SIDE))
          : NULL;

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_custom (tooltip, picture != NULL
                                       ? g_object_new (GTK_TYPE_IMAGE, "paintable", picture,
                                                       "pixel-size", TIP_SIDE, NULL)
                                       : NULL);
  return text != NULL;
}

static gboolean
is_see_through (DkPalette *self, int tile)
{
  return tile != DK_NO_SWATCH &&
         dk_tileset_get_colour (tileset_of (self), tile) >> 24 < SOLID_ALPHA;
}

/* As terrain, a see-through tile would leave a hole in the ground. */
static DkLayer
layer_suiting (DkPalette *self, DkRegion span)
{
  DK_REGION_FOREACH (place, span) {
    const DkSwatch swatch = dk_shelves_get (self->shelves, place);
    gboolean holed = is_see_through (self, swatch.value);

    if (swatch.pen.terrain != 0)
      DK_FOR_RECORDS (DkTerrainTile, entry,
                      DK_RECORD (DkTerrainSet, rules_of (self)->terrains, swatch.pen.set)->tiles)
        holed |= is_see_through (self, entry->tile);
    if (holed)
      return DK_LAYER_DECORATION;
  }
  return DK_LAYER_TERRAIN;
}

static void
pick (DkPalette *self)
{
  DkRegion span = dk_shelves_span (self->shelves, self->anchor, self->cursor);
  DkStamp *stamp = dk_shelves_stamp (self->shelves, span, layer_suiting (self, span));
  g_autofree char *text = describe (self, dk_shelves_get (self->shelves, self->cursor));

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

  if (is_empty (self))
    return;
  gtk_gesture_get_point (gesture, NULL, &x, &y);
  self->cursor = place_at (self, x, y);
  pick (self);
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, DkPalette *self)
{
  if (!is_empty (self))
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
  if ((dx == 0 && dy == 0) || is_empty (self))
    return FALSE;
  self->cursor.y = CLAMP (self->cursor.y + dy, 0, (int) self->shelves->rows->len - 1);
  self->cursor.x =
      CLAMP (self->cursor.x + dx, 0, dk_shelves_row (self->shelves, self->cursor.y)->columns - 1);
  if (!(state & GDK_SHIFT_MASK))
    self->anchor = self->cursor;
  scroll_to (self, self->cursor);
  pick (self);
  return TRUE;
}

void
dk_palette_set_shelves (DkPalette *self, DkShelves *shelves)
{
  dk_shelves_free (self->shelves);
  self->shelves = shelves;
  self->anchor = self->cursor = (DkCell){0, 0};
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
dk_palette_zoom (DkPalette *self, int steps)
{
  const int fitting = fitting_side (
      (int) gtk_adjustment_get_page_size (adjustment_of (self, GTK_ORIENTATION_HORIZONTAL)),
      self->shelves->columns);
  const int side = (int) lround (MAX (self->zoomed, fitting) * pow (ZOOM_STEP, steps));

  self->zoomed = side > fitting + 1 ? MIN (side, MAX_ZOOMED) : 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
on_scroll (GtkEventController *scroll, double dx, double dy, DkPalette *self)
{
  if (!(gtk_event_controller_get_current_event_state (scroll) & GDK_CONTROL_MASK))
    return FALSE;
  dk_palette_zoom (self, (dy < 0) - (dy > 0));
  return TRUE;
}

/* A single tile that was chosen elsewhere, such as with the picker, is brought into view. */
static void
on_painter_changed (DkPalette *self)
{
  const DkStamp *stamp = dk_painter_get_stamp (self->painter);
  DkLayer layer = dk_painter_get_options (self->painter).layer;
  gint32 value = stamp->map->layers[layer][0];
  graphene_point_t middle;

  if (!self->picking && stamp->pen.terrain == 0 && stamp->map->width * stamp->map->height == 1 &&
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

  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->shelves = dk_shelves_new_recent (NULL, 0);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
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
  g_signal_connect_object (painter, "changed", G_CALLBACK (on_painter_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
