#include "play/players/maze.h"

#include "check/sites.h"

#define MAX_TOWERS 2000
/* Each wall is the best through this many cells of the way, or fewer on a large map. */
#define MOST_SAMPLES 12
/* For each idea, in map cells times walls tried. */
#define MAX_WORK 1.2e7
#define WALLS_THROUGH_A_CELL 13
#define EXPECTED_WALLS 20

typedef struct {
  DkCell start, step;
  int before, after; /* its cells on each side of `start` */
} Wall;

typedef struct {
  const DkBoard *board;
  const guint8 *room; /* by cell */
  int n_cells, towers_left;
  double overhead; /* added to each wall's towers */
  double work;
  gint32 *steps, *blocked, *trial;
  GArray *cells;
} Draft;

static DkCell
wall_cell (Wall wall, int along)
{
  return (DkCell){wall.start.x + along * wall.step.x, wall.start.y + along * wall.step.y};
}

static gboolean
is_free (const Draft *draft, DkCell cell)
{
  const DkMap *map = draft->board->level->map;

  return dk_map_contains (map, cell) && draft->room[dk_map_index (map, cell)] &&
         !draft->blocked[dk_map_index (map, cell)];
}

/* Summed over the routes; -1 if any is blocked. */
static gint64
measure (const DkBoard *board, const gint32 *steps)
{
  gint64 sum = 0;

  for (guint route = 0; route < board->routes->routes->len; route++) {
    const gint32 its = dk_node_steps (board, steps, dk_board_start_node (board, (int) route));

    if (its >= DK_NO_WAY)
      return -1;
    sum += its;
  }
  return sum;
}

static void
mark (Draft *draft, Wall wall, gboolean stands)
{
  for (int along = -wall.before; along <= wall.after; along++)
    draft->blocked[dk_map_index (draft->board->level->map, wall_cell (wall, along))] = stands;
}

static void
raise_wall (Draft *draft, Wall wall, gint32 *steps)
{
  mark (draft, wall, TRUE);
  dk_distances_mend (
      (DkDistances){draft->board->links, steps, draft->blocked},
      dk_region_between (wall_cell (wall, -wall.before), wall_cell (wall, wall.after)));
}

static void
try_wall (Draft *draft, Wall wall, Wall *best, double *best_worth)
{
  const int towers = wall.before + wall.after + 1;

  if (wall.before < 0 || wall.after < 0 || towers > draft->towers_left || draft->work > MAX_WORK)
    return;
  draft->work += draft->n_cells;
  memcpy (draft->trial, draft->steps, draft->n_cells * sizeof (gint32));
  raise_wall (draft, wall, draft->trial);
  mark (draft, wall, FALSE);

  const gint64 gain = measure (draft->board, draft->trial) - measure (draft->board, draft->steps);
  if ((double) gain / (towers + draft->overhead) > *best_worth) {
    *best_worth = (double) gain / (towers + draft->overhead);
    *best = wall;
  }
}

static void
try_walls_through (Draft *draft, DkCell cell, Wall *best, double *best_worth)
{
  static const DkCell slants[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  try_wall (draft, (Wall){cell}, best, best_worth);
  for (gsize i = 0; i < G_N_ELEMENTS (slants); i++) {
    Wall wall = {cell, slants[i]};

    while (is_free (draft, wall_cell (wall, -wall.before - 1)))
      wall.before++;
    while (is_free (draft, wall_cell (wall, wall.after + 1)))
      wall.after++;
    try_wall (draft, (Wall){cell, wall.step, wall.before - 1, wall.after}, best, best_worth);
    try_wall (draft, (Wall){cell, wall.step, wall.before, wall.after - 1}, best, best_worth);
    try_wall (draft, wall, best, best_worth);
  }
}

/* From the way outward, so that each tower has enemies in reach as soon as it stands. */
static void
keep_wall (Draft *draft, Wall wall)
{
  raise_wall (draft, wall, draft->steps);
  draft->towers_left -= wall.before + wall.after + 1;
  for (int out = 0; out <= MAX (wall.before, wall.after); out++) {
    if (out <= wall.after)
      g_array_append_vals (draft->cells, (DkCell[]){wall_cell (wall, out)}, 1);
    if (out > 0 && out <= wall.before)
      g_array_append_vals (draft->cells, (DkCell[]){wall_cell (wall, -out)}, 1);
  }
}

static gboolean
add_wall (Draft *draft)
{
  g_auto (DkFlow) flow = dk_flow_make (draft->board, draft->steps);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (DkCell));
  const guint samples = (guint) CLAMP (
      MAX_WORK / draft->n_cells / WALLS_THROUGH_A_CELL / EXPECTED_WALLS, 2, MOST_SAMPLES);
  double best_worth = 0;
  Wall best = {0};

  for (int i = flow.count; i-- > 0;) {
    const DkCell cell = dk_node_cell (&draft->board->nodes[flow.order[i]]);

    if (is_free (draft, cell))
      g_array_append_val (way, cell);
  }
  for (guint i = 0, count = MIN (samples, way->len); i < count; i++)
    try_walls_through (draft, g_array_index (way, DkCell, (gsize) i * way->len / count), &best,
                       &best_worth);
  if (best_worth > 0)
    keep_wall (draft, best);
  return best_worth > 0;
}

