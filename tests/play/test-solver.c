#include "levels.h"

#include "support/support.h"

#include "format/level/plan-csv.h"
#include "play/match/match.h"
#include "play/solver/balance.h"
#include "play/trials/breed.h"

static DkSolution *
solve (DkLevel *level, int games, int threads)
{
  g_autoptr (DkBoard) board = dk_sketch_board (level);
  DkSolution *solution =
      dk_solve (board, (DkSolveOptions){games, 0, 1, TRUE}, &(DkJob){threads}, NULL);
  g_autoptr (DkMatch) match = dk_match_new (board, solution->plan);
  const DkStatus *status = dk_sim_status (dk_match_get_sim (match));

  /* Whatever it reports, its plan has to repeat. */
  dk_match_advance (match, 60 * 3600);
  g_assert_cmpint (dk_match_count_refused (match), ==, 0);
  g_assert_cmpint (solution->games, <=, games);
  g_assert_cmpint (solution->won, ==, solution->margin >= 1);
  if (!dk_board_get_level (board)->rules->level.endless) {
    g_assert_cmpint (status->outcome == DK_OUTCOME_WON, ==, solution->won);
    g_assert_cmpint (status->home_hp, ==, solution->home_hp);
    g_assert_cmpint (status->stars, ==, solution->stars);
  }
  return solution;
}

static int
difficulty (double scale, const char *config)
{
  g_autoptr (DkSolution) solution = solve (bends_level (scale, config), 600, 0);

  return solution->difficulty;
}

static void
test_stops_at_full_health (void)
{
  g_autoptr (DkSolution) solution = solve (bends_level (0.5, NULL), 600, 1);
  g_autofree char *verdict = dk_solution_describe (solution);

  g_assert_cmpstr (verdict, ==, "Winnable, 3 stars, easy");
  g_assert_cmpint (solution->games, <, 450); /* the margin's share of the 600 */
  g_assert_true (solution->greedy_won);
}

static void
test_wins_where_the_advisor_loses (void)
{
  g_autoptr (DkSolution) solution = solve (bends_level (2.1, NULL), 900, 0);

  g_assert_true (solution->won);
  g_assert_false (solution->greedy_won);
}

static void
test_names_the_wave_that_stops_it (void)
{
  DkLevel *level = bends_level (1, NULL);

  dk_waves_get (level->waves, 3)->hp_scale = 200;

  g_autoptr (DkSolution) solution = solve (level, 200, 0);
  g_autofree char *verdict = dk_solution_describe (solution);
  g_assert_cmpstr (verdict, ==, "No win found: stopped by wave 4");
  g_assert_cmpint (solution->difficulty, >, 100);
}

static void
test_threads_make_no_difference (void)
{
  for (int garden = 0; garden < 2; garden++) {
    g_autoptr (DkSolution) one = solve (garden ? lawn_level () : bends_level (2.6, NULL), 400, 1);
    g_autoptr (DkSolution) five = solve (garden ? lawn_level () : bends_level (2.6, NULL), 400, 5);
    g_autofree char *plan = dk_plan_to_text (one->plan), *other = dk_plan_to_text (five->plan);

    g_assert_cmpstr (plan, ==, other);
    g_assert_cmpfloat (one->margin, ==, five->margin);
    g_assert_cmpint (one->games, ==, five->games);
  }
}

static void
test_difficulty_rises_with_health_and_falls_with_coins (void)
{
  int plain = difficulty (1.5, NULL);

  g_assert_cmpint (difficulty (1, NULL), <, plain);
  g_assert_cmpint (difficulty (2.2, NULL), >, plain);
  g_assert_cmpint (difficulty (1.5, "{'level': {'coins': 400}}"), <, plain);
  g_assert_cmpint (difficulty (1.5, "{'level': {'coins': 0}}"), >, plain);
}

static void
test_any_budget_is_kept (void)
{
  for (int games = 1; games < 20; games += 2) {
    g_autoptr (DkSolution) solution = solve (bends_level (9, NULL), games, 0);

    g_assert_cmpint (solution->games, ==, games);
  }
}

