#include "sim/proving.h"

#include "check/check.h"
#include "sim/parts.h"

#define ROAD 2
#define FAR_TOO_TOUGH G_GINT64_CONSTANT (1000000000000000)
#define WARM_UP_TICKS (2 * DK_TICKS_PER_SECOND)
#define LEAST_TICKS (6 * DK_TICKS_PER_SECOND)
#define MOST_TICKS (90 * DK_TICKS_PER_SECOND)
#define GROUP 5

/* From each enemy to the next, in turn: a wave is no even file. */
static const gint32 gaps[] = {DK_TILE * 7 / 10, DK_TILE * 2, DK_TILE * 11 / 10, DK_TILE * 22 / 10};

DkBoard *
dk_proving_new (const DkLevel *level)
{
  DkLevel *ground = dk_level_copy (level);
  DkMap *map = dk_map_new (DK_PROVING_WIDTH, 2 * ROAD + 1);
  DkWaves *waves = dk_waves_new ();

  for (int x = 0; x < DK_PROVING_WIDTH - 1; x++)
    dk_map_set (map, DK_LAYER_DIRECTION, (DkCell){x, ROAD}, DK_DIRECTION_RIGHT);
  dk_map_set (map, DK_LAYER_FLAG, (DkCell){0, ROAD}, 1);
  dk_map_set (map, DK_LAYER_FLAG, (DkCell){DK_PROVING_WIDTH - 1, ROAD}, DK_FLAG_HOME);
  /* A wave that never comes keeps the game going. */
  dk_waves_insert (waves, -1, NULL)->interval = (double) DK_LAST_TICK / DK_TICKS_PER_SECOND;
  dk_level_set_map (ground, map);
  dk_level_set_waves (ground, waves);
  return dk_board_new_without_events (ground);
}

DkBoard *
dk_proving_new_checked (const DkLevel *level)
{
  return dk_check_kinds_are_sound (level) ? dk_proving_new (level) : NULL;
}

static void
add_tower (DkSim *sim, int kind, int y)
{
  dk_tower_build (sim, kind, (DkCell){DK_PROVING_CELL.x, y});
  sim->game.mortal_towers = 0;
}

static DkSim *
start (const DkBoard *ground, int kind, int level)
{
  DkSim *sim = dk_sim_new (ground, DK_SETUP_DEFAULT, 1);

  sim->game.home_hp = G_MAXINT32 * (gint64) DK_ONE;
  sim->kinds.items[kind].level = level;
  return sim;
}

static int
row_of (const DkBoard *ground, int kind)
{
  return ground->rules->towers[kind].aim == DK_AIM_LANE ? ROAD : DK_PROVING_CELL.y;
}

static void
add_enemy (DkSim *sim, int enemy, gint32 x)
{
  dk_enemy_spawn (sim, enemy, (DkOrigins){STRAYS, .scale = FAR_TOO_TOUGH},
                  dk_board_node_at (sim->board, x / DK_TILE, ROAD), x % DK_TILE);
}

static gint32
next_gap (const DkSim *sim)
{
  return gaps[sim->game.enemies_spawned % G_N_ELEMENTS (gaps)];
}

DkSim *
dk_proving_start (const DkBoard *ground, int kind, int level, int enemy)
{
  DkSim *sim = start (ground, kind, level);

  add_tower (sim, kind, row_of (ground, kind));
  for (gint32 x = (DK_PROVING_CELL.x + 3) * DK_TILE; x >= 0; x -= next_gap (sim))
    add_enemy (sim, enemy, x);
  return sim;
}

static gint32
find_last (const DkSim *sim)
{
  gint32 last = G_MAXINT32;

  for (int slot = 0; slot < sim->enemies.count; slot++)
    if (sim->enemies.items[slot].alive)
      last = MIN (last, dk_enemy_locate (sim, slot).x);
  return last;
}

void
dk_proving_advance (DkSim *sim, int enemy, int ticks)
{
  for (int step = AURA_TICKS; ticks > 0; ticks -= step) {
    dk_sim_advance (sim, MIN (step, ticks));
    for (gint32 x = MIN (find_last (sim), (DK_PROVING_CELL.x - 4) * DK_TILE);
         x >= next_gap (sim) && sim->game.status.enemies < 2 * DK_PROVING_WIDTH;)
      add_enemy (sim, enemy, x -= next_gap (sim));
  }
}

static double
count_damage (const DkSim *sim)
{
  double damage = 0;

  for (int kind = 0; kind < sim->kinds.count; kind++)
    damage += in_points (sim->kinds.items[kind].damage);
  return damage;
}

/* Over whole rounds of its attack, once the first have landed. */
static double
measure_fire (const DkBoard *ground, int kind, int level, int enemy)
{
  g_autoptr (DkSim) sim = dk_proving_start (ground, kind, level, enemy);
  const int interval = ground->towers[kind][level].interval;
  const int ticks = MIN (MOST_TICKS, interval * MAX (4, (LEAST_TICKS + interval - 1) / interval));

  dk_proving_advance (sim, enemy, WARM_UP_TICKS);

  const double before = count_damage (sim);
  dk_proving_advance (sim, enemy, ticks);
  return (count_damage (sim) - before) / in_seconds (ticks);
}

/* What @count enemies take on their way past a tower of @kind, one of @partner, or both. */
static double
measure_pass (const DkBoard *ground, int kind, int level, int enemy, int count, gboolean present,
              int partner)
{
  g_autoptr (DkSim) sim = start (ground, kind, level);

  if (present)
    add_tower (sim, kind, row_of (ground, kind));
  if (partner >= 0)
    add_tower (sim, partner, ROAD + 1);
  for (gint32 i = 0, x = (DK_PROVING_CELL.x - 5) * DK_TILE; i < count; i++, x -= next_gap (sim))
    add_enemy (sim, enemy, x);
  while (dk_now (sim) < MOST_TICKS && find_last (sim) < (DK_PROVING_CELL.x + 5) * DK_TILE)
    dk_sim_advance (sim, DK_TICKS_PER_SECOND);
  return count_damage (sim);
}

/* Another kind that players have, or else the first of all, which is built in. */
static int
choose_partner (const DkBoard *ground, int kind, int enemy)
{
  for (int other = 0; other < ground->rules->n_towers; other++) {
    const DkTowerStats *stats = ground->towers[other];

    if (other != kind && ground->rules->towers[other].kind.allowed &&
        ground->rules->towers[other].aim == DK_AIM_CIRCLE && stats->shoots && stats->damage > 0 &&
        stats->slow == 0 && (stats->hits_flying || !ground->enemies[enemy].flying))
      return other;
  }
  return 0;
}

static double
measure_help (const DkBoard *ground, int kind, int level, int enemy, int count)
{
  const int partner = choose_partner (ground, kind, enemy);
  const double its = measure_pass (ground, kind, level, enemy, count, TRUE, -1);
  const double other = measure_pass (ground, kind, level, enemy, count, FALSE, partner);
  const double both = measure_pass (ground, kind, level, enemy, count, TRUE, partner);

  return CLAMP ((both - its - other) / MAX (other, its / 10 + 1), -1, 4);
}

DkWorth
dk_proving_measure (const DkBoard *ground, int kind, int level, int enemy)
{
  if (ground->towers[kind][level].reach == 0)
    return (DkWorth){0};

  const double help = measure_help (ground, kind, level, enemy, 1) +
                      measure_help (ground, kind, level, enemy, GROUP);
  return (DkWorth){(float) measure_fire (ground, kind, level, enemy), (float) help / 2};
}