/* Half of what the waves pay comes too late, or goes on upgrades. */
static int
count_towers (const DkBoard *board)
{
  double coins = board->rules->level.coins;
  int cheapest = G_MAXINT;

  for (int w = 0; w < board->n_waves; w++)
    coins += dk_level_wave_coins (board->level, dk_waves_get (board->level->waves, w)) / 2;
  for (int kind = 0; kind < board->rules->n_towers; kind++)
    if (board->rules->towers[kind].kind.allowed)
      cheapest = MIN (cheapest, board->towers[kind][0].price);
  return board->rules->level.endless ? MAX_TOWERS
                                     : (int) MIN (coins / MAX (1, cheapest), MAX_TOWERS);
}

static void
plan (DkMaze *maze, const DkBoard *board)
{
  static const double overheads[] = {1000, 8, 1};
  const int n_cells = board->width * board->height, towers = count_towers (board);
  g_autofree guint8 *room = g_new (guint8, n_cells);
  g_autofree gint32 *trial = g_new (gint32, n_cells);

  DK_REGION_FOREACH (cell, dk_region_of_map (board->level->map))
    room[cell.y * board->width + cell.x] =
        dk_board_is_open (board, cell) && dk_site_at (board->level, cell) == DK_SITE_OPEN;
  for (gsize i = 0; i < G_N_ELEMENTS (overheads); i++) {
    g_autofree gint32 *steps = g_memdup2 (board->steps, n_cells * sizeof (gint32));
    g_autofree gint32 *blocked = g_new0 (gint32, n_cells);
    g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (DkCell));
    Draft draft = {.board = board,
                   .room = room,
                   .n_cells = n_cells,
                   .towers_left = towers,
                   .overhead = overheads[i],
                   .steps = steps,
                   .blocked = blocked,
                   .trial = trial,
                   .cells = cells};

    while (add_wall (&draft))
      continue;
    if (maze->steps == NULL || measure (board, steps) > measure (board, maze->steps)) {
      g_free (maze->steps);
      g_array_unref (maze->cells);
      maze->steps = g_steal_pointer (&steps);
      maze->cells = g_steal_pointer (&cells);
    }
    if (draft.work > MAX_WORK / 2)
      break;
  }
}

DkMaze *
dk_maze_new (const DkBoard *board)
{
  DkMaze *maze = g_new0 (DkMaze, 1);

  maze->cells = g_array_new (FALSE, FALSE, sizeof (DkCell));
  if (board->has_open_ground) {
    plan (maze, board);
    maze->walked = g_new0 (guint8, board->width * board->height);
  }
  maze->flow = dk_flow_make (board, maze->steps != NULL ? maze->steps : board->steps);
  for (int i = 0; maze->walked != NULL && i < maze->flow.count; i++) {
    const DkCell cell = dk_node_cell (&board->nodes[maze->flow.order[i]]);

    maze->walked[cell.y * board->width + cell.x] = dk_board_is_open (board, cell);
  }
  return maze;
}

void
dk_maze_free (DkMaze *maze)
{
  if (maze == NULL)
    return;
  g_array_unref (maze->cells);
  dk_flow_clear (&maze->flow);
  g_free (maze->steps);
  g_free (maze->walked);
  g_free (maze);
}
