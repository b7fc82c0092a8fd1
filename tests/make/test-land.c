/* Made maps, over many seeds, sizes and settings. */
#include "check/check.h"
#include "check/routes.h"
#include "check/sites.h"
#include "make/land.h"
#include "model/tiles.h"
#include "support/support.h"

#define N_SCENERIES (DK_SCENERY_SNOW + 1)

static gboolean
is_road (const DkMap *map, DkCell cell)
{
  return dk_map_contains (map, cell) && (dk_map_get (map, DK_LAYER_DIRECTION, cell) > 0 ||
                                         dk_map_get (map, DK_LAYER_FLAG, cell) == DK_FLAG_HOME);
}

static gboolean
leads_to (const DkMap *map, DkCell from, DkCell to)
{
  return dk_cell_equal (dk_cell_step (from, dk_map_get (map, DK_LAYER_DIRECTION, from)), to);
}

static void
assert_road_is_clear (const DkLevel *level, DkCell cell)
{
  const DkMap *map = level->map;
  int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);
  int terrain = dk_map_get (map, DK_LAYER_TERRAIN, cell);

  /* It has a bridge where it crosses water, and nothing on it elsewhere. */
  g_assert_cmpint (decoration, ==,
                   dk_tiles_contain (level->rules->level.unbuildable_terrain, terrain) ? 57 : -1);
  for (DkDirection side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++) {
    DkCell other = dk_cell_step (cell, side);

    g_assert_true (!is_road (map, other) || leads_to (map, cell, other) ||
                   leads_to (map, other, cell));
  }
}

static void
assert_sound (const DkLevel *level, int spawns)
{
  const DkMap *map = level->map;
  g_autoptr (DkRoutes) routes = dk_routes_trace (map, NULL);
  int verge = 0, sites = 0;

  g_assert_cmpuint (routes->homes->len, ==, 1);
  g_assert_cmpuint (routes->routes->len, ==, spawns);
  for (int i = 0; i < spawns; i++) {
    g_assert_cmpint (dk_routes_get (routes, i)->spawn, ==, i + 1);
    g_assert_cmpint (dk_routes_get (routes, i)->end, ==, DK_ROUTE_REACHES_HOME);
  }
  for (int i = 0; i < map->width * map->height; i++) {
    DkCell cell = dk_map_cell (map, i);
    gboolean beside_road = FALSE;

    g_assert_cmpint (dk_map_get (map, DK_LAYER_DECORATION, cell), <,
                     DK_TILESET_COLUMNS * DK_TILESET_ROWS);
    g_assert_cmpint (is_road (map, cell), ==, routes->visits[i] > 0);
    if (is_road (map, cell)) {
      assert_road_is_clear (level, cell);
      continue;
    }
    for (DkDirection side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++)
      beside_road |= is_road (map, dk_cell_step (cell, side));
    verge += beside_road;
    sites += beside_road && dk_site_is_buildable (level, cell);
  }
  g_assert_cmpint (sites * 4, >=, verge);
}

static void
test_sound (void)
{
  DkRandom random = dk_random_seeded (1, 0);

  for (guint32 seed = 0; seed < 600; seed++) {
    int largest = seed % 20 == 0 ? DK_GENERATE_MAX_SIDE : seed % 2 == 0 ? 14 : 40;
    int width = dk_random_between (&random, DK_GENERATE_MIN_SIDE, largest);
    int height = dk_random_between (&random, DK_GENERATE_MIN_SIDE, largest);
    int spawns = dk_random_between (&random, 1, DK_GENERATE_MAX_SPAWNS);
    g_autoptr (DkLevel) level = dk_land_make (
        seed, width, height, spawns, dk_random_below (&random, N_SCENERIES), DK_ROADS_PLAIN);

    g_test_message ("seed %u, %dx%d, %d spawn points", seed, width, height, spawns);
    assert_sound (level, spawns);
  }
}

static void
test_routes_wind (void)
{
  for (guint32 seed = 0; seed < 100; seed++) {
    g_autoptr (DkLevel) level = dk_land_make (seed, 28, 15, 2, seed % N_SCENERIES, DK_ROADS_PLAIN);
    g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);

    for (guint i = 0; i < routes->routes->len; i++) {
      const DkRoute *route = dk_routes_get (routes, i);
      int direct = ABS (route->start.x - route->last.x) + ABS (route->start.y - route->last.y);

      g_assert_cmpint (route->length, >=, 40);
      g_assert_cmpint (route->length, >, direct + 8);
    }
  }
}

static void
test_seed_decides (void)
{
  g_autoptr (DkLevel) first = dk_land_make (7, 28, 15, 2, DK_SCENERY_PARK, DK_ROADS_PLAIN);
  g_autoptr (DkLevel) again = dk_land_make (7, 28, 15, 2, DK_SCENERY_PARK, DK_ROADS_PLAIN);
  g_autoptr (DkLevel) other = dk_land_make (8, 28, 15, 2, DK_SCENERY_PARK, DK_ROADS_PLAIN);

  g_assert_true (dk_map_equal (first->map, again->map));
  g_assert_false (dk_map_equal (first->map, other->map));
}

static void
test_each_kind_of_road (void)
{
  for (int seed = 0; seed < 100; seed++) {
    const DkRoads roads = DK_ROADS_CROSSING + seed % 5;
    g_autoptr (DkLevel) level =
        dk_land_make (seed, 20 + seed % 13, 14 + seed % 7, 1 + seed % 3, seed % N_SCENERIES, roads);
    g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
    g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
    gboolean found = roads == DK_ROADS_PADS && dk_map_has_pads (level->map);

    for (guint i = 0; i < routes->cells->len; i++) {
      const gint32 code = dk_map_get_code (
          level->map, dk_map_cell (level->map, g_array_index (routes->cells, gint32, i)));

      found |= roads == DK_ROADS_FORK ? dk_way_is_fork (code)
                                      : code == (roads == DK_ROADS_CROSSING ? DK_WAY_CROSSING
                                                 : roads == DK_ROADS_TUNNEL ? DK_WAY_TUNNEL
                                                                            : DK_WAY_OPEN);
    }
    g_assert_true (found);
    g_assert_cmpuint (problems->len, ==, 1);
    g_assert_cmpint (((DkProblem *) problems->pdata[0])->code, ==, DK_PROBLEM_NO_WAVES);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/land/sound", test_sound);
  g_test_add_func ("/land/routes-wind", test_routes_wind);
  g_test_add_func ("/land/seed-decides", test_seed_decides);
  g_test_add_func ("/land/each-kind-of-road", test_each_kind_of_road);
  return g_test_run ();
}
