/* The keyboard on the tracks, and their context menu. */
#include "ui/waves/tracks-private.h"

#include <glib/gi18n.h>

#define GAP_STEP (DK_SECOND / 10)

typedef struct {
  guint key;
  GdkModifierType modifiers;
  void (*run) (DkTracks *self, int by);
  int by;
} Key;

static int
current_track (DkTracks *self)
{
  return MAX (0, dk_points_find (self->editor->points, self->editor->point));
}

static void
select_place (DkTracks *self, DkLanePlace place)
{
  DkBlock *block = dk_blocks_get (self->editor->blocks, place.block);

  block->selected = TRUE;
  self->editor->point = block->point;
  self->editor->enemy = block->enemy;
  dk_wave_editor_touch (self->editor);
  dk_tracks_reveal (self, place.start, place.track);
}

/* The current track's block after its selected ones, or before them; the last if there is none. */
static const DkLanePlace *
find_neighbour (DkTracks *self, int by)
{
  const DkLanes *lanes = dk_tracks_get_lanes (self);
  const DkLanePlace *found = NULL;
  int count = lanes->places->len, track = current_track (self);
  gboolean take = TRUE;

  for (int i = by > 0 ? 0 : count - 1; i >= 0 && i < count; i += by) {
    const DkLanePlace *place = dk_lanes_get (lanes, i);
    gboolean selected = dk_blocks_get (self->editor->blocks, place->block)->selected;

    if (place->track != track)
      continue;
    if (take || selected)
      found = place;
    take = selected;
  }
  return found;
}

static void
extend (DkTracks *self, int by)
{
  const DkLanePlace *place = find_neighbour (self, by);

  if (place != NULL)
    select_place (self, *place);
}

static void
step (DkTracks *self, int by)
{
  const DkLanePlace *place = find_neighbour (self, by);

  if (place == NULL)
    return;
  dk_blocks_select_all (self->editor->blocks, FALSE);
  select_place (self, *place);
}

/* Goes to another track, and selects its block that is nearest in time. */
static void
step_track (DkTracks *self, int by)
{
  const DkLanes *lanes = dk_tracks_get_lanes (self);
  const DkBlock *from = dk_blocks_first_selected (self->editor->blocks);
  const DkLanePlace *nearest = NULL;
  gint64 time = from != NULL ? from->start : 0;
  int track = CLAMP (current_track (self) + by, 0, dk_lanes_count_tracks (lanes) - 1);

  for (guint i = 0; i < lanes->places->len; i++) {
    const DkLanePlace *place = dk_lanes_get (lanes, i);

    if (place->track == track &&
        (nearest == NULL || ABS (place->start - time) < ABS (nearest->start - time)))
      nearest = place;
  }
  dk_blocks_select_all (self->editor->blocks, FALSE);
  self->editor->point = g_array_index (self->editor->points, int, track);
  if (nearest != NULL) {
    select_place (self, *nearest);
  } else {
    dk_wave_editor_touch (self->editor);
    dk_tracks_reveal (self, time, track);
  }
}

/* Presses of one @key in a row are one undo step. */
static void
commit (DkTracks *self, const char *key)
{
  const DkBlock *block = dk_blocks_first_selected (self->editor->blocks);

  if (block == NULL)
    return;

  gint64 start = block->start;
  self->editor->point = block->point;
  dk_wave_editor_commit (self->editor, key);
  dk_tracks_reveal (self, self->fitting ? 0 : start, current_track (self));
}

static void
shift (DkTracks *self, int by)
{
  dk_blocks_shift (self->editor->blocks, by * dk_tracks_minor_step (self));
  commit (self, G_STRFUNC);
}

static void
change_track (DkTracks *self, int by)
{
  dk_blocks_change_track (self->editor->blocks, self->editor->points, by);
  commit (self, G_STRFUNC);
}

static void
change_gap (DkTracks *self, int by)
{
  dk_blocks_change_gap (self->editor->blocks, by * GAP_STEP);
  commit (self, G_STRFUNC);
}

static void
change_count (DkTracks *self, int by)
{
  dk_blocks_change_count (self->editor->blocks, by);
  commit (self, G_STRFUNC);
}

static void
step_playhead (DkTracks *self, int by)
{
  double time = dk_preview_get_time (self->preview);

  time = time < 0 ? 0 : MAX (0, time + by * (double) dk_tracks_minor_step (self) / DK_SECOND);
  dk_preview_set_time (self->preview, time);
  dk_tracks_reveal (self, dk_time_from_seconds (time), -1);
}

static void
step_wave (DkTracks *self, int by)
{
  dk_document_select_wave (self->editor->document, self->editor->wave + by);
}

static void
select_all (DkTracks *self, int unused)
{
  dk_blocks_select_all (self->editor->blocks, TRUE);
  dk_wave_editor_touch (self->editor);
}

