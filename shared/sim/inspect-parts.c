/* The getters of inspect.h for effects, soldiers, blasts and spells. */
#include "sim/parts.h"

DkEffectsInfo
dk_sim_get_effects (const DkSim *sim, DkSide side, int slot)
{
  const gint32 link =
      side == DK_SIDE_ENEMIES ? sim->enemies.items[slot].effects : sim->towers.items[slot].effects;
  DkEffectsInfo info = {link != 0 ? sim->affected.items[link - 1].count : 0};

  for (int i = 0; i < info.count; i++) {
    const DkActiveEffect *effect = &sim->affected.items[link - 1].effects[i];

    info.items[i].kind = effect->kind;
    info.items[i].stacks = effect->stacks;
    info.items[i].time_left = in_seconds (MAX (0, effect->until - dk_now (sim)));
    info.items[i].shield = in_points (effect->shield);
  }
  return info;
}

int
dk_sim_soldier_slots (const DkSim *sim)
{
  return sim->soldiers.count;
}

gboolean
dk_sim_get_soldier (const DkSim *sim, int slot, double ahead, DkSoldierInfo *info)
{
  const DkSoldier *soldier = &sim->soldiers.items[slot];
  const int kind = sim->towers.items[soldier->tower].kind;
  const double share = (dk_now (sim) % PULSE_TICKS + ahead) / PULSE_TICKS;
  const double health = DK_RECORD (DkSoldiers, sim->board->rules->towers[kind].soldiers, 0)
                            ->hp[sim->kinds.items[kind].level];
  const DkFound ahead_of_it = soldier->foe >= 0 ? dk_enemy_locate (sim, soldier->foe)
                                                : (DkFound){0, soldier->x, soldier->y};
  const DkCell way = {ahead_of_it.x - soldier->from_x, ahead_of_it.y - soldier->from_y};

  *info = (DkSoldierInfo){
      .kind = kind,
      .x = in_tiles (soldier->from_x + share * (soldier->x - soldier->from_x)),
      .y = in_tiles (soldier->from_y + share * (soldier->y - soldier->from_y)),
      .facing = way.x != 0 || way.y != 0 ? dk_direction_of (way.x, way.y) : DK_DIRECTION_DOWN,
      .hp = health - in_points (soldier->wounds),
      .max_hp = health,
      .walking = soldier->x != soldier->from_x || soldier->y != soldier->from_y,
      .fighting = soldier->foe >= 0,
  };
  return soldier->back_at == 0;
}

int
dk_sim_warning_slots (const DkSim *sim)
{
  return sim->pending.count;
}

gboolean
dk_sim_get_warning (const DkSim *sim, int slot, DkWarningInfo *info)
{
  const DkPending *pending = &sim->pending.items[slot];

  if (pending->type != DK_PENDING_BLAST || pending->due_at <= dk_now (sim))
    return FALSE;
  *info = (DkWarningInfo){pending->blast, in_tiles (pending->x), in_tiles (pending->y),
                          (double) (dk_now (sim) - pending->made_at) /
                              (pending->due_at - pending->made_at)};
  return TRUE;
}

double
dk_sim_get_spell_wait (const DkSim *sim, int spell)
{
  return in_seconds (MAX (0, sim->spells.items[spell] - dk_now (sim)));
}
