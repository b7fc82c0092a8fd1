#include "support/sketch.h"
#include "support/support.h"

#include "sim/query.h"

#include <math.h>

/* Slimes walk a tile a second, and an archer kills one with a shot. */
#define RULES(archer)                                                                              \
  "{'level': {'coins': 1000, 'home_hp': 1000}, 'enemy': {'slim': {'speed': 1, 'hp': 10}, 'bat': "  \
  "{'speed': 1, 'flying': true}, 'ooze': {'splits_into': ['slim', 'slim']}}, "                     \
  "'tower': {'archer': {'cost': 1, " archer "}}}"
#define HARMLESS RULES ("'damage': 0")
#define FIELD "..ooo..\n1>ooo>H\n..ooo.."

static DkRefusal
try_build (const DkSim *sim, int x, int y)
{
  return dk_sim_allows (sim, &(DkCommand){0, DK_ACTION_BUILD, "archer", x, y});
}

/* The row that each enemy is in, in the order of spawning. */
static void
assert_rows (DkLevel *level, const char *expected)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  g_autofree char *rows = g_strnfill (strlen (expected), '?');

  dk_sketch_play (sim, 3);
  for (guint i = 0; i < strlen (expected); i++)
    rows[i] = (char) ('0' + (int) dk_sketch_enemy (sim, i + 1).y);
  g_assert_cmpstr (rows, ==, expected);
}

static void
test_a_fork_deals_in_turn (void)
{
  const char *map = "1F>>>H\n.>>>>^", *six = "Slim Slim+.1 Slim+.1 Slim+.1 Slim+.1 Slim+.1";
  DkLevel *level = dk_sketch_level (map, six, HARMLESS);

  assert_rows (level, "101010");
  dk_sketch_shares (level = dk_sketch_level (map, six, HARMLESS), (DkCell){1, 0}, 2, 1);
  assert_rows (level, "010010");
  dk_sketch_shares (level = dk_sketch_level (map, six, HARMLESS), (DkCell){1, 0}, 0, 1);
  assert_rows (level, "111111");
  /* One that is sent takes no turn. */
  level = dk_sketch_level (map, six, HARMLESS);
  dk_wave_spawn (dk_waves_get (level->waves, 0), 1)->branch = DK_DIRECTION_DOWN;
  assert_rows (level, "110101");
}

static void
test_a_crossing_is_passed_straight (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (".v<\n1+^\n.H.", "Slim", HARMLESS));

  dk_sketch_play (sim, 1.5);
  g_assert_cmpint (dk_sketch_enemy (sim, 1).facing, ==, DK_DIRECTION_RIGHT);
  dk_sketch_play (sim, 4);
  g_assert_cmpint (dk_sketch_enemy (sim, 1).facing, ==, DK_DIRECTION_DOWN);
  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).y, 2, 0.05);
}

static void
test_nothing_hits_an_enemy_underground (void)
{
  DkLevel *level = dk_sketch_level (
      "1>....>>H\n.........", "Slim",
      RULES ("'damage': 100, 'view_range': 1.5, 'projectile_speed': 1, 'splash_radius': 3"));

  dk_sketch_tunnel (level, (DkCell){1, 0}, (DkCell){6, 0}, 10);

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_build (sim, "archer", 1, 1);
  dk_sketch_play (sim, 10.9);
  g_assert_true (dk_sketch_enemy (sim, 1).hidden);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 10);
  dk_sketch_play (sim, 0.6);
  g_assert_false (dk_sketch_enemy (sim, 1).hidden);
  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).x, 7, 0.05);
}

static void
test_towers_never_shut_the_way (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (FIELD, "Slim+5", HARMLESS));

  dk_sketch_build (sim, "archer", 3, 1);
  dk_sketch_build (sim, "archer", 3, 2);
  g_assert_cmpint (dk_sim_get_route_length (sim, 0), ==, 9);
  g_assert_cmpint (try_build (sim, 3, 0), ==, DK_REFUSED_BLOCKS);
  g_assert_cmpint (try_build (sim, 2, 1), ==, DK_REFUSED_BLOCKS);
  dk_sketch_play (sim, 7.7);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_SELL, NULL, 3, 2});
  g_assert_cmpint (try_build (sim, 2, 0), ==, DK_REFUSED_OCCUPIED);
  g_assert_cmpint (try_build (sim, 3, 0), ==, DK_ACCEPTED);
}

static void
test_no_enemy_is_shut_in (void)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (dk_sketch_level ("1ooooooH\n.o....o.\n.oooooo.", "Slim", HARMLESS));

  dk_sketch_play (sim, 3.7);
  dk_sketch_build (sim, "archer", 2, 0);
  g_assert_cmpint (try_build (sim, 5, 0), ==, DK_REFUSED_TRAPS);
}

static void
test_fliers_ignore_towers (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (FIELD, "Bat Slim", HARMLESS));

  dk_sketch_build (sim, "archer", 3, 1);
  dk_sketch_play (sim, 3);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).y, ==, 1.5);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).y, <, 1);
}