static void
test_odd_levels (void)
{
  g_autoptr (DkSolution) no_room = solve (dk_sketch_level ("1>H", "Slim", NULL), 50, 0);
  g_autoptr (DkSolution) endless = solve (bends_level (1, "{'level': {'endless': true}}"), 50, 0);
  /* The wall outlasts any bite and nothing shoots, so a game with one never ends. */
  g_autoptr (DkSolution) stalemate =
      solve (dk_sketch_level ("1>>>H", "Walker",
                              "{'level': {'mode': 'garden', 'towers': ['wall']},"
                              " 'enemy': {'walker': {'attack_damage': 0}}}"),
             30, 0);

  g_assert_true (no_room->won);
  g_assert_true (endless->won);
  g_assert_false (stalemate->won);
}

static void
cancel_half_way (double fraction, gpointer cancellable)
{
  if (fraction > 0.3)
    g_cancellable_cancel (cancellable);
}

static void
test_cancelling (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (9, NULL));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  DkJob job = {0, cancellable, cancel_half_way, cancellable};
  g_autoptr (GError) error = NULL;

  g_assert_null (dk_balance_measure (board, (DkSolveOptions){400, 0, 1, TRUE}, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_deadline_abandons_games (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (0.5, NULL));
  const DkJob late = {.threads = 1, .deadline = 1};
  g_autoptr (DkBalance) balance = dk_balance_measure (board, DK_SOLVE_OPTIONS_DEFAULT, &late, NULL);

  g_assert_false (balance->solution->won);
  g_assert_cmpint (balance->solution->games, <=, 4);
  g_assert_null (balance->analysis);
}

static void
test_builds_a_maze (void)
{
  g_autoptr (GString) map = g_string_new (NULL);

  for (int y = 0; y < 12; y++)
    g_string_append_printf (map, "%s%coooooooooooooooooooo%c", y > 0 ? "\n" : "",
                            y == 5 ? '1' : '.', y == 5 ? 'H' : '.');

  g_autoptr (DkBoard) board =
      dk_sketch_board (dk_sketch_level (map->str,
                                        "Skeleton+2 KingSlim+1 Slim+1 Goblin+2 KingSlim+1"
                                        "|"
                                        "Skeleton+2 KingSlim+1 Slim+1 Goblin+2 KingSlim+1",
                                        "{'level': {'coins': 600, 'towers': ['archer', 'gunner']}, "
                                        "'tower': {'archer': {'cost': 10}}}"));
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;
  options.games = 40;

  g_autoptr (DkSolution) solution = dk_solve (board, options, &(DkJob){1}, NULL);
  g_autoptr (DkMatch) match = dk_match_new (board, solution->plan);
  dk_match_finish (match);
  g_assert_true (solution->won);
  g_assert_cmpint (dk_match_count_refused (match), ==, 0);
  g_assert_cmpint (dk_sim_get_route_length (dk_match_get_sim (match), 0), >=, 3 * 22);
}

static void
test_guards_the_branch_that_enemies_are_sent_down (void)
{
  DkLevel *level = dk_sketch_level (
      "1F>>>>>>>>>>>>>>>>>v\n.v.................v\n.v.................v\n.v.................v\n"
      ".v.................v\n.v.................v\n.v.................v\n.v.................v\n"
      ".v.................v\n.v.................H\n.v..................\n.>>>>>>>>>H.........",
      "Skeleton+2 KingSlim+1 Slim+1 Goblin+2 KingSlim+1", "{'level': {'coins': 400}}");

  dk_sketch_shares (level, (DkCell){1, 0}, 100, 1);
  for (guint i = 0; i < dk_waves_get (level->waves, 0)->spawns->len; i++)
    dk_wave_spawn (dk_waves_get (level->waves, 0), i)->branch = DK_DIRECTION_DOWN;

  g_autoptr (DkBoard) board = dk_sketch_board (level);
  g_autoptr (DkPlan) plan = dk_plan_new ();
  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  DkTowerInfo tower;
  dk_match_set_auto_guardian (match, TRUE);
  dk_match_advance (match, 120);
  g_assert_cmpint (dk_sim_tower_slots (dk_match_get_sim (match)), >, 1);
  for (int slot = 0; slot < dk_sim_tower_slots (dk_match_get_sim (match)); slot++)
    g_assert_true (dk_sim_get_tower (dk_match_get_sim (match), slot, &tower) && tower.cell.x < 10);
}

static const char *
first_purchase (const char *of_sapling)
{
  g_autofree char *config =
      g_strdup_printf ("{'level': {'coins': 400, 'towers': ['archer', 'sapling']}, 'tower': {"
                       "'archer': {'cost': 20, 'damage': 20}, 'oak': {'cost': 20, 'damage': 400},"
                       "'sapling': {'cost': 20, 'damage': 2%s}}}",
                       of_sapling);
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, config));
  g_autoptr (DkSim) sim = dk_sim_new (board, DK_SETUP_DEFAULT, 1);
  g_auto (DkArena) arena = dk_arena_make (board, FALSE);
  const DkStyle style = dk_style_plain (arena.survey);
  DkStep step;

  g_assert_true (dk_guardian_choose (arena.survey, sim, &style, &step));
  g_assert_cmpint (step.type, ==, DK_STEP_BUILD);
  return dk_board_get_level (board)->rules->towers[step.kind].kind.key;
}

