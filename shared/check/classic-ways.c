#include "check/classic-ways.h"

#include <glib/gi18n.h>

const char *
dk_classic_find_strange_way (const DkMap *map, DkCell *cell)
{
  for (int index = 0; index < map->width * map->height; index++) {
    if (map->layers[DK_LAYER_DIRECTION][index] <= DK_DIRECTION_RIGHT)
      continue;
    *cell = dk_map_cell (map, index);
    return _ (
        "Classic games follow only the four arrows, with no crossings, forks, tunnels or open "
        "ground. Redraw the route here.");
  }
  return NULL;
}

const char *
dk_classic_find_strange_home (const DkRoutes *routes, DkCell *cell)
{
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    *cell = route->last;
    if (route->end == DK_ROUTE_REACHES_HOME &&
        !dk_cell_equal (*cell, g_array_index (routes->homes, DkCell, routes->homes->len - 1)))
      return _ ("Classic games honour only the last home cell, so enemies that arrive here "
                "do no harm there. Lead every route to one home.");
  }
  return NULL;
}
