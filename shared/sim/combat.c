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

void
dk_enemy_beget (DkSim *sim, DkEnemy parent, DkFound at, DkReferences kinds)
{
  for (int i = 0; i < kinds.count; i++) {
    /* On plain arrows this wraps round to the node's end, and recorded games depend on that. */
    const gint32 behind = parent.offset - i % 4 * SPLIT_GAP;
    const gint32 offset = sim->board->has_ways || sim->board->has_parts
                              ? MAX (0, behind)
                              : (behind + DK_TILE) % DK_TILE;
    int born = dk_enemy_spawn (sim, kinds.kinds[i],
                               (DkOrigins){parent.wave, parent.route, parent.branch, parent.scale},
                               parent.node, offset);
    DkEnemy *child = &sim->enemies.items[born];

    child->born_x = at.x;
    child->born_y = at.y;
    child->born_at = dk_now (sim);
  }
}

static gboolean
is_dragons (int source)
{
  return source == DK_SOURCE_DRAGON || source == DK_SOURCE_BURN;
}

/* @chance is in thousandths. */
static gboolean
is_lucky (DkSim *sim, gint32 chance)
{
  if (!sim->game.luck_is_even)
    return dk_random_below (&sim->game.random, DK_ONE) < chance;
  chance += sim->game.luck;
  sim->game.luck = chance % DK_ONE;
  return chance >= DK_ONE;
}

void
dk_enemy_die (DkSim *sim, int slot, int source)
{
  const DkLevelRules *rules = &sim->board->rules->level;
  DkFound at = dk_enemy_locate (sim, slot);

  dk_enemy_remove (sim, slot);

  DkEnemy dead = sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[dead.kind];
  const DkEnemyKind *kind = &sim->board->rules->enemies[dead.kind];
  sim->game.status.kills++;
  sim->game.status.dragon_kills += is_dragons (source);
  sim->game.status.score += rules->kill_score;
  dk_sim_earn (sim, stats->bounty);
  EMIT (sim, DK_EVENT_ENEMY_DIED, dead.kind, slot, stats->bounty, at);
  if (is_lucky (sim, !sim->board->classic  ? stats->drop_chance
                     : is_dragons (source) ? 0
                                           : sim->board->enemies[sim->struck].drop_chance))
    dk_drop_add (sim, DK_DROP_COIN, at, rules->drop_value, FALSE);
  if (kind->splits_into.count > 0)
    dk_enemy_beget (sim, dead, at, kind->splits_into);
  if (sim->board->has_parts) {
    dk_blasts_start (sim, kind->on_death, at, DK_SOURCE_OTHER);
    TRIGGER (sim, DK_WHEN_ENEMY_DIES, dead.kind);
  }
  dk_waves_enemy_gone (sim, dead.wave);
}

/* Bonuses, then armour, resistance, the factor on damage taken, shields and phases. */
static gint64
temper (DkSim *sim, int slot, DkHit hit)
{
  const DkEnemy *enemy = &sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[enemy->kind];
  const DkRules *rules = sim->board->rules;
  gint64 damage = hit.damage;

  if (!hit.lingers && hit.source >= DK_SOURCE_DRAGON)
    damage = times_factor (damage, dk_effects_find_bonus (sim, enemy->effects,
                                                          hit.source >= 0
                                                              ? rules->towers[hit.source].bonuses
                                                              : rules->player.bonuses));
  if (!hit.through_armour)
    damage = dk_through_armour (MAX (0, stats->armour + dk_modifiers (sim, enemy->effects)->armour),
                                damage);
  damage = times_factor (damage, DK_ONE - stats->resists[hit.type]);
  return dk_phases_limit (sim, slot, dk_effects_soften (sim, enemy->effects, damage));
}

