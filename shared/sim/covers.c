#include "sim/parts.h"

gboolean
dk_cover_find (const DkBoard *board, int kind, DkCell cell, gint32 range, int node, DkCover *cover)
{
  const DkNode *at = &board->nodes[node];
  /* The tower as seen from the node: so far along its direction, and so far to the side. */
  gint64 along = (gint64) ((cell.x - at->x) * at->dx + (cell.y - at->y) * at->dy) * DK_TILE;
  gint64 aside = (gint64) ((cell.x - at->x) * at->dy - (cell.y - at->y) * at->dx) * DK_TILE;
  gint64 low, high;

  if ((at->dx == 0 && at->dy == 0) || ABS (aside) > range)
    return FALSE;
  if (board->rules->towers[kind].aim == DK_AIM_LANE) {
    DkCell lane = dk_cell_step ((DkCell){0, 0}, dk_board_get_lane (board, cell));
    int with_lane = lane.x * at->dx + lane.y * at->dy;

    if (aside != 0 || with_lane == 0)
      return FALSE;
    low = with_lane > 0 ? along : along - range;
    high = low + range;
  } else {
    gint64 half = (gint64) sqrt ((double) ((gint64) range * range - aside * aside));

    low = along - half;
    high = along + half;
  }
  *cover = (DkCover){.node = node, .low = MAX (low, 0), .high = MIN (high, DK_TILE - 1)};
  return cover->low <= cover->high;
}

static int
nearer_home (gconstpointer a, gconstpointer b, gpointer nodes)
{
  return ((const DkNode *) nodes)[((const DkCover *) a)->node].steps -
         ((const DkNode *) nodes)[((const DkCover *) b)->node].steps;
}

void
dk_covers_add (DkSim *sim, int slot)
{
  const DkBoard *board = sim->board;
  DkTower *tower = &sim->towers.items[slot];
  const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
  DkCell cell = {tower->x, tower->y};
  const gint32 range = stats->shoots ? tower_range (sim, tower) : stats->reach;
  DkRegion near = dk_board_around (board, cell, stats->reach > 0 ? range / DK_TILE + 1 : -1);

  tower->first_cover = sim->covers.count;
  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      DK_FOR_NODES (node, board, dk_board_node_at (board, x, y)) {
        DkCover cover;

        if (dk_cover_find (board, tower->kind, cell, range, node, &cover))
          POOL_APPEND (sim->covers, cover);
      }
  tower->n_covers = sim->covers.count - tower->first_cover;
  if (tower->n_covers > 1)
    g_qsort_with_data (&sim->covers.items[tower->first_cover], tower->n_covers, sizeof (DkCover),
                       nearer_home, board->nodes);
  for (int i = tower->first_cover; i < sim->covers.count; i++) {
    DkCover *cover = &sim->covers.items[i];

    cover->tower = slot;
    cover->next_here = sim->nodes.items[cover->node].first_cover;
    sim->nodes.items[cover->node].first_cover = i;
  }
}

/* A stale cover can only wake a tower for nothing, so they are swept up in bulk. */
void
dk_covers_drop (DkSim *sim, int slot)
{
  sim->game.stale_covers += sim->towers.items[slot].n_covers;
  if (2 * sim->game.stale_covers > sim->covers.count)
    dk_covers_rebuild (sim);
}

void
dk_covers_renew (DkSim *sim, int slot)
{
  sim->game.stale_covers += sim->towers.items[slot].n_covers;
  if (2 * sim->game.stale_covers > sim->covers.count)
    dk_covers_rebuild (sim);
  else
    dk_covers_add (sim, slot);
}

void
dk_covers_rebuild (DkSim *sim)
{
  for (int i = 0; i < sim->covers.count; i++)
    sim->nodes.items[sim->covers.items[i].node].first_cover = -1;
  sim->covers.count = sim->game.stale_covers = 0;
  for (int slot = 0; slot < sim->towers.count; slot++)
    if (sim->towers.items[slot].kind >= 0)
      dk_covers_add (sim, slot);
}
