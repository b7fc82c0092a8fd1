#include "core/history.h"

#include <glib/gi18n.h>

/* Neighbours in one row of one layer that all went from `before` to `after`. */
typedef struct {
  gint32 index;
  guint16 count, layer;
  gint32 before, after;
} Run;

/* Each pointer is NULL, or the version that the level does not have now. The runs come before the
 * exchange of maps: cells set after it are in the new map already. */
typedef struct {
  GArray *runs;
  DkMap *map;
  DkWaves *waves;
  DkConfig *config;
  GPtrArray *assets;
  DkLevelStore *spellings;
  DkStepName name;
} Step;

struct DkHistory {
  DkLevel *level;
  DkLevelStore *const *store;
  GArray *steps;
  int position; /* how many steps are done */
  int saved;    /* the position that is on disk, or -1 */
  Step open;
  DkDamage damage;
};

#define EXCHANGE(a, b)                                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gpointer exchanged = (a);                                                                      \
    (a) = (b);                                                                                     \
    (b) = exchanged;                                                                               \
  }                                                                                                \
  G_STMT_END

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->name.text, g_free);
  g_clear_pointer (&step->runs, g_array_unref);
  g_clear_pointer (&step->map, dk_map_free);
  g_clear_pointer (&step->waves, g_array_unref);
  g_clear_pointer (&step->config, dk_config_free);
  g_clear_pointer (&step->assets, g_ptr_array_unref);
  g_clear_pointer (&step->spellings, dk_level_store_unref);
}

DkHistory *
dk_history_new (DkLevel *level, DkLevelStore *const *store)
{
  DkHistory *history = g_new0 (DkHistory, 1);

  history->level = level;
  history->store = store;
  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, step_clear);
  return history;
}

void
dk_history_free (DkHistory *history)
{
  step_clear (&history->open);
  g_array_unref (history->steps);
  g_free (history);
}

static void
damage_cells (DkHistory *history, DkLayer layer, DkCell first, int count)
{
  static const DkChange changes[DK_N_LAYERS] = {
      [DK_LAYER_DIRECTION] = DK_CHANGE_ROUTES,
      [DK_LAYER_FLAG] = DK_CHANGE_ROUTES | DK_CHANGE_FLAGS,
  };

  history->damage.what |= DK_CHANGE_CELLS | changes[layer];
  if (count > 1 || !dk_region_contains (history->damage.region, first))
    history->damage.region =
        dk_region_union (history->damage.region, (DkRegion){first.x, first.y, count, 1});
}

static void
play_runs (DkHistory *history, const GArray *runs, gboolean forward)
{
  DkMap *map = history->level->map;

  for (guint i = 0; runs != NULL && i < runs->len; i++) {
    Run run = g_array_index (runs, Run, forward ? i : runs->len - 1 - i);
    gint32 *cells = dk_map_edit (map, run.layer) + run.index;

    for (int n = 0; n < run.count; n++)
      cells[n] = forward ? run.after : run.before;
    damage_cells (history, run.layer, dk_map_cell (map, run.index), run.count);
  }
}

/* Swaps each part that @step has with the level's. */
static void
exchange_parts (DkHistory *history, Step *step)
{
  DkLevel *level = history->level;

  if (step->map != NULL) {
    EXCHANGE (level->map, step->map);
    history->damage.what |= DK_CHANGE_CELLS | DK_CHANGE_ROUTES | DK_CHANGE_FLAGS | DK_CHANGE_SIZE;
  }
  if (step->waves != NULL) {
    EXCHANGE (level->waves, step->waves);
    history->damage.what |= DK_CHANGE_WAVES;
  }
  if (step->config != NULL) {
    DkConfig *other = dk_config_copy (level->config);

    dk_level_set_config (level, step->config);
    step->config = other;
    history->damage.what |= DK_CHANGE_RULES;
  }
  if (step->assets != NULL) {
    EXCHANGE (level->assets, step->assets);
    history->damage.what |= DK_CHANGE_ASSETS;
  }
  if (step->spellings != NULL)
    dk_level_store_swap_spellings (*history->store, step->spellings);
}

