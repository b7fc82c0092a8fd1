/* From a map's links to the board's nodes. */
#include "check/legs.h"
#include "sim/tables.h"

typedef struct {
  DkBoard *board;
  GArray *nodes, *ways;
} Baking;

static DkDistances
empty_field (const DkBoard *board)
{
  return (DkDistances){board->links, board->steps};
}

static void
add_node (Baking *baking, int index, DkDirection exit, DkNodeWay way)
{
  const DkCell cell = dk_map_cell (baking->board->level->map, index);
  const DkCell step = dk_cell_step ((DkCell){0, 0}, exit);
  const DkNode node = {.x = cell.x,
                       .y = cell.y,
                       .dx = step.x,
                       .dy = step.y,
                       .steps = way.run + baking->board->steps[way.to]};

  g_array_append_val (baking->nodes, node);
  g_array_append_val (baking->ways, way);
}

static gboolean
is_taken (const DkBoard *board, int index, DkDirection exit)
{
  int run;

  if (dk_distances_by (empty_field (board), index, exit) == DK_NO_WAY)
    return FALSE;
  if (dk_links_kind (board->links, index) != DK_LINK_CROSSING)
    return board->steps[index] < DK_NO_WAY;

  const int behind = dk_links_behind (board->links, index, exit, &run);
  return behind >= 0 && board->steps[behind] < DK_NO_WAY &&
         (board->has_open_ground || board->routes->visits[behind] > 0);
}

static void
add_cell (Baking *baking, int index)
{
  DkBoard *board = baking->board;
  const int kind = dk_links_kind (board->links, index), first = (int) baking->nodes->len;
  const gint32 value = board->level->map->layers[DK_LAYER_DIRECTION][index];

  if (board->first_node[index] >= 0)
    return;
  if (kind == DK_LINK_HOME)
    add_node (baking, index, DK_DIRECTION_NONE, (DkNodeWay){.to = index});
  else if (kind == DK_LINK_TUNNEL && board->steps[index] < DK_NO_WAY)
    add_node (baking, index, DK_DIRECTION_NONE,
              (DkNodeWay){.to = dk_links_far (board->links, index),
                          .run = 1,
                          .ticks = MAX (1, dk_ticks (dk_way_unpack (value).seconds))});
  DK_FOR_EXITS (exit, board->links->cells[index]) {
    DkNodeWay way = {0};

    way.to = dk_links_ahead (board->links, index, exit, &way.run);
    if (dk_way_is_fork (dk_way_code (value)))
      way.share = (gint32) MAX (1, dk_thousandths (dk_way_unpack (value).shares[exit]));
    if (is_taken (board, index, exit))
      add_node (baking, index, exit, way);
  }
  if ((int) baking->nodes->len == first)
    return;
  board->first_node[index] = first;
  board->has_ways |= kind != DK_LINK_HOME && value > DK_DIRECTION_RIGHT;
  g_array_index (baking->nodes, DkNode, baking->nodes->len - 1).is_last = TRUE;
}

/* The node that a walker takes on the cell at @index, if it has no choice. */
static int
find_next (const Baking *baking, int index, const DkNode *from)
{
  const DkBoard *board = baking->board;
  const DkNode *nodes = (const DkNode *) baking->nodes->data;
  int next = board->first_node[index];

  if (dk_links_kind (board->links, index) == DK_LINK_CROSSING) {
    while (nodes[next].dx != from->dx || nodes[next].dy != from->dy)
      next++;
    return next;
  }
  return nodes[next].is_last ? next : DK_NODE_CHOICE;
}

static void
link_nodes (Baking *baking)
{
  const DkBoard *board = baking->board;

  for (guint i = 0; i < baking->nodes->len; i++) {
    DkNode *node = &g_array_index (baking->nodes, DkNode, i);
    const DkNodeWay *way = &g_array_index (baking->ways, DkNodeWay, i);
    const int ahead =
        way->run > 1 ? (node->y + node->dy) * board->width + node->x + node->dx : way->to;

    node->next = way->run == 0 ? DK_NODE_HOME : find_next (baking, ahead, node);
  }
}

