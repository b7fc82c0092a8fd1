#include "sim/parts.h"

/* How far from a piercing shot's line an enemy is still hit. */
#define PIERCE_REACH (0.45 * DK_TILE)

/* How near to where a straight shot lands an enemy is still hit. */
#define STRAIGHT_REACH (DK_TILE / 2)
#define MAX_LEAPS 20

/* The tick of the hit is fixed by the distance when a shot is fired. */
static void
launch (DkSim *sim, const DkTower *tower, DkFound to, double distance)
{
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
  DkFound from = tower_position (tower);
  int now = dk_now (sim), slot;
  int flight =
      stats->delivery == DK_DELIVERY_BEAM ? 1 : MAX (1, (int) (distance / stats->shot_speed));

  POOL_TAKE (sim->shots, slot);
  sim->shots.items[slot] = (DkShot){{0},
                                    tower->kind,
                                    sim->kinds.items[tower->kind].level,
                                    to.slot,
                                    now,
                                    now + flight,
                                    from.x,
                                    from.y,
                                    to.x,
                                    to.y,
                                    dk_modifiers (sim, tower->effects)->damage_dealt};
  dk_timing_wheel_set (SHOT_ALARMS (sim), slot, now, now + flight);
  if (to.slot >= 0)
    sim->enemies.items[to.slot].incoming++;
  else if (to.slot == DK_SHOT_LOOSE)
    dk_loose_shot_start (sim, slot);
}

/* It flies to the edge of the range, and each enemy in line is hit as it passes. */
static void
launch_piercing (DkSim *sim, const DkTower *tower, DkFound target, double distance)
{
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
  DkFound from = tower_position (tower);
  double dx = distance > 0 ? tower->aim_x / distance : 1,
         dy = distance > 0 ? tower->aim_y / distance : 0;
  const gint32 range = tower_range (sim, tower);
  DkFound end = {DK_SHOT_PICTURE, from.x + (gint32) (dx * range), from.y + (gint32) (dy * range)};

  launch (sim, tower, end, range);
  if (stats->delivery == DK_DELIVERY_BEAM)
    dk_sim_emit_line (sim, DK_EVENT_ARC, tower->kind, from, end);
  for (int i = tower->first_cover; i < tower->first_cover + tower->n_covers; i++)
    for (int slot = sim->nodes.items[sim->covers.items[i].node].first[DK_LIST_ALL]; slot >= 0;
         slot = sim->enemies.items[slot].here[DK_LIST_ALL].next) {
      DkFound at = dk_enemy_locate (sim, slot);
      double along = (at.x - from.x) * dx + (at.y - from.y) * dy;
      double aside = (at.x - from.x) * dy - (at.y - from.y) * dx;

      if (slot == target.slot || (along >= 0 && along <= range && fabs (aside) <= PIERCE_REACH &&
                                  (stats->hits_flying || !sim->enemies.items[slot].flying)))
        launch (sim, tower, at, along);
    }
}

void
dk_shots_fire (DkSim *sim, int tower, DkFound target)
{
  const DkTower *shooter = &sim->towers.items[tower];
  const DkTowerStats *stats = dk_tower_stats (sim, shooter->kind);
  double distance = sqrt ((double) dk_square (shooter->aim_x, shooter->aim_y));

  if (stats->pierces) {
    launch_piercing (sim, shooter, target, distance);
    return;
  }
  if (stats->delivery == DK_DELIVERY_BEAM)
    dk_sim_emit_line (sim, DK_EVENT_ARC, shooter->kind, tower_position (shooter), target);
  else if (stats->delivery != DK_DELIVERY_HOMING)
    target.slot = stats->delivery == DK_DELIVERY_LOOSE ? DK_SHOT_LOOSE : DK_SHOT_STRAIGHT;
  launch (sim, shooter, target, distance);
}

static inline void
strike (DkSim *sim, const DkShot *shot, int slot, gint32 power)
{
  dk_tower_strike (sim, slot, shot->kind, &sim->board->towers[shot->kind][shot->level], power);
}

/* The nearest enemy within @reach of @at that is none of @spared; of equals, the oldest. Its slot
 * is -1 if there is none. */
