#include "ui/map/sheet-view.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SIDE 24
#define MAX_SIDE 128
#define ZOOM_STEP 1.25
/* The keyboard's cursor moves by thirds of a tile, which reach every edge and corner. */
#define PARTS 3

#define DK_TYPE_SHEET_VIEW (dk_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (DkSheetView, dk_sheet_view, DK, SHEET_VIEW, GtkWidget)

struct _DkSheetView {
  GtkWidget parent;
  DkDocument *document;
  DkMapView *canvas;
  const DkSheetHandler *handler;
  gpointer owner;
  int zoomed; /* the side of a tile, or 0 */
  DkCell cursor;
  gboolean stroking;
};

G_DEFINE_FINAL_TYPE (DkSheetView, dk_sheet_view, GTK_TYPE_WIDGET)

static DkTileset *
tileset_of (DkSheetView *self)
{
  return dk_marks_get_tileset (dk_map_view_get_marks (self->canvas));
}

static DkRegion
tiles_of (DkSheetView *self)
{
  const int columns = dk_tileset_get_columns (tileset_of (self));

  return (DkRegion){0, 0, columns, dk_tileset_get_count (tileset_of (self)) / columns};
}

static int
side_for_width (DkSheetView *self, int width)
{
  return self->zoomed > 0 ? self->zoomed
                          : CLAMP (width / tiles_of (self).width, MIN_SIDE, MAX_SIDE);
}

