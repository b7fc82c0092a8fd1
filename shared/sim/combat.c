#include "sim/parts.h"

#define BURN_TICKS (DK_TICKS_PER_SECOND / 2)
/* How soon an attacker with nothing in reach looks again. */
#define LOOK_TICKS (DK_TICKS_PER_SECOND / 4)
/* What an enemy splits into starts this far apart, so that it can be told apart. */
#define SPLIT_GAP (DK_TILE / 4)

/* Running totals stop here rather than overflow. */
static void
add_to_total (gint64 *total, gint64 amount)
{
  *total = MIN (*total + amount, G_MAXINT64 / 2);
}

static void
die (DkSim *sim, int slot, int source)
{
  const DkLevelRules *rules = &sim->board->rules->level;
  DkFound at = dk_enemy_locate (sim, slot);

  dk_enemy_remove (sim, slot);

  DkEnemy dead = sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[dead.kind];
  sim->game.status.kills++;
  sim->game.status.dragon_kills += source < 0;
  sim->game.status.score += rules->kill_score;
  dk_sim_earn (sim, stats->bounty);
  EMIT (sim, DK_EVENT_ENEMY_DIED, dead.kind, slot, stats->bounty, at);
  if (dk_random_below (&sim->game.random, DK_ONE) < stats->drop_chance)
    dk_drop_add (sim, DK_DROP_COIN, at, rules->drop_value, FALSE);
  for (guint i = 0; i < stats->children->len; i++) {
    /* On plain arrows this wraps round to the node's end, and recorded games depend on that. */
    const gint32 behind = dead.offset - (gint32) (i % 4) * SPLIT_GAP;
    const gint32 offset = sim->board->has_ways ? MAX (0, behind) : (behind + DK_TILE) % DK_TILE;
    int born = dk_enemy_spawn (sim, g_array_index (stats->children, int, i),
                               (DkOrigins){dead.wave, dead.route, dead.branch, dead.scale},
                               dead.node, offset);
    DkEnemy *child = &sim->enemies.items[born];

    child->born_x = at.x;
    child->born_y = at.y;
    child->born_at = dk_now (sim);
  }
  dk_waves_enemy_gone (sim, dead.wave);
}

void
dk_enemy_hurt (DkSim *sim, int slot, gint64 damage, int source, gboolean through_armour)
{
  DkEnemy *enemy = &sim->enemies.items[slot];

  if (!through_armour)
    damage = dk_through_armour (&sim->board->enemies[enemy->kind], damage);
  EMIT (sim, DK_EVENT_ENEMY_HIT, source, slot, in_points (damage), dk_enemy_locate (sim, slot));
  damage = MIN (damage, enemy->hp);
  enemy->hp -= damage;
  add_to_total (&sim->game.health_taken, damage);
  add_to_total (source >= 0 ? &sim->kinds.items[source].damage : &sim->game.dragon.damage, damage);
  if (enemy->hp == 0)
    die (sim, slot, source);
  else if (sim->board->has_healers)
    dk_enemy_note_wounds (sim, slot);
}

void
dk_enemy_slow (DkSim *sim, int slot, gint32 slow, gint32 ticks)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  int until = dk_now (sim) + ticks;

  slow = slow * (DK_ONE - sim->board->enemies[enemy->kind].slow_resist) / DK_ONE;
  if (slow == 0 || slow < enemy->slow)
    return;
  EMIT (sim, DK_EVENT_ENEMY_SLOWED, enemy->kind, slot, 0, dk_enemy_locate (sim, slot));
  if (slow == enemy->slow) {
    /* Its alarm may now ring early, which does no harm. */
    enemy->slow_until = MAX (enemy->slow_until, until);
    return;
  }
  enemy->slow = slow;
  enemy->slow_until = until;
  dk_enemy_replan (sim, slot);
}

