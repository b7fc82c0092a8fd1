/* A maze: where to stand towers on open ground so that the enemies' way grows long.
 * It adds wall after wall, each the straight or slanted one that lengthens the way most for its
 * towers, and keeps the best of a few ideas of how much to prefer long walls. */
#pragma once

#include "play/players/flow.h"

typedef struct DkMaze {
  GArray *cells;  /* of DkCell, in building order. Any of them may be built without the others */
  gint32 *steps;  /* the distance field once all stand; NULL without open ground */
  DkFlow flow;    /* over that */
  guint8 *walked; /* by map cell: open ground that this flow passes; NULL likewise */
} DkMaze;

/* For as many towers as the level's coins will pay for. It borrows @board. */
DkMaze *dk_maze_new (const DkBoard *board);
void dk_maze_free (DkMaze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMaze, dk_maze_free)

/* Whether a tower on @cell would stand in the finished maze's way. */
static inline gboolean
dk_maze_needs (const DkMaze *maze, DkCell cell)
{
  return maze->walked != NULL && maze->walked[cell.y * maze->flow.board->width + cell.x];
}
