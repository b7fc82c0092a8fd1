#include "play/players/advisor.h"

#include "check/sites.h"
#include "play/players/maze.h"

/* Where shares make fractions of a cell's worth, it is counted in hundredths. */
#define FINE_WORTH 100

struct DkAdvisor {
  DkBoard *board;
  const DkMaze *maze;
  DkMaze *own_maze;
  guint built; /* of the maze's cells */
  int price, reach;
  int *half_widths; /* of the range's circle, by distance in rows */
  gint64 *worths;   /* by node */
  gint64 *scores;
  guint8 *is_free;
  int *best_in_row; /* the column of each row's first highest score */
};

/* The columns of @row that are in range of @centre; FALSE when the row is off the map. */
static gboolean
span (const DkAdvisor *advisor, DkCell centre, int row, int *first, int *last)
{
  int half = advisor->half_widths[ABS (row - centre.y)];

  *first = MAX (0, centre.x - half);
  *last = MIN (advisor->board->width - 1, centre.x + half);
  return row >= 0 && row < advisor->board->height;
}

/* Each row `y` in range of @centre, with its `first` and `last` column. */
#define FOR_ROWS_IN_RANGE(advisor, centre)                                                         \
  for (int y = (centre).y - (advisor)->reach, first, last; y <= (centre).y + (advisor)->reach;     \
       y++)                                                                                        \
    if (span (advisor, centre, y, &first, &last))

static void
find_best_in_rows (DkAdvisor *advisor, int top, int bottom)
{
  int width = advisor->board->width;

  for (int y = MAX (0, top); y <= MIN (bottom, advisor->board->height - 1); y++) {
    const gint64 *row = &advisor->scores[y * width];
    int best = 0;

    for (int x = 1; x < width; x++)
      if (row[x] > row[best])
        best = x;
    advisor->best_in_row[y] = best;
  }
}

/* Cell i of a route of n has n - 1 - i steps left, so a node's worth follows from how many routes
 * pass it and their total length. */
static void
weigh_nodes (DkAdvisor *advisor, DkFavour favour)
{
  const DkBoard *board = advisor->board;
  const DkFlow *flow = &advisor->maze->flow;
  g_autofree double *routes = g_new0 (double, board->n_nodes);
  g_autofree double *lengths = g_new0 (double, board->n_nodes);

  for (guint r = 0; r < board->routes->routes->len; r++) {
    const int start = dk_board_start_node (board, r);

    routes[start] += 1;
    lengths[start] += dk_flow_steps (flow, start) + 1;
  }
  dk_flow_down (flow, flow->count, routes);
  dk_flow_down (flow, flow->count, lengths);
  for (int i = 0; i < flow->count; i++) {
    const int node = flow->order[i], steps = dk_flow_steps (flow, node);
    const double worth = favour == DK_FAVOUR_START ? routes[node] * (steps + 1)
                                                   : lengths[node] - routes[node] * steps;

    if (node < board->n_cell_nodes && board->ways[node].ticks == 0)
      advisor->worths[node] = llround (worth * (board->has_ways ? FINE_WORTH : 1));
  }
}

/* Marks where each node's circle starts and ends in each row, then sums along the rows. */
static void
score_sites (DkAdvisor *advisor, const DkTowerKind *kind)
{
  const DkBoard *board = advisor->board;

  for (int i = 0; i < advisor->maze->flow.count; i++) {
    const int node = advisor->maze->flow.order[i];
    DkCell cell = dk_node_cell (&board->nodes[node]);

    FOR_ROWS_IN_RANGE (advisor, cell) {
      advisor->scores[y * board->width + first] += 5 * advisor->worths[node];
      if (last + 1 < board->width)
        advisor->scores[y * board->width + last + 1] -= 5 * advisor->worths[node];
    }
  }
  for (int y = 0, i = 0; y < board->height; y++) {
    gint64 sum = 0;

    for (int x = 0; x < board->width; x++, i++) {
      sum += advisor->scores[i];
      advisor->is_free[i] = sum > 0 &&
                            dk_site_takes (dk_site_at (board->level, (DkCell){x, y}), kind) &&
                            !dk_maze_needs (advisor->maze, (DkCell){x, y});
      advisor->scores[i] = advisor->is_free[i] ? sum : 0;
    }
  }
}

