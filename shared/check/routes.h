/* Routes: where the ways lead from each spawn point.
 * They form a graph of legs. A leg has no choice in it: it runs from a spawn point or a fork's exit
 * to home, to a fork, into another leg, or to the first place where an enemy would be stuck.
 * Tracing visits each cell once however many routes share it, and a crossing once for each heading.
 */
#pragma once

#include "check/distances.h"

typedef enum {
  DK_ROUTE_REACHES_HOME,
  DK_ROUTE_DEAD_END,
  DK_ROUTE_LOOP,
  DK_ROUTE_LEAVES_MAP,
  /* Only as the `stop` of a leg. */
  DK_ROUTE_FORKS,
  DK_ROUTE_JOINS,
} DkRouteEnd;

typedef struct {
  int spawn; /* the spawn point's number */
  DkCell start;
  /* Those of its first faulty branch, or else of its shortest. `last` is home, the cell with no way
   * on, the first cell met twice, or the last on the map. */
  DkCell last;
  DkRouteEnd end;
  int length, longest; /* in cells, both ends counted */
  int first, n_owned;  /* its own stretch of `cells`: those that it reached first */
  int first_leg;
} DkRoute;

typedef struct {
  int route; /* the index of the one that owns it */
  DkCell from;
  DkDirection exit;   /* from that fork; none where it starts on a spawn point */
  int first, n_owned; /* its stretch of `cells` */
  DkRouteEnd stop;
  DkCell at;        /* where it stops */
  int next, n_next; /* the legs that leave its fork, or the one that it joins */
  int skipped;      /* cells of the joined leg that lie before the joint */
  int legs_before;  /* how many legs were known when its walk began */

  /* From its start to the end of all its branches; see DkRoute. */
  DkCell last;
  DkRouteEnd end;
  int length, longest;
} DkLeg;

typedef struct {
  DkCell mouth, far;
  int place; /* of the mouth, in `cells` */
} DkTunnel;

typedef struct {
  GArray *routes;  /* of DkRoute, by spawn number and then reading order */
  GArray *homes;   /* of DkCell, in reading order */
  GArray *legs;    /* of DkLeg, in the order of `cells` */
  GArray *order;   /* of int: each leg after those that it leads to, loops apart */
  GArray *tunnels; /* of DkTunnel: those on the routes */
  GArray *cells;   /* of gint32: the map index of each cell on a route, in walking order */
  gint32 *visits;  /* for each map cell, its first place in `cells` plus 1; 0 off the routes */

  /* NULL unless a route comes to open ground, which it first does at this place. */
  DkLinks *links;
  gint32 *steps;
  int first_open;
  DkRules *rules;
} DkRoutes;

/* Linear in the map's size. The direction and flag layers matter, and on open ground also the
 * decorations and @rules, which may be NULL. */
DkRoutes *dk_routes_trace (const DkMap *map, const DkRules *rules);

/* Regions that hold what an update has changed. */
typedef struct {
  DkRegion members; /* the cells that have come onto the routes or left them */
  DkRegion owners;  /* those, and the cells that have passed to another spawn point's route */
} DkRerouting;

/* Brings @routes up to date with @map, which has changed only in @region, by walking on from the
 * first place that this touches. */
DkRerouting dk_routes_update (DkRoutes *routes, const DkMap *map, DkRegion region);

void dk_routes_free (DkRoutes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRoutes, dk_routes_free)

static inline const DkRoute *
dk_routes_get (const DkRoutes *routes, guint index)
{
  return &g_array_index (routes->routes, DkRoute, index);
}

static inline DkLeg *
dk_routes_leg (const DkRoutes *routes, int index)
{
  return &g_array_index (routes->legs, DkLeg, index);
}

/* The route from spawn point @spawn, or NULL. */
const DkRoute *dk_routes_find (const DkRoutes *routes, int spawn);

/* The index of the leg that owns @place in `cells`, among the first @count. */
int dk_routes_leg_at (const DkRoutes *routes, int count, int place);

/* The route that owns the map cell at @index, or NULL off the routes. */
const DkRoute *dk_routes_owner (const DkRoutes *routes, int index);

/* Whether the map cell at @index has a way, other than open ground, that no enemy can come to.
 * Towers on open ground can send them down any road that leads home. */
gboolean dk_routes_is_stray (const DkRoutes *routes, const DkMap *map, int index);

/* The directions in which enemies leave @cell before any tower is built. */
DkExits dk_routes_exits (const DkRoutes *routes, const DkMap *map, DkCell cell);
/* Those in which they are walking as they come onto it. */
DkExits dk_routes_entries (const DkRoutes *routes, const DkMap *map, DkCell cell);

/* The cells of @route's shortest or first faulty branch in walking order, as DkCell. */
GArray *dk_route_cells (const DkRoutes *routes, const DkRoute *route, const DkMap *map);
