/* The pointer on the tracks. A drag changes only the editor's blocks, always from how they were at
 * the press, and the document hears of it once, at the release. */
#include "ui/waves/tracks-private.h"

#include "base/bounds.h"

#include <glib/gi18n.h>
#include <math.h>

#define DRAG_THRESHOLD 4
#define MAGNET 5
#define ZOOM_STEP 1.25
#define FINE_STEP (DK_SECOND / 100)

static gint64
round_to (gint64 time, gint64 step)
{
  return llround ((double) time / step) * step;
}

static const DkBlock *
held_before (DkTracks *self)
{
  return &g_array_index (self->drag.before, DkBlock, self->drag.block);
}

static gboolean
is_snapping (DkTracks *self)
{
  return self->snap != ((self->drag.modifiers & GDK_CONTROL_MASK) != 0);
}

/* The first or last spawn of another block that is close to @time, or else the nearest mark. */
static gint64
snap_time (DkTracks *self, gint64 time)
{
  gint64 nearest = llround (MAGNET / self->scale * DK_SECOND);
  gint64 marked = round_to (time, dk_tracks_minor_step (self));

  if (!is_snapping (self))
    return round_to (time, FINE_STEP);
  nearest = MIN (nearest, ABS (marked - time) + 1);
  for (guint i = 0; i < self->drag.before->len; i++) {
    const DkBlock *other = &g_array_index (self->drag.before, DkBlock, i);
    const gint64 edges[] = {other->start, dk_block_end (other)};

    for (guint edge = 0; edge < G_N_ELEMENTS (edges) && !other->selected; edge++)
      if (ABS (edges[edge] - time) < nearest) {
        nearest = ABS (edges[edge] - time);
        self->drag.guide = edges[edge];
      }
  }
  return self->drag.guide >= 0 ? self->drag.guide : marked;
}

static void
move (DkTracks *self, gint64 by)
{
  const DkBlock *held = held_before (self);
  DkWaveEditor *editor = self->editor;

  /* Straight up or down keeps the time, even one that is off the marks. */
  if (fabs ((double) by / DK_SECOND * self->scale) >= DRAG_THRESHOLD)
    dk_blocks_shift (editor->blocks, snap_time (self, held->start + by) - held->start);
  dk_blocks_change_track (editor->blocks, editor->points,
                          dk_tracks_track_at (self, self->drag.y) -
                              dk_points_find (editor->points, held->point));
  editor->point = dk_blocks_get (editor->blocks, self->drag.block)->point;
}

static void
stretch (DkTracks *self, gint64 by)
{
  const DkBlock *held = held_before (self);
  gint64 step = is_snapping (self) ? DK_SECOND / 10 : FINE_STEP;

  if (held->count == 1 || (self->drag.modifiers & GDK_SHIFT_MASK)) {
    double more = round ((double) by / MAX (held->gap, FINE_STEP));

    dk_blocks_change_count (self->editor->blocks,
                            (int) CLAMP (more, -DK_MAX_ENEMIES, DK_MAX_ENEMIES));
    return;
  }
  /* A long block takes finer steps, so that its end keeps up with the pointer. */
  while (step > 100 && (double) step * (held->count - 1) / DK_SECOND * self->scale > DK_BLOCK_HEAD)
    step /= 10;
  dk_blocks_change_gap (self->editor->blocks,
                        round_to (held->gap + by / (held->count - 1), step) - held->gap);
}

graphene_rect_t
dk_tracks_band (DkTracks *self)
{
  double x = dk_tracks_x_of (self, self->drag.time);
  double y = self->drag.top + dk_tracks_row_top (self, 0);

  return GRAPHENE_RECT_INIT (MIN (x, self->drag.x), MIN (y, self->drag.y),
                             fabs (x - self->drag.x) + 1, fabs (y - self->drag.y) + 1);
}

static void
select_band (DkTracks *self)
{
  const DkLanes *lanes = dk_tracks_get_lanes (self);
  graphene_rect_t band = dk_tracks_band (self);

  for (guint i = 0; i < lanes->places->len; i++) {
    graphene_rect_t bounds = dk_tracks_place_bounds (self, dk_lanes_get (lanes, i));

    if (graphene_rect_intersection (&band, &bounds, NULL))
      dk_blocks_get (self->editor->blocks, dk_lanes_get (lanes, i)->block)->selected = TRUE;
  }
}

