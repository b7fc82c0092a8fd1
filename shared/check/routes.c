#include "check/routes.h"

#define SCAN_BLOCK 64

static int
compare_routes (gconstpointer a, gconstpointer b)
{
  int one = ((const DkRoute *) a)->spawn, other = ((const DkRoute *) b)->spawn;

  return (one > other) - (one < other);
}

static void
find_flags (DkRoutes *routes, const DkMap *map)
{
  const gint32 *flags = map->layers[DK_LAYER_FLAG];
  int count = map->width * map->height;

  for (int start = 0; start < count; start += SCAN_BLOCK) {
    int end = MIN (start + SCAN_BLOCK, count);
    gint32 all = -1;

    /* Flags are rare, and this vectorises: the sign survives only if none is set. */
    for (int i = start; i < end; i++)
      all &= flags[i];
    for (int i = start; all >= 0 && i < end; i++) {
      DkRoute route = {.spawn = flags[i], .start = dk_map_cell (map, i)};

      if (flags[i] == DK_FLAG_HOME)
        g_array_append_val (routes->homes, route.start);
      else if (flags[i] > 0)
        g_array_append_val (routes->routes, route);
    }
  }
  g_array_sort (routes->routes, compare_routes);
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

/* Returns how many cells have been visited in all. */
static int
walk (DkRoutes *routes, const DkMap *map, guint route_index, int visited)
{
  DkRoute *route = &g_array_index (routes->routes, DkRoute, route_index);
  gint32 *cells = (gint32 *) routes->cells->data;
  DkCell cell = route->start;
  DkRouteEnd end;

  route->first = visited;
  for (;;) {
    int index = dk_map_index (map, cell);
    gint32 direction = map->layers[DK_LAYER_DIRECTION][index];
    DkCell next = dk_cell_step (cell, direction);

    if (routes->visits[index] != 0) {
      route->n_owned = visited - route->first;
      join (routes, map, route_index, cell);
      return visited;
    }
    cells[visited++] = index;
    routes->visits[index] = visited;
    if (map->layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME) {
      end = DK_ROUTE_REACHES_HOME;
      break;
    }
    if (!dk_direction_is_arrow (direction) || !dk_map_contains (map, next)) {
      end = dk_direction_is_arrow (direction) ? DK_ROUTE_LEAVES_MAP : DK_ROUTE_DEAD_END;
      break;
    }
    cell = next;
  }
  route->end = end;
  route->last = cell;
  route->length = route->n_owned = visited - route->first;
  return visited;
}

DkRoutes *
dk_routes_trace (const DkMap *map)
{
  DkRoutes *routes = g_new (DkRoutes, 1);
  int count = map->width * map->height, visited = 0;

  routes->routes = g_array_new (FALSE, FALSE, sizeof (DkRoute));
  routes->homes = g_array_new (FALSE, FALSE, sizeof (DkCell));
  routes->cells = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (gint32)), count);
  routes->visits = g_new0 (gint32, count);
  find_flags (routes, map);
  for (guint i = 0; i < routes->routes->len; i++)
    visited = walk (routes, map, i, visited);
  g_array_set_size (routes->cells, visited);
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