static void
open_menu (DkTracks *self, int unused)
{
  dk_tracks_open_menu (self, DK_HEADER_WIDTH, dk_tracks_y_of (self, current_track (self)), -1);
}

static const Key keys[] = {
    {GDK_KEY_Left, 0, step, -1},
    {GDK_KEY_Right, 0, step, 1},
    {GDK_KEY_Left, GDK_SHIFT_MASK, extend, -1},
    {GDK_KEY_Right, GDK_SHIFT_MASK, extend, 1},
    {GDK_KEY_Up, 0, step_track, -1},
    {GDK_KEY_Down, 0, step_track, 1},
    {GDK_KEY_Left, GDK_CONTROL_MASK, shift, -1},
    {GDK_KEY_Right, GDK_CONTROL_MASK, shift, 1},
    {GDK_KEY_Up, GDK_CONTROL_MASK, change_track, -1},
    {GDK_KEY_Down, GDK_CONTROL_MASK, change_track, 1},
    {GDK_KEY_bracketleft, 0, change_gap, -1},
    {GDK_KEY_bracketright, 0, change_gap, 1},
    {GDK_KEY_minus, 0, change_count, -1},
    {GDK_KEY_KP_Subtract, 0, change_count, -1},
    {GDK_KEY_plus, 0, change_count, 1},
    {GDK_KEY_equal, 0, change_count, 1},
    {GDK_KEY_KP_Add, 0, change_count, 1},
    {GDK_KEY_comma, 0, step_playhead, -1},
    {GDK_KEY_period, 0, step_playhead, 1},
    {GDK_KEY_Page_Up, 0, step_wave, -1},
    {GDK_KEY_Page_Down, 0, step_wave, 1},
    {GDK_KEY_a, GDK_CONTROL_MASK, select_all},
    {GDK_KEY_Menu, 0, open_menu},
    {GDK_KEY_F10, GDK_SHIFT_MASK, open_menu},
};

static gboolean
on_key (GtkWidget *widget, GVariant *index, gpointer unused)
{
  const Key *key = &keys[g_variant_get_uint32 (index)];

  if (DK_TRACKS (widget)->drag.kind == DK_DRAG_NONE)
    key->run (DK_TRACKS (widget), key->by);
  return TRUE;
}

/* Takes the key even where its action is disabled, or the map would act on it instead. */
static gboolean
on_action_key (GtkWidget *widget, GVariant *action, gpointer unused)
{
  if (DK_TRACKS (widget)->drag.kind == DK_DRAG_NONE)
    gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  DkTracks *self = DK_TRACKS (widget);

  if (self->drag.kind != DK_DRAG_NONE)
    dk_tracks_drop_drag (self, TRUE);
  else if (dk_preview_get_time (self->preview) >= 0)
    dk_preview_set_time (self->preview, DK_PREVIEW_HIDDEN);
  else
    dk_blocks_select_all (self->editor->blocks, FALSE);
  dk_wave_editor_touch (self->editor);
  return TRUE;
}

static void
on_add_here (GtkWidget *widget, const char *action, GVariant *unused)
{
  dk_wave_editor_add_block (DK_TRACKS (widget)->editor, DK_TRACKS (widget)->menu_time);
}

void
dk_tracks_install_keys (GtkWidgetClass *widget_class)
{
  static const char *const actions[][2] = {
      {"Insert", "timeline.add-group"},  {"Return", "timeline.add-group"},
      {"Delete", "timeline.delete"},     {"BackSpace", "timeline.delete"},
      {"<Ctrl>d", "timeline.duplicate"}, {"<Ctrl>x", "timeline.cut"},
      {"<Ctrl>c", "timeline.copy"},      {"<Ctrl>v", "timeline.paste"},
      {"space", "timeline.play"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, keys[i].modifiers, on_key, "u", i);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    GdkModifierType modifiers;
    guint key;

    gtk_accelerator_parse (actions[i][0], &key, &modifiers);
    gtk_widget_class_add_binding (widget_class, key, modifiers, on_action_key, "s", actions[i][1]);
  }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_install_action (widget_class, "tracks.add-here", NULL, on_add_here);
}

void
dk_tracks_open_menu (DkTracks *self, double x, double y, gint64 time)
{
  if (self->menu == NULL) {
    g_autoptr (GMenu) menu = g_menu_new ();

    g_menu_append (menu, _ ("_Add Group Here"), "tracks.add-here");
    g_menu_append (menu, _ ("D_uplicate"), "timeline.duplicate");
    g_menu_append (menu, _ ("Cu_t"), "timeline.cut");
    g_menu_append (menu, _ ("_Copy"), "timeline.copy");
    g_menu_append (menu, _ ("_Paste"), "timeline.paste");
    g_menu_append (menu, _ ("_Delete"), "timeline.delete");
    self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
    g_object_set (self->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  }
  self->menu_time = time;
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){(int) x, (int) y, 1, 1});
  gtk_popover_popup (GTK_POPOVER (self->menu));
}
