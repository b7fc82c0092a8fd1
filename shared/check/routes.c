#include "check/routes.h"

#define SCAN_BLOCK 64

static int
compare_routes (gconstpointer a, gconstpointer b)
{
  int one = ((const DkRoute *) a)->spawn, other = ((const DkRoute *) b)->spawn;

  return (one > other) - (one < other);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const DkCell *one = a, *other = b;

  return one->y != other->y ? one->y - other->y : one->x - other->x;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  int order = compare_routes (a, b);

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

/* The route among the first @count that owns @place in `cells`. */
static const DkRoute *
owner_of (const DkRoutes *routes, guint count, int place)
{
  guint low = 0, high = count;

  while (high - low > 1) {
    guint middle = (low + high) / 2;

    if (dk_routes_get (routes, middle)->first <= place)
      low = middle;
    else
      high = middle;
  }
  return dk_routes_get (routes, low);
}

/* Ends the route at @index, which has come to the visited @cell. */
static void
join (DkRoutes *routes, const DkMap *map, guint index, DkCell cell)
{
  DkRoute *route = &g_array_index (routes->routes, DkRoute, index);
  int place = routes->visits[dk_map_index (map, cell)] - 1;

  if (place >= route->first) {
    route->end = DK_ROUTE_LOOP;
    route->last = cell;
    route->length = route->n_owned;
    return;
  }

  const DkRoute *owner = owner_of (routes, index, place);
  int ring = routes->visits[dk_map_index (map, owner->last)] - 1;
  /* A route that enters a ring goes all the way round it, back to where it came in. */
  gboolean on_ring = owner->end == DK_ROUTE_LOOP && ring >= owner->first && place >= ring;

  route->end = owner->end;
  route->last = on_ring ? cell : owner->last;
  route->length = route->n_owned + owner->length - ((on_ring ? ring : place) - owner->first);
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

/* Follows the route at @route_index from @cell, the next after those that it has already. */
static Trace
walk (Trace trace, guint route_index, DkCell cell)
{
  DkRoute *route = &g_array_index (trace.routes->routes, DkRoute, route_index);
  gint32 *cells = (gint32 *) trace.routes->cells->data, *visits = trace.routes->visits;
  const DkMap map = *trace.map;
  const int own = -route->spawn;
  DkRouteEnd end;

  for (;;) {
    int index = dk_map_index (&map, cell);
    gint32 direction = map.layers[DK_LAYER_DIRECTION][index];

    if (visits[index] > 0) {
      route->n_owned = trace.visited - route->first;
      join (trace.routes, trace.map, route_index, cell);
      return trace;
    }
    if (visits[index] == 0)
      span_add (&trace.members, cell);
    else if (visits[index] != own)
      span_add (&trace.passed, cell);
    cells[trace.visited++] = index;
    visits[index] = trace.visited;
    if (map.layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME) {
      end = DK_ROUTE_REACHES_HOME;
      break;
    }
    /* Branches, which the processor predicts: a step worked out from the arrow waits for it. */
    if (direction == DK_DIRECTION_RIGHT && cell.x + 1 < map.width) {
      cell.x++;
    } else if (direction == DK_DIRECTION_LEFT && cell.x > 0) {
      cell.x--;
    } else if (direction == DK_DIRECTION_DOWN && cell.y + 1 < map.height) {
      cell.y++;
    } else if (direction == DK_DIRECTION_UP && cell.y > 0) {
      cell.y--;
    } else {
      end = dk_direction_is_arrow (direction) ? DK_ROUTE_LEAVES_MAP : DK_ROUTE_DEAD_END;
      break;
    }
  }
  route->end = end;
  route->last = cell;
  route->length = route->n_owned = trace.visited - route->first;
  return trace;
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

/* Gives @routes those of @old that start alike and end before @place, and returns how many. */
static guint
keep_routes (DkRoutes *routes, const DkRoutes *old, int place)
{
  guint kept = 0;

  for (; kept < MIN (routes->routes->len, old->routes->len); kept++) {
    const DkRoute *route = dk_routes_get (old, kept);

    if (compare_starts (route, dk_routes_get (routes, kept)) != 0 ||
        route->first + route->n_owned > place)
      break;
    g_array_index (routes->routes, DkRoute, kept) = *route;
  }
  return kept;
}

/* Takes the cells from @place on away from their owners, which are among @old's from @index on. */
static void
disown (const DkRoutes *old, guint index, int place)
{
  const gint32 *cells = (gint32 *) old->cells->data;

  for (; index < old->routes->len; index++) {
    const DkRoute route = *dk_routes_get (old, index);

    for (; place < route.first + route.n_owned; place++)
      old->visits[cells[place]] = -route.spawn;
  }
}

DkRerouting
dk_routes_update (DkRoutes *routes, const DkMap *map, DkRegion region)
{
  const DkRoutes old = *routes;
  Trace trace = {routes, map, first_place_in (routes, map, region), no_span, no_span};

  find_flags (routes, &old, map, region);

  /* The first route that is not kept goes on from the change, unless it is another route now. */
  const guint kept = keep_routes (routes, &old, trace.visited);
  const int first = kept < old.routes->len ? dk_routes_get (&old, kept)->first : trace.visited;
  if (kept < old.routes->len &&
      (kept == routes->routes->len ||
       compare_starts (dk_routes_get (&old, kept), dk_routes_get (routes, kept)) != 0))
    trace.visited = first;

  const int n_former = (int) old.cells->len - trace.visited;
  g_autofree gint32 *former = n_former > 0 ? g_memdup2 ((gint32 *) old.cells->data + trace.visited,
                                                        n_former * sizeof *former)
                                           : NULL;
  disown (&old, kept, trace.visited);
  g_array_set_size (routes->cells, map->width * map->height);
  for (guint i = kept; i < routes->routes->len; i++) {
    DkRoute *route = &g_array_index (routes->routes, DkRoute, i);

    route->first = i == kept ? first : trace.visited;
    trace =
        walk (trace, i, trace.visited > route->first ? dk_map_cell (map, former[0]) : route->start);
  }
  g_array_set_size (routes->cells, trace.visited);
  for (int i = 0; i < n_former; i++)
    if (routes->visits[former[i]] < 0) {
      routes->visits[former[i]] = 0;
      span_add (&trace.members, dk_map_cell (map, former[i]));
    }
  g_array_unref (old.routes);
  g_array_unref (old.homes);
  return (DkRerouting){span_region (trace.members),
                       dk_region_union (span_region (trace.members), span_region (trace.passed))};
}

DkRoutes *
dk_routes_trace (const DkMap *map)
{
  DkRoutes *routes = g_new (DkRoutes, 1);

  routes->routes = g_array_new (FALSE, FALSE, sizeof (DkRoute));
  routes->homes = g_array_new (FALSE, FALSE, sizeof (DkCell));
  routes->cells = g_array_new (FALSE, FALSE, sizeof (gint32));
  routes->visits = g_new0 (gint32, map->width * map->height);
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
  g_array_unref (routes->cells);
  g_free (routes->visits);
  g_free (routes);
}

const DkRoute *
dk_routes_find (const DkRoutes *routes, int spawn)
{
  guint index = 0;

  if (!g_array_binary_search (routes->routes, &(DkRoute){.spawn = spawn}, compare_routes, &index))
    return NULL;
  return dk_routes_get (routes, index);
}

const DkRoute *
dk_routes_owner (const DkRoutes *routes, int index)
{
  if (routes->visits[index] == 0)
    return NULL;
  return owner_of (routes, routes->routes->len, routes->visits[index] - 1);
}

GArray *
dk_route_cells (const DkRoute *route, const DkMap *map)
{
  GArray *cells = g_array_sized_new (FALSE, FALSE, sizeof (DkCell), route->length);
  DkCell cell = route->start;

  for (int i = 0; i < route->length; i++) {
    g_array_append_val (cells, cell);
    cell = dk_cell_step (cell, dk_map_get (map, DK_LAYER_DIRECTION, cell));
  }
  return cells;
}
