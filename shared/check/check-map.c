#include "check/checker.h"

#include "check/sites.h"

#include <glib/gi18n.h>

#define ADD(checker, code, at, ...)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (dk_checker_admit (checker, code))                                                          \
      dk_problems_add ((checker)->problems, code, DK_FILE_MAP, __VA_ARGS__)->cell = at;            \
  }                                                                                                \
  G_STMT_END

static const DkCell nowhere = {-1, -1};

static void
check_route (DkChecker *checker, const DkRoute *route)
{
  switch (route->end) {
  case DK_ROUTE_REACHES_HOME:
    break;
  case DK_ROUTE_DEAD_END:
    ADD (checker, DK_PROBLEM_DEAD_END, route->last,
         _ ("The route from spawn point %d stops here. Draw arrows on to the crystal."),
         route->spawn);
    break;
  case DK_ROUTE_LOOP:
    ADD (checker, DK_PROBLEM_LOOP, route->last,
         _ ("The route from spawn point %d comes back to this cell and goes round for ever. Turn "
            "an arrow toward the crystal."),
         route->spawn);
    break;
  case DK_ROUTE_LEAVES_MAP:
    ADD (checker, DK_PROBLEM_LEAVES_MAP, route->last,
         _ ("The route from spawn point %d leaves the map here. Turn this arrow."), route->spawn);
    break;
  }
}

static void
check_routes (DkChecker *checker)
{
  const DkRoutes *routes = checker->routes;

  if (routes->homes->len == 0)
    ADD (checker, DK_PROBLEM_NO_HOME, nowhere, "%s",
         _ ("The map has no crystal. Place one where the routes end."));
  if (routes->routes->len == 0)
    ADD (checker, DK_PROBLEM_NO_SPAWN, nowhere, "%s",
         _ ("The map has no spawn point. Place one where a route starts."));
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    if (i > 0 && dk_routes_get (routes, i - 1)->spawn == route->spawn)
      ADD (checker, DK_PROBLEM_DUPLICATE_SPAWN, route->start,
           _ ("There is another spawn point %d. Give this one a new number, or remove it."),
           route->spawn);
    check_route (checker, route);
  }
}

typedef struct {
  const gint32 *terrain, *decoration, *direction, *visits;
  int n_tiles;
} Row;

static inline gboolean
has_unknown_tile (Row row, int x)
{
  return (row.terrain[x] >= row.n_tiles) | (row.decoration[x] >= row.n_tiles);
}

static inline gboolean
has_bad_direction (Row row, int x)
{
  return row.direction[x] > DK_DIRECTION_RIGHT;
}

static inline gboolean
has_stray_arrow (Row row, int x)
{
  return (row.direction[x] > 0) & (row.visits[x] == 0);
}

static void
check_cell (DkChecker *checker, Row row, DkCell cell)
{
  if (has_unknown_tile (row, cell.x))
    ADD (checker, DK_PROBLEM_UNKNOWN_TILE, cell,
         _ ("The tileset has no tile %d. Paint over it, or choose a larger tileset."),
         MAX (row.terrain[cell.x], row.decoration[cell.x]));
  if (has_bad_direction (row, cell.x))
    ADD (checker, DK_PROBLEM_BAD_VALUE, cell,
         _ ("The direction is %d. Use 0 for none, 1 up, 2 down, 3 left or 4 right."),
         row.direction[cell.x]);
  else if (has_stray_arrow (row, cell.x) &&
           dk_map_get (checker->level->map, DK_LAYER_FLAG, cell) != DK_FLAG_HOME)
    ADD (checker, DK_PROBLEM_STRAY_ARROW, cell, "%s",
         _ ("No route passes over this arrow. Erase it, or lead a route here."));
}

static void
check_cells (DkChecker *checker)
{
  const DkMap *map = checker->level->map;
  int n_tiles = dk_level_count_tiles (checker->level);

  for (int y = 0; y < map->height; y++) {
    int start = y * map->width;
    Row row = {map->layers[DK_LAYER_TERRAIN] + start, map->layers[DK_LAYER_DECORATION] + start,
               map->layers[DK_LAYER_DIRECTION] + start, checker->routes->visits + start,
               n_tiles > 0 ? n_tiles : G_MAXINT};
    gboolean suspect = FALSE;

    /* This runs at every brush step, so a pass that vectorises comes first. */
    for (int x = 0; x < map->width; x++)
      suspect |= has_unknown_tile (row, x) | has_bad_direction (row, x) | has_stray_arrow (row, x);
    for (int x = 0; suspect && x < map->width; x++)
      check_cell (checker, row, (DkCell){x, y});
  }
}

static void
check_room (DkChecker *checker)
{
  const DkMap *map = checker->level->map;

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (dk_site_is_buildable (checker->level, (DkCell){x, y}))
        return;
  ADD (checker, DK_PROBLEM_NOWHERE_TO_BUILD, nowhere, "%s",
       _ ("No tower can be built anywhere. Clear some ground, or allow a tower kind."));
}

void
dk_check_map (DkChecker *checker)
{
  check_routes (checker);
  check_cells (checker);
  check_room (checker);
}