/* Extends @step by @later, which is emptied. Of each part, the older version stays. */
static void
step_absorb (Step *step, Step *later)
{
  if (later->runs != NULL && step->map == NULL) {
    if (step->runs == NULL)
      EXCHANGE (step->runs, later->runs);
    else
      g_array_append_vals (step->runs, later->runs->data, later->runs->len);
  }
  if (step->map == NULL)
    EXCHANGE (step->map, later->map);
  if (step->waves == NULL)
    EXCHANGE (step->waves, later->waves);
  if (step->config == NULL)
    EXCHANGE (step->config, later->config);
  if (step->assets == NULL)
    EXCHANGE (step->assets, later->assets);
  if (step->spellings == NULL)
    EXCHANGE (step->spellings, later->spellings);
  step_clear (later);
}

static void
replace_parts (DkHistory *history, Step parts)
{
  exchange_parts (history, &parts);
  step_absorb (&history->open, &parts);
}

static void
record_cell (Step *step, Run cell, gboolean starts_row)
{
  if (step->runs == NULL)
    step->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  if (step->runs->len > 0 && !starts_row) {
    Run *last = &g_array_index (step->runs, Run, step->runs->len - 1);

    if (last->index + last->count == cell.index && last->layer == cell.layer &&
        last->before == cell.before && last->after == cell.after) {
      last->count++;
      return;
    }
  }
  g_array_append_val (step->runs, cell);
}

void
dk_history_set_cell (DkHistory *history, DkLayer layer, DkCell cell, gint32 value)
{
  DkMap *map = history->level->map;
  int index = dk_map_index (map, cell);
  gint32 before = map->layers[layer][index];

  if (before == value)
    return;
  dk_map_set (map, layer, cell, value);
  damage_cells (history, layer, cell, 1);
  if (history->open.map == NULL)
    record_cell (&history->open, (Run){index, 1, layer, before, value}, cell.x == 0);
}

void
dk_history_set_map (DkHistory *history, DkMap *map)
{
  const DkMap *old = history->level->map;

  if (map->width != old->width || map->height != old->height) {
    replace_parts (history, (Step){.map = map});
    return;
  }
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    for (int i = 0; i < map->width * map->height; i++)
      if (map->layers[layer][i] != old->layers[layer][i])
        dk_history_set_cell (history, layer, dk_map_cell (map, i), map->layers[layer][i]);
  dk_map_free (map);
}

/* Lets @waves use the lists of spawns that are the same in @old, which nobody changes in place. */
static void
share_spawns (DkWaves *waves, const DkWaves *old)
{
  for (guint i = 0; i < MIN (waves->len, old->len); i++) {
    GArray **spawns = &dk_waves_get (waves, i)->spawns, *same = dk_waves_get (old, i)->spawns;

    if (same->len > 0 && same->len == (*spawns)->len &&
        memcmp (same->data, (*spawns)->data, same->len * sizeof (DkSpawn)) == 0) {
      g_array_unref (*spawns);
      *spawns = g_array_ref (same);
    }
  }
}

void
dk_history_set_waves (DkHistory *history, DkWaves *waves)
{
  if (dk_waves_equal (waves, history->level->waves)) {
    g_array_unref (waves);
    return;
  }
  share_spawns (waves, history->level->waves);
  replace_parts (history, (Step){.waves = waves});
}

void
dk_history_set_config (DkHistory *history, DkConfig *config)
{
  if (dk_config_equal (config, history->level->config))
    dk_config_free (config);
  else
    replace_parts (history, (Step){.config = config});
}

void
dk_history_set_assets (DkHistory *history, GPtrArray *assets)
{
  replace_parts (history, (Step){.assets = assets});
}

