/* The timeline: the list of waves, the selected wave's settings and tracks, the selected groups'
 * settings, and charts. */
#include "ui/waves/timeline.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"

#include "base/bounds.h"
#include "check/legs.h"
#include "ui/waves/harder-dialog.h"
#include "ui/waves/tracks.h"
#include "ui/waves/wave-edits.h"
#include "ui/waves/wave-list.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/number.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/wave-sums.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5
#define A_DAY 86400

#define DK_TYPE_TIMELINE (dk_timeline_get_type ())
G_DECLARE_FINAL_TYPE (DkTimeline, dk_timeline, DK, TIMELINE, AdwBin)

struct _DkTimeline {
  AdwBin parent_instance;

  DkWaveEditor *editor;
  DkPreview *preview;
  gboolean showing;

  GtkStack *stack;
  DkWaveList *list;
  DkTracks *tracks;
  GtkWidget *delay, *reward, *health, *health_label, *group, *count, *gap, *start;
  GtkDropDown *branch, *mode;
  GtkMenuButton *enemy;
  GtkToggleButton *wave_lock, *group_lock;
  GtkButton *play;
  DkChart *enemies_chart, *health_chart, *coins_chart;
};

G_DEFINE_FINAL_TYPE (DkTimeline, dk_timeline, ADW_TYPE_BIN)

static const DkLevel *
level_of (DkTimeline *self)
{
  return dk_document_get_level (self->editor->document);
}

static void
enable (DkTimeline *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

/* The choice is there only where the block's route has a fork. */
static void
show_branch (DkTimeline *self, const DkBlock *block)
{
  const DkRoutes *routes = dk_document_get_routes (self->editor->document);
  const DkRoute *route = block != NULL ? dk_routes_find (routes, block->point) : NULL;
  g_autofree guint8 *offered = route != NULL ? dk_legs_list_branches (routes) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->branch),
                          route != NULL && (offered[route->first_leg] != 0 || block->branch != 0));
  self->showing = TRUE;
  gtk_drop_down_set_selected (self->branch, block != NULL ? block->branch : 0);
  self->showing = FALSE;
}

static void
update_actions (DkTimeline *self)
{
  gboolean selection = dk_blocks_first_selected (self->editor->blocks) != NULL;
  int wave = self->editor->wave;

  enable (self, "timeline.duplicate", selection);
  enable (self, "timeline.delete", selection);
  enable (self, "timeline.cut", selection);
  enable (self, "timeline.copy", selection);
  enable (self, "timeline.paste", self->editor->copied->len > 0);
  enable (self, "timeline.stop", dk_preview_get_time (self->preview) >= 0);
  enable (self, "timeline.duplicate-wave", wave >= 0);
  enable (self, "timeline.remove-wave", wave >= 0);
  enable (self, "timeline.harder", wave >= 0);
  enable (self, "timeline.move-earlier", wave > 0);
  enable (self, "timeline.move-later", wave + 1 < (int) level_of (self)->waves->len);
}

static void
show_engine (DkTimeline *self)
{
  const gboolean classic = dk_rules_are_classic (level_of (self)->rules);

  gtk_widget_set_visible (self->health, !classic);
  gtk_widget_set_visible (GTK_WIDGET (self->mode), !classic);
  gtk_label_set_text (GTK_LABEL (self->health_label),
                      classic ? _ ("Classic rules: gaps take twice as long") : _ ("Health ×"));
}

static void
on_editor_changed (DkTimeline *self)
{
  const DkWave *wave = dk_wave_editor_get_wave (self->editor);
  const DkBlock *block = dk_blocks_first_selected (self->editor->blocks);
  const char *enemy = block != NULL ? block->enemy : dk_wave_editor_next_enemy (self->editor);

  gtk_stack_set_visible_child_name (self->stack, wave != NULL ? "waves" : "empty");
  update_actions (self);
  if (wave == NULL)
    return;
  show_engine (self);
  dk_number_show (self->delay, wave->interval);
  dk_number_show (self->reward, wave->rewards);
  dk_number_show (self->health, wave->hp_scale);
  self->showing = TRUE;
  gtk_drop_down_set_selected (self->mode, wave->timed);
  gtk_toggle_button_set_active (self->wave_lock, wave->locked);
  gtk_toggle_button_set_active (self->group_lock, block != NULL && block->locked);
  self->showing = FALSE;

  dk_gallery_show_choice (self->enemy,
                          dk_portrait_of_kind (level_of (self), DK_SECTION_ENEMY, enemy),
                          dk_label_of_kind (level_of (self), DK_SECTION_ENEMY, enemy));
  gtk_widget_set_sensitive (self->group, block != NULL);
  show_branch (self, block);
  if (block == NULL)
    return;
  dk_number_show (self->count, block->count);
  dk_number_show (self->gap, (double) block->gap / DK_SECOND);
  dk_number_show (self->start, (double) block->start / DK_SECOND);
}

