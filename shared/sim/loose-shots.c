/* Shots that fly on until they are inside an enemy's box, or at the map's edge. A shot sleeps for
 * as long as nothing can get to it. */
#include "sim/parts.h"

#define HALF_BOX (DK_TILE / 2)
/* Among more enemies than this, a shot looks only so far around. */
#define FEW 24
#define SIGHT (DK_TILE * 3 / 2)
#define WHOLE_MAP (G_MAXINT32 / 4)

/* The moves after which @from, at @speed a move, is on or beyond the centre of an outermost cell.
 */
static double
moves_to_edge (gint32 from, double speed, int cells)
{
  const double last = (cells - 1.0) * DK_TILE;

  if (from + speed <= 0 || from + speed >= last)
    return 1;
  return speed == 0 ? DK_LAST_TICK : ceil ((speed < 0 ? -from : last - from) / speed);
}

void
dk_loose_shot_start (DkSim *sim, int slot)
{
  DkShot *shot = &sim->shots.items[slot];
  const DkBoard *board = sim->board;
  const double speed = board->towers[shot->kind][shot->level].shot_speed;
  const double dx = shot->to_x - shot->from_x, dy = shot->to_y - shot->from_y;
  const double length = sqrt (dx * dx + dy * dy);
  const double vx = length > 0 ? dx * speed / length : speed,
               vy = length > 0 ? dy * speed / length : 0;
  const double across = moves_to_edge (shot->from_x, vx, board->width);
  const double down = moves_to_edge (shot->from_y, vy, board->height);
  const int moves = (int) MIN (across, down);

  shot->to_x = shot->from_x + (gint32) lround (vx * moves);
  shot->to_y = shot->from_y + (gint32) lround (vy * moves);
  shot->lands_at = shot->fired_at + moves;
  dk_timing_wheel_set (SHOT_ALARMS (sim), slot, dk_now (sim), dk_now (sim) + 1);
}

/* Hits come before a tick's moves. */
static DkFound
locate (const DkSim *sim, const DkShot *shot)
{
  const gint64 moves = dk_now (sim) - shot->fired_at - sim->board->rules->level.shots_rest;
  const gint64 all = shot->lands_at - shot->fired_at;

  return (DkFound){-1, shot->from_x + (gint32) ((shot->to_x - shot->from_x) * moves / all),
                   shot->from_y + (gint32) ((shot->to_y - shot->from_y) * moves / all)};
}

static gint32
distance_between (DkFound at, gint32 x, gint32 y)
{
  return MAX (ABS (at.x - x), ABS (at.y - y));
}

/* No enemy can be nearer to @at than this, though it is yet to spawn. */
static gint32
distance_to_spawns (const DkSim *sim, DkFound at)
{
  const DkBoard *board = sim->board;
  gint32 least = board->routes->routes->len > FEW ? 0 : WHOLE_MAP;

  for (guint route = 0; route < board->routes->routes->len && least > 0; route++) {
    const DkNode *start = &board->nodes[board->starts[route]];

    least = MIN (least, distance_between (at, start->x * DK_TILE, start->y * DK_TILE));
  }
  return least;
}

void
dk_loose_shot_look (DkSim *sim, int slot)
{
  const DkShot *shot = &sim->shots.items[slot];
  const DkBoard *board = sim->board;
  const int now = dk_now (sim);

  if (now >= shot->lands_at + board->rules->level.shots_rest) {
    shot_release (sim, slot);
    return;
  }

  const DkFound at = locate (sim, shot);
  gint32 sight = board->top_speed == DK_NEVER ? HALF_BOX
                 : sim->enemies.count > FEW   ? SIGHT
                                              : WHOLE_MAP;

  dk_enemies_in_box (sim, DK_LIST_ALL,
                     (DkBox){at.x - sight, at.y - sight, at.x + sight, at.y + sight});
  for (const DkFound *found = sim->found.items;
       found != DK_END (sim->found.items, sim->found.count); found++) {
    const gint32 distance = distance_between (at, found->x, found->y);

    sight = MIN (sight, distance);
    if (distance <= HALF_BOX && shot_can_reach (sim, shot, found->slot))
      POOL_APPEND (sim->meetings, (DkMeeting){sim->enemies.items[found->slot].id, found->slot, slot,
                                              shot->fired_at});
  }

  const gint64 closing =
      (gint64) board->towers[shot->kind][shot->level].shot_speed + board->top_speed + 1;
  int due = now + (int) ((sight - HALF_BOX + closing - 1) / closing);
  if (due > now + 1 && (due > sim->game.cursor.due_at || sim->game.cursor.due_at == DK_NEVER))
    due = MIN (due, now + (int) ((distance_to_spawns (sim, at) - HALF_BOX) / closing));
  dk_timing_wheel_set (SHOT_ALARMS (sim), slot, now, MIN (due, shot->lands_at + 1));
}

static int
older_first (gconstpointer a, gconstpointer b)
{
  const DkMeeting *one = a, *other = b;

  return one->id != other->id               ? (one->id > other->id) - (one->id < other->id)
         : one->fired_at != other->fired_at ? one->fired_at - other->fired_at
                                            : one->shot - other->shot;
}

/* An enemy that is alive when its turn comes takes every shot that is left in its box. */
void
dk_loose_shots_hit (DkSim *sim)
{
  gboolean takes = FALSE;

  if (sim->meetings.count > 1)
    qsort (sim->meetings.items, sim->meetings.count, sizeof (DkMeeting), older_first);
  for (int i = 0; i < sim->meetings.count; i++) {
    const DkMeeting meeting = sim->meetings.items[i];
    const DkShot shot = sim->shots.items[meeting.shot];
    const gboolean lives = is_still_there (sim, meeting.enemy, meeting.id);

    if (i == 0 || meeting.id != sim->meetings.items[i - 1].id) {
      takes = lives;
      sim->struck = sim->enemies.items[meeting.enemy].kind;
    }
    if (!takes || shot.kind < 0)
      continue;
    shot_release (sim, meeting.shot);
    dk_shot_burst (sim, &shot, locate (sim, &shot), lives ? meeting.enemy : -1);
  }
  sim->meetings.count = 0;
}
