#include "logic/outlook.h"

static void
add_arrival (DkOutlook *outlook, int kind, int count)
{
  DkArrival arrival = {kind, count};

  for (guint i = 0; i < outlook->arrivals->len; i++)
    if (g_array_index (outlook->arrivals, DkArrival, i).kind == kind) {
      g_array_index (outlook->arrivals, DkArrival, i).count += count;
      return;
    }
  if (kind >= 0)
    g_array_append_val (outlook->arrivals, arrival);
}

static void
list_arrivals (DkOutlook *outlook, const DkSession *session)
{
  const DkRoutes *routes = dk_board_get_routes (session->stage->board);
  const DkWave *wave = dk_session_get_wave (session, outlook->next.wave);
  const DkReferences kinds = session->rules->level.endless_enemies;

  outlook->arrivals = g_array_new (FALSE, FALSE, sizeof (DkArrival));
  outlook->routes = g_new0 (gboolean, routes->routes->len);
  for (guint i = 0; wave != NULL && i < wave->spawns->len; i++) {
    const DkSpawn *spawn = dk_wave_spawn (wave, i);

    add_arrival (outlook, dk_rules_find_enemy (session->rules, spawn->enemy), 1);
    outlook->routes[dk_routes_find (routes, spawn->point) - dk_routes_get (routes, 0)] = TRUE;
  }
  if (wave != NULL || outlook->next.wave < 0)
    return;
  for (int i = 0; i < kinds.count; i++)
    add_arrival (outlook, kinds.kinds[i], 0);
  for (guint i = 0; i < routes->routes->len; i++)
    outlook->routes[i] = TRUE;
}

void
dk_outlook_update (DkOutlook *outlook, const DkSession *session)
{
  const int before = outlook->next.wave;
  const gboolean is_open = dk_board_get_routes (session->stage->board)->links != NULL;
  const guint64 towers =
      is_open ? (guint64) session->status->towers_built << 32 | session->status->towers : 0;

  outlook->next = dk_sim_get_next_wave (session->sim);
  if (outlook->arrivals != NULL && outlook->next.wave == before && outlook->towers == towers)
    return;
  dk_outlook_clear (outlook);
  list_arrivals (outlook, session);
  outlook->towers = towers;
  outlook->footsteps = dk_sim_list_footsteps (session->sim, outlook->routes, NULL);
}

void
dk_outlook_try_site (DkOutlook *outlook, const DkSession *session, DkCell site)
{
  if (outlook->detour != NULL && dk_cell_equal (site, outlook->site))
    return;
  g_clear_pointer (&outlook->detour, g_array_unref);
  outlook->site = site;
  outlook->detour = dk_sim_list_footsteps (session->sim, NULL, &site);
}

void
dk_outlook_clear (DkOutlook *outlook)
{
  g_clear_pointer (&outlook->arrivals, g_array_unref);
  g_clear_pointer (&outlook->routes, g_free);
  g_clear_pointer (&outlook->footsteps, g_array_unref);
  g_clear_pointer (&outlook->detour, g_array_unref);
}
