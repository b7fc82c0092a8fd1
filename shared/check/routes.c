#include "check/routes.h"

#include "check/legs.h"

#define SCAN_BLOCK 64

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const DkCell *one = a, *other = b;

  return one->y != other->y ? one->y - other->y : one->x - other->x;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  const int one = ((const DkRoute *) a)->spawn, other = ((const DkRoute *) b)->spawn;
  const int order = (one > other) - (one < other);

  return order != 0 ? order
                    : compare_cells (&((const DkRoute *) a)->start, &((const DkRoute *) b)->start);
}

static void
add_flag (DkRoutes *routes, DkCell cell, gint32 flag)
{
  DkRoute route = {.spawn = flag, .start = cell};

  if (flag == DK_FLAG_HOME)
    g_array_append_val (routes->homes, cell);
  else if (flag > 0)
    g_array_append_val (routes->routes, route);
}

/* Makes new lists of routes and homes, from those of @old outside @region and the flags in it. */
static void
find_flags (DkRoutes *routes, const DkRoutes *old, const DkMap *map, DkRegion region)
{
  routes->routes = g_array_new (FALSE, FALSE, sizeof (DkRoute));
  routes->homes = g_array_new (FALSE, FALSE, sizeof (DkCell));
  for (guint i = 0; i < old->routes->len; i++)
    if (!dk_region_contains (region, dk_routes_get (old, i)->start))
      add_flag (routes, dk_routes_get (old, i)->start, dk_routes_get (old, i)->spawn);
  for (guint i = 0; i < old->homes->len; i++)
    if (!dk_region_contains (region, g_array_index (old->homes, DkCell, i)))
      add_flag (routes, g_array_index (old->homes, DkCell, i), DK_FLAG_HOME);

  for (int y = region.y; y < region.y + region.height; y++) {
    const gint32 *flags = map->layers[DK_LAYER_FLAG] + y * map->width;

    for (int start = region.x; start < region.x + region.width; start += SCAN_BLOCK) {
      int end = MIN (start + SCAN_BLOCK, region.x + region.width);
      gint32 all = -1;

      /* Flags are rare, and this vectorises: the sign survives only if none is set. */
      for (int x = start; x < end; x++)
        all &= flags[x];
      for (int x = start; all >= 0 && x < end; x++)
        add_flag (routes, (DkCell){x, y}, flags[x]);
    }
  }
  g_array_sort (routes->routes, compare_starts);
  g_array_sort (routes->homes, compare_cells);
}

/* The corners of some cells. */
typedef struct {
  DkCell low, high;
} Span;

static const Span no_span = {{G_MAXINT, G_MAXINT}, {-1, -1}};

static inline void
span_add (Span *span, DkCell cell)
{
  span->low = (DkCell){MIN (span->low.x, cell.x), MIN (span->low.y, cell.y)};
  span->high = (DkCell){MAX (span->high.x, cell.x), MAX (span->high.y, cell.y)};
}

static DkRegion
span_region (Span span)
{
  return span.high.x < 0 ? (DkRegion){0} : dk_region_between (span.low, span.high);
}

/* While routes are walked again, `visits` holds minus the spawn number of a cell's former owner. */
typedef struct {
  DkRoutes *routes;
  const DkMap *map;
  int visited; /* how many cells in all */
  Span members, passed;
} Trace;

static void
add_leg (DkRoutes *routes, int route, DkCell from, DkDirection exit)
{
  const DkLeg leg = {.route = route, .from = from, .exit = exit};

  g_array_append_val (routes->legs, leg);
}

/* Open ground is measured only once a route comes to it. */
static DkDirection
steer (Trace *trace, int index)
{
  DkRoutes *routes = trace->routes;

  if (routes->links == NULL) {
    routes->links = dk_links_new (trace->map, routes->rules);
    routes->steps = dk_distances_measure (routes->links);
  }
  routes->first_open = MIN (routes->first_open, trace->visited - 1);
  return dk_distances_steer ((DkDistances){routes->links, routes->steps}, index);
}

