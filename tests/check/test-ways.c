/* Crossings, forks, tunnels and open ground, against a walker that tries every way one by one. */
#include "support/sketch.h"
#include "support/support.h"

#include "check/check.h"
#include "check/legs.h"

#define STUCK 1000

/* Where a step @way from @cell comes to, over crossings. FALSE off the map. */
static gboolean
step (const DkMap *map, DkCell *cell, DkDirection way, int *run)
{
  for (*run = 1; dk_map_contains (map, *cell = dk_cell_step (*cell, way)); ++*run)
    if (dk_map_get_code (map, *cell) != DK_WAY_CROSSING ||
        dk_map_get (map, DK_LAYER_FLAG, *cell) == DK_FLAG_HOME)
      return TRUE;
  return FALSE;
}

static int
reckon (const DkMap *map, const int *sure, DkCell cell)
{
  const DkWay way = dk_way_unpack (dk_map_get (map, DK_LAYER_DIRECTION, cell));
  const DkCell far = {cell.x + way.leap.x, cell.y + way.leap.y};
  int best = STUCK, worst = 0;

  if (dk_map_get (map, DK_LAYER_FLAG, cell) == DK_FLAG_HOME)
    return 0;
  if (way.code == DK_WAY_TUNNEL)
    return dk_map_contains (map, far) ? 1 + sure[dk_map_index (map, far)] : STUCK;
  DK_FOR_DIRECTIONS (exit) {
    DkCell next = cell;
    int run = 0;
    const int by = step (map, &next, exit, &run) ? run + sure[dk_map_index (map, next)] : STUCK;

    best = MIN (best, by);
    if ((dk_way_exits (way.code) & DK_EXIT (exit)) && way.shares[exit] > 0)
      worst = MAX (worst, by);
  }
  if (way.code == DK_WAY_OPEN)
    return dk_map_get (map, DK_LAYER_DECORATION, cell) < 0 ? best : STUCK;
  return worst > 0 ? worst : STUCK;
}

/* The steps in which each cell is sure to be home, by going over the map until nothing changes. */
static int *
measure (const DkMap *map)
{
  const int count = map->width * map->height;
  int *sure = g_new (int, count);

  for (int i = 0; i < count; i++)
    sure[i] = STUCK;
  for (int round = 0; round <= count; round++)
    for (int i = 0; i < count; i++)
      sure[i] = MIN (sure[i], reckon (map, sure, dk_map_cell (map, i)));
  return sure;
}

/* The shortest of all the ways from @cell, which has to be sure to get home. */
static int
walk (const DkMap *map, const int *sure, DkCell cell)
{
  const DkWay way = dk_way_unpack (dk_map_get (map, DK_LAYER_DIRECTION, cell));
  int shortest = STUCK;

  if (sure[dk_map_index (map, cell)] == 0)
    return 1;
  if (way.code == DK_WAY_TUNNEL)
    return 1 + walk (map, sure, (DkCell){cell.x + way.leap.x, cell.y + way.leap.y});
  DK_FOR_DIRECTIONS (exit) {
    DkCell next = cell;
    int run = 0;

    if (!step (map, &next, exit, &run))
      continue;
    if (way.code == DK_WAY_OPEN &&
        run + sure[dk_map_index (map, next)] == sure[dk_map_index (map, cell)])
      return run + walk (map, sure, next);
    if ((dk_way_exits (way.code) & DK_EXIT (exit)) && way.shares[exit] > 0) {
      const int by = run + walk (map, sure, next);

      shortest = MIN (shortest, by);
    }
  }
  return shortest;
}

static void
test_tracing_agrees_with_a_plain_walker (void)
{
  int ends[4] = {0}, forked = 0;

  for (int seed = 0; seed < 20000; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    int width = dk_random_between (&random, 1, 7), spawns = 0;
    g_autoptr (DkMap) map = dk_map_new (width, dk_random_between (&random, 1, 7));

    dk_sketch_scramble (map, dk_region_of_map (map), &random, &spawns);

    g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
    g_autofree int *sure = measure (map);
    for (int i = 0; i < spawns; i++) {
      const DkRoute *route = dk_routes_get (routes, i);
      const int steps = sure[dk_map_index (map, route->start)];
      g_autoptr (GArray) cells = dk_route_cells (routes, route, map);

      ends[route->end]++;
      g_assert_cmpint (route->end == DK_ROUTE_REACHES_HOME, ==, steps < STUCK);
      if (steps >= STUCK)
        continue;
      g_assert_cmpint (route->longest, ==, steps + 1);
      g_assert_cmpint (route->length, ==, walk (map, sure, route->start));
      g_assert_true (dk_cell_equal (g_array_index (cells, DkCell, route->length - 1), route->last));
      forked += route->length < route->longest;
    }
  }
  for (int end = 0; end < 4; end++)
    g_assert_cmpint (ends[end], >, 100);
  g_assert_cmpint (forked, >, 50);
}

static void
assert_same_array (const GArray *one, const GArray *other)
{
  const guint size = g_array_get_element_size ((GArray *) one);

  g_assert_cmpmem (one->data, one->len * size, other->data, other->len * size);
}

