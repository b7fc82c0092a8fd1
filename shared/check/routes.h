/* Routes: where the arrows lead from each spawn point.
 * A route ends at a home cell, or at the first place an enemy would be stuck. Tracing visits each
 * cell once however many routes share it: a route owns the cells that it reached first, and from
 * where it joins an earlier one it follows that. */
#pragma once

#include "model/map.h"

typedef enum {
  DK_ROUTE_REACHES_HOME,
  DK_ROUTE_DEAD_END,
  DK_ROUTE_LOOP,
  DK_ROUTE_LEAVES_MAP,
} DkRouteEnd;

typedef struct {
  int spawn; /* the spawn point's number */
  DkCell start;
  DkCell last; /* home, the cell with no arrow, the first cell met twice, or the last on the map */
  DkRouteEnd end;
  int length;         /* in cells, both ends counted */
  int first, n_owned; /* its own stretch of `cells` */
} DkRoute;

typedef struct {
  GArray *routes; /* of DkRoute, by spawn number and then reading order */
  GArray *homes;  /* of DkCell, in reading order */
  GArray *cells;  /* of gint32: the map index of each cell on a route, in walking order */
  gint32 *visits; /* for each map cell, its place in `cells` plus 1; 0 off the routes */
} DkRoutes;

/* Linear in the map's size. Only the direction and flag layers matter. */
DkRoutes *dk_routes_trace (const DkMap *map);
/* The smallest regions that hold what an update has changed. */
typedef struct {
  DkRegion members; /* the cells that have come onto the routes or left them */
  DkRegion owners;  /* those, and the cells that have passed to another spawn point's route */
} DkRerouting;

/* Brings @routes up to date with @map, whose arrows and flags have changed only in @region, by
 * walking on from the first place that this touches. */
DkRerouting dk_routes_update (DkRoutes *routes, const DkMap *map, DkRegion region);
void dk_routes_free (DkRoutes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRoutes, dk_routes_free)

static inline const DkRoute *
dk_routes_get (const DkRoutes *routes, guint index)
{
  return &g_array_index (routes->routes, DkRoute, index);
}

/* The route from spawn point @spawn, or NULL. */
const DkRoute *dk_routes_find (const DkRoutes *routes, int spawn);

/* The route that owns the map cell at @index, or NULL off the routes. */
const DkRoute *dk_routes_owner (const DkRoutes *routes, int index);

/* All of @route's cells in walking order, as DkCell. */
GArray *dk_route_cells (const DkRoute *route, const DkMap *map);