static inline void
visit (Trace *trace, DkCell cell, int index, int spawn)
{
  gint32 *visits = trace->routes->visits;

  if (visits[index] == 0)
    span_add (&trace->members, cell);
  else if (visits[index] < 0 && visits[index] != -spawn)
    span_add (&trace->passed, cell);
  ((gint32 *) trace->routes->cells->data)[trace->visited++] = index;
  if (visits[index] <= 0)
    visits[index] = trace->visited;
}

/* Walks on from @cell, which it comes to with @heading, and leaves @cell where the leg stops. */
static DkRouteEnd
walk (Trace *trace, int spawn, DkCell *at, DkDirection heading)
{
  const DkMap map = *trace->map;
  const gint32 *visits = trace->routes->visits;
  DkCell cell = *at;

  for (;;) {
    const int index = dk_map_index (&map, cell);
    const gboolean home = map.layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME;
    gint32 way = map.layers[DK_LAYER_DIRECTION][index];

    *at = cell;
    if (visits[index] > 0 && (way != DK_WAY_CROSSING || home))
      return DK_ROUTE_JOINS;
    visit (trace, cell, index, spawn);
    if (home)
      return DK_ROUTE_REACHES_HOME;
    if (G_UNLIKELY (way > DK_DIRECTION_RIGHT)) {
      /* Nothing points at `cell`, which so stays in registers. */
      DkTunnel tunnel = {.mouth = cell, .place = trace->visited - 1};

      if (dk_way_code (way) == DK_WAY_TUNNEL &&
          dk_tunnel_find_end (trace->map, cell, &tunnel.far)) {
        g_array_append_val (trace->routes->tunnels, tunnel);
        cell = tunnel.far;
        heading = DK_DIRECTION_NONE;
        continue;
      }
      if (dk_way_open_exits (way) != 0)
        return DK_ROUTE_FORKS;
      way = way == DK_WAY_CROSSING ? heading : way == DK_WAY_OPEN ? steer (trace, index) : 0;
    }
    heading = way;
    /* Branches, which the processor predicts: a step worked out from the arrow waits for it. */
    if (way == DK_DIRECTION_RIGHT && cell.x + 1 < map.width)
      cell.x++;
    else if (way == DK_DIRECTION_LEFT && cell.x > 0)
      cell.x--;
    else if (way == DK_DIRECTION_DOWN && cell.y + 1 < map.height)
      cell.y++;
    else if (way == DK_DIRECTION_UP && cell.y > 0)
      cell.y--;
    else
      return dk_direction_is_arrow (way) ? DK_ROUTE_LEAVES_MAP : DK_ROUTE_DEAD_END;
  }
}

/* Walks the leg at @index, from its start or, if it has cells already, from @resume. */
static void
trace_leg (Trace *trace, int index, DkCell resume)
{
  DkRoutes *routes = trace->routes;
  DkLeg leg = *dk_routes_leg (routes, index);

  leg.legs_before = routes->legs->len;
  leg.next = leg.n_next = leg.skipped = 0;
  leg.at = trace->visited > leg.first ? resume : dk_cell_step (leg.from, leg.exit);
  if (dk_map_contains (trace->map, leg.at)) {
    leg.stop = walk (trace, dk_routes_get (routes, leg.route)->spawn, &leg.at, leg.exit);
  } else {
    leg.stop = DK_ROUTE_LEAVES_MAP;
    leg.at = leg.from;
  }
  leg.n_owned = trace->visited - leg.first;
  if (leg.stop == DK_ROUTE_JOINS) {
    const int place = routes->visits[dk_map_index (trace->map, leg.at)] - 1;

    leg.next = dk_routes_leg_at (routes, index + 1, place);
    leg.n_next = 1;
    leg.skipped = place - dk_routes_leg (routes, leg.next)->first;
  } else if (leg.stop == DK_ROUTE_FORKS) {
    const DkExits exits =
        dk_way_open_exits (dk_way_at_widest (trace->map, trace->routes->rules, leg.at));

    leg.next = routes->legs->len;
    DK_FOR_EXITS (exit, exits)
      add_leg (routes, leg.route, leg.at, exit);
    leg.n_next = (int) routes->legs->len - leg.next;
  }
  *dk_routes_leg (routes, index) = leg;
}

