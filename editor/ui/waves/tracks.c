#include "ui/waves/tracks-private.h"

#include "ui/widgets/adjustment.h"
#include "ui/widgets/number.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* Time 0 lies this far right of the track headers. */
#define ORIGIN (DK_HEADER_WIDTH + 10)
#define MIN_SCALE 0.002
#define MAX_SCALE 2000.0
#define SHORTEST_VIEW 30.0
#define LABEL_SPACING 56
/* Lanes get lower, so that all tracks are in view. */
#define TALLEST_LANE 36
#define LOWEST_LANE 26
/* The ruler goes on for at most this long after the last spawn, for the playhead to follow. */
#define LONGEST_WALK 3600.0

G_DEFINE_FINAL_TYPE_WITH_CODE (DkTracks, dk_tracks, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static double
pixels (DkTracks *self, gint64 time)
{
  return (double) time / DK_SECOND * self->scale;
}

double
dk_tracks_x_of (DkTracks *self, gint64 time)
{
  return ORIGIN + pixels (self, time) - gtk_adjustment_get_value (self->across);
}

gint64
dk_tracks_time_at (DkTracks *self, double x)
{
  return llround ((x - dk_tracks_x_of (self, 0)) / self->scale * DK_SECOND);
}

const DkLanes *
dk_tracks_get_lanes (DkTracks *self)
{
  if (self->lanes == NULL)
    self->lanes = dk_lanes_new (self->editor->blocks, self->editor->points,
                                llround (DK_BLOCK_HEAD / self->scale * DK_SECOND));
  return self->lanes;
}

double
dk_tracks_row_top (DkTracks *self, int row)
{
  return DK_RULER_HEIGHT + row * self->lane_height - round (gtk_adjustment_get_value (self->down));
}

double
dk_tracks_y_of (DkTracks *self, int track)
{
  return dk_tracks_row_top (self, dk_lanes_first_row (dk_tracks_get_lanes (self), track)) +
         self->lane_height / 2.0;
}

int
dk_tracks_track_at (DkTracks *self, double y)
{
  return dk_lanes_track_at (dk_tracks_get_lanes (self),
                            (int) floor ((y - dk_tracks_row_top (self, 0)) / self->lane_height));
}

graphene_rect_t
dk_tracks_place_bounds (DkTracks *self, const DkLanePlace *place)
{
  const DkBlock *block = dk_blocks_get (self->editor->blocks, place->block);
  double left = round (dk_tracks_x_of (self, block->start));
  double width = pixels (self, dk_block_end (block) - block->start) + DK_BLOCK_HEAD - 2;
  int row = dk_lanes_first_row (self->lanes, place->track) + place->lane;
  int margin = 1 + (self->lane_height - LOWEST_LANE) / 5;

  if (block->selected && dk_tracks_is_editing (self)) {
    int track = MAX (0, dk_points_find (self->editor->points, block->point));

    row = MIN (dk_lanes_first_row (self->lanes, track) + place->lane,
               dk_lanes_first_row (self->lanes, track + 1) - 1);
  }
  if (!(dk_tracks_is_editing (self) && place->block == self->drag.block))
    width = MIN (width, MAX (2, pixels (self, place->room) - 1));
  return GRAPHENE_RECT_INIT (left, dk_tracks_row_top (self, row) + margin, round (width),
                             self->lane_height - 2 * margin);
}

graphene_rect_t
dk_tracks_block_bounds (DkTracks *self, guint block)
{
  const DkLanes *lanes = dk_tracks_get_lanes (self);

  for (guint i = 0; i < lanes->places->len; i++)
    if (dk_lanes_get (lanes, i)->block == block)
      return dk_tracks_place_bounds (self, dk_lanes_get (lanes, i));
  return *graphene_rect_zero ();
}

const DkLanePlace *
dk_tracks_place_at (DkTracks *self, double x, double y)
{
  const DkLanes *lanes = dk_tracks_get_lanes (self);
  int track = dk_tracks_track_at (self, y);

  if (x < DK_HEADER_WIDTH || y < DK_RULER_HEIGHT)
    return NULL;
  for (guint i = 0; i < lanes->places->len; i++) {
    const DkLanePlace *place = dk_lanes_get (lanes, i);

    if (place->track != track)
      continue;

    graphene_rect_t bounds = dk_tracks_place_bounds (self, place);
    if (graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x, y)))
      return place;
  }
  return NULL;
}

