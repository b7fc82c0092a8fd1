/* The canvas's pointer, touchpad and keyboard. */
#include "ui/map/map-view-private.h"

#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAP_CELLS 8
#define MAX_AUTOSCROLL 24
/* How far a touchpad moves for one step of zoom. */
#define SMOOTH_ZOOM_DISTANCE 40

static DkHeld
held_of (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? DK_HELD_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? DK_HELD_CONTROL : 0);
}

static void
update_cursor (DkMapView *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->panning ? "grabbing"
                                                      : self->space ? "grab"
                                                                    : NULL);
}

void
dk_map_view_track_pointer (DkMapView *self)
{
  if (!self->panning && (self->hovering || self->autoscroll != 0))
    dk_painter_move (self->painter, dk_map_view_cell_at (self, self->pointer), self->held);
}

static void
note_modifiers (DkMapView *self, GdkModifierType state)
{
  self->held = held_of (state) | (self->held & DK_HELD_CAPTURE);
}

static void
on_motion (GtkEventController *controller, double x, double y, DkMapView *self)
{
  /* GTK repeats the last motion after a relayout, which must not pull the keyboard's cursor away.
   */
  if (self->autoscroll != 0 ||
      (self->hovering && self->pointer.x == (float) x && self->pointer.y == (float) y))
    return;
  self->hovering = TRUE;
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  note_modifiers (self, gtk_event_controller_get_current_event_state (controller));
  dk_map_view_track_pointer (self);
}

static void
on_leave (DkMapView *self)
{
  self->hovering = FALSE;
  if (!dk_painter_is_pressed (self->painter))
    dk_painter_leave (self->painter);
}

static double
overshoot (double position, int length)
{
  return CLAMP ((position - CLAMP (position, 0, length)) / 3, -MAX_AUTOSCROLL, MAX_AUTOSCROLL);
}

/* A stroke that leaves the view pulls more of the map in, as long as there is more. */
static gboolean
autoscroll (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DkMapView *self = DK_MAP_VIEW (widget);
  graphene_point_t origin = dk_map_view_origin (self);
  graphene_rect_t view = dk_map_view_get_view (self);
  const DkMap *map = dk_map_view_map (self);
  double dx = overshoot (self->pointer.x, gtk_widget_get_width (widget));
  double dy = overshoot (self->pointer.y, gtk_widget_get_height (widget));

  dx *= dx < 0 ? view.origin.x > 0 : view.origin.x + view.size.width < map->width;
  dy *= dy < 0 ? view.origin.y > 0 : view.origin.y + view.size.height < map->height;
  if (dx != 0 || dy != 0) {
    dk_map_view_scroll_to (self, dx - origin.x, dy - origin.y);
    dk_map_view_track_pointer (self);
  }
  return G_SOURCE_CONTINUE;
}

static gboolean
press (DkMapView *self, DkCell cell, DkHeld held)
{
  self->spot.x = -1;
  if (dk_painter_press (self->painter, cell, held))
    return TRUE;
  dk_ui_toast (GTK_WIDGET (self), "%s", _ ("That layer is hidden or locked"));
  return FALSE;
}

static void
on_drag_begin (GtkGestureSingle *gesture, double x, double y, DkMapView *self)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->panning = self->space || button == GDK_BUTTON_MIDDLE;
  self->pan_start = dk_map_view_origin (self);
  update_cursor (self);
  if (self->panning || button > GDK_BUTTON_SECONDARY)
    return;
  self->held =
      held_of (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture))) |
      (button == GDK_BUTTON_SECONDARY ? DK_HELD_CAPTURE : 0);
  if (press (self, dk_map_view_cell_at (self, self->pointer), self->held) && self->autoscroll == 0)
    self->autoscroll = gtk_widget_add_tick_callback (GTK_WIDGET (self), autoscroll, NULL, NULL);
}

/* GTK gives one motion a frame. The ones in between hold the corners of a fast stroke. */
static void
follow_history (DkMapView *self, GdkEvent *event, graphene_point_t now)
{
  guint count = 0;
  double x = 0, y = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY)
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &count);
  gdk_event_get_position (event, &x, &y);
  for (guint i = 0; i < count; i++) {
    self->pointer = GRAPHENE_POINT_INIT (now.x + history[i].axes[GDK_AXIS_X] - x,
                                         now.y + history[i].axes[GDK_AXIS_Y] - y);
    dk_map_view_track_pointer (self);
  }
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, DkMapView *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  note_modifiers (self, gtk_event_controller_get_current_event_state (controller));
  if (self->panning)
    dk_map_view_scroll_to (self, -self->pan_start.x - dx, -self->pan_start.y - dy);
  else
    follow_history (self, gtk_event_controller_get_current_event (controller),
                    GRAPHENE_POINT_INIT (x + dx, y + dy));
  self->pointer = GRAPHENE_POINT_INIT (x + dx, y + dy);
  dk_map_view_track_pointer (self);
}