static void
add_entries (Baking *baking)
{
  DkBoard *board = baking->board;

  board->starts = g_new (gint32, board->routes->routes->len);
  for (guint route = 0; route < board->routes->routes->len; route++) {
    const int index = dk_map_index (board->level->map, dk_routes_get (board->routes, route)->start);

    board->starts[route] = board->first_node[index];
    if (g_array_index (baking->nodes, DkNode, board->starts[route]).is_last)
      continue;
    board->starts[route] = (gint32) baking->nodes->len;
    add_node (baking, index, DK_DIRECTION_NONE, (DkNodeWay){.to = index, .run = 1});
    g_array_index (baking->nodes, DkNode, board->starts[route]).next = DK_NODE_CHOICE;
  }
}

/* Groups that are sent down a branch count too. A little goes by the shares alone, for the forks
 * that only towers send enemies to. */
static void
measure_forks (DkBoard *board)
{
  const DkRoutes *routes = board->routes;
  g_autofree double *traffic =
      dk_legs_measure_traffic (routes, board->level->map, board->level->waves);

  for (int node = 0; node < board->n_cell_nodes; node++)
    board->ways[node].traffic = 1e-12F * (float) board->ways[node].share;
  for (guint i = 0; i < routes->legs->len; i++) {
    const DkLeg *leg = dk_routes_leg (routes, (int) i);

    DK_FOR_NODES (node, board, dk_board_node_at (board, leg->from.x, leg->from.y))
      if (dk_direction_of (board->nodes[node].dx, board->nodes[node].dy) == leg->exit)
        board->ways[node].traffic += (float) traffic[i];
  }
  for (int first = 0, end = 0; first < board->n_cell_nodes; first = end) {
    float total = 0;

    DK_FOR_NODES (node, board, first) {
      total += board->ways[node].traffic;
      end = node + 1;
    }
    for (int node = first; node < end; node++)
      board->ways[node].traffic =
          board->ways[node].share > 0 ? board->ways[node].traffic / total : 1;
  }
}

void
dk_nodes_bake (DkBoard *board)
{
  const GArray *cells = board->routes->cells;
  const int count = board->width * board->height;
  Baking baking = {board, g_array_sized_new (FALSE, FALSE, sizeof (DkNode), cells->len),
                   g_array_sized_new (FALSE, FALSE, sizeof (DkNodeWay), cells->len)};

  board->links = dk_links_new (board->level->map, board->rules);
  board->steps = dk_distances_measure (board->links);
  board->has_open_ground = board->routes->links != NULL;
  board->first_node = memset (g_new (gint32, count), 0xff, count * sizeof (gint32));
  /* In walking order, which recorded games depend on. Towers can send enemies over all the rest. */
  for (guint i = 0; i < cells->len; i++)
    add_cell (&baking, g_array_index (cells, gint32, i));
  for (int index = 0; board->has_open_ground && index < count; index++)
    add_cell (&baking, index);
  board->n_cell_nodes = (int) baking.nodes->len;
  link_nodes (&baking);
  add_entries (&baking);
  board->n_nodes = (int) baking.nodes->len;
  board->nodes = (DkNode *) g_array_free (baking.nodes, FALSE);
  board->ways = (DkNodeWay *) g_array_free (baking.ways, FALSE);
  if (board->has_ways)
    measure_forks (board);
}

int
dk_node_list_next (const DkBoard *board, const gint32 *steps, int node, int *count)
{
  const int next = board->nodes[node].next;

  *count = next != DK_NODE_HOME;
  if (next != DK_NODE_CHOICE)
    return next;

  const int to = board->ways[node].to;
  int first = board->first_node[to];
  if (board->ways[first].share > 0) {
    while (!board->nodes[first + *count - 1].is_last)
      ++*count;
    return first;
  }
  while (!board->nodes[first].is_last && dk_node_steps (board, steps, first) != steps[to])
    first++;
  return first;
}