/* The ruler's steps in hundredths of a second: between numbers, and between marks. */
static const int *
find_steps (DkTracks *self)
{
  static const int steps[][2] = {
      {5, 1},
      {10, 1},
      {20, 5},
      {50, 10},
      {100, 25},
      {200, 50},
      {500, 50},
      {1000, 100},
      {3000, 500},
      {6000, 1000},
      {12000, 3000},
      {30000, 6000},
      {60000, 6000},
      {180000, 30000},
      {360000, 60000},
      {1080000, 180000},
      {4320000, 360000},
  };
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (steps) && steps[i][0] * self->scale / 100 < LABEL_SPACING)
    i++;
  return steps[i];
}

gint64
dk_tracks_major_step (DkTracks *self)
{
  return find_steps (self)[0] * DK_SECOND / 100;
}

gint64
dk_tracks_minor_step (DkTracks *self)
{
  return find_steps (self)[1] * DK_SECOND / 100;
}

static void
set_scale (DkTracks *self, double scale)
{
  scale = CLAMP (scale, MIN_SCALE, MAX_SCALE);
  if (scale != self->scale)
    g_clear_pointer (&self->lanes, dk_lanes_free);
  self->scale = scale;
}

/* Sets the scrollbars' ranges, with the view @left pixels from the start. */
static void
configure (DkTracks *self, double left)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  const DkLanes *lanes = dk_tracks_get_lanes (self);
  double walk = MIN (dk_wave_editor_longest_walk (self->editor), LONGEST_WALK);
  double right = ORIGIN + pixels (self, dk_blocks_end (self->editor->blocks)) +
                 MAX (walk * self->scale, width / 2.0);
  double bottom = DK_RULER_HEIGHT +
                  self->lane_height * dk_lanes_first_row (lanes, dk_lanes_count_tracks (lanes));

  gtk_adjustment_configure (self->across, left, 0, MAX (right, width), 40, width * 0.8, width);
  gtk_adjustment_configure (self->down, gtk_adjustment_get_value (self->down), 0,
                            MAX (bottom, height), self->lane_height, height * 0.8, height);
}

/* Edits call this at once. Left to an allocation of this widget alone, it would change the
 * scrollbars too late for them to get theirs. */
static void
lay_out (DkTracks *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  self->lane_height = CLAMP ((height - DK_RULER_HEIGHT) / (int) self->editor->points->len,
                             LOWEST_LANE, TALLEST_LANE);
  if (self->fitting && self->drag.kind == DK_DRAG_NONE) {
    double end = (double) dk_blocks_end (self->editor->blocks) / DK_SECOND;
    /* The view grows in steps, so that most edits leave everything where it was. */
    double steps = ceil (log (MAX (end * 1.1 / SHORTEST_VIEW, 1)) / log (1.5));

    set_scale (self, MAX (width - ORIGIN - DK_BLOCK_HEAD, 1) / (SHORTEST_VIEW * pow (1.5, steps)));
  }
  configure (self, gtk_adjustment_get_value (self->across));
}

static void
dk_tracks_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DkTracks *self = DK_TRACKS (widget);

  lay_out (self);
  if (self->menu != NULL)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

int
dk_tracks_lack_of_height (DkTracks *self)
{
  return (int) (gtk_adjustment_get_upper (self->down) - gtk_adjustment_get_page_size (self->down));
}