static void
on_drag_end (DkMapView *self)
{
  if (self->autoscroll != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->autoscroll);
  self->autoscroll = 0;
  self->panning = FALSE;
  self->held &= ~DK_HELD_CAPTURE;
  update_cursor (self);
  dk_painter_release (self->painter);
  if (!self->hovering)
    dk_painter_leave (self->painter);
}

/* Without Ctrl, the scrolled window around the canvas pans. */
static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, DkMapView *self)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll)) &
        GDK_CONTROL_MASK))
    return FALSE;
  dk_map_view_zoom_by (self, wheel ? -dy : -dy / SMOOTH_ZOOM_DISTANCE);
  return TRUE;
}

/* On a touchscreen, the first finger has begun a stroke. */
static void
on_pinch_begin (DkMapView *self)
{
  dk_painter_cancel (self->painter);
  self->pinch_start = self->wanted_size;
}

static void
on_pinch (DkMapView *self, double scale)
{
  dk_map_view_set_cell_size (self, self->pinch_start * scale);
}

/* Where the pointer or the keyboard last was, or else the middle of the view. */
static DkCell
cursor_cell (DkMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  DkCell cell;

  if (!dk_painter_get_cell (self->painter, &cell))
    cell = dk_map_view_cell_at (self, GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0,
                                                           gtk_widget_get_height (widget) / 2.0));
  return cell;
}

static DkCell
onto_map (DkMapView *self, DkCell cell)
{
  const DkMap *map = dk_map_view_map (self);

  return (DkCell){CLAMP (cell.x, 0, map->width - 1), CLAMP (cell.y, 0, map->height - 1)};
}

static void
move_cursor (DkMapView *self, DkDirection direction, GdkModifierType state)
{
  DkCell cell = cursor_cell (self);

  for (int i = 0; i < (state & GDK_CONTROL_MASK ? LEAP_CELLS : 1); i++)
    cell = dk_cell_step (cell, direction);
  cell = onto_map (self, cell);
  self->spot.x = -1;
  dk_map_view_reveal (self, cell);
  dk_painter_move (self->painter, cell,
                   dk_painter_is_pressed (self->painter) ? self->held & DK_HELD_CONTROL : 0);
}

static void
enter (DkMapView *self, GdkModifierType state)
{
  DkHeld held = held_of (state & ~GDK_SHIFT_MASK) | (state & GDK_ALT_MASK ? DK_HELD_CAPTURE : 0);

  self->held = held & DK_HELD_CONTROL;
  if (dk_painter_is_pressed (self->painter) ||
      (press (self, onto_map (self, cursor_cell (self)), held) && !(state & GDK_SHIFT_MASK)))
    dk_painter_release (self->painter);
}

static void
escape (DkMapView *self)
{
  self->spot.x = -1;
  if (dk_painter_is_pressed (self->painter))
    dk_painter_cancel (self->painter);
  else if (dk_painter_get_selection (self->painter) != NULL)
    dk_painter_select (self->painter, NULL);
  else
    dk_document_set_analysis (self->document, NULL);
}

static gboolean
on_key_pressed (DkMapView *self, guint key, guint code, GdkModifierType state)
{
  static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right};

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (key == arrows[i]) {
      move_cursor (self, DK_DIRECTION_UP + i, state);
      return TRUE;
    }
  switch (key) {
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    enter (self, state);
    return TRUE;
  case GDK_KEY_Escape:
    escape (self);
    return TRUE;
  case GDK_KEY_space:
    self->space = TRUE;
    update_cursor (self);
    return TRUE;
  default:
    return FALSE;
  }
}

static void
on_key_released (DkMapView *self, guint key)
{
  self->space &= key != GDK_KEY_space;
  update_cursor (self);
}

/* A stroke begun with the keyboard would otherwise swallow the edits made elsewhere. */
static void
on_focus_left (DkMapView *self)
{
  on_key_released (self, GDK_KEY_space);
  dk_painter_release (self->painter);
}

static gpointer
add (DkMapView *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
dk_map_view_add_input (DkMapView *self)
{
  gpointer motion = add (self, gtk_event_controller_motion_new ());
  gpointer drag = add (self, gtk_gesture_drag_new ());
  gpointer scroll =
      add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  gpointer pinch = add (self, gtk_gesture_zoom_new ());
  gpointer keys = add (self, gtk_event_controller_key_new ());
  gpointer focus = add (self, gtk_event_controller_focus_new ());

  gtk_gesture_single_set_button (drag, 0);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
}
