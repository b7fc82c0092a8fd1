/* Questions to routes that are traced. */
#include "check/routes.h"

static int
compare_spawns (gconstpointer a, gconstpointer b)
{
  int one = ((const DkRoute *) a)->spawn, other = ((const DkRoute *) b)->spawn;

  return (one > other) - (one < other);
}

const DkRoute *
dk_routes_find (const DkRoutes *routes, int spawn)
{
  guint index = 0;

  if (!g_array_binary_search (routes->routes, &(DkRoute){.spawn = spawn}, compare_spawns, &index))
    return NULL;
  return dk_routes_get (routes, index);
}

int
dk_routes_leg_at (const DkRoutes *routes, int count, int place)
{
  int low = 0, high = count;

  while (high - low > 1) {
    const int middle = (low + high) / 2;

    if (dk_routes_leg (routes, middle)->first <= place)
      low = middle;
    else
      high = middle;
  }
  return low;
}

const DkRoute *
dk_routes_owner (const DkRoutes *routes, int index)
{
  if (routes->visits[index] == 0)
    return NULL;

  const int leg = dk_routes_leg_at (routes, routes->legs->len, routes->visits[index] - 1);
  return dk_routes_get (routes, dk_routes_leg (routes, leg)->route);
}

gboolean
dk_routes_is_stray (const DkRoutes *routes, const DkMap *map, int index)
{
  const gint32 code = dk_way_code (map->layers[DK_LAYER_DIRECTION][index]);

  return dk_way_is_known (code) && code != DK_WAY_OPEN && routes->visits[index] == 0 &&
         (routes->steps == NULL || (routes->steps[index] == DK_NO_WAY && code != DK_WAY_CROSSING));
}

static gboolean
passes_through (const DkMap *map, DkCell cell)
{
  return dk_map_get_code (map, cell) == DK_WAY_CROSSING &&
         dk_map_get (map, DK_LAYER_FLAG, cell) != DK_FLAG_HOME;
}

DkExits
dk_routes_exits (const DkRoutes *routes, const DkMap *map, DkCell cell)
{
  const int index = dk_map_index (map, cell);
  const gint32 value = map->layers[DK_LAYER_DIRECTION][index];

  if (routes->visits[index] == 0 || map->layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME)
    return 0;
  if (value == DK_WAY_CROSSING)
    return dk_routes_entries (routes, map, cell);
  if (value == DK_WAY_OPEN)
    return dk_way_exits (dk_distances_steer ((DkDistances){routes->links, routes->steps}, index));
  return dk_direction_is_arrow (value)
             ? DK_EXIT (value)
             : dk_way_open_exits (dk_way_at_widest (map, routes->rules, dk_map_cell (map, index)));
}

DkExits
dk_routes_entries (const DkRoutes *routes, const DkMap *map, DkCell cell)
{
  DkExits entries = 0;

  DK_FOR_DIRECTIONS (way) {
    DkCell from = cell;

    do
      from = dk_cell_step (from, dk_direction_opposite (way));
    while (dk_map_contains (map, from) && passes_through (map, from));
    if (dk_map_contains (map, from))
      entries |= dk_routes_exits (routes, map, from) & DK_EXIT (way);
  }
  return entries;
}

/* The leg that gave @leg its end and its length. */
static const DkLeg *
follow (const DkRoutes *routes, const DkLeg *leg)
{
  const DkLeg *next = dk_routes_leg (routes, leg->next);

  for (int i = 1;
       i < leg->n_next && (next->end != leg->end || leg->n_owned + next->length != leg->length);
       i++)
    next++;
  return next;
}

GArray *
dk_route_cells (const DkRoutes *routes, const DkRoute *route, const DkMap *map)
{
  GArray *cells = g_array_sized_new (FALSE, FALSE, sizeof (DkCell), route->length);
  const DkLeg *leg = dk_routes_leg (routes, route->first_leg);

  for (int i = 0; (int) cells->len < route->length;) {
    if (i < leg->n_owned) {
      const DkCell cell =
          dk_map_cell (map, g_array_index (routes->cells, gint32, leg->first + i++));

      g_array_append_val (cells, cell);
    } else {
      i = leg->skipped;
      leg = follow (routes, leg);
    }
  }
  return cells;
}
