#include "ui/waves/wave-editor.h"

#include "base/bounds.h"
#include "ui/waves/wave-edits.h"

#define NEW_BLOCK_COUNT 5
/* Tracing routes for the tracks waits this long, so that it never runs for each step of a brush. */
#define TRACE_DELAY_MS 120

G_DEFINE_FINAL_TYPE (DkWaveEditor, dk_wave_editor, G_TYPE_OBJECT)

static guint changed_signal, added_signal, refused_signal;

const DkWave *
dk_wave_editor_get_wave (DkWaveEditor *self)
{
  int index = dk_document_get_selected_wave (self->document);

  return index < 0 ? NULL : dk_waves_get (dk_document_get_level (self->document)->waves, index);
}

static void
add_point (GArray *points, int point)
{
  if (dk_points_find (points, point) >= 0)
    return;
  g_array_append_val (points, point);
  if (points->len > 1 && g_array_index (points, int, points->len - 2) > point)
    g_array_sort (points, dk_points_compare);
}

static void
list_points (DkWaveEditor *self)
{
  g_array_set_size (self->points, 0);
  g_array_append_vals (self->points, self->map_points->data, self->map_points->len);
  for (guint i = 0; i < self->blocks->blocks->len; i++)
    add_point (self->points, dk_blocks_get (self->blocks, i)->point);
  if (self->points->len == 0)
    add_point (self->points, 1);
  if (dk_points_find (self->points, self->point) < 0)
    self->point = g_array_index (self->points, int, 0);
}

static void
trace_points (DkWaveEditor *self)
{
  const DkRoutes *routes = dk_document_get_routes (self->document);

  g_clear_handle_id (&self->trace_source, g_source_remove);
  g_array_set_size (self->map_points, 0);
  self->longest_route = 0;
  for (guint i = 0; i < routes->routes->len; i++) {
    add_point (self->map_points, dk_routes_get (routes, i)->spawn);
    self->longest_route = MAX (self->longest_route, dk_routes_get (routes, i)->length);
  }
  list_points (self);
}

static void
on_trace_due (gpointer user_data)
{
  DkWaveEditor *self = user_data;

  self->trace_source = 0;
  trace_points (self);
  dk_wave_editor_touch (self);
}

static void
remember_spawns (DkWaveEditor *self, const DkWave *wave)
{
  g_array_set_size (self->spawns, 0);
  if (wave)
    g_array_append_vals (self->spawns, wave->spawns->data, wave->spawns->len);
}

static gboolean
blocks_are_current (DkWaveEditor *self)
{
  const DkWave *wave = dk_wave_editor_get_wave (self);

  if (self->wave != dk_document_get_selected_wave (self->document) ||
      self->spawns->len != (wave ? wave->spawns->len : 0))
    return FALSE;
  for (guint i = 0; wave && i < self->spawns->len; i++) {
    const DkSpawn *a = &g_array_index (self->spawns, DkSpawn, i), *b = dk_wave_spawn (wave, i);

    if (a->interval != b->interval || a->point != b->point || a->enemy != b->enemy ||
        a->group != b->group || a->branch != b->branch || a->origin != b->origin)
      return FALSE;
  }
  return TRUE;
}

static void
reread (DkWaveEditor *self)
{
  const DkWave *wave = dk_wave_editor_get_wave (self);

  g_clear_pointer (&self->blocks, dk_blocks_free);
  self->blocks = dk_blocks_new (wave);
  self->wave = dk_document_get_selected_wave (self->document);
  remember_spawns (self, wave);
  list_points (self);
  g_signal_emit (self, changed_signal, 0, TRUE);
}

static void
on_document_changed (DkWaveEditor *self, DkChange what)
{
  if (what & (DK_CHANGE_ROUTES | DK_CHANGE_SIZE)) {
    g_clear_handle_id (&self->trace_source, g_source_remove);
    self->trace_source = g_timeout_add_once (TRACE_DELAY_MS, on_trace_due, self);
  }
  if (!(what & (DK_CHANGE_WAVES | DK_CHANGE_SELECTED_WAVE | DK_CHANGE_RULES | DK_CHANGE_ASSETS)))
    return;
  if (blocks_are_current (self)) {
    list_points (self);
    dk_wave_editor_touch (self);
  } else {
    reread (self);
  }
}

void
dk_wave_editor_touch (DkWaveEditor *self)
{
  g_signal_emit (self, changed_signal, 0, FALSE);
}

DkWaves *
dk_wave_editor_copy_waves (DkWaveEditor *self)
{
  return dk_waves_copy (dk_document_get_level (self->document)->waves);
}

gboolean
dk_wave_editor_set_waves (DkWaveEditor *self, DkWaves *waves, int selected)
{
  int last = (int) waves->len - 1;

  if (dk_waves_count_enemies (waves) > DK_MAX_ENEMIES) {
    g_array_unref (waves);
    g_signal_emit (self, refused_signal, 0);
    return FALSE;
  }
  dk_document_set_waves (self->document, waves);
  if (last >= 0)
    dk_document_select_wave (self->document, MIN (selected, last));
  return TRUE;
}

void
dk_wave_editor_move_wave (DkWaveEditor *self, int from, int to)
{
  if (MIN (from, to) < 0 ||
      MAX (from, to) >= (int) dk_document_get_level (self->document)->waves->len)
    return;

  DkWaves *waves = dk_wave_editor_copy_waves (self);
  dk_waves_move (waves, from, to);
  dk_wave_editor_set_waves (self, waves, to);
}

