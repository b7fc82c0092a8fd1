#include "support/sketch.h"
#include "support/support.h"

#include "base/random.h"
#include "check/roads.h"

static DkRoute
walk (const DkMap *map, DkCell cell)
{
  g_autofree gboolean *seen = g_new0 (gboolean, map->width * map->height);

  for (int length = 1;; length++) {
    gint32 arrow = dk_map_get (map, DK_LAYER_DIRECTION, cell);
    DkCell next = dk_cell_step (cell, arrow);

    if (dk_map_get (map, DK_LAYER_FLAG, cell) == DK_FLAG_HOME)
      return (DkRoute){.last = cell, .end = DK_ROUTE_REACHES_HOME, .length = length};
    if (seen[dk_map_index (map, cell)])
      return (DkRoute){.last = cell, .end = DK_ROUTE_LOOP, .length = length - 1};
    if (!dk_direction_is_arrow (arrow))
      return (DkRoute){.last = cell, .end = DK_ROUTE_DEAD_END, .length = length};
    if (!dk_map_contains (map, next))
      return (DkRoute){.last = cell, .end = DK_ROUTE_LEAVES_MAP, .length = length};
    seen[dk_map_index (map, cell)] = TRUE;
    cell = next;
  }
}

static void
scramble (DkMap *map, DkRegion region, DkRandom *random, int *spawns)
{
  DK_REGION_FOREACH (cell, region) {
    int roll = dk_random_below (random, 20);

    dk_map_set (map, DK_LAYER_DIRECTION, cell,
                dk_random_below (random, 15) == 0 ? 0 : dk_random_between (random, 1, 4));
    dk_map_set (map, DK_LAYER_FLAG, cell,
                roll == 0  ? DK_FLAG_HOME
                : roll < 6 ? ++*spawns
                           : DK_FLAG_NONE);
  }
}

static void
test_tracing_agrees_with_a_plain_walker (void)
{
  int ends[4] = {0};

  for (int seed = 0; seed < 3000; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    int width = dk_random_between (&random, 1, 9), spawns = 0;
    g_autoptr (DkMap) map = dk_map_new (width, dk_random_between (&random, 1, 9));

    scramble (map, dk_region_of_map (map), &random, &spawns);

    g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
    g_assert_cmpuint (routes->routes->len, ==, spawns);
    for (int i = 0; i < spawns; i++) {
      const DkRoute *route = dk_routes_get (routes, i);
      DkRoute plain = walk (map, route->start);
      g_autoptr (GArray) cells = dk_route_cells (routes, route, map);

      g_assert_cmpint (route->spawn, ==, i + 1);
      g_assert_cmpint (route->end, ==, plain.end);
      g_assert_true (dk_cell_equal (route->last, plain.last));
      g_assert_cmpint (route->length, ==, plain.length);
      g_assert_cmpuint (cells->len, ==, plain.length);
      ends[route->end]++;
    }
  }
  for (int end = 0; end < 4; end++)
    g_assert_cmpint (ends[end], >, 100);
}

static void
assert_same_array (const GArray *one, const GArray *other)
{
  guint size = g_array_get_element_size ((GArray *) one);

  g_assert_cmpmem (one->data, one->len * size, other->data, other->len * size);
}

static int
spawn_at (const DkRoutes *routes, int index)
{
  const DkRoute *owner = dk_routes_owner (routes, index);

  return owner != NULL ? owner->spawn : 0;
}

static void
test_updating_agrees_with_a_fresh_trace (void)
{
  int quiet = 0, spread = 0;

  for (int seed = 0; seed < 300; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    int width = dk_random_between (&random, 1, 9);
    g_autoptr (DkMap) map = dk_map_new (width, dk_random_between (&random, 1, 9));
    g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
    const DkRegion all = dk_region_of_map (map);

    for (int edit = 0; edit < 60; edit++) {
      DkCell corner = dk_map_cell (map, dk_random_below (&random, map->width * map->height));
      int side = dk_random_between (&random, 1, 3), spawns = dk_random_below (&random, 9);
      DkRegion edited = dk_region_intersect (all, (DkRegion){corner.x, corner.y, side, side});
      DkRerouting expected = {0};
      g_autoptr (DkRoutes) before = dk_routes_trace (map, NULL);

      scramble (map, edited, &random, &spawns);

      g_autoptr (DkRoutes) after = dk_routes_trace (map, NULL);
      DkRerouting changed = dk_routes_update (routes, map, edited);
      assert_same_array (routes->routes, after->routes);
      assert_same_array (routes->homes, after->homes);
      assert_same_array (routes->cells, after->cells);
      DK_REGION_FOREACH (cell, all) {
        int index = dk_map_index (map, cell);

        g_assert_cmpint (routes->visits[index], ==, after->visits[index]);
        if (spawn_at (before, index) != spawn_at (after, index))
          expected.owners = dk_region_union (expected.owners, dk_region_between (cell, cell));
        if ((before->visits[index] == 0) != (after->visits[index] == 0))
          expected.members = dk_region_union (expected.members, dk_region_between (cell, cell));
      }
      g_assert_cmpmem (&changed, sizeof changed, &expected, sizeof expected);
      quiet += dk_region_is_empty (changed.owners);
      spread += changed.owners.width > side;
    }
  }
  g_assert_cmpint (quiet, >, 1000);
  g_assert_cmpint (spread, >, 1000);
}

static void
test_roads_take_the_shortest_way (void)
{
  g_autoptr (DkLevel) level = dk_sketch_level ("1===.\n=..=.\n=H==2", "", NULL);
  g_autoptr (DkMap) map = dk_roads_route (level, NULL);
  g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);

  g_assert_cmpint (dk_routes_get (routes, 0)->length, ==, 4);
  g_assert_cmpint (dk_routes_get (routes, 1)->length, ==, 4);
  g_assert_cmpint (dk_map_get (map, DK_LAYER_DIRECTION, (DkCell){2, 0}), ==, DK_DIRECTION_NONE);
}

static void
test_roads_name_who_is_cut_off (void)
{
  g_autoptr (DkLevel) level = dk_sketch_level ("1=H.7", "", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (dk_roads_route (level, &error));
  g_assert_nonnull (strchr (error->message, '7'));
  g_assert_null (strchr (error->message, '1'));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/routes/tracing-agrees-with-a-plain-walker",
                   test_tracing_agrees_with_a_plain_walker);
  g_test_add_func ("/routes/updating-agrees-with-a-fresh-trace",
                   test_updating_agrees_with_a_fresh_trace);
  g_test_add_func ("/routes/roads-take-the-shortest-way", test_roads_take_the_shortest_way);
  g_test_add_func ("/routes/roads-name-who-is-cut-off", test_roads_name_who_is_cut_off);
  return g_test_run ();
}
