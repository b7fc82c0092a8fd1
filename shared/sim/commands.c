#include "sim/parts.h"

#include "check/sites.h"

#include <glib/gi18n.h>

static DkCell
cell_of (const DkCommand *command)
{
  return (DkCell){command->x, command->y};
}

/* The kind that a build or an upgrade is about, or -1 if it is not one of this level's. */
static int
kind_of (const DkSim *sim, const DkCommand *command)
{
  const DkRules *rules = sim->board->rules;

  if (command->tower == NULL)
    return command->action == DK_ACTION_UPGRADE ? dk_kind_at (sim, cell_of (command)) : -1;

  int kind = dk_rules_find_tower (rules, command->tower);
  return kind >= 0 && rules->towers[kind].allowed ? kind : -1;
}

static DkRefusal
judge_price (const DkSim *sim, int price)
{
  if (price < 0)
    return DK_REFUSED_TOP_LEVEL;
  return price <= sim->game.status.coins ? DK_ACCEPTED : DK_REFUSED_PRICE;
}

static DkRefusal
judge_build (const DkSim *sim, int kind, DkCell cell)
{
  if (kind < 0)
    return DK_REFUSED_KIND;
  if (!dk_site_takes (dk_site_at (sim->board->level, cell), &sim->board->rules->towers[kind]) ||
      dk_sim_tower_at (sim, cell) >= 0)
    return DK_REFUSED_SITE;
  const DkRefusal refusal = dk_ways_judge (sim, cell);
  return refusal != DK_ACCEPTED ? refusal : judge_price (sim, dk_tower_stats (sim, kind)->price);
}

DkRefusal
dk_sim_allows (const DkSim *sim, const DkCommand *command)
{
  gboolean has_dragon = sim->game.dragon.mode != DK_DRAGON_OFF;

  if (sim->game.status.outcome != DK_OUTCOME_RUNNING)
    return DK_REFUSED_GAME_OVER;
  switch (command->action) {
  case DK_ACTION_BUILD:
    return judge_build (sim, kind_of (sim, command), cell_of (command));
  case DK_ACTION_UPGRADE: {
    int kind = kind_of (sim, command);

    return kind < 0 ? DK_REFUSED_KIND
                    : judge_price (sim, dk_tower_stats (sim, kind)->upgrade_price);
  }
  case DK_ACTION_SELL:
  case DK_ACTION_TARGET:
    return dk_sim_tower_at (sim, cell_of (command)) >= 0 ? DK_ACCEPTED : DK_REFUSED_NO_TOWER;
  case DK_ACTION_CALL:
    return dk_sim_get_next_wave (sim).can_call ? DK_ACCEPTED : DK_REFUSED_NO_WAVE;
  case DK_ACTION_COLLECT:
    return dk_drops_find_sun (sim, cell_of (command)) >= 0 ? DK_ACCEPTED : DK_REFUSED_NO_DROP;
  case DK_ACTION_UPGRADE_DRAGON:
    return has_dragon ? judge_price (sim, dk_dragon_upgrade_price (sim)) : DK_REFUSED_NO_DRAGON;
  case DK_ACTION_FLY:
    return has_dragon ? DK_ACCEPTED : DK_REFUSED_NO_DRAGON;
  case DK_ACTION_DRAGON:
    return sim->board->rules->level.dragon || command->value == DK_DRAGON_OFF
               ? DK_ACCEPTED
               : DK_REFUSED_NO_DRAGON;
  case DK_ACTION_GATHER:
    return DK_ACCEPTED;
  }
  g_assert_not_reached ();
}

DkRefusal
dk_sim_command (DkSim *sim, const DkCommand *command)
{
  DkRefusal refusal = dk_sim_allows (sim, command);
  DkCell cell = cell_of (command);

  if (refusal != DK_ACCEPTED)
    return refusal;
  switch (command->action) {
  case DK_ACTION_BUILD:
    dk_tower_build (sim, kind_of (sim, command), cell);
    break;
  case DK_ACTION_UPGRADE:
    dk_towers_upgrade (sim, kind_of (sim, command));
    break;
  case DK_ACTION_SELL:
    dk_tower_sell (sim, dk_sim_tower_at (sim, cell));
    break;
  case DK_ACTION_TARGET:
    sim->towers.items[dk_sim_tower_at (sim, cell)].targeting =
        CLAMP (command->value, 0, DK_N_TARGETINGS - 1);
    break;
  case DK_ACTION_CALL:
    dk_waves_call (sim);
    break;
  case DK_ACTION_COLLECT:
    for (int drop; (drop = dk_drops_find_sun (sim, cell)) >= 0;)
      dk_drop_collect (sim, drop);
    break;
  case DK_ACTION_UPGRADE_DRAGON:
    dk_dragon_upgrade (sim);
    break;
  case DK_ACTION_FLY:
    dk_dragon_steer (sim, command->x, command->y, command->value);
    break;
  case DK_ACTION_DRAGON:
    sim->game.dragon.mode = CLAMP (command->value, DK_DRAGON_OFF, DK_DRAGON_AUTO);
    dk_dragon_steer (sim, 0, 0, 0);
    break;
  case DK_ACTION_GATHER:
    sim->game.gathering = command->value != 0;
    break;
  }
  return DK_ACCEPTED;
}

const char *
dk_refusal_message (DkRefusal refusal)
{
  static const char *const messages[] = {
      [DK_ACCEPTED] = N_ ("Done."),
      [DK_REFUSED_GAME_OVER] = N_ ("The game is over."),
      [DK_REFUSED_KIND] = N_ ("This level has no such tower."),
      [DK_REFUSED_SITE] = N_ ("That cannot be built here."),
      [DK_REFUSED_PRICE] = N_ ("You cannot afford that yet."),
      [DK_REFUSED_NO_TOWER] = N_ ("There is no tower here."),
      [DK_REFUSED_TOP_LEVEL] = N_ ("It is already at its top level."),
      [DK_REFUSED_NO_WAVE] = N_ ("There is no wave to call now."),
      [DK_REFUSED_NO_DROP] = N_ ("There is nothing to collect here."),
      [DK_REFUSED_NO_DRAGON] = N_ ("The Dragon is not in this game."),
      [DK_REFUSED_BLOCKS] = N_ ("That would leave the enemies no way to the crystal."),
      [DK_REFUSED_TRAPS] = N_ ("That would shut an enemy in."),
      [DK_REFUSED_OCCUPIED] = N_ ("An enemy is in the way."),
  };

  return _ (messages[refusal]);
}