void
dk_wave_editor_commit (DkWaveEditor *self, gconstpointer control)
{
  const DkWaves *current = dk_document_get_level (self->document)->waves;
  gint64 others = dk_waves_count_enemies (current) - (gint64) self->spawns->len;
  DkWaves *waves;

  if (self->wave < 0)
    return;
  if (others + dk_blocks_count_enemies (self->blocks) > DK_MAX_ENEMIES) {
    reread (self);
    g_signal_emit (self, refused_signal, 0);
    return;
  }
  waves = dk_waves_copy (current);
  dk_blocks_write (self->blocks, dk_waves_get (waves, self->wave));
  remember_spawns (self, dk_waves_get (waves, self->wave));
  if (control)
    dk_document_merge_next (self->document, control);
  dk_document_set_waves (self->document, waves);
  dk_wave_editor_touch (self);
}

const char *
dk_wave_editor_next_enemy (DkWaveEditor *self)
{
  const DkLevel *level = dk_document_get_level (self->document);

  if (self->enemy && dk_rules_find_enemy (level->rules, self->enemy) >= 0)
    return self->enemy;
  return dk_level_first_enemy (level);
}

static void
commit_added (DkWaveEditor *self)
{
  dk_wave_editor_commit (self, NULL);
  g_signal_emit (self, added_signal, 0);
}

void
dk_wave_editor_add_block (DkWaveEditor *self, gint64 start)
{
  dk_document_begin (self->document);
  if (self->wave < 0) {
    dk_wave_editor_add_wave (self);
    dk_document_flush (self->document);
    g_array_set_size (self->blocks->blocks, 0);
  }
  if (start < 0)
    start = dk_blocks_next_start (self->blocks, self->point);
  dk_blocks_add (self->blocks, self->point, dk_wave_editor_next_enemy (self), start,
                 NEW_BLOCK_COUNT);
  commit_added (self);
  dk_document_end (self->document);
}

void
dk_wave_editor_duplicate (DkWaveEditor *self)
{
  dk_blocks_duplicate (self->blocks);
  commit_added (self);
}

void
dk_wave_editor_delete (DkWaveEditor *self)
{
  dk_blocks_delete (self->blocks);
  dk_wave_editor_commit (self, NULL);
}

void
dk_wave_editor_copy (DkWaveEditor *self)
{
  const DkBlock *block;

  g_array_set_size (self->copied, 0);
  for (guint i = 0; (block = dk_blocks_next_selected (self->blocks, &i));)
    g_array_append_vals (self->copied, block, 1);
  dk_wave_editor_touch (self);
}

void
dk_wave_editor_paste (DkWaveEditor *self)
{
  dk_blocks_paste (self->blocks, self->copied);
  list_points (self);
  commit_added (self);
}

double
dk_wave_editor_longest_walk (DkWaveEditor *self)
{
  const DkRules *rules = dk_document_get_level (self->document)->rules;
  double walk = 0;

  for (int i = 0; i < rules->n_enemies; i++)
    if (rules->enemies[i].speed > 0)
      walk = MAX (walk, self->longest_route / rules->enemies[i].speed);
  return walk;
}

void
dk_wave_editor_add_wave (DkWaveEditor *self)
{
  DkWaves *waves = dk_wave_editor_copy_waves (self);
  int count = (int) waves->len;

  trace_points (self);

  const GArray *points = self->map_points->len > 0 ? self->map_points : self->points;
  if (count > 0 && dk_waves_get (waves, count - 1)->spawns->len > 0)
    dk_waves_add_varied (waves, dk_document_get_level (self->document), points);
  else
    dk_waves_add_starter (waves, points, dk_wave_editor_next_enemy (self));
  dk_wave_editor_set_waves (self, waves, count);
}

static void
dk_wave_editor_finalize (GObject *object)
{
  DkWaveEditor *self = DK_WAVE_EDITOR (object);

  g_clear_handle_id (&self->trace_source, g_source_remove);
  g_object_unref (self->document);
  dk_blocks_free (self->blocks);
  g_array_unref (self->points);
  g_array_unref (self->map_points);
  g_array_unref (self->spawns);
  g_array_unref (self->copied);
  G_OBJECT_CLASS (dk_wave_editor_parent_class)->finalize (object);
}

static void
dk_wave_editor_class_init (DkWaveEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_wave_editor_finalize;
  changed_signal = g_signal_new ("changed", DK_TYPE_WAVE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  added_signal = g_signal_new ("added", DK_TYPE_WAVE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", DK_TYPE_WAVE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
dk_wave_editor_init (DkWaveEditor *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (int));
  self->map_points = g_array_new (FALSE, FALSE, sizeof (int));
  self->copied = g_array_new (FALSE, FALSE, sizeof (DkBlock));
  self->spawns = g_array_new (FALSE, FALSE, sizeof (DkSpawn));
}

DkWaveEditor *
dk_wave_editor_new (DkDocument *document)
{
  DkWaveEditor *self = g_object_new (DK_TYPE_WAVE_EDITOR, NULL);

  self->document = g_object_ref (document);
  reread (self);
  trace_points (self);
  self->point = g_array_index (self->points, int, 0);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
