#include "play/players/forecast.h"

#define WAVES_AHEAD 5
/* Of a larger wave only this many spawns are looked at, evenly spread. */
#define SAMPLES 48
/* A guess at how long the last enemy of a wave lives. */
#define CLEARING_TICKS (15 * DK_TICKS_PER_SECOND)

static void
add (DkForecast *forecast, const DkBoard *board, int kind, int route, double health)
{
  const DkEnemyStats *stats = &board->enemies[kind];
  double load = health * stats->speed * DK_TICKS_PER_SECOND / DK_TILE;

  forecast->by_route[stats->flying][route] += load;
  forecast->by_kind[kind] += load;
  forecast->total[stats->flying] += load;
}

static double
discount (double ticks, double horizon)
{
  double late = MAX (0, ticks) / (horizon * DK_TICKS_PER_SECOND);

  return 1 / (1 + late * late * late);
}

static void
add_endless (DkForecast *forecast, const DkSim *sim, double weight)
{
  const DkBoard *board = dk_board_of (sim);
  const DkLevelRules *rules = &board->rules->level;
  int number = MAX (1, dk_cursor (sim)->wave - board->n_waves + 1);
  guint routes = board->routes->routes->len, kinds = rules->endless_enemies.count;
  double scale = weight * (rules->endless_health + rules->endless_health_step * number) *
                 (rules->endless_count + (double) number / rules->endless_count_every);

  for (guint i = 0; i < kinds; i++) {
    int kind = rules->endless_enemies.kinds[i];

    for (guint route = 0; route < routes; route++)
      add (forecast, board, kind, route, board->enemies[kind].hp * scale / (routes * kinds));
  }
}

DkForecast
dk_forecast_make (const DkSim *sim, double horizon, gboolean next_wave_only)
{
  const DkBoard *board = dk_board_of (sim);
  const DkWaveCursor *cursor = dk_cursor (sim);
  guint routes = board->routes->routes->len;
  double *numbers = g_new0 (double, 2 * routes + board->rules->n_enemies);
  DkForecast forecast = {{numbers, numbers + routes}, numbers + 2 * routes};
  int last =
      MIN (board->n_waves,
           cursor->wave + (next_wave_only ? 1 + (cursor->phase == DK_WAVE_SPAWNING) : WAVES_AHEAD));
  double starts_in =
      cursor->phase == DK_WAVE_WAITING ? CLEARING_TICKS / 2 : cursor->starts_at - dk_now (sim);

  for (int slot = 0; slot < dk_enemy_count (sim); slot++) {
    const DkEnemy *enemy = dk_enemy (sim, slot);

    if (enemy->alive)
      add (&forecast, board, enemy->kind, enemy->route, (double) enemy->hp / DK_ONE);
  }
  for (int w = cursor->wave; w < last; w++) {
    const DkBakedWave *wave = &board->waves[w];
    const DkBakedSpawn *spawns = &board->spawns[wave->first];
    int first = w == cursor->wave && cursor->phase == DK_WAVE_SPAWNING ? cursor->spawned : 0;
    /* Odd, so that it does not fall into step with waves that alternate between two routes. */
    int stride = ((wave->count - first) / SAMPLES) | 1;

    if (w > cursor->wave)
      starts_in += wave->wait + (wave->timed ? 0 : CLEARING_TICKS);
    for (int i = first; i < wave->count; i += stride)
      add (&forecast, board, spawns[i].kind, spawns[i].route,
           board->enemies[spawns[i].kind].hp * wave->hp_scale * dk_toughness (sim) * stride *
               discount (starts_in + spawns[i].after, horizon));
    starts_in += wave->count > 0 ? spawns[wave->count - 1].after : 0;
  }
  if (board->rules->level.endless && last == board->n_waves)
    add_endless (&forecast, sim, dk_toughness (sim) * discount (starts_in, horizon));
  return forecast;
}

void
dk_forecast_clear (DkForecast *forecast)
{
  g_free (forecast->by_route[DK_GROUND]);
}

double
dk_forecast_hit (const DkForecast *forecast, const DkBoard *board, int height, gint64 damage)
{
  double sum = 0;

  if (forecast->total[height] == 0)
    return (double) damage / DK_ONE;
  for (int kind = 0; kind < board->rules->n_enemies; kind++)
    if (board->enemies[kind].flying == height)
      sum += forecast->by_kind[kind] *
             (double) dk_through_armour (board->enemies[kind].armour, damage);
  return sum / forecast->total[height] / DK_ONE;
}
