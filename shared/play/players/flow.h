/* Sums along the routes in linear time, however many routes share a stretch.
 * The nodes form trees with their roots at home. Each function works in place on one number a node,
 * and sees only the first @count nodes of @order. */
#pragma once

#include "sim/tables.h"

/* The nodes, nearest to home first. Free it. */
int *dk_flow_order (const DkBoard *board);

/* Gives each node the sum over itself and all that lead to it. */
void dk_flow_down (const DkBoard *board, const int *order, int count, double *values);

/* Gives each node the sum over itself and the rest of its way home. */
void dk_flow_up (const DkBoard *board, const int *order, int count, double *values);