static void
on_document_changed (DkTimeline *self, DkChange what)
{
  DkChart *charts[DK_N_SUMS] = {self->enemies_chart, self->health_chart, self->coins_chart};
  const DkLevel *level = level_of (self);

  if (what & DK_CHANGE_STATE)
    show_branch (self, dk_blocks_first_selected (self->editor->blocks));
  for (int sum = 0; sum < DK_N_SUMS; sum++) {
    if (what & (DK_CHANGE_WAVES | DK_CHANGE_RULES)) {
      g_autofree double *values = dk_waves_sum (level->waves, level, sum);

      dk_chart_set_values (charts[sum], values, level->waves->len);
    }
    if (what & (DK_CHANGE_WAVES | DK_CHANGE_SELECTED_WAVE))
      dk_chart_mark (charts[sum], dk_document_get_selected_wave (self->editor->document));
  }
}

static void
on_preview_moved (DkTimeline *self)
{
  const char *icon = dk_preview_is_playing (self->preview) ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic";

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play)) != 0)
    gtk_button_set_icon_name (self->play, icon);
  update_actions (self);
}

static void
on_preview_failed (DkTimeline *self)
{
  dk_ui_toast (GTK_WIDGET (self), "%s", _ ("Mend the level’s errors to see this wave on the map"));
}

static void
on_refused (DkTimeline *self)
{
  dk_ui_toast (GTK_WIDGET (self), _ ("A level can have at most %d enemies"), DK_MAX_ENEMIES);
}

static void
on_wave_number (gpointer user_data, double value, GtkWidget *field)
{
  DkTimeline *self = user_data;

  if (self->editor->wave < 0)
    return;

  DkWaves *waves = dk_wave_editor_copy_waves (self->editor);
  DkWave *wave = dk_waves_get (waves, self->editor->wave);
  *(field == self->delay    ? &wave->interval
    : field == self->reward ? &wave->rewards
                            : &wave->hp_scale) = value;
  dk_document_merge_next (self->editor->document, field);
  dk_document_set_waves (self->editor->document, waves);
}

static void
on_mode_selected (DkTimeline *self)
{
  if (self->showing || self->editor == NULL || self->editor->wave < 0)
    return;

  DkWaves *waves = dk_wave_editor_copy_waves (self->editor);
  dk_waves_get (waves, self->editor->wave)->timed = gtk_drop_down_get_selected (self->mode) == 1;
  dk_document_set_waves (self->editor->document, waves);
}

static void
on_branch_selected (DkTimeline *self)
{
  DkBlock *block = NULL;

  if (self->showing || self->editor == NULL ||
      dk_blocks_first_selected (self->editor->blocks) == NULL)
    return;
  for (guint i = 0; (block = dk_blocks_next_selected (self->editor->blocks, &i));)
    block->branch = (int) gtk_drop_down_get_selected (self->branch);
  dk_wave_editor_commit (self->editor, NULL);
}

