/* Star upgrades and challenges, from the rules to a recording. */
#include "check/check.h"
#include "format/level/plan-csv.h"
#include "model/changes.h"
#include "play/match/match.h"
#include "play/solver/solver.h"
#include "support/sketch.h"
#include "support/support.h"

#define ODD "Fast, \"cheap\" & 好=1"

static DkBoard *
make_board (void)
{
  return dk_sketch_board (dk_sketch_road (
      12, "Slim Slim+1",
      "{'tower': {'archer': {'promotions': 'longbow'}, 'longbow': {'damage': 40}}, 'level': {"
      "'upgrades': [{'name': 'Edge', 'stars': 2, 'ranks': 3, 'changes': {'change': 'tower_damage', "
      "'tower': 'archer', 'factor': 2}},"
      "{'name': 'Purse', 'ranks': 5, 'changes': [{'change': 'coins', 'factor': 10}, {'change': "
      "'tower_range', 'factor': 10}]}],"
      "'challenge': {'changes': [{'change': 'no_tower', 'tower': 'gunner'}, {'change': "
      "'no_promotions'}, {'change': 'no_dragon'}]}}}"));
}

static const DkTowerKind *
find_tower (const DkBoard *board, const char *name)
{
  const DkRules *rules = dk_board_get_level (board)->rules;

  return &rules->towers[dk_rules_find_tower (rules, name)];
}

static void
test_ranks_multiply_a_family (void)
{
  g_autoptr (DkBoard) plain = make_board ();
  DkTerms terms = {0};

  dk_terms_set_rank (&terms, "Edge", 2);
  dk_terms_set_rank (&terms, "Purse", 5);

  g_autoptr (DkBoard) board = dk_board_on_terms (plain, terms);
  g_assert_cmpfloat (find_tower (board, "archer")->damage[0], ==, 40);
  g_assert_cmpfloat (find_tower (board, "longbow")->damage[0], ==, 160);
  g_assert_cmpfloat (find_tower (board, "gunner")->damage[0], ==, 20);
  g_assert_cmpfloat (find_tower (board, "gunner")->view_range[0], ==, 100);
  g_assert_cmpint (dk_board_get_level (board)->rules->level.coins, ==, 10000000);
  g_assert_cmpuint (dk_board_digest (board), ==, dk_board_digest (plain));
}

static void
test_stars_limit_what_is_bought (void)
{
  g_autoptr (DkBoard) board = make_board ();
  const DkRules *rules = dk_board_get_level (board)->rules;
  DkTerms wanted = {0};

  dk_terms_set_rank (&wanted, "Edge", 5);
  dk_terms_set_rank (&wanted, "Gone", 1);
  g_assert_false (dk_rules_check_terms (rules, wanted, NULL));
  g_assert_cmpstr (dk_terms_afford (wanted, rules->level.upgrades, 5).upgrades, ==, "Edge=2");
  g_assert_cmpstr (dk_terms_afford (wanted, rules->level.upgrades, 99).upgrades, ==, "Edge=3");
  g_assert_null (dk_terms_afford (wanted, rules->level.upgrades, 1).upgrades);
}

static void
test_a_challenge_forbids (void)
{
  g_autoptr (DkBoard) board = make_board ();
  g_autoptr (DkPlan) plan = dk_plan_new ();

  plan->setup.terms.challenge = TRUE;

  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  g_assert_cmpint (dk_match_send (match, (DkCommand){0, DK_ACTION_BUILD, "gunner", 3, 3}), ==,
                   DK_REFUSED_KIND);
  g_assert_cmpint (dk_match_send (match, (DkCommand){0, DK_ACTION_BUILD, "archer", 3, 3}), ==,
                   DK_ACCEPTED);
  g_assert_cmpint (dk_match_send (match, (DkCommand){0, DK_ACTION_PROMOTE, "longbow", 3, 3}), ==,
                   DK_REFUSED_PROMOTION);
  g_assert_cmpint (
      dk_match_send (match, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO}), ==,
      DK_REFUSED_NO_DRAGON);
}