/* The first place in `cells` that lies in @region, or the number of places. */
static int
first_place_in (const DkRoutes *routes, const DkMap *map, DkRegion region)
{
  guint32 first = routes->cells->len;

  for (int y = region.y; first > 0 && y < region.y + region.height; y++)
    for (int x = region.x; x < region.x + region.width; x++)
      first = MIN (first, (guint32) routes->visits[y * map->width + x] - 1);
  return (int) first;
}

/* The place to walk on from after a change at @place: one that needs no heading. */
static int
find_resumption (const DkRoutes *routes, const DkMap *map, int place, const DkLeg *leg)
{
  while (place > leg->first &&
         map->layers[DK_LAYER_DIRECTION][g_array_index (routes->cells, gint32, place)] ==
             DK_WAY_CROSSING)
    place--;
  return place;
}

/* Takes the cells from @place on away from their owners. */
static void
disown (const DkRoutes *old, int place)
{
  const gint32 *cells = (gint32 *) old->cells->data;

  while (old->tunnels->len > 0 &&
         g_array_index (old->tunnels, DkTunnel, old->tunnels->len - 1).place >= place)
    g_array_set_size (old->tunnels, old->tunnels->len - 1);
  for (guint i = 0; i < old->routes->len; i++) {
    const DkRoute route = *dk_routes_get (old, i);

    for (; place < route.first + route.n_owned; place++)
      if (old->visits[cells[place]] == place + 1)
        old->visits[cells[place]] = -route.spawn;
  }
}

/* Drops what is known from @place on, or from the first of @old's routes that @routes has not.
 * Returns the first leg to walk, which is past the last if a new route comes next. */
static int
cut (DkRoutes *routes, const DkRoutes *old, const DkMap *map, int *place)
{
  guint same = 0;

  while (same < MIN (routes->routes->len, old->routes->len) &&
         compare_starts (dk_routes_get (old, same), dk_routes_get (routes, same)) == 0) {
    g_array_index (routes->routes, DkRoute, same) = *dk_routes_get (old, same);
    same++;
  }

  const gboolean all = same == old->routes->len;
  const int end = all ? (int) old->cells->len : dk_routes_get (old, same)->first;
  if (*place >= end) {
    *place = end;
    g_array_set_size (routes->legs,
                      all ? routes->legs->len : (guint) dk_routes_get (old, same)->first_leg);
    return (int) routes->legs->len;
  }

  const int index = dk_routes_leg_at (routes, routes->legs->len, *place);
  *place = find_resumption (routes, map, *place, dk_routes_leg (routes, index));
  g_array_set_size (routes->legs, dk_routes_leg (routes, index)->legs_before);
  return index;
}

/* Walks the legs from @index on, and then the routes that have none yet. */
static void
trace_from (Trace *trace, int index, DkCell resume)
{
  DkRoutes *routes = trace->routes;

  for (gboolean begun = index < (int) routes->legs->len;; index++, begun = FALSE) {
    if (index == (int) routes->legs->len) {
      const guint next = index > 0 ? dk_routes_leg (routes, index - 1)->route + 1 : 0;

      if (next == routes->routes->len)
        return;
      g_array_index (routes->routes, DkRoute, next).first = trace->visited;
      g_array_index (routes->routes, DkRoute, next).first_leg = index;
      add_leg (routes, (int) next, dk_routes_get (routes, next)->start, DK_DIRECTION_NONE);
    }
    if (!begun)
      dk_routes_leg (routes, index)->first = trace->visited;
    trace_leg (trace, index, resume);

    DkRoute *route = &g_array_index (routes->routes, DkRoute, dk_routes_leg (routes, index)->route);
    route->n_owned = trace->visited - route->first;
  }
}