void
dk_enemy_ignite (DkSim *sim, int slot, gint64 damage_a_second, gint32 ticks)
{
  DkEnemy *enemy = &sim->enemies.items[slot];

  if (damage_a_second == 0 || ticks < BURN_TICKS)
    return;
  enemy->burn = damage_a_second * BURN_TICKS / DK_TICKS_PER_SECOND;
  enemy->burn_until = dk_now (sim) + ticks;
  enemy->burn_at = MIN (enemy->burn_at, dk_now (sim) + BURN_TICKS);
  dk_enemy_replan (sim, slot);
}

static void
heal (DkSim *sim, int slot, const DkEnemyStats *stats)
{
  DkFound healer = dk_enemy_locate (sim, slot);

  EMIT (sim, DK_EVENT_ENEMY_HEALS, sim->enemies.items[slot].kind, slot,
        (double) stats->heal_range / DK_TILE, healer);
  dk_enemies_in_circle (sim, DK_LIST_WOUNDED, healer, stats->heal_range);
  for (int i = 0; i < sim->found.count; i++) {
    DkEnemy *patient = &sim->enemies.items[sim->found.items[i].slot];
    gint64 healed = MIN (stats->heal, patient->max_hp - patient->hp);

    patient->hp += healed;
    sim->game.health_taken -= healed;
    dk_enemy_note_wounds (sim, sim->found.items[i].slot);
  }
}

/* The nearest tower within @range that has health and is not on a route, or -1. */
static int
tower_beside (const DkSim *sim, DkFound at, gint32 range)
{
  DkRegion near = dk_board_around (sim->board, dk_cell_of (at.x, at.y), range / DK_TILE + 1);
  gint64 nearest = dk_square (range, 0) + 1;
  int best = -1;

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++) {
      int slot = dk_sim_tower_at (sim, (DkCell){x, y});
      gint64 distance = dk_square (x * DK_TILE - at.x, y * DK_TILE - at.y);

      if (slot >= 0 && distance < nearest && !dk_board_is_road (sim->board, (DkCell){x, y}) &&
          dk_tower_stats (sim, sim->towers.items[slot].kind)->hp > 0) {
        nearest = distance;
        best = slot;
      }
    }
  return best;
}

/* It goes for the tower in its way, else the Dragon, else a tower by the road. */
static gboolean
attack (DkSim *sim, int slot, const DkEnemyStats *stats)
{
  const DkDragon *dragon = &sim->game.dragon;
  DkFound at = dk_enemy_locate (sim, slot);
  int tower = sim->enemies.items[slot].biting;
  gboolean at_dragon =
      tower < 0 && dk_dragon_is_flying (sim) &&
      dk_square (dragon->x - at.x, dragon->y - at.y) <= dk_square (stats->attack_range, 0);

  if (tower < 0 && !at_dragon && sim->game.mortal_towers > 0)
    tower = tower_beside (sim, at, stats->attack_range);
  if (tower < 0 && !at_dragon)
    return FALSE;
  EMIT (sim, DK_EVENT_ENEMY_ATTACKS, sim->enemies.items[slot].kind, slot, in_points (stats->attack),
        at);
  if (at_dragon)
    dk_dragon_hurt (sim, stats->attack);
  else
    dk_tower_hurt (sim, tower, stats->attack);
  return TRUE;
}

void
dk_enemy_act (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[enemy->kind];
  int now = dk_now (sim);

  if (now >= enemy->heal_at) {
    enemy->heal_at = now + stats->heal_ticks;
    heal (sim, slot, stats);
  }
  if (now >= enemy->attack_at) {
    gboolean has_prey = sim->game.dragon.mode != DK_DRAGON_OFF;

    enemy->attack_at = now + stats->attack_ticks;
    if (!attack (sim, slot, stats) && has_prey)
      enemy->attack_at = now + MIN (LOOK_TICKS, stats->attack_ticks);
  }
  if (now >= enemy->burn_at) {
    enemy->burn_at = now + BURN_TICKS <= enemy->burn_until ? now + BURN_TICKS : DK_NEVER;
    dk_enemy_hurt (sim, slot, enemy->burn, DK_SOURCE_BURN, TRUE);
  }
}
