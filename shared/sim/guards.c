/* Guards: each waits at the end of its route. Once, when an enemy gets there, it rolls back up the
 * route and flattens all that came by it. */
#include "sim/parts.h"

#define SPEED (DK_TILE * 6 / DK_TICKS_PER_SECOND)

/* How far from home the guard of @route is; negative once it has rolled off the route. */
static gint64
way_gone (const DkSim *sim, int route, int tick)
{
  const gint32 since = sim->guards.items[route];
  const gint64 gone = since == 0 ? 0 : (gint64) (tick - since) * SPEED;

  return gone <= (gint64) dk_sim_get_route_length (sim, route) * DK_TILE ? gone : -1;
}

gboolean
dk_guard_steps_in (DkSim *sim, int route)
{
  if (sim->guards.items[route] == 0) {
    sim->guards.items[route] = dk_now (sim);
    sim->game.status.guards_used++;
    EMIT (sim, DK_EVENT_GUARD, 0, route, 0, (DkFound){0});
    dk_pending_add (sim, (DkPending){DK_PENDING_GUARD, .due_at = dk_now (sim), .owner = route});
  }
  return way_gone (sim, route, dk_now (sim)) >= 0;
}

void
dk_guard_roll (DkSim *sim, int route)
{
  const gint64 gone = way_gone (sim, route, dk_now (sim));

  for (int slot = 0; slot < sim->enemies.count; slot++) {
    const DkEnemy *enemy = &sim->enemies.items[slot];

    if (dk_enemy_can_be_hit (enemy) && enemy->route == route &&
        dk_enemy_way_left (sim, enemy) <= gone + DK_TILE / 2)
      dk_enemy_die (sim, slot, DK_SOURCE_OTHER);
  }
  if (gone >= 0)
    dk_pending_add (
        sim, (DkPending){DK_PENDING_GUARD, .due_at = dk_now (sim) + PULSE_TICKS, .owner = route});
}

gboolean
dk_sim_get_guard (const DkSim *sim, int route, double ahead, DkGuardInfo *info)
{
  const DkBoard *board = sim->board;
  const gint32 *steps = dk_steps (sim, FALSE);

  if (route >= sim->guards.count || way_gone (sim, route, dk_now (sim)) < 0)
    return FALSE;

  const int speed = sim->guards.items[route] != 0 ? SPEED : 0;
  const double from_home =
      0.6 + ((double) way_gone (sim, route, dk_now (sim)) + ahead * speed) / DK_TILE;
  int node = board->starts[route];

  for (int count = 0; dk_node_steps (board, steps, node) - 1 > from_home;)
    node = dk_node_list_next (board, steps, node, &count);

  const DkNode *at = &board->nodes[node];
  const double along = dk_node_steps (board, steps, node) - from_home;
  *info = (DkGuardInfo){at->x + 0.5 + at->dx * along, at->y + 0.5 + at->dy * along, speed > 0};
  return TRUE;
}
