/* Sums along the routes in linear time, however many routes share a stretch or fork from it.
 * Each function works in place on one number a node, and sees only the first @count of `order`. */
#pragma once

#include "sim/tables.h"

typedef struct {
  const DkBoard *board;
  const gint32 *steps; /* the distance field that it follows; borrowed */
  int *order;          /* the nodes that enemies pass, nearest to home first */
  int count;
} DkFlow;

DkFlow dk_flow_make (const DkBoard *board, const gint32 *steps);
void dk_flow_clear (DkFlow *flow);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFlow, dk_flow_clear)

static inline gint32
dk_flow_steps (const DkFlow *flow, int node)
{
  return dk_node_steps (flow->board, flow->steps, node);
}

/* Gives each node the sum over itself and its share of all that lead to it. */
void dk_flow_down (const DkFlow *flow, int count, double *values);

/* Gives each node the @fire on itself and the rest of its way home. A fork counts as the road with
 * the same risk, where that is 1 / (@base + fire): a weak branch weighs more than a strong one. */
void dk_flow_up (const DkFlow *flow, int count, double *fire, double base);

/* dk_flow_down () for how fast that risk falls with more fire, after dk_flow_up (). */
void dk_flow_down_risk (const DkFlow *flow, int count, double *values, const double *fire,
                        double base);
