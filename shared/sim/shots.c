#include "sim/parts.h"

/* How far from a piercing shot's line an enemy is still hit. */
#define PIERCE_REACH (0.45 * DK_TILE)

/* Shots never miss, so the tick of the hit is fixed by the distance when they are fired. */
static void
launch (DkSim *sim, const DkTower *tower, DkFound to, double distance)
{
  DkFound from = tower_position (tower);
  int now = dk_now (sim), slot;
  int flight = MAX (1, (int) (distance / dk_tower_stats (sim, tower->kind)->shot_speed));

  POOL_TAKE (sim->shots, slot);
  sim->shots.items[slot] = (DkShot){{0},     tower->kind, sim->kinds.items[tower->kind].level,
                                    to.slot, now,         now + flight,
                                    from.x,  from.y,      to.x,
                                    to.y};
  dk_timing_wheel_set (SHOT_ALARMS (sim), slot, now, now + flight);
  if (to.slot >= 0)
    sim->enemies.items[to.slot].incoming++;
}

/* It flies to the edge of the range, and each enemy in line is hit as it passes. */
static void
launch_piercing (DkSim *sim, const DkTower *tower, DkFound target, double distance)
{
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
  DkFound from = tower_position (tower);
  double dx = distance > 0 ? tower->aim_x / distance : 1,
         dy = distance > 0 ? tower->aim_y / distance : 0;
  DkFound end = {-1, from.x + (gint32) (dx * stats->range), from.y + (gint32) (dy * stats->range)};

  launch (sim, tower, end, stats->range);
  for (int i = tower->first_cover; i < tower->first_cover + tower->n_covers; i++)
    for (int slot = sim->nodes.items[sim->covers.items[i].node].first[DK_LIST_ALL]; slot >= 0;
         slot = sim->enemies.items[slot].here[DK_LIST_ALL].next) {
      DkFound at = dk_enemy_locate (sim, slot);
      double along = (at.x - from.x) * dx + (at.y - from.y) * dy;
      double aside = (at.x - from.x) * dy - (at.y - from.y) * dx;

      if (slot == target.slot ||
          (along >= 0 && along <= stats->range && fabs (aside) <= PIERCE_REACH &&
           (stats->hits_flying || !sim->enemies.items[slot].flying)))
        launch (sim, tower, at, along);
    }
}

void
dk_shots_fire (DkSim *sim, int tower, DkFound target)
{
  const DkTower *shooter = &sim->towers.items[tower];
  double distance = sqrt ((double) dk_square (shooter->aim_x, shooter->aim_y));

  if (dk_tower_stats (sim, shooter->kind)->pierces)
    launch_piercing (sim, shooter, target, distance);
  else
    launch (sim, shooter, target, distance);
}

static void
strike (DkSim *sim, int enemy, int kind, const DkTowerStats *stats)
{
  if (stats->slow > 0)
    dk_enemy_slow (sim, enemy, stats->slow, stats->slow_ticks);
  dk_enemy_hurt (sim, enemy, stats->damage, kind, FALSE);
}

static void
land (DkSim *sim, const DkShot *shot)
{
  const DkTowerStats *stats = &sim->board->towers[shot->kind][shot->level];

  if (stats->splash > 0) {
    DkFound at = dk_enemy_locate (sim, shot->target);

    EMIT (sim, DK_EVENT_EXPLOSION, shot->kind, -1, (double) stats->splash / DK_TILE, at);
    dk_enemies_in_circle (sim, DK_LIST_ALL, at, stats->splash);
    for (int i = 0; i < sim->found.count; i++)
      if (stats->hits_flying || !sim->enemies.items[sim->found.items[i].slot].flying)
        strike (sim, sim->found.items[i].slot, shot->kind, stats);
  } else if (dk_enemy_can_be_hit (&sim->enemies.items[shot->target])) {
    strike (sim, shot->target, shot->kind, stats);
  }

  DkEnemy *target = &sim->enemies.items[shot->target];
  if (--target->incoming == 0 && !target->alive)
    POOL_RELEASE (sim->enemies, shot->target);
}

void
dk_shots_run (DkSim *sim)
{
  int now = dk_now (sim);

  for (int slot; (slot = dk_timing_wheel_take (SHOT_ALARMS (sim), now)) >= 0 && may_go_on (sim);) {
    DkShot *shot = &sim->shots.items[slot];

    if (now < shot->lands_at) {
      dk_timing_wheel_set (SHOT_ALARMS (sim), slot, now, shot->lands_at);
      continue;
    }
    if (shot->target >= 0)
      land (sim, shot);
    shot->kind = -1;
    POOL_RELEASE (sim->shots, slot);
  }
}
