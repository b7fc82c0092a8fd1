#include "check/checker.h"

#include <glib/gi18n.h>

static void
check_route (DkChecker *checker, const DkRoute *route)
{
  switch (route->end) {
  case DK_ROUTE_REACHES_HOME:
    break;
  case DK_ROUTE_DEAD_END:
    DK_ADD_ON_MAP (checker, DK_PROBLEM_DEAD_END, route->last,
                   _ ("The route from spawn point %d stops here. Draw arrows on to the crystal."),
                   route->spawn);
    break;
  case DK_ROUTE_LOOP:
    DK_ADD_ON_MAP (
        checker, DK_PROBLEM_LOOP, route->last,
        _ ("The route from spawn point %d comes back to this cell and goes round for ever. Turn "
           "an arrow toward the crystal."),
        route->spawn);
    break;
  case DK_ROUTE_LEAVES_MAP:
    DK_ADD_ON_MAP (checker, DK_PROBLEM_LEAVES_MAP, route->last,
                   _ ("The route from spawn point %d leaves the map here. Turn this arrow."),
                   route->spawn);
    break;
  }
}

void
dk_check_routes (DkChecker *checker)
{
  const DkRoutes *routes = checker->routes;

  if (routes->homes->len == 0)
    DK_ADD_ON_MAP (checker, DK_PROBLEM_NO_HOME, DK_NOWHERE, "%s",
                   _ ("The map has no crystal. Place one where the routes end."));
  if (routes->routes->len == 0)
    DK_ADD_ON_MAP (checker, DK_PROBLEM_NO_SPAWN, DK_NOWHERE, "%s",
                   _ ("The map has no spawn point. Place one where a route starts."));
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    if (i > 0 && dk_routes_get (routes, i - 1)->spawn == route->spawn)
      DK_ADD_ON_MAP (
          checker, DK_PROBLEM_DUPLICATE_SPAWN, route->start,
          _ ("There is another spawn point %d. Give this one a new number, or remove it."),
          route->spawn);
    check_route (checker, route);
  }
}
