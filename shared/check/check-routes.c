#include "check/checker.h"
#include "check/classic-ways.h"

#include <glib/gi18n.h>

static void
report_dead_end (DkChecker *checker, int spawn, DkCell cell)
{
  const gint32 code = dk_map_get_code (checker->level->map, cell);

  DK_ADD_ON_MAP (
      checker, DK_PROBLEM_DEAD_END, cell,
      code == DK_WAY_OPEN
          ? _ ("The route from spawn point %d finds no way through this open ground. Clear one, or "
               "lead a road on from it.")
      : code == DK_WAY_TUNNEL
          ? _ ("The route from spawn point %d enters a tunnel that comes up nowhere. Drag from it "
               "with the Tunnel tool.")
      : code == DK_WAY_CROSSING ? _ ("The route from spawn point %d starts or comes up on a "
                                     "crossing, with no direction to "
                                     "keep. Give this cell an arrow.")
      : dk_way_is_fork (code)
          ? _ ("The route from spawn point %d comes to a fork whose exits are all closed. Give one "
               "a "
               "share.")
          : _ ("The route from spawn point %d stops here. Draw arrows on to the crystal."),
      spawn);
}

static void
report (DkChecker *checker, int spawn, DkRouteEnd end, DkCell cell)
{
  if (end == DK_ROUTE_DEAD_END)
    report_dead_end (checker, spawn, cell);
  else if (end == DK_ROUTE_LOOP)
    DK_ADD_ON_MAP (
        checker, DK_PROBLEM_LOOP, cell,
        _ ("The route from spawn point %d comes back to this cell and goes round for ever. Turn "
           "an arrow toward the crystal."),
        spawn);
  else if (end == DK_ROUTE_LEAVES_MAP)
    DK_ADD_ON_MAP (checker, DK_PROBLEM_LEAVES_MAP, cell,
                   _ ("The route from spawn point %d leaves the map here. Turn this arrow."),
                   spawn);
}

/* Its first fault, and then those of its other branches. */
static void
check_route (DkChecker *checker, guint index)
{
  const DkRoutes *routes = checker->routes;
  const DkRoute *route = dk_routes_get (routes, index);

  report (checker, route->spawn, route->end, route->last);
  for (guint i = route->first_leg + 1;
       i < routes->legs->len && dk_routes_leg (routes, i)->route == (int) index; i++) {
    const DkLeg *leg = dk_routes_leg (routes, i);

    if (dk_cell_equal (leg->last, leg->at) && !dk_cell_equal (leg->last, route->last) &&
        (leg->n_next == 0 || leg->length == leg->n_owned))
      report (checker, route->spawn, leg->end, leg->last);
  }
}

static void
check_classic (DkChecker *checker)
{
  DkCell cell;
  const char *strange = dk_classic_find_strange_way (checker->level->map, &cell);

  if (strange != NULL || (strange = dk_classic_find_strange_home (checker->routes, &cell)) != NULL)
    DK_ADD_ON_MAP (checker, DK_PROBLEM_CLASSIC_WAY, cell, "%s", strange);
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
    check_route (checker, i);
  }
  if (dk_rules_are_classic (checker->level->rules))
    check_classic (checker);
}
