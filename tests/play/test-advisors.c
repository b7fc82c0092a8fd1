#include "levels.h"

#include "support/support.h"

#include "base/random.h"
#include "check/sites.h"
#include "format/level/level-store.h"
#include "play/players/advisor.h"
#include "play/players/garden-advisor.h"
#include "play/players/scheduler.h"

#include <json-glib/json-glib.h>

static JsonNode *
load_case (const char *name)
{
  g_autofree char *path = dk_test_source (name), *text = dk_test_read (path);

  return json_from_string (text, NULL);
}

static void
test_tower_cases (void)
{
  g_autoptr (JsonNode) root = load_case ("tests/cases/expected.json");
  JsonObject *answers = json_object_get_object_member (json_node_get_object (root), "advise");
  g_autofree char *path = dk_test_source ("tests/cases/s-bend");
  g_autoptr (DkBoard) board = dk_sketch_board (dk_level_open (path, NULL, NULL, NULL, NULL));

  for (DkFavour favour = DK_FAVOUR_HOME; favour <= DK_FAVOUR_START; favour++) {
    JsonArray *wanted = json_object_get_array_member (
        answers, favour == DK_FAVOUR_HOME ? "favour_home_xy" : "favour_start_xy");
    g_autoptr (DkAdvisor) advisor = dk_advisor_new (board, 0, favour);
    g_autoptr (GArray) sites =
        dk_advisor_spend (advisor, json_object_get_int_member (answers, "budget"));

    g_assert_cmpuint (sites->len, ==, json_array_get_length (wanted));
    for (guint i = 0; i < sites->len; i++) {
      JsonArray *site = json_array_get_array_element (wanted, i);

      g_assert_cmpint (g_array_index (sites, DkCell, i).x, ==,
                       json_array_get_int_element (site, 0));
      g_assert_cmpint (g_array_index (sites, DkCell, i).y, ==,
                       json_array_get_int_element (site, 1));
    }
  }
}

static gboolean
in_range (DkCell a, DkCell b, double range)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}

static gint64
textbook_score (const DkBoard *board, const GArray *towers, DkCell site, double range,
                DkFavour favour)
{
  const DkRoutes *routes = dk_board_get_routes (board);
  gint64 score = 0;

  if (dk_site_at (dk_board_get_level (board), site) != DK_SITE_GROUND)
    return 0;
  for (guint t = 0; t < towers->len; t++)
    if (dk_cell_equal (g_array_index (towers, DkCell, t), site))
      return 0;
  for (guint r = 0; r < routes->routes->len; r++) {
    g_autoptr (GArray) cells =
        dk_route_cells (routes, dk_routes_get (routes, r), dk_board_get_level (board)->map);

    for (guint i = 0; i < cells->len; i++) {
      gint64 factor = 5;

      for (guint t = 0; t < towers->len; t++)
        factor -= 4 * in_range (g_array_index (towers, DkCell, t), g_array_index (cells, DkCell, i),
                                range);
      if (in_range (site, g_array_index (cells, DkCell, i), range))
        score += factor * (favour == DK_FAVOUR_START ? cells->len - i : i + 1);
    }
  }
  return score;
}

static void
test_scores_match_the_textbook_after_every_pick (void)
{
  const double ranges[] = {1, 1.5, 2.5, 3, 4.25, 40};

  for (guint i = 0; i < 2 * G_N_ELEMENTS (ranges); i++) {
    g_autofree char *config =
        g_strdup_printf ("{'tower': {'archer': {'view_range': %g}}}", ranges[i / 2]);
    g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, config));
    g_autoptr (DkAdvisor) advisor = dk_advisor_new (board, 0, i % 2);
    g_autoptr (GArray) towers = g_array_new (FALSE, FALSE, sizeof (DkCell));
    const DkMap *map = dk_board_get_level (board)->map;

    for (gint64 best = 1; best > 0;) {
      DkCell wanted = {0}, picked = {0};

      best = 0;
      for (int c = 0; c < map->width * map->height; c++) {
        gint64 score = textbook_score (board, towers, dk_map_cell (map, c), ranges[i / 2], i % 2);

        g_assert_cmpint (dk_advisor_get_scores (advisor)[c], ==, score);
        if (score > best) {
          best = score;
          wanted = dk_map_cell (map, c);
        }
      }
      g_assert_cmpint (dk_advisor_pick (advisor, &picked), ==, best);
      g_assert_true (dk_cell_equal (picked, wanted));
      g_array_append_val (towers, picked);
    }
    g_assert_cmpuint (towers->len, >, 2);
  }
}