DkAdvisor *
dk_advisor_new_in (const DkMaze *maze, int kind, DkFavour favour)
{
  const DkBoard *board = maze->flow.board;
  const DkTowerStats *stats = &board->towers[kind][0];
  DkAdvisor *advisor = g_new (DkAdvisor, 1);
  int reach = stats->range / DK_TILE, cells = board->width * board->height;

  *advisor = (DkAdvisor){.board = dk_board_ref (board),
                         .maze = maze,
                         .price = stats->price,
                         .reach = reach,
                         .half_widths = g_new (int, reach + 1),
                         .worths = g_new0 (gint64, board->n_nodes),
                         .scores = g_new0 (gint64, cells),
                         .is_free = g_new (guint8, cells),
                         .best_in_row = g_new (int, board->height)};
  for (int dy = 0, dx = reach; dy <= reach; dy++) {
    while (dk_square (dx * DK_TILE, dy * DK_TILE) > dk_square (stats->range, 0))
      dx--;
    advisor->half_widths[dy] = dx;
  }
  weigh_nodes (advisor, favour);
  score_sites (advisor, &board->rules->towers[kind]);
  find_best_in_rows (advisor, 0, board->height - 1);
  return advisor;
}

DkAdvisor *
dk_advisor_new (const DkBoard *board, int kind, DkFavour favour)
{
  DkMaze *maze = dk_maze_new (board);
  DkAdvisor *advisor = dk_advisor_new_in (maze, kind, favour);

  advisor->own_maze = maze;
  return advisor;
}

void
dk_advisor_free (DkAdvisor *advisor)
{
  if (advisor == NULL)
    return;
  dk_maze_free (advisor->own_maze);
  dk_board_unref (advisor->board);
  g_free (advisor->half_widths);
  g_free (advisor->worths);
  g_free (advisor->scores);
  g_free (advisor->is_free);
  g_free (advisor->best_in_row);
  g_free (advisor);
}

const gint64 *
dk_advisor_get_scores (const DkAdvisor *advisor)
{
  return advisor->scores;
}

/* The route cell @cell has one more tower on it. */
static void
devalue (DkAdvisor *advisor, DkCell cell, gint64 loss)
{
  FOR_ROWS_IN_RANGE (advisor, cell)
    for (int i = y * advisor->board->width + first, x = first; x <= last; x++, i++)
      advisor->scores[i] -= advisor->is_free[i] * loss;
}

gint64
dk_advisor_pick (DkAdvisor *advisor, DkCell *site)
{
  const DkBoard *board = advisor->board;
  gint64 best = 0;

  for (int y = 0; y < board->height; y++) {
    gint64 score = advisor->scores[y * board->width + advisor->best_in_row[y]];

    if (score > best) {
      best = score;
      *site = (DkCell){advisor->best_in_row[y], y};
    }
  }
  if (advisor->built < advisor->maze->cells->len) {
    *site = g_array_index (advisor->maze->cells, DkCell, advisor->built++);
    best = MAX (1, advisor->scores[site->y * board->width + site->x]);
  }
  if (best == 0)
    return 0;
  advisor->is_free[site->y * board->width + site->x] = FALSE;
  advisor->scores[site->y * board->width + site->x] = 0;
  FOR_ROWS_IN_RANGE (advisor, *site)
    for (int x = first; x <= last; x++)
      DK_FOR_NODES (node, board, dk_board_node_at (board, x, y))
        if (advisor->worths[node] > 0)
          devalue (advisor, (DkCell){x, y}, 4 * advisor->worths[node]);
  find_best_in_rows (advisor, site->y - 2 * advisor->reach, site->y + 2 * advisor->reach);
  return best;
}

GArray *
dk_advisor_spend (DkAdvisor *advisor, gint64 budget)
{
  GArray *sites = g_array_new (FALSE, FALSE, sizeof (DkCell));

  for (DkCell site; budget >= advisor->price && dk_advisor_pick (advisor, &site) > 0;
       budget -= advisor->price)
    g_array_append_val (sites, site);
  return sites;
}
