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
walk (DkOutlook *outlook, const DkMap *map, const DkRoute *route, guint8 *walked)
{
  DkFootstep step = {route->start, route->spawn};

  while (!dk_cell_equal (step.cell, route->last) && !walked[dk_map_index (map, step.cell)]) {
    walked[dk_map_index (map, step.cell)] = TRUE;
    g_array_append_val (outlook->footsteps, step);
    step.cell = dk_cell_step (step.cell, dk_map_get (map, DK_LAYER_DIRECTION, step.cell));
  }
}

void
dk_outlook_update (DkOutlook *outlook, const DkSession *session)
{
  int before = outlook->next.wave;

  outlook->next = dk_sim_get_next_wave (session->sim);
  if (outlook->arrivals != NULL && outlook->next.wave == before)
    return;
  dk_outlook_clear (outlook);
  outlook->arrivals = g_array_new (FALSE, FALSE, sizeof (DkArrival));
  outlook->footsteps = g_array_new (FALSE, FALSE, sizeof (DkFootstep));
  if (outlook->next.wave < 0)
    return;

  const DkMap *map = session->stage->level->map;
  const DkRoutes *routes = dk_board_get_routes (session->stage->board);
  const DkWave *wave = dk_session_get_wave (session, outlook->next.wave);
  g_autofree guint8 *walked = g_new0 (guint8, map->width * map->height);

  if (wave != NULL) {
    for (guint i = 0; i < wave->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (wave, i);

      add_arrival (outlook, dk_rules_find_enemy (session->rules, spawn->enemy), 1);
      walk (outlook, map, dk_routes_find (routes, spawn->point), walked);
    }
    return;
  }

  g_autofree const char **kinds = g_variant_get_strv (session->rules->level.endless_enemies, NULL);
  for (int i = 0; kinds[i] != NULL; i++)
    add_arrival (outlook, dk_rules_find_enemy (session->rules, kinds[i]), 0);
  for (guint i = 0; i < routes->routes->len; i++)
    walk (outlook, map, dk_routes_get (routes, i), walked);
}

void
dk_outlook_clear (DkOutlook *outlook)
{
  g_clear_pointer (&outlook->arrivals, g_array_unref);
  g_clear_pointer (&outlook->footsteps, g_array_unref);
}