void
dk_tracks_zoom (DkTracks *self, double factor, double x)
{
  if (self->drag.kind != DK_DRAG_NONE)
    return;
  x = MAX (x, ORIGIN);

  gint64 time = dk_tracks_time_at (self, x);
  self->fitting = FALSE;
  set_scale (self, self->scale * factor);
  configure (self, ORIGIN + pixels (self, time) - x);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dk_tracks_fit (DkTracks *self)
{
  self->fitting = TRUE;
  gtk_adjustment_set_value (self->across, 0);
  lay_out (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dk_tracks_set_snap (DkTracks *self, gboolean snap)
{
  self->snap = snap;
}

void
dk_tracks_reveal (DkTracks *self, gint64 time, int track)
{
  configure (self, gtk_adjustment_get_value (self->across));
  gtk_adjustment_clamp_page (self->across, pixels (self, time),
                             pixels (self, time) + ORIGIN + DK_BLOCK_HEAD);
  if (track >= 0)
    gtk_adjustment_clamp_page (
        self->down, self->lane_height * dk_lanes_first_row (self->lanes, track),
        self->lane_height * dk_lanes_first_row (self->lanes, track + 1) + DK_RULER_HEIGHT);
}

char *
dk_tracks_describe (DkTracks *self, const DkBlock *block)
{
  const DkLevel *level = dk_document_get_level (self->editor->document);
  const char *name = dk_label_of_kind (level, DK_SECTION_ENEMY, block->enemy);
  g_autofree char *start = dk_number_format ((double) block->start / DK_SECOND);
  g_autofree char *gap = dk_number_format ((double) block->gap / DK_SECOND);

  if (block->count == 1)
    return g_strdup_printf (_ ("%s from spawn point %d at %s s"), name, block->point, start);
  return g_strdup_printf (_ ("%s × %d from spawn point %d at %s s, one every %s s"), name,
                          block->count, block->point, start, gap);
}

static void
speak_selection (DkTracks *self)
{
  const DkBlock *block = dk_blocks_first_selected (self->editor->blocks);
  g_autofree char *text =
      block != NULL ? dk_tracks_describe (self, block)
                    : g_strdup_printf (_ ("Track of spawn point %d"), self->editor->point);

  dk_widget_describe (GTK_WIDGET (self), text);
}

static void
on_editor_changed (DkTracks *self, gboolean reread)
{
  if (reread || (self->lanes != NULL &&
                 (self->lanes->places->len != self->editor->blocks->blocks->len ||
                  dk_lanes_count_tracks (self->lanes) != (int) self->editor->points->len)))
    dk_tracks_drop_drag (self, FALSE);
  if (self->drag.kind == DK_DRAG_NONE) {
    g_clear_pointer (&self->lanes, dk_lanes_free);
    speak_selection (self);
  }
  if (self->wave != self->editor->wave) {
    self->wave = self->editor->wave;
    dk_tracks_fit (self);
  }
  lay_out (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_block_added (DkTracks *self)
{
  const DkBlock *block = dk_blocks_first_selected (self->editor->blocks);

  if (block != NULL)
    dk_tracks_reveal (self, self->fitting ? 0 : block->start,
                      dk_points_find (self->editor->points, block->point));
}

static void
on_preview_moved (DkTracks *self)
{
  if (dk_preview_is_playing (self->preview))
    dk_tracks_reveal (self, dk_time_from_seconds (dk_preview_get_time (self->preview)), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dk_tracks_attach (DkTracks *self, DkWaveEditor *editor, DkPreview *preview)
{
  self->editor = g_object_ref (editor);
  self->preview = g_object_ref (preview);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "added", G_CALLBACK (on_block_added), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "moved", G_CALLBACK (on_preview_moved), self,
                           G_CONNECT_SWAPPED);
  speak_selection (self);
}

static void
dk_tracks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DkTracks *self = DK_TRACKS (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    dk_adjustment_adopt (id == PROP_HADJUSTMENT ? &self->across : &self->down,
                         g_value_get_object (value), G_CALLBACK (gtk_widget_queue_draw), self);
}

static void
dk_tracks_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  DkTracks *self = DK_TRACKS (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, id == PROP_HADJUSTMENT ? self->across : self->down);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
dk_tracks_dispose (GObject *object)
{
  DkTracks *self = DK_TRACKS (object);

  dk_tracks_drop_drag (self, FALSE);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->lanes, dk_lanes_free);
  g_clear_object (&self->editor);
  g_clear_object (&self->preview);
  g_clear_object (&self->across);
  g_clear_object (&self->down);
  G_OBJECT_CLASS (dk_tracks_parent_class)->dispose (object);
}

static void
dk_tracks_class_init (DkTracksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = dk_tracks_set_property;
  object_class->get_property = dk_tracks_get_property;
  object_class->dispose = dk_tracks_dispose;
  widget_class->size_allocate = dk_tracks_size_allocate;
  widget_class->snapshot = dk_tracks_snapshot;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "tracks");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  dk_tracks_install_keys (widget_class);
}

static void
dk_tracks_init (DkTracks *self)
{
  self->scale = 20;
  self->lane_height = TALLEST_LANE;
  self->fitting = self->snap = TRUE;
  self->menu_time = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  dk_tracks_add_pointer (self);
}
