/* Phases: what an enemy does when its health comes down to a mark. No hit takes it past one. */
#include "sim/parts.h"

gint64
dk_phases_limit (DkSim *sim, int slot, gint64 damage)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkRecords phases = sim->board->rules->enemies[enemy->kind].phases;
  gint64 highest = 0;
  int next = -1;

  if (enemy->changing)
    return 0;
  for (int i = 0; i < phases.count; i++) {
    const gint64 mark =
        MAX (1, times_factor (enemy->max_hp, dk_thousandths (DK_RECORD (DkPhase, phases, i)->at)));

    if ((enemy->phases >> i & 1) == 0 && mark > highest) {
      highest = mark;
      next = i;
    }
  }
  if (next < 0 || enemy->hp - damage > highest)
    return damage;
  enemy->changing = TRUE;
  dk_pending_add (sim, (DkPending){DK_PENDING_PHASE, .due_at = dk_now (sim), .owner = slot,
                                   .index = next, .count = enemy->id});
  return MAX (0, enemy->hp - highest);
}

void
dk_phase_begin (DkSim *sim, int slot, int index)
{
  DkEnemy *enemy = &sim->enemies.items[slot];
  const DkPhase *phase = DK_RECORD (DkPhase, sim->board->rules->enemies[enemy->kind].phases, index);
  const DkFound at = dk_enemy_locate (sim, slot);

  enemy->changing = FALSE;
  enemy->phases |= 1U << index;
  EMIT (sim, DK_EVENT_ENEMY_CHANGES, enemy->kind, slot, 0, at);
  if (phase->becomes.kind >= 0)
    dk_enemy_become (sim, slot, phase->becomes.kind);
  dk_effects_apply (sim, DK_SIDE_ENEMIES, slot, phase->effects, DK_SOURCE_OTHER);
  dk_blasts_start (sim, phase->attacks, at, DK_SOURCE_OTHER);
  dk_enemy_replan (sim, slot);
  dk_enemy_beget (sim, *enemy, at, phase->summons);
}