static void
forget_open_ground (DkRoutes *routes)
{
  g_clear_pointer (&routes->links, dk_links_free);
  g_clear_pointer (&routes->steps, g_free);
}

DkRerouting
dk_routes_update (DkRoutes *routes, const DkMap *map, DkRegion region)
{
  const DkRoutes old = *routes;
  Trace trace = {routes, map, first_place_in (routes, map, region), no_span, no_span};
  DkRegion measured = {0};

  if (routes->links != NULL) {
    dk_links_update (routes->links, map, routes->rules, region);
    measured = dk_distances_mend ((DkDistances){routes->links, routes->steps}, region);
    trace.visited = MIN (trace.visited, routes->first_open);
  }
  routes->first_open = G_MAXINT;
  find_flags (routes, &old, map, region);

  const int leg = cut (routes, &old, map, &trace.visited);
  const int n_former = (int) old.cells->len - trace.visited;
  g_autofree gint32 *former = n_former > 0 ? g_memdup2 ((gint32 *) old.cells->data + trace.visited,
                                                        n_former * sizeof *former)
                                           : NULL;

  disown (&old, trace.visited);
  /* Room for a map that is all crossings. Memory that is not written to costs nothing. */
  g_array_set_size (routes->cells, 4 * map->width * map->height + routes->routes->len);
  trace_from (&trace, leg, dk_map_cell (map, n_former > 0 ? former[0] : 0));
  g_array_set_size (routes->cells, trace.visited);
  for (int i = 0; i < n_former; i++)
    if (routes->visits[former[i]] < 0) {
      routes->visits[former[i]] = 0;
      span_add (&trace.members, dk_map_cell (map, former[i]));
    }
  dk_legs_sum_up (routes);
  g_array_unref (old.routes);
  g_array_unref (old.homes);

  if (routes->first_open == G_MAXINT)
    forget_open_ground (routes);
  if ((old.links == NULL) != (routes->links == NULL))
    measured = dk_region_of_map (map);

  const DkRegion members = dk_region_union (span_region (trace.members), measured);
  return (DkRerouting){members, dk_region_union (members, span_region (trace.passed))};
}

DkRoutes *
dk_routes_trace (const DkMap *map, const DkRules *rules)
{
  DkRoutes *routes = g_new (DkRoutes, 1);

  *routes = (DkRoutes){
      .routes = g_array_new (FALSE, FALSE, sizeof (DkRoute)),
      .homes = g_array_new (FALSE, FALSE, sizeof (DkCell)),
      .legs = g_array_new (FALSE, FALSE, sizeof (DkLeg)),
      .order = g_array_new (FALSE, FALSE, sizeof (int)),
      .tunnels = g_array_new (FALSE, FALSE, sizeof (DkTunnel)),
      .cells = g_array_new (FALSE, FALSE, sizeof (gint32)),
      .visits = g_new0 (gint32, map->width * map->height),
      .rules = rules != NULL ? dk_rules_ref (rules) : NULL,
  };
  dk_routes_update (routes, map, dk_region_of_map (map));
  return routes;
}

void
dk_routes_free (DkRoutes *routes)
{
  if (routes == NULL)
    return;
  g_array_unref (routes->routes);
  g_array_unref (routes->homes);
  g_array_unref (routes->legs);
  g_array_unref (routes->order);
  g_array_unref (routes->tunnels);
  g_array_unref (routes->cells);
  g_clear_pointer (&routes->rules, dk_rules_unref);
  forget_open_ground (routes);
  g_free (routes->visits);
  g_free (routes);
}