void
dk_history_set_read_waves (DkHistory *history, DkWaves *waves, DkLevelStore *before)
{
  Step parts = {.spellings = before};

  replace_parts (history, (Step){.waves = waves});
  step_absorb (&history->open, &parts);
}

static gboolean
step_is_idle (const Step *step, const DkLevel *level)
{
  return step->runs == NULL && step->map == NULL && step->assets == NULL &&
         step->spellings == NULL &&
         (step->waves == NULL || dk_waves_equal (step->waves, level->waves)) &&
         (step->config == NULL || dk_config_equal (step->config, level->config));
}

/* Of the last step that is done. */
static DkStepName
make_name (const Step *step, const DkLevel *level)
{
  int changed[DK_N_LAYERS] = {0};

  if (step->spellings != NULL)
    return (DkStepName){g_strdup (_ ("Reload from disk")), "map", -1};
  if (step->map != NULL)
    return (DkStepName){g_strdup (_ ("Resize the map")), "map", -1};
  if (step->runs == NULL)
    return step->waves != NULL
               ? dk_step_name_of_waves (step->waves, level)
               : dk_step_name_of_rules (step->config != NULL ? step->config : level->config, level);
  for (guint i = 0; i < step->runs->len; i++)
    changed[g_array_index (step->runs, Run, i).layer] += g_array_index (step->runs, Run, i).count;
  return dk_step_name_of_cells (changed);
}

gboolean
dk_history_commit (DkHistory *history, gboolean merge, const char *name)
{
  GArray *steps = history->steps;

  if (step_is_idle (&history->open, history->level)) {
    dk_history_rewind (history);
    return FALSE;
  }
  g_array_set_size (steps, history->position);
  if (history->saved > history->position)
    history->saved = -1;
  if (!merge || history->position == 0 || history->saved == history->position) {
    g_array_append_val (steps, (Step){0});
    history->position++;
  }
  Step *step = &g_array_index (steps, Step, steps->len - 1);
  step_absorb (step, &history->open);
  g_free (step->name.text);
  step->name = make_name (step, history->level);
  if (name != NULL) {
    g_free (step->name.text);
    step->name.text = g_strdup (name);
  }
  return TRUE;
}

int
dk_history_count (const DkHistory *history, int *done)
{
  *done = history->position;
  return (int) history->steps->len;
}

const DkStepName *
dk_history_get_name (const DkHistory *history, int index)
{
  return &g_array_index (history->steps, Step, index).name;
}

static void
step_undo (DkHistory *history, Step *step)
{
  exchange_parts (history, step);
  play_runs (history, step->runs, FALSE);
}

void
dk_history_rewind (DkHistory *history)
{
  step_undo (history, &history->open);
  step_clear (&history->open);
}

gboolean
dk_history_can_undo (const DkHistory *history)
{
  return history->position > 0;
}

gboolean
dk_history_can_redo (const DkHistory *history)
{
  return history->position < (int) history->steps->len;
}

void
dk_history_undo (DkHistory *history)
{
  history->position--;
  step_undo (history, &g_array_index (history->steps, Step, history->position));
}

void
dk_history_redo (DkHistory *history)
{
  Step *step = &g_array_index (history->steps, Step, history->position);

  history->position++;
  play_runs (history, step->runs, TRUE);
  exchange_parts (history, step);
}

DkDamage
dk_history_take_damage (DkHistory *history)
{
  DkDamage damage = history->damage;

  if (damage.what & DK_CHANGE_SIZE)
    damage.region = dk_region_of_map (history->level->map);
  history->damage = (DkDamage){0};
  return damage;
}

void
dk_history_set_saved (DkHistory *history, gboolean saved)
{
  history->saved = saved ? history->position : -1;
}

gboolean
dk_history_is_saved (const DkHistory *history)
{
  return history->saved == history->position;
}