static void
check_garden_case (const DkRules *rules, JsonObject *given)
{
  g_autoptr (GArray) plots = g_array_new (FALSE, FALSE, sizeof (DkPlot));
  g_autoptr (GArray) walkers = g_array_new (FALSE, FALSE, sizeof (DkWalker));
  JsonArray *plants = json_object_get_array_member (given, "plants");
  JsonArray *enemies = json_object_get_array_member (given, "enemies");
  JsonObject *wanted = json_object_get_object_member (given, "expected");
  DkGardenAdvice advice;

  for (int i = 0; i < 45; i++)
    g_array_append_val (plots, ((DkPlot){i % 9, i / 9, -1}));
  for (guint i = 0; i < json_array_get_length (plants); i++) {
    JsonObject *plant = json_array_get_object_element (plants, i);
    gint64 plot =
        9 * json_object_get_int_member (plant, "y") + json_object_get_int_member (plant, "x");

    g_array_index (plots, DkPlot, plot).kind =
        dk_rules_find_tower (rules, json_object_get_string_member (plant, "kind"));
  }
  for (guint i = 0; i < json_array_get_length (enemies); i++) {
    JsonObject *enemy = json_array_get_object_element (enemies, i);
    DkWalker walker = {json_object_get_double_member (enemy, "x"),
                       json_object_get_int_member (enemy, "y"),
                       json_object_get_double_member (enemy, "hp"),
                       json_object_get_double_member (enemy, "speed")};

    g_array_append_val (walkers, walker);
  }
  g_assert_cmpint (
      dk_garden_advise (rules, json_object_get_int_member (given, "sun"), plots, walkers, &advice),
      ==, wanted != NULL);
  if (wanted == NULL)
    return;
  g_assert_cmpstr (rules->towers[advice.kind].kind.key, ==,
                   json_object_get_string_member (wanted, "kind"));
  g_assert_cmpint (advice.plot % 9, ==, json_object_get_int_member (wanted, "x"));
  g_assert_cmpint (advice.plot / 9, ==, json_object_get_int_member (wanted, "y"));
  g_assert_cmpfloat_with_epsilon (advice.value, json_object_get_double_member (wanted, "value"),
                                  0.006);
}

static void
test_garden_cases (void)
{
  g_autoptr (JsonNode) root = load_case ("tests/cases/garden-advisor.json");
  g_autoptr (DkLevel) level = lawn_level ();
  JsonArray *cases = json_node_get_array (root);

  g_assert_cmpuint (json_array_get_length (cases), >, 5);
  for (guint i = 0; i < json_array_get_length (cases); i++)
    check_garden_case (level->rules, json_array_get_object_element (cases, i));
}

static void
test_garden_advice_in_a_game (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (lawn_level ());
  const DkRules *rules = dk_board_get_level (dk_sim_get_board (sim))->rules;
  DkStep step;

  dk_sketch_play (sim, 16);
  g_assert_true (dk_garden_advise_game (sim, &step));
  g_assert_cmpstr (rules->towers[step.kind].kind.key, ==, "shooter");
  g_assert_cmpint (step.cell.y, ==, 0);
  g_assert_cmpint (step.cell.x, ==, 3);
}

static void
test_scheduler (void)
{
  const DkTarget late = {1000, 10, 599, 0}, near = {10, 0, 5000, 2}, twin = {10, 0, 5000, 1},
                 urgent = {1, 2, 210, 3};

  g_assert_cmpint (dk_scheduler_pick (&late, 1, 50, 100), ==, -1);
  g_assert_cmpint (dk_scheduler_pick ((DkTarget[]){late, near, twin}, 3, 50, 100), ==, 2);
  g_assert_cmpint (dk_scheduler_pick ((DkTarget[]){near, urgent}, 2, 50, 100), ==, 1);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/advisors/tower-cases", test_tower_cases);
  g_test_add_func ("/advisors/scores-match-the-textbook-after-every-pick",
                   test_scores_match_the_textbook_after_every_pick);
  g_test_add_func ("/advisors/garden-cases", test_garden_cases);
  g_test_add_func ("/advisors/garden-advice-in-a-game", test_garden_advice_in_a_game);
  g_test_add_func ("/advisors/scheduler", test_scheduler);
  return g_test_run ();
}