static void
test_only_pads_take_towers (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level ("1>>H\n.P..", "Slim", HARMLESS));

  g_assert_cmpint (try_build (sim, 1, 1), ==, DK_ACCEPTED);
  g_assert_cmpint (try_build (sim, 2, 1), ==, DK_REFUSED_SITE);
}

static DkBoard *
scrambled_board (DkRandom *random)
{
  g_autoptr (DkLevel) level =
      dk_sketch_level (".......\n.......\n.......\n.......\n.......\n.......", "",
                       RULES ("'damage': 1, 'splash_radius': 1"));
  int spawns = 0;

  dk_sketch_scramble (level->map, dk_region_of_map (level->map), random, &spawns);

  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  DkWave *wave = dk_waves_insert (level->waves, -1, NULL);
  for (guint i = 0; i < routes->routes->len; i++) {
    const DkRoute *route = dk_routes_get (routes, i);

    if (route->end != DK_ROUTE_REACHES_HOME)
      dk_map_set (level->map, DK_LAYER_FLAG, route->start, DK_FLAG_NONE);
    for (int n = 0; route->end == DK_ROUTE_REACHES_HOME && n < 4; n++)
      dk_wave_add_spawn (wave, 0.3, route->spawn, n == 0 ? "Bat" : n == 1 ? "Ooze" : "Slim");
  }
  return wave->spawns->len > 0 ? dk_board_new (level, NULL) : NULL;
}

static void
assert_field_is_fresh (const DkSim *sim)
{
  g_autoptr (DkMap) map = dk_map_copy (sim->board->level->map);

  DK_REGION_FOREACH (cell, dk_region_of_map (map))
    if (dk_sim_tower_at (sim, cell) >= 0 && dk_board_is_open (sim->board, cell))
      dk_map_set (map, DK_LAYER_DIRECTION, cell, DK_DIRECTION_NONE);

  DkLinks *links = dk_links_new (map, sim->board->rules);
  g_autofree gint32 *steps = dk_distances_measure (links);
  g_assert_cmpmem (dk_steps (sim, FALSE), 42 * 4, steps, 42 * 4);
  dk_links_free (links);
}

/* Plays a tick, in which no walker may jump or stand in a tower. */
static void
advance_smoothly (DkSim *sim)
{
  g_autoptr (DkSim) before = dk_sim_copy (sim);
  DkEnemyInfo was, is;

  dk_sim_advance (sim, 1);
  for (int slot = 0; slot < dk_sim_enemy_slots (before); slot++) {
    if (!dk_sim_get_enemy (before, slot, 0, &was) || !dk_sim_get_enemy (sim, slot, 0, &is) ||
        was.id != is.id || was.hidden)
      continue;
    g_assert_cmpfloat (hypot (is.x - was.x, is.y - was.y), <, 0.1);
    if (!dk_enemy (sim, slot)->flying && dk_enemy (sim, slot)->born_at < 0)
      g_assert_cmpint (
          dk_sim_tower_at (sim, (DkCell){(int) (is.x + 0.01), (int) (is.y + 0.01)}) < 0 ||
              dk_sim_tower_at (sim, (DkCell){(int) (is.x - 0.01), (int) (is.y - 0.01)}) < 0,
          ==, TRUE);
  }
}

static void
test_any_building_leaves_a_way_home (void)
{
  int played = 0, refused = 0;

  for (int seed = 0; seed < 150; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    g_autoptr (DkBoard) board = scrambled_board (&random);

    if (board == NULL)
      continue;

    g_autoptr (DkSim) sim = dk_sim_new (board, DK_SETUP_DEFAULT, 1);
    for (int move = 0; move < 60; move++) {
      const DkCell cell = dk_map_cell (board->level->map, dk_random_below (&random, 42));

      refused +=
          dk_sim_command (sim, &(DkCommand){0, move % 4 == 3 ? DK_ACTION_SELL : DK_ACTION_BUILD,
                                            "archer", cell.x, cell.y}) >= DK_REFUSED_BLOCKS;
      assert_field_is_fresh (sim);
      for (int tick = 0; tick < 9; tick++)
        advance_smoothly (sim);
    }
    dk_sketch_play (sim, 600);
    g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_WON);
    played++;
  }
  g_assert_cmpint (played, >, 80);
  g_assert_cmpint (refused, >, 100);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/ways/a-fork-deals-in-turn", test_a_fork_deals_in_turn);
  g_test_add_func ("/ways/a-crossing-is-passed-straight", test_a_crossing_is_passed_straight);
  g_test_add_func ("/ways/nothing-hits-an-enemy-underground",
                   test_nothing_hits_an_enemy_underground);
  g_test_add_func ("/ways/towers-never-shut-the-way", test_towers_never_shut_the_way);
  g_test_add_func ("/ways/no-enemy-is-shut-in", test_no_enemy_is_shut_in);
  g_test_add_func ("/ways/fliers-ignore-towers", test_fliers_ignore_towers);
  g_test_add_func ("/ways/only-pads-take-towers", test_only_pads_take_towers);
  g_test_add_func ("/ways/any-building-leaves-a-way-home", test_any_building_leaves_a_way_home);
  return g_test_run ();
}
