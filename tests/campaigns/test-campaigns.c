/* The promises that every shipped level keeps. */
#include "check/check.h"
#include "format/campaign/campaign-store.h"
#include "format/level/level-store.h"
#include "format/level/plan-csv.h"
#include "play/match/analysis.h"
#include "play/match/match.h"
#include "play/solver/solver.h"
#include "play/trials/trial.h"
#include "shipped.h"
#include "support/support.h"

#include <math.h>

/* Each of these is a level's folder under data/campaigns. */
typedef const char *Name;

/* Checks @sim against @name's line in hashes.txt, which data/campaigns/measure.py writes. */
static void
assert_recorded_hash (Name name, const DkSim *sim)
{
  g_autofree char *path = dk_test_source ("tests/campaigns/hashes.txt");
  g_autofree char *text = dk_test_read (path);
  g_autofree char *line =
      g_strdup_printf ("%016" G_GINT64_MODIFIER "x %s", dk_sim_hash (sim), name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (!g_strv_contains ((const char *const *) lines, line))
    g_test_fail_printf ("The replay has changed: hashes.txt has no line \"%s\"", line);
}

static void
test_no_problems (gconstpointer name)
{
  g_autoptr (DkBoard) board = dk_shipped_open (name);
  g_autoptr (GPtrArray) problems =
      dk_check_level (dk_board_get_level (board), dk_board_get_routes (board));

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_solution_wins (gconstpointer name)
{
  g_autoptr (DkBoard) board = dk_shipped_open (name);
  g_autoptr (DkPlan) plan = dk_shipped_load_plan (name, "solution.csv");
  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  const DkSim *sim = dk_match_get_sim (match);

  dk_match_finish (match);
  if (dk_board_get_level (board)->rules->level.endless)
    g_assert_cmpint (dk_sim_status (sim)->waves_cleared, >=,
                     dk_board_get_level (board)->waves->len + DK_ENDLESS_WAVES);
  else
    g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (dk_match_count_refused (match), ==, 0);
  assert_recorded_hash (name, sim);
}

static void
test_building_nothing_loses (gconstpointer name)
{
  g_autoptr (DkBoard) board = dk_shipped_open (name);
  g_autoptr (DkPlan) plan = dk_plan_new ();

  if (dk_board_get_level (board)->rules->level.dragon)
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO});

  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  dk_match_finish (match);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->outcome, ==, DK_OUTCOME_LOST);
}

static void
test_dragon_share (gconstpointer name)
{
  g_autoptr (DkBoard) board = dk_shipped_open (name);
  g_autoptr (DkPlan) plan = dk_shipped_load_plan (name, "solution.csv");
  g_autoptr (DkAnalysis) analysis = dk_analysis_new (board, plan, -1, NULL);
  int percent = (int) lround (100 * analysis->dragon_damage / analysis->total_damage);

  if (dk_board_get_level (board)->rules->level.dragon) {
    g_assert_cmpint (percent, >=, 20);
    g_assert_cmpint (percent, <=, 33);
  } else {
    g_assert_cmpint (percent, ==, 0);
  }
}

static gboolean
advisor_wins (Name name)
{
  g_autoptr (DkBoard) board = dk_shipped_open (name);
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  options.games = 1; /* every search opens with the advisor's */

  g_autoptr (DkSolution) solution = dk_solve (board, options, &(DkJob){1}, NULL);
  return solution->greedy_won;
}

static void
test_advisor_wins (gconstpointer name)
{
  g_assert_true (advisor_wins (name));
}

static void
test_advisor_loses (gconstpointer name)
{
  g_assert_false (advisor_wins (name));
}

static void
add (const char *campaign, const char *level, const char *promise, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s/%s", campaign, level, promise);

  g_test_add_data_func_full (path, g_build_filename (campaign, level, NULL), test, g_free);
}

static void
add_level (const char *campaign, const char *level)
{
  add (campaign, level, "no-problems", test_no_problems);
  add (campaign, level, "solution-wins", test_solution_wins);
  add (campaign, level, "building-nothing-loses", test_building_nothing_loses);
}

static void
add_campaign (const char *name, guint n_levels)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dk_shipped_path (name, NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (campaign->levels->len, ==, n_levels);
  for (guint i = 0; i < n_levels; i++) {
    const char *level = g_ptr_array_index (campaign->levels, i);

    add_level (name, level);
    if (*campaign->endless == '\0')
      continue;
    add (name, level, "dragon-share", test_dragon_share);
    if (i < 2)
      add (name, level, "advisor-wins", test_advisor_wins);
    if (i + 1 == n_levels && !g_str_equal (name, "garden"))
      add (name, level, "advisor-loses", test_advisor_loses);
  }
  if (*campaign->endless != '\0')
    add_level (name, campaign->endless);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  add_campaign ("crystal", 12);
  add_campaign ("garden", 6);
  add_campaign ("storm", 12);
  return g_test_run ();
}
