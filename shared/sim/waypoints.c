/* How enemies walk under classic rules: from the centre of one cell to the next, where the rest of
 * the step is lost and a tick is spent *pausing*. A slow can take more than their speed. They are
 * then *backing*: still on their node, at an offset that can fall below 0, so that neither its
 * covers nor its cell find them. */
#include "sim/parts.h"

static gboolean
is_last (const DkSim *sim, const DkEnemy *enemy)
{
  return sim->board->nodes[enemy->node].steps == 1;
}

void
dk_waypoints_arrive (DkSim *sim, DkEnemy *enemy)
{
  enemy->pausing = enemy->offset >= (is_last (sim, enemy) ? DK_TILE / 2 : DK_TILE);
  if (enemy->pausing)
    enemy->offset = DK_TILE;
}

int
dk_waypoints_plan (DkSim *sim, DkEnemy *enemy)
{
  const gint32 room = (is_last (sim, enemy) ? DK_TILE / 2 : DK_TILE) - enemy->offset;
  const gboolean was_backing = enemy->backing;

  if (enemy->pausing)
    enemy->speed = 0;
  else if (sim->board->rules->level.slowing == DK_SLOWING_SUBTRACTS)
    enemy->speed = enemy->pace - enemy->slow * (DK_TILE / DK_TICKS_PER_SECOND) / DK_ONE;
  /* A step that is longer than the way left ends on the waypoint, whichever way it goes. */
  if (DK_TILE - enemy->offset <= -enemy->speed)
    enemy->speed = -enemy->speed;

  enemy->backing = enemy->speed < 0 || enemy->offset < 0;
  sim->game.backing += enemy->backing - was_backing;
  if (enemy->backing && !was_backing)
    dk_towers_rouse (sim);
  return enemy->pausing     ? dk_now (sim) + 1
         : enemy->speed > 0 ? dk_now (sim) + ticks_to_cover (room, enemy->speed)
                            : DK_NEVER;
}

gint64
dk_waypoints_rank (const DkSim *sim, const DkEnemy *enemy)
{
  const DkNode *nodes = sim->board->nodes;
  const gint64 length = nodes[sim->board->starts[enemy->route]].steps;

  return ((gint64) (nodes[enemy->node].steps - 1 + enemy->pausing) << 40) / length;
}
