#include "support/sketch.h"
#include "support/support.h"

#include "check/check.h"

/* "code place" for each problem, with commas between. */
static char *
list_problems (const DkLevel *level)
{
  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = g_ptr_array_index (problems, i);
    g_autofree char *place = dk_problem_place (problem);

    g_string_append_printf (text, "%s%s(%s)", i > 0 ? " " : "",
                            dk_problem_code_name (problem->code), place);
  }
  g_assert_cmpint (dk_check_playable (level, routes, NULL), ==,
                   dk_problems_count_errors (problems) == 0);
  return g_string_free (text, FALSE);
}

static void
test_each_problem (void)
{
  static const char *const cases[][4] = {
      {"1>H.", "Slim", NULL, ""},
      {"1>..", "Slim", NULL, "no-home() dead-end(2,0)"},
      {"..H.", "", NULL, "no-spawn() no-waves()"},
      {"11H.", "Slim", NULL, "duplicate-spawn(1,0)"},
      {"1>v.\nH^<.", "Slim", NULL, "loop(1,0)"},
      {"1>^H.", "Slim", NULL, "leaves-map(2,0)"},
      {"1>H.", "Slim Slim@4", NULL, "unknown-spawn-point(wave 1, enemy 2)"},
      {"1>H.", "Slim|Troll", NULL, "unknown-enemy(wave 2, enemy 1)"},
      {"1>H.", "Troll", "{'enemy': {'troll': {}}}", ""},
      {"1>H.", "Slim+-1", NULL, "bad-value(wave 1, enemy 1)"},
      {"1>H.", "Slim", "{'enemy': {'slim': {'speed': 0}}}", "bad-value(enemy.slim.speed)"},
      {"1>H.", "Slim", "{'tower': {'archer': {'cost': 0, 'damage': 0}}}", ""},
      {"1>H.", "Slim", "{'enemy': {'slim': {'splits_into': ['slim']}}}",
       "bad-value(enemy.slim.splits_into)"},
      {"12H.", "Slim", NULL, "unused-spawn(1,0)"},
      {"1H.<", "Slim", NULL, "stray-arrow(3,0)"},
      {"1>H.", "Slim| ", NULL, "empty-wave(wave 2)"},
      {"1>HT", "Slim", NULL, "nowhere-to-build()"},
      {"1>H.", "Slim", "{'level': {'tileset': 'gone.png'}}", "missing-tileset(level.tileset)"},
      {"1>H.", "Slim", "{'level': {'colour': 1}}", "unknown-key(level.colour)"},
      {"1>H.", "", "{'level': {'endless': true}}", ""},
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkLevel) level = dk_sketch_level (cases[i][0], cases[i][1], cases[i][2]);
    g_autofree char *found = list_problems (level);

    g_assert_cmpstr (found, ==, cases[i][3]);
  }
}

static void
test_odd_cells (void)
{
  g_autoptr (DkLevel) level = dk_sketch_level ("1>H..", "Slim", NULL);

  dk_map_set (level->map, DK_LAYER_DIRECTION, (DkCell){2, 0}, DK_DIRECTION_UP);
  dk_map_set (level->map, DK_LAYER_TERRAIN, (DkCell){3, 0}, 9999);
  dk_map_set (level->map, DK_LAYER_DIRECTION, (DkCell){4, 0}, 8);

  g_autofree char *found = list_problems (level);
  g_assert_cmpstr (found, ==, "bad-value(4,0) unknown-tile(3,0)");
}

static void
test_a_repeated_fault_is_cut_short (void)
{
  g_autoptr (DkLevel) level = dk_sketch_road (2000, "Slim", NULL);

  for (int x = 0; x < 2000; x++)
    dk_map_set (level->map, DK_LAYER_DIRECTION, (DkCell){x, 0}, DK_DIRECTION_UP);

  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
  g_assert_cmpuint (problems->len, >, 1);
  g_assert_cmpuint (problems->len, <, 500);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/check/each-problem", test_each_problem);
  g_test_add_func ("/check/odd-cells", test_odd_cells);
  g_test_add_func ("/check/a-repeated-fault-is-cut-short", test_a_repeated_fault_is_cut_short);
  return g_test_run ();
}