void
dk_enemy_hurt (DkSim *sim, int slot, DkHit hit)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  gint64 damage = hit.damage;

  if (G_UNLIKELY (sim->board->has_parts))
    damage = temper (sim, slot, hit);
  else if (!hit.through_armour)
    damage = dk_through_armour (sim->board->enemies[enemy->kind].armour, damage);
  if (!hit.lingers)
    EMIT (sim, DK_EVENT_ENEMY_HIT, hit.source, slot, in_points (damage),
          dk_enemy_locate (sim, slot));
  damage = MIN (damage, enemy->hp);
  enemy->hp -= damage;
  add_to_total (&sim->game.health_taken, damage);
  if (hit.source != DK_SOURCE_OTHER)
    add_to_total (hit.source >= 0 ? &sim->kinds.items[hit.source].damage : &sim->game.dragon.damage,
                  damage);
  if (enemy->hp == 0)
    dk_enemy_die (sim, slot, hit.source);
  else if (sim->board->has_healers)
    dk_enemy_note_wounds (sim, slot);
}

void
dk_enemy_heal (DkSim *sim, int slot, gint64 amount)
{
  DkEnemy *patient = &sim->enemies.items[slot];
  const gint64 healed = MIN (amount, patient->max_hp - patient->hp);

  patient->hp += healed;
  sim->game.health_taken -= healed;
  if (sim->board->has_healers)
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
  /* A classic enemy has already settled on its next step. */
  if (sim->board->classic)
    dk_timing_wheel_set (ENEMY_ALARMS (sim), slot, dk_now (sim), dk_now (sim) + 1);
  else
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

  if (stats->heal_ticks > 1 || dk_now (sim) % DK_TICKS_PER_SECOND == 0)
    EMIT (sim, DK_EVENT_ENEMY_HEALS, sim->enemies.items[slot].kind, slot,
          (double) stats->heal_range / DK_TILE, healer);
  dk_enemies_in_circle (sim, DK_LIST_WOUNDED, healer, stats->heal_range);
  for (int i = 0; i < sim->found.count; i++)
    dk_enemy_heal (sim, sim->found.items[i].slot, stats->heal);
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
  const gint64 damage = times_factor (
      stats->attack, dk_modifiers (sim, sim->enemies.items[slot].effects)->damage_dealt);
  int tower = sim->enemies.items[slot].biting;
  gboolean at_dragon =
      tower < 0 && dk_dragon_is_flying (sim) &&
      dk_square (dragon->x - at.x, dragon->y - at.y) <= dk_square (stats->attack_range, 0);

  if (tower < 0 && !at_dragon && sim->game.mortal_towers > 0)
    tower = tower_beside (sim, at, stats->attack_range);
  if (tower < 0 && !at_dragon)
    return FALSE;
  EMIT (sim, DK_EVENT_ENEMY_ATTACKS, sim->enemies.items[slot].kind, slot, in_points (damage), at);
  if (at_dragon)
    dk_dragon_hurt (sim, damage);
  else
    dk_tower_hurt (sim, tower, damage);
  return TRUE;
}

void
dk_enemy_act (DkSim *sim, int slot)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkEnemyStats *stats = &sim->board->enemies[enemy->kind];
  const gboolean stunned = dk_modifiers (sim, enemy->effects)->stunned;
  int now = dk_now (sim);

  if (now >= enemy->heal_at) {
    const int early = enemy->heal_early + stats->heal_early;

    enemy->heal_at = now + MAX (1, stats->heal_ticks - early / DK_ONE);
    enemy->heal_early = (gint16) (early % DK_ONE);
    if (!stunned)
      heal (sim, slot, stats);
  }
  if (now >= enemy->attack_at) {
    gboolean has_prey = sim->game.dragon.mode != DK_DRAGON_OFF;

    enemy->attack_at = now + stats->attack_ticks;
    if (!stunned && !enemy->held && !attack (sim, slot, stats) && has_prey)
      enemy->attack_at = now + MIN (LOOK_TICKS, stats->attack_ticks);
  }
  if (now >= enemy->burn_at) {
    enemy->burn_at = now + BURN_TICKS <= enemy->burn_until ? now + BURN_TICKS : DK_NEVER;
    dk_enemy_hurt (sim, slot, (DkHit){enemy->burn, DK_SOURCE_BURN, DK_DAMAGE_FIRE, TRUE});
  }
}