static void
on_lock_toggled (DkTimeline *self, GtkToggleButton *button)
{
  const gboolean locked = gtk_toggle_button_get_active (button);
  DkBlock *block = NULL;

  gtk_button_set_icon_name (GTK_BUTTON (button),
                            locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  if (self->showing || self->editor == NULL || self->editor->wave < 0)
    return;
  if (button == self->wave_lock) {
    DkWaves *waves = dk_wave_editor_copy_waves (self->editor);

    dk_waves_get (waves, self->editor->wave)->locked = locked;
    dk_document_set_waves (self->editor->document, waves);
    return;
  }
  for (guint i = 0; (block = dk_blocks_next_selected (self->editor->blocks, &i));)
    block->locked = locked;
  dk_wave_editor_commit (self->editor, NULL);
}

static void
on_group_number (gpointer user_data, double value, GtkWidget *field)
{
  DkTimeline *self = user_data;
  DkBlocks *blocks = self->editor->blocks;
  DkBlock *block = dk_blocks_first_selected (blocks);

  if (block == NULL)
    return;
  if (field == self->start)
    dk_blocks_shift (blocks, dk_time_from_seconds (value) - block->start);
  for (guint i = 0; (block = dk_blocks_next_selected (blocks, &i));)
    if (field == self->count)
      block->count = (int) value;
    else if (field == self->gap)
      block->gap = dk_time_from_seconds (value);
  dk_wave_editor_commit (self->editor, field);
}

/* The kind at @index among those that the level's game has; past them, how many those are. */
static int
find_offered (const DkRules *rules, int index)
{
  int count = 0;

  for (int kind = 0; kind < rules->n_enemies; kind++)
    if (!rules->enemies[kind].kind.absent && count++ == index)
      return kind;
  return count;
}

static int
count_enemies (gpointer user_data)
{
  return find_offered (level_of (user_data)->rules, G_MAXINT);
}

static void
show_enemy (gpointer user_data, int index, GtkImage *image, GtkLabel *label)
{
  dk_gallery_show_kind (level_of (user_data), DK_SECTION_ENEMY,
                        find_offered (level_of (user_data)->rules, index), image, label);
}

static void
on_enemy_picked (gpointer user_data, int index)
{
  DkWaveEditor *editor = DK_TIMELINE (user_data)->editor;
  DkBlock *block;

  editor->enemy = dk_level_spell_enemy (level_of (user_data),
                                        find_offered (level_of (user_data)->rules, index));
  for (guint i = 0; (block = dk_blocks_next_selected (editor->blocks, &i));)
    block->enemy = editor->enemy;
  if (dk_blocks_first_selected (editor->blocks) != NULL)
    dk_wave_editor_commit (editor, NULL);
  else
    dk_wave_editor_touch (editor);
}

static void
on_chart_picked (DkTimeline *self, int wave)
{
  dk_document_select_wave (self->editor->document, wave);
}

static void
on_defence_selected (DkTimeline *self, GParamSpec *unused, GtkDropDown *choice)
{
  if (self->preview != NULL)
    dk_preview_set_defence (self->preview, (int) gtk_drop_down_get_selected (choice) - 1);
}

static void
on_snap_toggled (DkTimeline *self, GtkToggleButton *button)
{
  dk_tracks_set_snap (self->tracks, gtk_toggle_button_get_active (button));
}

static void
add_wave (DkTimeline *self)
{
  dk_wave_editor_add_wave (self->editor);
}

static void
duplicate_wave (DkTimeline *self)
{
  DkWaves *waves = dk_wave_editor_copy_waves (self->editor);

  dk_waves_insert (waves, self->editor->wave + 1, dk_wave_editor_get_wave (self->editor));
  dk_wave_editor_set_waves (self->editor, waves, self->editor->wave + 1);
}

static void
remove_wave (DkTimeline *self)
{
  int wave = self->editor->wave;
  g_autofree char *text = g_strdup_printf (_ ("Wave %d removed"), wave + 1);

  dk_document_set_waves (self->editor->document,
                         g_array_remove_index (dk_wave_editor_copy_waves (self->editor), wave));
  dk_ui_toast_undoable (GTK_WIDGET (self), text);
}

static void
move_earlier (DkTimeline *self)
{
  dk_wave_editor_move_wave (self->editor, self->editor->wave, self->editor->wave - 1);
}

static void
move_later (DkTimeline *self)
{
  dk_wave_editor_move_wave (self->editor, self->editor->wave, self->editor->wave + 1);
}

static void
harder (DkTimeline *self)
{
  dk_harder_dialog_show (GTK_WIDGET (self), self->editor);
}

static void
add_group (DkTimeline *self)
{
  dk_wave_editor_add_block (self->editor, -1);
}

static void
duplicate (DkTimeline *self)
{
  dk_wave_editor_duplicate (self->editor);
}

static void
delete_groups (DkTimeline *self)
{
  dk_wave_editor_delete (self->editor);
}

static void
copy (DkTimeline *self)
{
  dk_wave_editor_copy (self->editor);
}

static void
cut (DkTimeline *self)
{
  copy (self);
  delete_groups (self);
}

static void
paste (DkTimeline *self)
{
  dk_wave_editor_paste (self->editor);
}

static void
play (DkTimeline *self)
{
  dk_preview_set_playing (self->preview, !dk_preview_is_playing (self->preview));
}

static void
stop (DkTimeline *self)
{
  dk_preview_set_time (self->preview, DK_PREVIEW_HIDDEN);
}

static void
zoom_in (DkTimeline *self)
{
  dk_tracks_zoom (self->tracks, ZOOM_STEP, 0);
}

static void
zoom_out (DkTimeline *self)
{
  dk_tracks_zoom (self->tracks, 1 / ZOOM_STEP, 0);
}

static void
zoom_fit (DkTimeline *self)
{
  dk_tracks_fit (self->tracks);
}

static const struct {
  const char *name;
  void (*run) (DkTimeline *self);
} actions[] = {
    {"timeline.add-wave", add_wave},
    {"timeline.duplicate-wave", duplicate_wave},
    {"timeline.remove-wave", remove_wave},
    {"timeline.move-earlier", move_earlier},
    {"timeline.move-later", move_later},
    {"timeline.harder", harder},
    {"timeline.add-group", add_group},
    {"timeline.duplicate", duplicate},
    {"timeline.delete", delete_groups},
    {"timeline.cut", cut},
    {"timeline.copy", copy},
    {"timeline.paste", paste},
    {"timeline.play", play},
    {"timeline.stop", stop},
    {"timeline.zoom-in", zoom_in},
    {"timeline.zoom-out", zoom_out},
    {"timeline.zoom-fit", zoom_fit},
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, actions[i].name))
      actions[i].run (DK_TIMELINE (widget));
}

