#include "play/players/flow.h"

int *
dk_flow_order (const DkBoard *board)
{
  g_autofree int *starts = g_new0 (int, board->n_nodes + 1);
  int *order = g_new (int, board->n_nodes);

  for (int node = 0; node < board->n_nodes; node++)
    starts[board->nodes[node].steps + 1]++;
  for (int steps = 1; steps < board->n_nodes; steps++)
    starts[steps] += starts[steps - 1];
  for (int node = 0; node < board->n_nodes; node++)
    order[starts[board->nodes[node].steps]++] = node;
  return order;
}

void
dk_flow_down (const DkBoard *board, const int *order, int count, double *values)
{
  for (int i = count - 1; i >= 0; i--)
    if (board->nodes[order[i]].next >= 0)
      values[board->nodes[order[i]].next] += values[order[i]];
}

void
dk_flow_up (const DkBoard *board, const int *order, int count, double *values)
{
  for (int i = 0; i < count; i++)
    if (board->nodes[order[i]].next >= 0)
      values[order[i]] += values[board->nodes[order[i]].next];
}
