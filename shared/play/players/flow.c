#include "play/players/flow.h"

/* Marks the nodes that enemies pass, and returns the most steps that any has. */
static int
mark_passed (DkFlow *flow, guint8 *passed)
{
  const DkBoard *board = flow->board;
  int furthest = 0;

  for (guint route = 0; route < board->routes->routes->len; route++) {
    const int start = dk_board_start_node (board, (int) route);

    furthest = MAX (furthest, dk_flow_steps (flow, start));
    passed[flow->order[flow->count++] = start] = TRUE;
  }
  for (int i = 0, count = 0; i < flow->count; i++)
    for (int next = dk_node_list_next (board, flow->steps, flow->order[i], &count); count-- > 0;
         next++)
      if (!passed[next])
        passed[flow->order[flow->count++] = next] = TRUE;
  return furthest;
}

DkFlow
dk_flow_make (const DkBoard *board, const gint32 *steps)
{
  DkFlow flow = {board, steps, g_new (int, board->n_nodes)};
  g_autofree guint8 *passed = g_new0 (guint8, board->n_nodes);
  const int furthest = mark_passed (&flow, passed);
  g_autofree int *starts = g_new0 (int, furthest + 2);

  for (int i = 0; i < flow.count; i++)
    starts[dk_flow_steps (&flow, flow.order[i]) + 1]++;
  for (int i = 1; i <= furthest; i++)
    starts[i] += starts[i - 1];
  for (int node = 0; node < board->n_nodes; node++)
    if (passed[node])
      flow.order[starts[dk_flow_steps (&flow, node)]++] = node;
  return flow;
}

void
dk_flow_clear (DkFlow *flow)
{
  g_clear_pointer (&flow->order, g_free);
}

/* The fire on the plain road that is as risky as the @count nodes from @first. */
static double
fire_ahead (const DkFlow *flow, int first, int count, const double *fire, double base)
{
  double risk = 0;

  if (count == 1)
    return fire[first];
  for (int next = first; next < first + count; next++)
    risk += flow->board->ways[next].traffic / (base + fire[next]);
  return 1 / risk - base;
}

void
dk_flow_up (const DkFlow *flow, int count, double *fire, double base)
{
  for (int i = 0; i < count; i++) {
    const int node = flow->order[i];
    int next = flow->board->nodes[node].next, exits = next >= 0;

    if (next == DK_NODE_CHOICE)
      next = dk_node_list_next (flow->board, flow->steps, node, &exits);
    if (exits > 0)
      fire[node] += fire_ahead (flow, next, exits, fire, base);
  }
}

void
dk_flow_down_risk (const DkFlow *flow, int count, double *values, const double *fire, double base)
{
  for (int i = count - 1; i >= 0; i--) {
    const int node = flow->order[i];
    int first = flow->board->nodes[node].next, exits = first >= 0;

    if (first == DK_NODE_CHOICE)
      first = dk_node_list_next (flow->board, flow->steps, node, &exits);
    if (exits == 1)
      values[first] += values[node];
    for (int next = first; exits > 1 && next < first + exits; next++) {
      const double weakness =
          fire != NULL ? (base + fire_ahead (flow, first, exits, fire, base)) / (base + fire[next])
                       : 1;

      values[next] += values[node] * flow->board->ways[next].traffic * weakness * weakness;
    }
  }
}

void
dk_flow_down (const DkFlow *flow, int count, double *values)
{
  dk_flow_down_risk (flow, count, values, NULL, 0);
}