static void
restore_blocks (DkTracks *self)
{
  GArray *blocks = self->editor->blocks->blocks;

  g_array_set_size (blocks, 0);
  g_array_append_vals (blocks, self->drag.before->data, self->drag.before->len);
}

static void
follow (DkTracks *self)
{
  gint64 time = dk_tracks_time_at (self, self->drag.x);

  if (self->drag.kind == DK_DRAG_PLAYHEAD) {
    dk_preview_set_time (self->preview, (double) MAX (time, 0) / DK_SECOND);
    return;
  }
  restore_blocks (self);
  self->drag.guide = -1;
  if (self->drag.kind == DK_DRAG_MOVE)
    move (self, time - self->drag.time);
  else if (self->drag.kind == DK_DRAG_STRETCH)
    stretch (self, time - self->drag.time);
  else
    select_band (self);
  dk_wave_editor_touch (self->editor);
}

static gboolean
scroll_toward (GtkAdjustment *adjustment, double position, double low, double high)
{
  double before = gtk_adjustment_get_value (adjustment);

  gtk_adjustment_set_value (adjustment,
                            before + CLAMP ((position - CLAMP (position, low, high)) / 3, -30, 30));
  return gtk_adjustment_get_value (adjustment) != before;
}

/* Scrolls while a drag is held past an edge. */
static gboolean
on_drag_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  DkTracks *self = DK_TRACKS (widget);
  gboolean across = scroll_toward (self->across, self->drag.x, DK_HEADER_WIDTH,
                                   gtk_widget_get_width (widget) - 8);
  gboolean down =
      self->drag.kind != DK_DRAG_PLAYHEAD &&
      scroll_toward (self->down, self->drag.y, DK_RULER_HEIGHT, gtk_widget_get_height (widget));

  if (across || down)
    follow (self);
  return G_SOURCE_CONTINUE;
}

void
dk_tracks_drop_drag (DkTracks *self, gboolean restore)
{
  if (restore && self->drag.before != NULL)
    restore_blocks (self);
  if (self->drag.scroll_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag.scroll_tick);
  g_clear_pointer (&self->drag.before, g_array_unref);
  self->drag = (DkDrag){DK_DRAG_NONE};
}

static DkDragKind
drag_kind_at (DkTracks *self, const DkLanePlace *place, double x, double y)
{
  if (y < DK_RULER_HEIGHT)
    return DK_DRAG_PLAYHEAD;
  if (place == NULL)
    return DK_DRAG_BAND;

  graphene_rect_t bounds = dk_tracks_place_bounds (self, place);
  return bounds.size.width > 3 * DK_GRIP_WIDTH &&
                 x > bounds.origin.x + bounds.size.width - DK_GRIP_WIDTH
             ? DK_DRAG_STRETCH
             : DK_DRAG_MOVE;
}

/* Makes the track at @y the current one, and @place, which may be NULL, part of the selection. */
static void
select_at (DkTracks *self, const DkLanePlace *place, double y, gboolean adding)
{
  DkWaveEditor *editor = self->editor;
  DkBlock *block = place != NULL ? dk_blocks_get (editor->blocks, place->block) : NULL;

  editor->point = g_array_index (editor->points, int, dk_tracks_track_at (self, y));
  if (!adding && (block == NULL || !block->selected))
    dk_blocks_select_all (editor->blocks, FALSE);
  if (block != NULL) {
    block->selected = TRUE;
    editor->enemy = block->enemy;
  }
}

static GdkModifierType
modifiers_of (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, DkTracks *self)
{
  const DkLanePlace *place = dk_tracks_place_at (self, x, y);
  DkBlocks *blocks = self->editor->blocks;
  gboolean adding = (modifiers_of (gesture) & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;

  dk_tracks_drop_drag (self, TRUE);
  self->drag = (DkDrag){
      .kind = drag_kind_at (self, place, x, y),
      .adding = adding,
      .was_selected = place != NULL && dk_blocks_get (blocks, place->block)->selected,
      .block = place != NULL ? place->block : 0,
      .time = dk_tracks_time_at (self, x),
      .top = y - dk_tracks_row_top (self, 0),
      .x = x,
      .y = y,
      .guide = -1,
  };
  if (self->drag.kind == DK_DRAG_PLAYHEAD) {
    follow (self);
  } else {
    select_at (self, place, y, adding);
    self->drag.before = g_array_copy (blocks->blocks);
    dk_wave_editor_touch (self->editor);
  }
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, DkTracks *self)
{
  if (self->drag.kind == DK_DRAG_NONE || (!self->drag.moved && hypot (dx, dy) < DRAG_THRESHOLD))
    return;
  if (!self->drag.moved) {
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    self->drag.scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), on_drag_tick, NULL, NULL);
  }
  self->drag.moved = TRUE;
  self->drag.modifiers = modifiers_of (gesture);
  gtk_gesture_drag_get_start_point (gesture, &self->drag.x, &self->drag.y);
  self->drag.x += dx;
  self->drag.y += dy;
  follow (self);
}