static void
test_buys_a_tower_for_its_promotion (void)
{
  g_assert_cmpstr (first_purchase (""), ==, "archer");
  g_assert_cmpstr (first_purchase (", 'promotions': 'oak'"), ==, "sapling");
}

static void
test_breeding_moves_toward_what_scores (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_auto (DkArena) arena = dk_arena_make (board, FALSE);
  g_autoptr (DkTrial) first = dk_trial_new (&arena, DK_PLAYER_EXPERT, 1, 1);
  DkRandom random = dk_random_seeded (1, 1);
  DkStyle mean = first->style;

  for (int generation = 0; generation < 12; generation++) {
    g_autoptr (GPtrArray) children =
        g_ptr_array_new_with_free_func ((GDestroyNotify) dk_trial_free);

    for (int i = 0; i < 24; i++) {
      DkTrial *child = dk_breed_child (first, &mean, generation / 12.0, &random);

      child->score = -fabs (log (child->style.traits[DK_TRAIT_KIND] / 8)) -
                     fabs (log (child->style.traits[DK_TRAIT_KIND + 1] / 0.125));
      g_ptr_array_add (children, child);
    }
    mean = dk_breed_mean (children);
  }
  g_assert_cmpfloat_with_epsilon (log (mean.traits[DK_TRAIT_KIND]), log (8), 0.3);
  g_assert_cmpfloat_with_epsilon (log (mean.traits[DK_TRAIT_KIND + 1]), log (0.125), 0.3);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/solver/stops-at-full-health", test_stops_at_full_health);
  g_test_add_func ("/solver/wins-where-the-advisor-loses", test_wins_where_the_advisor_loses);
  g_test_add_func ("/solver/names-the-wave-that-stops-it", test_names_the_wave_that_stops_it);
  g_test_add_func ("/solver/threads-make-no-difference", test_threads_make_no_difference);
  g_test_add_func ("/solver/difficulty-rises-with-health-and-falls-with-coins",
                   test_difficulty_rises_with_health_and_falls_with_coins);
  g_test_add_func ("/solver/any-budget-is-kept", test_any_budget_is_kept);
  g_test_add_func ("/solver/odd-levels", test_odd_levels);
  g_test_add_func ("/solver/cancelling", test_cancelling);
  g_test_add_func ("/solver/deadline-abandons-games", test_deadline_abandons_games);
  g_test_add_func ("/solver/builds-a-maze", test_builds_a_maze);
  g_test_add_func ("/solver/guards-the-branch-that-enemies-are-sent-down",
                   test_guards_the_branch_that_enemies_are_sent_down);
  g_test_add_func ("/solver/buys-a-tower-for-its-promotion", test_buys_a_tower_for_its_promotion);
  g_test_add_func ("/solver/breeding-moves-toward-what-scores",
                   test_breeding_moves_toward_what_scores);
  return g_test_run ();
}
