/* Where enemies go when they have a choice, and what towers on open ground do to that. */
#include "sim/parts.h"

static void
set_shares (DkSim *sim, int first, const double *shares)
{
  DK_FOR_NODES (node, sim->board, first) {
    const double share =
        shares[dk_direction_of (sim->board->nodes[node].dx, sim->board->nodes[node].dy)];

    sim->shares.items[node] = share > 0 ? (gint32) MAX (1, dk_thousandths (share)) : 0;
    sim->credits.items[node] = 0;
  }
}

void
dk_ways_start (DkSim *sim)
{
  const DkBoard *board = sim->board;

  for (int node = 0; node < board->n_cell_nodes; node++)
    if (board->ways[node].share > 0 && (node == 0 || board->nodes[node - 1].is_last))
      set_shares (sim, node,
                  dk_way_unpack (dk_map_get (board->level->map, DK_LAYER_DIRECTION,
                                             dk_node_cell (&board->nodes[node])))
                      .shares);
}

void
dk_ways_set_gate (DkSim *sim, const DkDeed *gate)
{
  const int first = dk_board_node_at (sim->board, gate->at.x, gate->at.y);

  if (first >= 0 && sim->board->ways[first].share > 0)
    set_shares (sim, first, (const double[]){0, gate->up, gate->down, gate->left, gate->right});
}

/* The exit that is owed most takes the enemy, which spreads the turns evenly. */
static int
deal (DkSim *sim, int first, int count)
{
  gint32 *credits = sim->credits.items, total = 0;
  const gint32 *shares = sim->shares.items;
  int best = first;

  for (int node = first; node < first + count; node++) {
    credits[node] += shares[node];
    total += shares[node];
    if (shares[node] > 0 && (shares[best] == 0 || credits[node] > credits[best]))
      best = node;
  }
  credits[best] -= total;
  return best;
}

int
dk_ways_choose (DkSim *sim, const DkEnemy *enemy)
{
  int count = 0;
  const int first =
      dk_node_list_next (sim->board, dk_steps (sim, enemy->flying), enemy->node, &count);

  if (count == 1)
    return first;
  for (int node = first; node < first + count; node++)
    if (dk_direction_of (sim->board->nodes[node].dx, sim->board->nodes[node].dy) == enemy->branch &&
        sim->shares.items[node] > 0)
      return node;
  return deal (sim, first, count);
}

void
dk_ways_mend (DkSim *sim, DkCell cell)
{
  if (dk_board_is_open (sim->board, cell))
    dk_distances_mend ((DkDistances){sim->board->links, sim->steps.items, sim->tower_at.items},
                       dk_region_between (cell, cell));
}

/* The distance field as it would be with a tower on @cell. Free it. */
static gint32 *
imagine (const DkSim *sim, DkCell cell)
{
  const gsize size = sim->steps.count * sizeof (gint32);
  g_autofree gint32 *blocked = g_memdup2 (sim->tower_at.items, size);
  gint32 *steps = g_memdup2 (sim->steps.items, size);

  blocked[dk_map_index (sim->board->level->map, cell)] = 1;
  dk_distances_mend ((DkDistances){sim->board->links, steps, blocked},
                     dk_region_between (cell, cell));
  return steps;
}

/* From the moment that it sets out for @cell until it is half-way to the next. */
static gboolean
is_on (const DkSim *sim, const DkEnemy *enemy, DkCell cell)
{
  const DkNode *node = &sim->board->nodes[enemy->node];

  return dk_cell_equal ((DkCell){node->x + node->dx, node->y + node->dy}, cell) ||
         (dk_cell_equal (dk_node_cell (node), cell) && dk_enemy_offset (sim, enemy) < DK_TILE / 2);
}

DkRefusal
dk_ways_judge (const DkSim *sim, DkCell cell)
{
  const DkBoard *board = sim->board;
  DkRefusal refusal = DK_ACCEPTED;

  if (!dk_board_is_open (board, cell))
    return DK_ACCEPTED;

  g_autofree gint32 *steps = imagine (sim, cell);
  for (guint route = 0; route < board->routes->routes->len; route++)
    if (dk_node_steps (board, steps, board->starts[route]) >= DK_NO_WAY)
      return DK_REFUSED_BLOCKS;
  for (const DkEnemy *enemy = sim->enemies.items;
       enemy != DK_END (sim->enemies.items, sim->enemies.count); enemy++) {
    if (!enemy->alive || enemy->flying)
      continue;
    if (is_on (sim, enemy, cell))
      return DK_REFUSED_OCCUPIED;
    if (dk_node_steps (board, steps, enemy->node) >= DK_NO_WAY)
      refusal = DK_REFUSED_TRAPS;
  }
  return refusal;
}

static void
add_footsteps (const DkSim *sim, const gint32 *steps, int route, guint8 *seen, GArray *footsteps)
{
  const DkBoard *board = sim->board;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (queue, board->starts[route]);
  for (guint i = 0; i < queue->len; i++) {
    const int at = g_array_index (queue, int, i);
    const DkNode *node = &board->nodes[at];
    const DkFootstep step = {dk_node_cell (node), dk_direction_of (node->dx, node->dy), route};
    int count = 0;

    if (seen[at] || node->next == DK_NODE_HOME ||
        (board->ways[at].share > 0 && sim->shares.items[at] == 0))
      continue;
    seen[at] = TRUE;
    if (at < board->n_cell_nodes)
      g_array_append_val (footsteps, step);
    for (int next = dk_node_list_next (board, steps, at, &count); count-- > 0; next++)
      g_array_append_val (queue, next);
  }
}

GArray *
dk_sim_list_footsteps (const DkSim *sim, const gboolean *routes, const DkCell *tower)
{
  const DkBoard *board = sim->board;
  g_autofree gint32 *imagined =
      tower != NULL && dk_board_is_open (board, *tower) ? imagine (sim, *tower) : NULL;
  const gint32 *steps = imagined != NULL ? imagined : dk_steps (sim, FALSE);
  g_autofree guint8 *seen = g_new0 (guint8, board->n_nodes);
  GArray *footsteps = g_array_new (FALSE, FALSE, sizeof (DkFootstep));

  for (guint route = 0; route < board->routes->routes->len; route++)
    if ((routes == NULL || routes[route]) &&
        dk_node_steps (board, steps, board->starts[route]) < DK_NO_WAY)
      add_footsteps (sim, steps, (int) route, seen, footsteps);
  return footsteps;
}

int
dk_sim_get_route_length (const DkSim *sim, int index)
{
  const DkCell start = dk_routes_get (sim->board->routes, index)->start;

  return dk_steps (sim, FALSE)[dk_map_index (sim->board->level->map, start)] + 1;
}
