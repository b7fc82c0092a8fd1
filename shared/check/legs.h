/* What follows from the graph of legs, in time linear in their number. */
#pragma once

#include "check/routes.h"
#include "model/waves.h"

/* Works out `order`, and the ends and lengths of all legs and routes. */
void dk_legs_sum_up (DkRoutes *routes);

/* For each leg, the share of all enemies that start along it. Those of @waves count, or where it
 * has none, as many from each spawn point. Free it. */
double *dk_legs_measure_traffic (const DkRoutes *routes, const DkMap *map, const DkWaves *waves);

/* For each leg, the DkExits of all the forks that it leads to. Free it. */
guint8 *dk_legs_list_branches (const DkRoutes *routes);
