#include "play/match/analysis.h"

#include "play/match/match.h"
#include "sim/query.h"

/* Events are read this often, so that they never pile up. */
#define CHUNK_TICKS 600

static DkCellAnalysis *
cell_entry (GArray *cells, GHashTable *places, const DkBoard *board, DkCell cell)
{
  gpointer key = GINT_TO_POINTER (dk_map_index (board->level->map, cell)), place = NULL;

  if (!g_hash_table_lookup_extended (places, key, NULL, &place)) {
    place = GUINT_TO_POINTER (cells->len);
    g_hash_table_insert (places, key, place);
    g_array_append_val (cells, ((DkCellAnalysis){cell}));
  }
  return &g_array_index (cells, DkCellAnalysis, GPOINTER_TO_UINT (place));
}

static void
count_events (GArray *cells, GHashTable *places, const DkBoard *board, const GArray *events)
{
  for (guint i = 0; i < events->len; i++) {
    const DkEvent *event = &g_array_index (events, DkEvent, i);
    DkCell cell = {(int) event->x, (int) event->y};

    if (event->type == DK_EVENT_ENEMY_DIED) {
      cell_entry (cells, places, board, cell)->deaths++;
    } else if (event->type == DK_EVENT_ENEMY_LEAKED) {
      cell_entry (cells, places, board, cell)->leaks++;
      cell_entry (cells, places, board, dk_routes_find (board->routes, event->slot)->start)
          ->leaks++;
    }
  }
}

static void
sum_up (DkAnalysis *analysis, const DkSim *sim)
{
  const DkLevel *level = dk_board_of (sim)->level;

  analysis->status = *dk_status (sim);
  for (int w = 0; w < dk_board_of (sim)->n_waves; w++) {
    DkWaveState state = w < dk_wave_state_count (sim) ? *dk_wave_state (sim, w) : (DkWaveState){0};
    DkWaveAnalysis wave = {dk_level_wave_health (level, dk_waves_get (level->waves, w)),
                           (double) state.furthest / DK_ONE, state.leaks, state.coins};

    g_array_append_val (analysis->waves, wave);
  }
  analysis->total_damage = analysis->dragon_damage = (double) dk_dragon (sim)->damage / DK_ONE;
  for (int kind = 0; kind < level->rules->n_towers; kind++) {
    analysis->tower_damage[kind] = dk_sim_get_kind (sim, kind).damage;
    analysis->total_damage += analysis->tower_damage[kind];
  }
}

DkAnalysis *
dk_analysis_new (const DkBoard *board, const DkPlan *plan, int ticks, const DkJob *job)
{
  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (DkEvent));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  const DkStatus *status = dk_sim_status (dk_match_get_sim (match));
  DkAnalysis *analysis = g_new0 (DkAnalysis, 1);
  int end = ticks < 0 ? DK_LAST_TICK : MIN (ticks, DK_LAST_TICK);

  analysis->waves = g_array_new (FALSE, FALSE, sizeof (DkWaveAnalysis));
  analysis->cells = g_array_new (FALSE, FALSE, sizeof (DkCellAnalysis));
  analysis->tower_damage = g_new0 (double, board->rules->n_towers);
  analysis->n_towers = board->rules->n_towers;
  dk_match_listen (match, events);
  if (job != NULL)
    dk_match_watch (match, dk_job_is_over, job);
  while (status->tick < end && !dk_match_is_over (match)) {
    dk_match_advance (match, MIN (CHUNK_TICKS, end - status->tick));
    count_events (analysis->cells, places, board, events);
    g_array_set_size (events, 0);
  }
  sum_up (analysis, dk_match_get_sim (match));
  if (job != NULL && dk_job_is_over (job))
    g_clear_pointer (&analysis, dk_analysis_free);
  return analysis;
}

DkAnalysis *
dk_analysis_copy (const DkAnalysis *analysis)
{
  DkAnalysis *copy = g_memdup2 (analysis, sizeof *analysis);

  g_array_ref (copy->waves);
  g_array_ref (copy->cells);
  copy->tower_damage = g_memdup2 (copy->tower_damage, copy->n_towers * sizeof (double));
  return copy;
}

void
dk_analysis_free (DkAnalysis *analysis)
{
  if (analysis == NULL)
    return;
  g_array_unref (analysis->waves);
  g_array_unref (analysis->cells);
  g_free (analysis->tower_damage);
  g_free (analysis);
}
