#include "sim/parts.h"

#include <string.h>

#define HOP_TICKS 45

static void
set_due (DkSim *sim)
{
  sim->game.drops_due_at =
      MIN (sim->game.sky_at, sim->drops.count > 0 ? sim->drops.items[0].fades_at : DK_NEVER);
}

static void
remove_drops (DkSim *sim, int index, int count)
{
  sim->drops.count -= count;
  memmove (&sim->drops.items[index], &sim->drops.items[index + count],
           (sim->drops.count - index) * sizeof (DkDrop));
}

/* How far a coin that hops to @side has got: 2 tiles a second sideways, and 3 up against a gravity
 * of 10.2. */
static DkFound
hop_after (int side, int ticks)
{
  const double seconds = in_seconds (MIN (ticks, HOP_TICKS));

  return (DkFound){0, side * dk_distance (2 * seconds),
                   ABS (side) * dk_distance ((10.2 / 2 * seconds - 3) * seconds)};
}

DkFound
dk_drop_locate (const DkSim *sim, const DkDrop *drop)
{
  if (drop->hop == 0)
    return (DkFound){0, drop->x, drop->y};

  const int age = dk_now (sim) - drop->fades_at + dk_ticks (sim->board->rules->level.drop_lifetime);
  const DkFound now = hop_after (drop->hop, age), end = hop_after (drop->hop, HOP_TICKS);
  return (DkFound){0, drop->x - end.x + now.x, drop->y - end.y + now.y};
}

void
dk_drop_add (DkSim *sim, DkDropKind kind, DkFound at, int worth, gboolean from_sky)
{
  int fades_at = dk_now (sim) + dk_ticks (sim->board->rules->level.drop_lifetime);

  const int side = sim->board->classic ? 2 * (int) dk_random_below (&sim->game.random, 2) - 1 : 0;
  const DkFound hop = hop_after (side, HOP_TICKS);

  POOL_APPEND (sim->drops,
               (DkDrop){kind, at.x + hop.x, at.y + hop.y, worth, fades_at, from_sky, (gint8) side});
  set_due (sim);
  EMIT (sim, DK_EVENT_DROPPED, kind, -1, worth, at);
}

void
dk_drops_start (DkSim *sim)
{
  const DkLevelRules *rules = &sim->board->rules->level;

  sim->game.sky_at =
      rules->sky_income > 0 ? dk_now (sim) + dk_ticks (rules->sky_interval) : DK_NEVER;
  set_due (sim);
}

void
dk_drops_run (DkSim *sim)
{
  const DkBoard *board = sim->board;
  int faded = 0;

  while (faded < sim->drops.count && sim->drops.items[faded].fades_at <= dk_now (sim))
    faded++;
  if (faded > 0)
    remove_drops (sim, 0, faded);
  if (dk_now (sim) >= sim->game.sky_at) {
    const DkNode *node = &board->nodes[dk_random_below (&sim->game.random, board->n_cell_nodes)];

    dk_drop_add (sim, DK_DROP_SUN, (DkFound){0, node->x * DK_TILE, node->y * DK_TILE},
                 board->rules->level.sky_income, TRUE);
    dk_drops_start (sim);
  }
  set_due (sim);
}

int
dk_drops_find_sun (const DkSim *sim, DkCell cell)
{
  for (int i = 0; i < sim->drops.count; i++) {
    const DkDrop *drop = &sim->drops.items[i];

    if (drop->kind == DK_DROP_SUN && dk_cell_equal (dk_cell_of (drop->x, drop->y), cell))
      return i;
  }
  return -1;
}

void
dk_drop_collect (DkSim *sim, int index)
{
  DkDrop drop = sim->drops.items[index];

  remove_drops (sim, index, 1);
  dk_sim_earn (sim, drop.worth);
  sim->game.status.coins_collected += drop.worth;
  EMIT (sim, DK_EVENT_COLLECTED, drop.kind, -1, drop.worth, (DkFound){0, drop.x, drop.y});
}