static DkFound
find_nearest (DkSim *sim, const DkShot *shot, DkFound at, gint32 reach, const guint32 *spared)
{
  DkFound best = {-1};
  gint64 least = G_MAXINT64;

  dk_enemies_in_circle (sim, DK_LIST_ALL, at, reach);
  for (int i = 0; i < sim->found.count; i++) {
    const DkFound found = sim->found.items[i];
    const guint32 id = sim->enemies.items[found.slot].id, *other = spared;
    const gint64 distance = dk_square (found.x - at.x, found.y - at.y);

    while (*other != 0 && *other != id)
      other++;
    if (*other == 0 && shot_can_reach (sim, shot, found.slot) &&
        (distance < least || (distance == least && id < sim->enemies.items[best.slot].id))) {
      least = distance;
      best = found;
    }
  }
  return best;
}

static void
leap (DkSim *sim, const DkShot *shot, DkFound from, guint32 first)
{
  const DkTowerKind *kind = &sim->board->rules->towers[shot->kind];
  guint32 struck[MAX_LEAPS + 2] = {first};
  gint32 power = shot->power;

  for (int i = 1; i <= MIN (kind->chain, MAX_LEAPS); i++) {
    const DkFound to = find_nearest (sim, shot, from, dk_distance (kind->chain_range), struck);

    if (to.slot < 0)
      return;
    struck[i] = sim->enemies.items[to.slot].id;
    power = (gint32) times_factor (power, dk_thousandths (kind->chain_share));
    dk_sim_emit_line (sim, DK_EVENT_ARC, shot->kind, from, to);
    strike (sim, shot, to.slot, power);
    from = to;
  }
}

void
dk_shot_burst (DkSim *sim, const DkShot *shot, DkFound at, int victim)
{
  const DkTowerStats *stats = &sim->board->towers[shot->kind][shot->level];
  const guint32 id = victim >= 0 && dk_enemy_can_be_hit (&sim->enemies.items[victim])
                         ? sim->enemies.items[victim].id
                         : 0;

  if (stats->splash > 0) {
    EMIT (sim, DK_EVENT_EXPLOSION, shot->kind, -1, (double) stats->splash / DK_TILE, at);
    dk_enemies_in_circle (sim, DK_LIST_ALL, at, stats->splash);
    for (int i = 0; i < sim->found.count; i++)
      if (shot_can_reach (sim, shot, sim->found.items[i].slot))
        strike (sim, shot, sim->found.items[i].slot, shot->power);
  } else if (id != 0) {
    strike (sim, shot, victim, shot->power);
  }
  if (sim->board->has_parts && id != 0)
    leap (sim, shot, at, id);
}

static void
land (DkSim *sim, const DkShot *shot)
{
  const gboolean homing = shot->target >= 0;
  const DkFound at =
      homing ? dk_enemy_locate (sim, shot->target) : (DkFound){-1, shot->to_x, shot->to_y};
  const int victim =
      homing ? shot->target : find_nearest (sim, shot, at, STRAIGHT_REACH, &(guint32){0}).slot;

  dk_shot_burst (sim, shot, at, victim);
  if (homing && --sim->enemies.items[victim].incoming == 0 && !sim->enemies.items[victim].alive)
    POOL_RELEASE (sim->enemies, victim);
}

void
dk_shots_run (DkSim *sim)
{
  int now = dk_now (sim);

  for (int slot; (slot = dk_timing_wheel_take (SHOT_ALARMS (sim), now)) >= 0 && may_go_on (sim);) {
    DkShot *shot = &sim->shots.items[slot];

    if (shot->target == DK_SHOT_LOOSE) {
      dk_loose_shot_look (sim, slot);
    } else if (now < shot->lands_at) {
      dk_timing_wheel_set (SHOT_ALARMS (sim), slot, now, shot->lands_at);
    } else {
      if (shot->target != DK_SHOT_PICTURE)
        land (sim, shot);
      shot_release (sim, slot);
    }
  }
  if (sim->meetings.count > 0)
    dk_loose_shots_hit (sim);
}
