/* What acts on all around a place: blasts once, and auras again and again. */
#include "sim/parts.h"

/* The units that all auras together may reach at one time. Any further aura rests until the next.
 */
#define MAX_AURA_WORK 300000

/* Gives the towers around @centre @damage, where they can take any, and @effects. Returns the
 * work that this was. */
static int
touch_towers (DkSim *sim, DkFound centre, gint32 radius, gint64 damage, DkReferences effects)
{
  const DkRegion near =
      dk_board_around (sim->board, dk_cell_of (centre.x, centre.y), radius / DK_TILE + 1);

  DK_REGION_FOREACH (cell, near) {
    const int slot = dk_sim_tower_at (sim, cell);

    if (slot < 0 || !is_within (tower_position (&sim->towers.items[slot]), centre, radius))
      continue;
    dk_effects_apply (sim, DK_SIDE_TOWERS, slot, effects, DK_SOURCE_OTHER);
    if (damage > 0 && dk_tower_stats (sim, sim->towers.items[slot].kind)->hp > 0)
      dk_tower_hurt (sim, slot, damage);
  }
  return near.width * near.height;
}

void
dk_blasts_start (DkSim *sim, DkRecords blasts, DkFound at, int source)
{
  DK_FOR_RECORDS (DkBlast, blast, blasts)
    dk_pending_add (sim,
                    (DkPending){DK_PENDING_BLAST, .due_at = dk_now (sim) + dk_ticks (blast->delay),
                                .blast = blast, .x = at.x, .y = at.y, .source = source});
}

void
dk_blast_land (DkSim *sim, const DkBlast *blast, DkFound at, int source)
{
  const gint32 radius = dk_distance (blast->radius);
  const DkHit hit = {dk_thousandths (blast->damage), source, blast->damage_type};

  EMIT (sim, DK_EVENT_BLAST, blast->damage_type, blast->on, blast->radius, at);
  if (blast->on == DK_SIDE_ENEMIES) {
    dk_enemies_in_circle (sim, DK_LIST_ALL, at, radius);
    for (int i = 0; i < sim->found.count; i++)
      dk_enemy_strike (sim, sim->found.items[i].slot, hit, &blast->effects);
    return;
  }
  touch_towers (sim, at, radius, hit.damage, blast->effects);
  if (hit.damage == 0)
    return;
  dk_soldiers_hurt_around (sim, at, radius, hit.damage);
  if (dk_dragon_is_flying (sim) && is_within (dragon_position (sim), at, radius))
    dk_dragon_hurt (sim, hit.damage);
}

/* @source is the tower's kind, if it is a tower's. Returns the work that it was. */
static int
spread (DkSim *sim, DkRecords auras, DkFound centre, int source)
{
  const gboolean hits_flying = source < 0 || sim->board->rules->towers[source].hits_flying;
  int work = 0;

  DK_FOR_RECORDS (DkAura, aura, auras) {
    if (aura->on == DK_SIDE_TOWERS) {
      work += touch_towers (sim, centre, dk_distance (aura->radius), 0, aura->effects);
      continue;
    }
    dk_enemies_in_circle (sim, DK_LIST_ALL, centre, dk_distance (aura->radius));
    work += 1 + sim->found.count;
    for (int i = 0; i < sim->found.count; i++)
      if (hits_flying || !sim->enemies.items[sim->found.items[i].slot].flying)
        dk_effects_apply (sim, DK_SIDE_ENEMIES, sim->found.items[i].slot, aura->effects, source);
  }
  return work;
}

void
dk_auras_spread (DkSim *sim)
{
  const DkRules *rules = sim->board->rules;
  int work = 0;

  for (int slot = 0; slot < sim->towers.count && work < MAX_AURA_WORK; slot++) {
    const DkTower *tower = &sim->towers.items[slot];

    if (tower->kind >= 0 && !dk_modifiers (sim, tower->effects)->stunned)
      work += spread (sim, rules->towers[tower->kind].auras, tower_position (tower), tower->kind);
  }
  for (int slot = 0; slot < sim->enemies.count && work < MAX_AURA_WORK; slot++) {
    const DkEnemy *enemy = &sim->enemies.items[slot];

    if (dk_enemy_can_be_hit (enemy) && rules->enemies[enemy->kind].auras.count > 0 &&
        !dk_modifiers (sim, enemy->effects)->stunned)
      work += spread (sim, rules->enemies[enemy->kind].auras, dk_enemy_locate (sim, slot),
                      DK_SOURCE_OTHER);
  }
  sim->toil += 20 * (gint64) work;
  dk_sim_toil (sim, 20 * work);
}