static void
test_updating_agrees_with_a_fresh_trace (void)
{
  for (int seed = 0; seed < 400; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    const int width = dk_random_between (&random, 1, 8);
    g_autoptr (DkMap) map = dk_map_new (width, dk_random_between (&random, 1, 8));
    g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
    const int count = map->width * map->height;

    for (int edit = 0; edit < 60; edit++) {
      const DkCell corner = dk_map_cell (map, dk_random_below (&random, count));
      int side = dk_random_between (&random, 1, 3), spawns = dk_random_below (&random, 9);
      const DkRegion edited =
          dk_region_intersect (dk_region_of_map (map), (DkRegion){corner.x, corner.y, side, side});
      g_autofree gboolean *was_stray = g_new (gboolean, count);

      for (int i = 0; i < count; i++)
        was_stray[i] = dk_routes_is_stray (routes, map, i);
      dk_sketch_scramble (map, edited, &random, &spawns);

      g_autoptr (DkRoutes) fresh = dk_routes_trace (map, NULL);
      const DkRegion changed =
          dk_region_union (edited, dk_routes_update (routes, map, edited).members);
      assert_same_array (routes->routes, fresh->routes);
      assert_same_array (routes->legs, fresh->legs);
      assert_same_array (routes->cells, fresh->cells);
      assert_same_array (routes->tunnels, fresh->tunnels);
      g_assert_cmpmem (routes->visits, count * 4, fresh->visits, count * 4);
      g_assert_cmpmem (routes->steps, (routes->steps != NULL ? count * 4 : 0), fresh->steps,
                       (fresh->steps != NULL ? count * 4 : 0));
      for (int i = 0; i < count; i++)
        g_assert_true (was_stray[i] == dk_routes_is_stray (routes, map, i) ||
                       dk_region_contains (changed, dk_map_cell (map, i)));
    }
  }
}

static void
test_forks_in_a_row_cost_their_cells (void)
{
  g_autoptr (GString) top = g_string_new ("1"), bottom = g_string_new (".");

  for (int i = 0; i < 100; i++) {
    g_string_append (top, "F>>");
    g_string_append (bottom, ">^.");
  }

  g_autofree char *map = g_strconcat (top->str, "H\n", bottom->str, ".", NULL);
  g_autoptr (DkLevel) level = dk_sketch_level (map, "Slim", NULL);
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_assert_cmpint (dk_routes_get (routes, 0)->length, ==, 302);
  g_assert_cmpint (dk_routes_get (routes, 0)->longest, ==, 502);
  g_assert_cmpuint (routes->cells->len, ==, 502);
  g_assert_cmpuint (routes->legs->len, ==, 201);
}

static void
test_traffic_follows_shares_and_orders (void)
{
  g_autoptr (DkLevel) level = dk_sketch_level ("1F>H\n.>>^", "Slim Slim Slim Slim", NULL);

  dk_sketch_shares (level, (DkCell){1, 0}, 2, 1);
  dk_wave_spawn (dk_waves_get (level->waves, 0), 0)->branch = DK_DIRECTION_DOWN;

  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autofree double *traffic = dk_legs_measure_traffic (routes, level->map, level->waves);
  g_assert_cmpint (dk_routes_leg (routes, 1)->exit, ==, DK_DIRECTION_DOWN);
  g_assert_cmpfloat_with_epsilon (traffic[1], 0.25 + 0.75 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (traffic[2], 0.75 * 2 / 3, 1e-9);
}

static void
assert_problems (DkLevel *taken, const char *expected)
{
  g_autoptr (DkLevel) level = taken;
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *place = dk_problem_place (problems->pdata[i]);

    g_string_append_printf (found, "%s %s;",
                            dk_problem_code_name (((DkProblem *) problems->pdata[i])->code), place);
  }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_problems (void)
{
  DkLevel *level = NULL;

  assert_problems (dk_sketch_level ("1F>F>H\n.>..>.", "Slim", NULL),
                   "dead-end 2,1;dead-end 3,1;stray-arrow 4,1;");
  assert_problems (dk_sketch_level ("1>F>H\n.^<..", "Slim", NULL), "loop 1,0;");
  assert_problems (dk_sketch_level ("1oo.H\n.oo..", "Slim", NULL), "dead-end 1,0;");
  /* The lower road is the way home once a tower shuts the upper. */
  assert_problems (dk_sketch_level ("1oo>H\n.oo>^", "Slim", NULL), "");
  /* The field's nearest way home is back over the fork, which could send an enemy round again. */
  assert_problems (dk_sketch_level ("1F>H\n.o.^\n.ooo", "Slim", NULL), "");
  assert_problems (dk_sketch_level ("1>H\n...", "Slim", "{'level': {'sites': []}}"),
                   "nowhere-to-build ;");
  assert_problems (dk_sketch_level ("1>H\n...", "Slim",
                                    "{'level': {'forks': [{'at': [1, 0], 'shares': {'up': -1}}]}}"),
                   "bad-value level.forks;unused-way level.forks;");

  level = dk_sketch_level ("1>>H\n....", "Slim", NULL);
  dk_map_set (level->map, DK_LAYER_DECORATION, (DkCell){1, 0}, 230);
  dk_map_set (level->map, DK_LAYER_DECORATION, (DkCell){2, 0}, 32);
  dk_wave_spawn (dk_waves_get (level->waves, 0), 0)->branch = DK_DIRECTION_UP;
  assert_problems (level, "obstacle 1,0;unused-way wave 1, enemy 1;");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/ways/tracing-agrees-with-a-plain-walker",
                   test_tracing_agrees_with_a_plain_walker);
  g_test_add_func ("/ways/updating-agrees-with-a-fresh-trace",
                   test_updating_agrees_with_a_fresh_trace);
  g_test_add_func ("/ways/forks-in-a-row-cost-their-cells", test_forks_in_a_row_cost_their_cells);
  g_test_add_func ("/ways/traffic-follows-shares-and-orders",
                   test_traffic_follows_shares_and_orders);
  g_test_add_func ("/ways/problems", test_problems);
  return g_test_run ();
}
