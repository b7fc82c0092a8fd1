/* Recordings repeat for good, or say that they cannot. */
#include "play/levels.h"
#include "support/support.h"

#include "base/error.h"
#include "format/level/plan-csv.h"
#include "play/match/match.h"
#include "sim/query.h"

static DkPlan *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return dk_plan_parse (bytes, "plan.csv", error);
}

static char *
record (const DkBoard *board, int ticks)
{
  g_autoptr (DkPlan) plan =
      parse ("0,dragon,,,,auto\n0,build,archer,4,1\n25,build,archer,6,3\n", NULL);
  g_autoptr (DkPlan) recording = dk_match_record (board, plan, ticks);

  return dk_plan_to_text (recording);
}

/* Of @text with the first match of @pattern replaced. */
static DkMatch *
replay (const DkBoard *board, const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *edited = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
  g_autoptr (DkPlan) plan = parse (edited, NULL);
  DkMatch *match = dk_match_new (board, plan);

  dk_match_finish (match);
  return match;
}

static void
test_it_holds_the_steering (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autofree char *text = record (board, G_MAXINT);
  g_autoptr (DkMatch) same = replay (board, text, "^$", "");
  g_autoptr (DkMatch) unsteered = replay (board, text, ".*,fly,.*\n", "");

  g_assert_true (g_str_has_prefix (
      text, "time,action,tower,x,y,value\n0,format,,,,2\n0,rules,,,,dragonkeep-1\n0,level,,,,h"));
  g_assert_null (dk_match_get_departure (same));
  /* No pilot steps in. */
  g_assert_true (g_str_has_prefix (dk_match_get_departure (unsteered), "At 10 s"));
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (unsteered))->dragon_kills, ==, 0);
}

static void
test_it_stops_where_it_departs (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autofree char *text = record (board, G_MAXINT);
  g_autoptr (DkMatch) moved = replay (board, text, "archer,6,3", "archer,7,1");
  g_autoptr (DkMatch) refused = replay (board, text, "archer,6,3", "archer,0,0");

  g_assert_cmpint (dk_sim_status (dk_match_get_sim (moved))->tick, ==, 30 * 60);
  g_assert_true (dk_match_is_over (moved));
  g_assert_cmpstr (dk_match_get_departure (refused), ==,
                   "At 25 s the replay departs from the recorded game. That cannot be built here.");
}

static void
test_it_knows_its_level (void)
{
  static const struct {
    const char *config;
    gboolean same;
  } edits[] = {
      {"{'level': {'title': 'New', 'music': 'boss'}, 'enemy': {'slim': {'name': 'Blob'}}}", TRUE},
      {"{'enemy': {'slim': {'hp': 101}}}", FALSE},
      {"{'level': {'unbuildable_terrain': [0]}}", FALSE},
  };
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autoptr (DkBoard) tougher = dk_sketch_board (bends_level (1.01, NULL));
  g_autofree char *text = record (board, 2000);
  g_autoptr (DkMatch) match = replay (tougher, text, "^$", "");

  g_assert_nonnull (strstr (dk_match_get_departure (match), "before this one was changed"));
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->tick, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (DkBoard) edited = dk_sketch_board (bends_level (1, edits[i].config));

    g_assert_cmpint (dk_board_digest (edited) == dk_board_digest (board), ==, edits[i].same);
  }
}

static void
test_the_pilot_takes_over_at_its_end (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autofree char *whole = record (board, G_MAXINT);

  for (int ticks = 1596; ticks < 1802; ticks += 17) {
    g_autofree char *part = record (board, ticks);
    g_autoptr (DkMatch) match = replay (board, part, "^$", "");
    g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
    g_autofree char *resumed = dk_plan_to_text (recording);

    g_assert_cmpstr (resumed, ==, whole);
  }
}

static void
test_loosened_it_is_the_plan_again (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autofree char *text = record (board, G_MAXINT);
  g_autoptr (DkPlan) plan = parse (text, NULL);

  dk_plan_loosen (plan);

  g_autofree char *loose = dk_plan_to_text (plan);
  g_assert_cmpstr (
      loose, ==,
      "time,action,tower,x,y,value\n0,dragon,,,,auto\n0,build,archer,4,1,\n25,build,archer,6,3,\n");
}

static void
test_a_later_one_is_refused (void)
{
  for (int i = 0; i < 2; i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (parse (i == 0 ? "0,format,,,,3" : "0,rules,,,,dragonkeep-2", &error));
    g_assert_error (error, DK_ERROR, DK_ERROR_NEWER_FORMAT);
  }
}

static void
test_the_hash_covers_what_is_to_come (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (9, "Slim", NULL));

  dk_sketch_build (sim, "archer", 2, 3);
  dk_sim_advance (sim, 4);
  g_assert_cmpint (sim->shots.count, ==, 1);

  gint32 *const timers[] = {&sim->shots.items[0].lands_at, &sim->towers.items[0].aim_at,
                            &sim->enemies.items[0].slow_until, &sim->game.dragon.fire_at,
                            &sim->game.cursor.starts_at};
  for (gsize i = 0; i < G_N_ELEMENTS (timers); i++) {
    const guint64 before = dk_sim_hash (sim);

    --*timers[i];
    g_assert_cmphex (dk_sim_hash (sim), !=, before);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/recordings/it-holds-the-steering", test_it_holds_the_steering);
  g_test_add_func ("/recordings/it-stops-where-it-departs", test_it_stops_where_it_departs);
  g_test_add_func ("/recordings/it-knows-its-level", test_it_knows_its_level);
  g_test_add_func ("/recordings/the-pilot-takes-over-at-its-end",
                   test_the_pilot_takes_over_at_its_end);
  g_test_add_func ("/recordings/loosened-it-is-the-plan-again", test_loosened_it_is_the_plan_again);
  g_test_add_func ("/recordings/a-later-one-is-refused", test_a_later_one_is_refused);
  g_test_add_func ("/recordings/the-hash-covers-what-is-to-come",
                   test_the_hash_covers_what_is_to_come);
  return g_test_run ();
}