static DkPlan *
write_and_read (const DkPlan *plan)
{
  g_autofree char *text = dk_plan_to_text (plan);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return dk_plan_parse (bytes, "plan.csv", NULL);
}

static void
test_any_name_survives_a_plan (void)
{
  g_autoptr (DkPlan) plan = dk_plan_new ();

  dk_terms_set_rank (&plan->setup.terms, ODD, 3);
  dk_terms_set_rank (&plan->setup.terms, "=SUM(A1)", 1);

  g_autoptr (DkPlan) read = write_and_read (plan);
  g_assert_cmpint (dk_terms_get_rank (read->setup.terms, ODD), ==, 3);
  g_assert_true (dk_terms_equal (read->setup.terms, plan->setup.terms));
}

static void
test_a_solution_records_its_terms (void)
{
  g_autoptr (DkBoard) plain = make_board ();
  DkTerms terms = {TRUE};

  dk_terms_set_rank (&terms, "Edge", 1);

  g_autoptr (DkBoard) board = dk_board_on_terms (plain, terms);
  g_autoptr (DkSolution) solution =
      dk_solve (board, (DkSolveOptions){20, .seed = 1, .harder = 1}, &(DkJob){1}, NULL);
  g_autoptr (DkPlan) recording = dk_match_record (board, solution->plan, solution->ticks);
  g_autoptr (DkPlan) read = write_and_read (recording);
  g_autoptr (DkMatch) replay = dk_match_new (plain, read);

  g_assert_cmpint (read->setup.difficulty, ==, DK_DIFFICULTY_HARD);
  g_assert_true (dk_terms_equal (read->setup.terms, terms));
  dk_match_finish (replay);
  g_assert_null (dk_match_get_departure (replay));
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (replay))->outcome, ==, DK_OUTCOME_WON);
}

static void
test_parts_that_do_nothing_are_named (void)
{
  static const struct {
    const char *rules;
    guint warnings;
  } cases[] = {
      {"{'level': {'upgrades': [{'name': ''}, {'name': 'A'}]}}", 2},
      {"{'level': {'challenge': {'name': 'A'}}}", 1},
      {"{'player': {'charge': {'blasts': {'radius': 2}}}}", 1},
      {"{'player': {'charge': {'blasts': {'damage': 2}}}}", 0},
      {"{'enemy': {'slim': {'volleys': {'blasts': {'damage': 2}}}}}", 1},
      {"{'enemy': {'slim': {'volleys': {'blasts': {'damage': 2, 'on': 'towers'}}}}}", 0},
      {"{'spell': {'dud': {'blasts': {'radius': 2}}}}", 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkBoard) board = dk_sketch_board (dk_sketch_road (12, "Slim", cases[i].rules));
    g_autoptr (GPtrArray) problems =
        dk_check_level (dk_board_get_level (board), dk_board_get_routes (board));
    guint idle = 0;

    for (guint p = 0; p < problems->len; p++)
      idle += ((const DkProblem *) problems->pdata[p])->code == DK_PROBLEM_IDLE_PART;
    g_assert_cmpuint (idle, ==, cases[i].warnings);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/terms/ranks-multiply-a-family", test_ranks_multiply_a_family);
  g_test_add_func ("/terms/stars-limit-what-is-bought", test_stars_limit_what_is_bought);
  g_test_add_func ("/terms/a-challenge-forbids", test_a_challenge_forbids);
  g_test_add_func ("/terms/any-name-survives-a-plan", test_any_name_survives_a_plan);
  g_test_add_func ("/terms/a-solution-records-its-terms", test_a_solution_records_its_terms);
  g_test_add_func ("/terms/parts-that-do-nothing-are-named", test_parts_that_do_nothing_are_named);
  return g_test_run ();
}
