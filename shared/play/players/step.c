#include "play/players/step.h"

#include "sim/query.h"

static const DkAction actions[] = {
    [DK_STEP_BUILD] = DK_ACTION_BUILD,     [DK_STEP_REPLACE] = DK_ACTION_BUILD,
    [DK_STEP_UPGRADE] = DK_ACTION_UPGRADE, [DK_STEP_UPGRADE_DRAGON] = DK_ACTION_UPGRADE_DRAGON,
    [DK_STEP_SELL] = DK_ACTION_SELL,       [DK_STEP_TARGET] = DK_ACTION_TARGET,
    [DK_STEP_PROMOTE] = DK_ACTION_PROMOTE, [DK_STEP_RALLY] = DK_ACTION_RALLY,
};

static int
upgrade_price (int price)
{
  return price < 0 ? DK_STEP_IMPOSSIBLE : price;
}

/* Events may not have got that far, or may have closed the site. */
static gboolean
is_open_to (const DkSim *sim, const DkStep *step)
{
  return dk_board_of (sim)->events.count == 0 ||
         (dk_sim_offers (sim, DK_SECTION_TOWER, step->kind) &&
          dk_sim_site_at (sim, step->cell) != DK_SITE_NONE);
}

static int
build_price (const DkSim *sim, const DkStep *step)
{
  const int price = dk_tower_stats (sim, step->kind)->price;
  const DkRefusal refusal =
      price <= dk_status (sim)->coins ? dk_ways_judge (sim, step->cell) : DK_ACCEPTED;

  return !is_open_to (sim, step)        ? DK_STEP_IMPOSSIBLE
         : refusal == DK_ACCEPTED       ? price
         : refusal == DK_REFUSED_BLOCKS ? DK_STEP_IMPOSSIBLE
                                        : DK_STEP_LATER;
}

int
dk_step_price (const DkSim *sim, const DkStep *step)
{
  int slot = dk_sim_tower_at (sim, step->cell);

  if (!dk_board_has_action (dk_board_of (sim),
                            step->type == DK_STEP_REPLACE ? DK_ACTION_SELL : actions[step->type]))
    return DK_STEP_IMPOSSIBLE;

  if (step->type <= DK_STEP_REPLACE && !dk_is_in_stock (sim, step->kind))
    return DK_STEP_IMPOSSIBLE;
  switch (step->type) {
  case DK_STEP_BUILD:
    return slot >= 0 ? DK_STEP_IMPOSSIBLE : build_price (sim, step);
  case DK_STEP_REPLACE:
    return slot < 0 || dk_tower (sim, slot)->kind == step->kind || !is_open_to (sim, step)
               ? DK_STEP_IMPOSSIBLE
               : dk_tower_stats (sim, step->kind)->price -
                     dk_tower_refund (sim, dk_tower (sim, slot));
  case DK_STEP_UPGRADE:
    return upgrade_price (dk_tower_stats (sim, step->kind)->upgrade_price);
  case DK_STEP_UPGRADE_DRAGON:
    return upgrade_price (dk_dragon (sim)->mode == DK_DRAGON_OFF ? -1
                                                                 : dk_dragon_upgrade_price (sim));
  case DK_STEP_PROMOTE:
    return slot >= 0 && dk_references_contain (
                            dk_board_of (sim)->rules->towers[dk_tower (sim, slot)->kind].promotions,
                            step->kind)
               ? dk_tower_stats (sim, step->kind)->price
               : DK_STEP_IMPOSSIBLE;
  case DK_STEP_RALLY:
    return dk_sim_allows (sim, &(DkCommand){.action = DK_ACTION_RALLY,
                                            .x = step->cell.x,
                                            .y = step->cell.y,
                                            .to = step->to}) == DK_ACCEPTED
               ? 0
               : DK_STEP_IMPOSSIBLE;
  default:
    return slot < 0 ? DK_STEP_IMPOSSIBLE : 0;
  }
}

int
dk_step_to_commands (const DkBoard *board, const DkStep *step, DkCommand commands[2])
{
  DkCommand command = {step->tick,   actions[step->type], NULL,
                       step->cell.x, step->cell.y,        .to = step->to};
  int count = 0;

  if (step->type == DK_STEP_REPLACE)
    commands[count++] = (DkCommand){step->tick, DK_ACTION_SELL, NULL, command.x, command.y};
  if (step->type == DK_STEP_TARGET)
    command.value = step->kind;
  else if (step->type <= DK_STEP_UPGRADE || step->type == DK_STEP_PROMOTE)
    command.tower = board->rules->towers[step->kind].kind.key;
  commands[count++] = command;
  return count;
}

void
dk_step_take (DkSim *sim, const DkStep *step)
{
  DkCommand commands[2];
  int count = dk_step_to_commands (dk_board_of (sim), step, commands);

  for (int i = 0; i < count; i++)
    dk_sim_command (sim, &commands[i]);
}