static void
dk_timeline_unmap (GtkWidget *widget)
{
  stop (DK_TIMELINE (widget));
  GTK_WIDGET_CLASS (dk_timeline_parent_class)->unmap (widget);
}

static void
dk_timeline_finalize (GObject *object)
{
  g_object_unref (DK_TIMELINE (object)->editor);
  g_object_unref (DK_TIMELINE (object)->preview);
  G_OBJECT_CLASS (dk_timeline_parent_class)->finalize (object);
}

static void
dk_timeline_class_init (DkTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_timeline_finalize;
  widget_class->unmap = dk_timeline_unmap;
  dk_pages_init ();
  g_type_ensure (DK_TYPE_CHART);
  g_type_ensure (DK_TYPE_TRACKS);
  g_type_ensure (DK_TYPE_WAVE_LIST);
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "waves/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, stack);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, list);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, tracks);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, delay);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, reward);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, health);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, health_label);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, mode);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, enemy);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, group);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, count);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, gap);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, start);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, play);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, enemies_chart);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, health_chart);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, coins_chart);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, branch);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, wave_lock);
  gtk_widget_class_bind_template_child (widget_class, DkTimeline, group_lock);
  gtk_widget_class_bind_template_callback (widget_class, on_defence_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_lock_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_branch_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_snap_toggled);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, on_action);
}

static void
dk_timeline_init (DkTimeline *self)
{
  static const DkGallerySource enemies = {count_enemies, show_enemy, on_enemy_picked};

  gtk_widget_init_template (GTK_WIDGET (self));
  dk_number_bind (self->delay, _ ("Seconds before the wave starts"), (DkNumberRange){0, A_DAY, 1},
                  on_wave_number, self);
  dk_number_bind (self->reward, _ ("Coins for clearing the wave"), (DkNumberRange){0, 1e7, 10},
                  on_wave_number, self);
  dk_number_bind (self->health, _ ("Multiplies the health of the wave’s enemies"),
                  (DkNumberRange){0.001, 10000, 0.1}, on_wave_number, self);
  dk_number_bind (self->count, _ ("Enemies in the group"),
                  (DkNumberRange){1, DK_MAX_ENEMIES, 1, TRUE}, on_group_number, self);
  dk_number_bind (self->gap, _ ("Seconds between the group’s enemies"),
                  (DkNumberRange){0, (double) DK_MAX_GAP / DK_SECOND, 0.1}, on_group_number, self);
  dk_number_bind (self->start, _ ("Seconds into the wave that the group starts"),
                  (DkNumberRange){0, A_DAY, 0.5}, on_group_number, self);
  dk_gallery_bind (self->enemy, _ ("Kind of Enemy"), &enemies, self);
}

static void
follow (DkTimeline *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

GtkWidget *
dk_timeline_new (DkDocument *document)
{
  DkTimeline *self = g_object_new (DK_TYPE_TIMELINE, NULL);

  self->editor = dk_wave_editor_new (document);
  self->preview = dk_preview_new (document);
  dk_wave_list_attach (self->list, self->editor);
  dk_tracks_attach (self->tracks, self->editor, self->preview);
  follow (self, document, "changed", G_CALLBACK (on_document_changed));
  follow (self, self->editor, "changed", G_CALLBACK (on_editor_changed));
  follow (self, self->editor, "refused", G_CALLBACK (on_refused));
  follow (self, self->preview, "moved", G_CALLBACK (on_preview_moved));
  follow (self, self->preview, "failed", G_CALLBACK (on_preview_failed));
  on_document_changed (self, DK_CHANGE_WAVES);
  on_editor_changed (self);
  return GTK_WIDGET (self);
}

int
dk_timeline_lack_of_height (GtkWidget *timeline)
{
  return dk_tracks_lack_of_height (DK_TIMELINE (timeline)->tracks);
}
