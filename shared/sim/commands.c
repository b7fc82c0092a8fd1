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
  return kind >= 0 && rules->towers[kind].kind.obtainable ? kind : -1;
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
  if (kind < 0 || !dk_sim_offers (sim, DK_SECTION_TOWER, kind))
    return DK_REFUSED_KIND;
  if (!dk_site_takes (dk_sim_site_at (sim, cell), &sim->board->rules->towers[kind]) ||
      dk_sim_tower_at (sim, cell) >= 0)
    return DK_REFUSED_SITE;
  if (!dk_is_in_stock (sim, kind))
    return DK_REFUSED_NOT_READY;
  const DkRefusal refusal = dk_ways_judge (sim, cell);
  return refusal != DK_ACCEPTED ? refusal : judge_price (sim, dk_tower_stats (sim, kind)->price);
}

static DkRefusal
judge_promotion (const DkSim *sim, int kind, DkCell cell)
{
  const int present = dk_kind_at (sim, cell);

  if (present < 0)
    return DK_REFUSED_NO_TOWER;
  return kind >= 0 && dk_references_contain (sim->board->rules->towers[present].promotions, kind)
             ? judge_price (sim, dk_tower_stats (sim, kind)->price)
             : DK_REFUSED_PROMOTION;
}

static DkRefusal
judge_rally (const DkSim *sim, int tower, DkCell to)
{
  if (tower < 0)
    return DK_REFUSED_NO_TOWER;
  return dk_soldiers_can_rally (sim, tower, to) ? DK_ACCEPTED : DK_REFUSED_RALLY;
}

static int
spell_of (const DkSim *sim, const DkCommand *command)
{
  return dk_kinds_index (sim->board->rules, DK_SECTION_SPELL, command->tower);
}

static DkRefusal
judge_spell (const DkSim *sim, int spell, DkCell cell)
{
  if (spell < 0 || !dk_sim_offers (sim, DK_SECTION_SPELL, spell) ||
      !dk_map_contains (sim->board->level->map, cell))
    return DK_REFUSED_SPELL;
  return dk_now (sim) < sim->spells.items[spell]
             ? DK_REFUSED_NOT_READY
             : judge_price (sim, sim->board->rules->spells[spell].cost);
}

static DkRefusal
judge_move (const DkSim *sim)
{
  if (sim->game.dragon.mode == DK_DRAGON_OFF || sim->board->rules->player.move.count == 0)
    return DK_REFUSED_NO_DRAGON;
  return dk_dragon_is_flying (sim) && dk_now (sim) >= sim->game.dragon.move_at
             ? DK_ACCEPTED
             : DK_REFUSED_NOT_READY;
}

static void
cast (DkSim *sim, int spell, DkCell cell)
{
  const DkSpellKind *kind = &sim->board->rules->spells[spell];
  const DkFound at = {0, cell.x * DK_TILE, cell.y * DK_TILE};

  dk_sim_spend (sim, kind->cost);
  sim->spells.items[spell] = dk_now (sim) + dk_ticks (kind->cooldown);
  EMIT (sim, DK_EVENT_CAST, spell, -1, 0, at);
  dk_blasts_start (sim, kind->blasts, at, DK_SOURCE_OTHER);
}

gboolean
dk_board_has_action (const DkBoard *board, DkAction action)
{
  return !board->classic || (action != DK_ACTION_SELL && action != DK_ACTION_TARGET &&
                             action != DK_ACTION_CALL && action != DK_ACTION_UPGRADE_DRAGON);
}

DkRefusal
dk_sim_allows (const DkSim *sim, const DkCommand *command)
{
  gboolean has_dragon = sim->game.dragon.mode != DK_DRAGON_OFF;

  if (sim->game.status.outcome != DK_OUTCOME_RUNNING)
    return DK_REFUSED_GAME_OVER;
  if (!dk_board_has_action (sim->board, command->action))
    return DK_REFUSED_CLASSIC;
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
  case DK_ACTION_PROMOTE:
    return judge_promotion (sim, kind_of (sim, command), cell_of (command));
  case DK_ACTION_RALLY:
    return judge_rally (sim, dk_sim_tower_at (sim, cell_of (command)), command->to);
  case DK_ACTION_CAST:
    return judge_spell (sim, spell_of (sim, command), cell_of (command));
  case DK_ACTION_MOVE:
    return judge_move (sim);
  case DK_ACTION_AIM:
    return has_dragon && sim->board->rules->player.aims ? DK_ACCEPTED : DK_REFUSED_NO_DRAGON;
  case DK_N_ACTIONS:
    break;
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
    dk_dragon_aim (sim, 0, 0);
    break;
  case DK_ACTION_GATHER:
    sim->game.gathering = command->value != 0;
    break;
  case DK_ACTION_PROMOTE:
    dk_tower_promote (sim, dk_sim_tower_at (sim, cell), kind_of (sim, command));
    break;
  case DK_ACTION_RALLY:
    dk_soldiers_rally (sim, dk_sim_tower_at (sim, cell), command->to);
    break;
  case DK_ACTION_CAST:
    cast (sim, spell_of (sim, command), cell);
    break;
  case DK_ACTION_MOVE:
    dk_dragon_move (sim);
    break;
  case DK_ACTION_AIM:
    dk_dragon_aim (sim, command->x, command->y);
    break;
  case DK_N_ACTIONS:
    break;
  }
  return DK_ACCEPTED;
}

DkRefusal
dk_sim_try (DkSim *sim, const DkCommand *command, gboolean *matters)
{
  const DkDragon before = sim->game.dragon, *after = &sim->game.dragon;
  const DkRefusal refusal = dk_sim_command (sim, command);

  *matters = refusal == DK_ACCEPTED &&
             ((command->action != DK_ACTION_FLY && command->action != DK_ACTION_AIM) ||
              before.speed_x != after->speed_x || before.speed_y != after->speed_y ||
              before.facing != after->facing || before.attacks != after->attacks ||
              !dk_cell_equal (before.sight, after->sight));
  return refusal;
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
      [DK_REFUSED_PROMOTION] = N_ ("This tower cannot become that."),
      [DK_REFUSED_RALLY] = N_ ("Soldiers rally on a route within their tower’s range."),
      [DK_REFUSED_SPELL] = N_ ("That spell cannot be cast here."),
      [DK_REFUSED_NOT_READY] = N_ ("It is not ready yet."),
      [DK_REFUSED_CLASSIC] = N_ ("A classic game cannot do that."),
      [DK_REFUSED_ROLE] = N_ ("That is for the other player."),
  };

  return _ (messages[refusal]);
}
