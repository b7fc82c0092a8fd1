/* The generator's promises. A level takes seconds to tune, so few are made. */
#include "base/error.h"
#include "check/check.h"
#include "make/generator.h"
#include "play/match/match.h"
#include "play/solver/solver.h"
#include "support/support.h"

static void
note_progress (double fraction, gpointer data)
{
  double *last = data;

  g_assert_cmpfloat (fraction, >=, *last - 1e-9);
  *last = fraction;
}

static DkLevel *
generate (DkGenerateOptions options, int threads)
{
  g_autoptr (GError) error = NULL;
  double progress = 0;
  DkLevel *level = dk_generate (options, &(DkJob){threads, NULL, note_progress, &progress}, &error);

  g_assert_no_error (error);
  g_assert_cmpfloat (progress, ==, 1);
  return level;
}

static void
test_hard_level (void)
{
  DkGenerateOptions options = {4, 12, 10, 2, DK_SCENERY_SNOW, DK_DIFFICULTY_HARD};
  g_autoptr (DkLevel) level = generate (options, 0);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (GPtrArray) problems = dk_check_level (level, dk_board_get_routes (board));
  g_autoptr (DkSolution) solution = dk_solve (board, DK_SOLVE_OPTIONS_DEFAULT, &(DkJob){0}, NULL);
  g_autoptr (DkPlan) nothing = dk_plan_new ();
  g_autoptr (DkMatch) match = dk_match_new (board, nothing);

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_true (solution->won);
  g_assert_false (solution->greedy_won);
  g_assert_cmpint (dk_difficulty_grade (solution->difficulty), ==, DK_DIFFICULTY_HARD);
  dk_match_finish (match);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->outcome, ==, DK_OUTCOME_LOST);
}

static void
test_threads_make_no_difference (void)
{
  DkGenerateOptions options = {5, 10, 10, 3, DK_SCENERY_BEACH, DK_DIFFICULTY_EASY};
  g_autoptr (DkLevel) one = generate (options, 1);
  g_autoptr (DkLevel) three = generate (options, 3);

  g_assert_true (dk_map_equal (one->map, three->map));
  g_assert_true (dk_waves_equal (one->waves, three->waves));
  g_assert_true (dk_config_equal (one->config, three->config));
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  DkJob job = {1, cancellable, cancel, cancellable};

  g_assert_null (dk_generate (DK_GENERATE_OPTIONS_DEFAULT, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_refusals (void)
{
  static const DkGenerateOptions cases[] = {
      {1, DK_GENERATE_MIN_SIDE - 1, 15, 2},
      {1, 28, DK_GENERATE_MAX_SIDE + 1, 2},
      {1, 28, 15, 0},
      {1, 28, 15, DK_GENERATE_MAX_SPAWNS + 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (dk_generate (cases[i], &(DkJob){1}, &error));
    g_assert_error (error, DK_ERROR, DK_ERROR_LIMIT);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/generator/hard-level", test_hard_level);
  g_test_add_func ("/generator/threads-make-no-difference", test_threads_make_no_difference);
  g_test_add_func ("/generator/cancel", test_cancel);
  g_test_add_func ("/generator/refusals", test_refusals);
  return g_test_run ();
}