static void
on_drag_end (DkTracks *self)
{
  DkBlocks *blocks = self->editor->blocks;
  DkDrag drag = self->drag;
  gboolean edited =
      dk_tracks_is_editing (self) &&
      memcmp (blocks->blocks->data, drag.before->data, drag.before->len * sizeof (DkBlock)) != 0;

  /* A click on one of the selection picks it out, or with Shift or Ctrl drops it. */
  if (drag.was_selected && !drag.moved) {
    if (!drag.adding)
      dk_blocks_select_all (blocks, FALSE);
    dk_blocks_get (blocks, drag.block)->selected = !drag.adding;
  }
  dk_tracks_drop_drag (self, FALSE);
  if (edited)
    dk_wave_editor_commit (self->editor, NULL);
  else
    dk_wave_editor_touch (self->editor);
}

static gint64
start_at (DkTracks *self, double x)
{
  return MAX (0, round_to (dk_tracks_time_at (self, x),
                           self->snap ? dk_tracks_minor_step (self) : FINE_STEP));
}

static void
on_pressed (GtkGestureSingle *click, int presses, double x, double y, DkTracks *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gtk_gesture_single_get_current_button (click) != GDK_BUTTON_SECONDARY ||
      y < DK_RULER_HEIGHT || self->drag.kind != DK_DRAG_NONE)
    return;
  select_at (self, dk_tracks_place_at (self, x, y), y, FALSE);
  dk_wave_editor_touch (self->editor);
  dk_tracks_open_menu (self, x, y, start_at (self, x));
}

static void
on_released (GtkGestureSingle *click, int presses, double x, double y, DkTracks *self)
{
  if (presses != 2 || gtk_gesture_single_get_current_button (click) != GDK_BUTTON_PRIMARY ||
      y < DK_RULER_HEIGHT || dk_tracks_place_at (self, x, y) != NULL)
    return;
  dk_tracks_drop_drag (self, FALSE);
  dk_wave_editor_add_block (self->editor, start_at (self, x));
}

static void
on_motion (DkTracks *self, double x, double y)
{
  static const char *const cursors[] = {
      [DK_DRAG_PLAYHEAD] = "col-resize", [DK_DRAG_MOVE] = "grab", [DK_DRAG_STRETCH] = "ew-resize"};
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));

  self->pointer_x = x;
  if (self->drag.kind != DK_DRAG_NONE)
    return;

  const char *name = cursors[drag_kind_at (self, dk_tracks_place_at (self, x, y), x, y)];
  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static gboolean
on_scroll (GtkEventController *scroll, double dx, double dy, DkTracks *self)
{
  if (!(modifiers_of (scroll) & GDK_CONTROL_MASK))
    return FALSE;
  dk_tracks_zoom (self, pow (ZOOM_STEP, -CLAMP (dy, -2, 2)), self->pointer_x);
  return TRUE;
}

static char *
tooltip_at (DkTracks *self, int x, int y)
{
  const DkLanePlace *place = dk_tracks_place_at (self, x, y);
  int point = g_array_index (self->editor->points, int, dk_tracks_track_at (self, y));

  if (place != NULL)
    return dk_tracks_describe (self, dk_blocks_get (self->editor->blocks, place->block));
  if (y < DK_RULER_HEIGHT)
    return g_strdup (_ ("Drag along the ruler to see the enemies on the map"));
  if (x >= DK_HEADER_WIDTH)
    return NULL;
  return g_strdup_printf (dk_points_find (self->editor->map_points, point) >= 0
                              ? _ ("Track of spawn point %d")
                              : _ ("The map has no spawn point %d"),
                          point);
}

static gboolean
on_query_tooltip (DkTracks *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text =
      keyboard || self->drag.kind != DK_DRAG_NONE ? NULL : tooltip_at (self, x, y);

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
dk_tracks_add_pointer (DkTracks *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new (), *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
}