static int
side_of (DkSheetView *self)
{
  return side_for_width (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

graphene_point_t
dk_sheet_view_locate (GtkWidget *view, int tile, double x, double y)
{
  const DkRegion square =
      dk_sheet_square (tile, tiles_of (DK_SHEET_VIEW (view)).width, side_of (DK_SHEET_VIEW (view)));

  return GRAPHENE_POINT_INIT (square.x + x * square.width, square.y + y * square.height);
}

static GtkAdjustment *
adjustment_of (DkSheetView *self, gboolean across)
{
  return (across ? gtk_scrollable_get_hadjustment : gtk_scrollable_get_vadjustment) (
      GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
draw_tile (DkSheetView *self, cairo_t *cr, DkCell at, int side)
{
  const int tile = at.y * tiles_of (self).width + at.x;

  cairo_save (cr);
  cairo_translate (cr, at.x * side, at.y * side);
  cairo_set_source_surface (cr, dk_tileset_get_tile (tileset_of (self), tile, side), 0, 0);
  cairo_paint (cr);
  cairo_rectangle (cr, 0.5, 0.5, side, side);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_scale (cr, side, side);
  self->handler->decorate (self->owner, cr, tile);
  cairo_restore (cr);
}

static void
dk_sheet_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkSheetView *self = DK_SHEET_VIEW (widget);
  GtkAdjustment *across = adjustment_of (self, TRUE), *down = adjustment_of (self, FALSE);
  const graphene_rect_t view = GRAPHENE_RECT_INIT (
      gtk_adjustment_get_value (across), gtk_adjustment_get_value (down),
      gtk_adjustment_get_page_size (across), gtk_adjustment_get_page_size (down));
  const int side = side_of (self);
  const DkRegion shown = dk_region_intersect (
      tiles_of (self),
      (DkRegion){(int) view.origin.x / side, (int) view.origin.y / side,
                 (int) view.size.width / side + 2, (int) view.size.height / side + 2});
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &view);

  DK_REGION_FOREACH (at, shown)
    draw_tile (self, cr, at, side);
  if (gtk_widget_has_visible_focus (widget)) {
    const double part = (double) side / PARTS;

    cairo_rectangle (cr, self->cursor.x * part, self->cursor.y * part, part, part);
    dk_cairo_set_colour (cr, 0xff7800);
    cairo_stroke (cr);
  }
  cairo_destroy (cr);
}

static void
dk_sheet_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  DkSheetView *self = DK_SHEET_VIEW (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? tiles_of (self).width * side_for_width (self, 0)
                            : tiles_of (self).height * side_for_width (self, for_size);
}

static GtkSizeRequestMode
dk_sheet_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
end_stroke (DkSheetView *self)
{
  if (self->stroking)
    dk_document_end (self->document);
  self->stroking = FALSE;
}

/* (@x, @y) is in tiles. */
static void
touch (DkSheetView *self, double x, double y, gboolean erases)
{
  const DkCell at = {(int) floor (x), (int) floor (y)};
  const gboolean first = !self->stroking;

  if (!dk_region_contains (tiles_of (self), at))
    return;
  if (first)
    dk_document_begin (self->document);
  self->stroking = TRUE;
  self->handler->touch (self->owner, at.y * tiles_of (self).width + at.x, x - at.x, y - at.y, first,
                        erases);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag (GtkGesture *gesture, double dx, double dy, DkSheetView *self)
{
  double x = 0, y = 0;

  gtk_gesture_get_point (gesture, NULL, &x, &y);
  touch (self, x / side_of (self), y / side_of (self),
         gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) ==
             GDK_BUTTON_SECONDARY);
}

static gboolean
on_key (DkSheetView *self, guint key, guint code, GdkModifierType state)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
            dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const double part = (double) side_of (self) / PARTS;

  if (key == GDK_KEY_Return || key == GDK_KEY_space || key == GDK_KEY_Delete) {
    touch (self, (self->cursor.x + 0.5) / PARTS, (self->cursor.y + 0.5) / PARTS,
           key == GDK_KEY_Delete);
    end_stroke (self);
    return TRUE;
  }
  self->cursor = (DkCell){CLAMP (self->cursor.x + dx, 0, tiles_of (self).width * PARTS - 1),
                          CLAMP (self->cursor.y + dy, 0, tiles_of (self).height * PARTS - 1)};
  if (dx == 0 && dy == 0)
    return FALSE;
  gtk_adjustment_clamp_page (adjustment_of (self, TRUE), self->cursor.x * part,
                             (self->cursor.x + 1) * part);
  gtk_adjustment_clamp_page (adjustment_of (self, FALSE), self->cursor.y * part,
                             (self->cursor.y + 1) * part);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static gboolean
on_scroll (GtkEventController *scroll, double dx, double dy, DkSheetView *self)
{
  const int side = (int) lround (side_of (self) * pow (ZOOM_STEP, (dy < 0) - (dy > 0)));

  if (!(gtk_event_controller_get_current_event_state (scroll) & GDK_CONTROL_MASK))
    return FALSE;
  self->zoomed = CLAMP (side, MIN_SIDE, MAX_SIDE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return TRUE;
}

static void
dk_sheet_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dk_sheet_view_parent_class)->root (widget);
  dk_widget_follow_viewport (widget);
}

static void
dk_sheet_view_finalize (GObject *object)
{
  g_object_unref (DK_SHEET_VIEW (object)->canvas);
  g_object_unref (DK_SHEET_VIEW (object)->document);
  G_OBJECT_CLASS (dk_sheet_view_parent_class)->finalize (object);
}

static void
dk_sheet_view_class_init (DkSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_sheet_view_finalize;
  widget_class->snapshot = dk_sheet_view_snapshot;
  widget_class->measure = dk_sheet_view_measure;
  widget_class->get_request_mode = dk_sheet_view_get_request_mode;
  widget_class->root = dk_sheet_view_root;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
dk_sheet_view_init (DkSheetView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_object_connect (drag, "signal::drag-begin", on_drag, self, "signal::drag-update", on_drag, self,
                    "swapped-signal::drag-end", end_stroke, self, NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (self, "unmap", G_CALLBACK (end_stroke), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  dk_widget_describe (GTK_WIDGET (self), _ ("Tiles"));
}

GtkWidget *
dk_sheet_view_new (DkDocument *document, DkMapView *canvas, const DkSheetHandler *handler,
                   gpointer owner)
{
  DkSheetView *self = g_object_new (DK_TYPE_SHEET_VIEW, "focusable", TRUE, NULL);

  self->document = g_object_ref (document);
  self->canvas = g_object_ref (canvas);
  self->handler = handler;
  self->owner = owner;
  return GTK_WIDGET (self);
}
