/* Measures the advisor's speed, and the solver's speed and strength on generated levels whose
 * seeds were not used to develop it. */
#include "support/support.h"
#include "support/workload.h"

#include "format/level/level-store.h"
#include "make/generator.h"
#include "play/match/match.h"
#include "play/players/advisor.h"
#include "play/solver/solver.h"
#include "play/trials/trial.h"

#include <math.h>
#include <stdio.h>

#define LEVELS 12
#define SEEDS 5
#define FIRST_SEED 9001

enum {
  GENERATE,
  VERDICT,
  RECHECK,
  WARM,
  SPREAD,
  LOOKAHEAD,
  SOLVE,
  RATE,
  ADVISOR,
  GUARDIAN,
  SOLVER,
  OVER_ADVISOR,
  N_COLUMNS
};

static double
lap (GTimer *timer)
{
  double seconds = g_timer_elapsed (timer, NULL);

  g_timer_start (timer);
  return seconds;
}

/* The toughest enemies that @player beats, on a ladder of 2% rungs. */
static double
plain_margin (const DkBoard *board, DkPlayer player)
{
  g_auto (DkArena) arena = dk_arena_make (board, TRUE);
  double margin = 0, toughness = 0.02;

  for (int rung = 0; rung < 250; rung++) {
    g_autoptr (DkTrial) trial = dk_trial_new (&arena, player, 1, toughness *= 1.02);

    dk_trial_play (&arena, trial, &(DkJob){0});
    margin = trial->won ? toughness : margin;
  }
  return margin;
}

/* After an edit that makes the last wave a little tougher. */
static void
measure_verdicts (DkLevel *level, const DkLessons *lessons, double row[N_COLUMNS])
{
  DkSolveOptions options = {DK_SOLVE_RECHECK, .seed = 1, .dragon = TRUE, .lessons = lessons};
  g_autoptr (GTimer) timer = g_timer_new ();

  dk_waves_get (level->waves, level->waves->len - 1)->hp_scale *= 1.03;

  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (DkSolution) mended = dk_solve (board, options, &(DkJob){1}, NULL);
  row[RECHECK] = mended->won ? 1000 * lap (timer) : NAN;
  options.games = DK_SOLVE_QUICK;
  dk_solution_free (dk_solve (board, options, &(DkJob){1}, NULL));
  row[WARM] = lap (timer);
}

static double
spread_over_seeds (const DkBoard *board)
{
  int least = G_MAXINT, most = 0;

  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr (DkSolution) solution =
        dk_solve (board, (DkSolveOptions){.seed = seed, .dragon = TRUE}, &(DkJob){0}, NULL);

    least = MIN (least, solution->difficulty);
    most = MAX (most, solution->difficulty);
  }
  return most - least;
}

static gboolean
guardian_wins (const DkBoard *board)
{
  g_autoptr (DkPlan) plan = dk_plan_new ();

  dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO});

  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  dk_match_set_auto_guardian (match, TRUE);
  dk_match_finish (match);
  return dk_sim_status (dk_match_get_sim (match))->outcome == DK_OUTCOME_WON;
}

static void
measure_level (int index, double row[N_COLUMNS])
{
  DkGenerateOptions options = {
      FIRST_SEED + index, 28, 15, 1 + index % 3, index % 4, DK_DIFFICULTY_HARD, .roads = index / 2};
  DkSolveOptions quick = DK_SOLVE_OPTIONS_DEFAULT;
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (DkLevel) level = dk_generate (options, &(DkJob){0}, NULL);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);

  row[GENERATE] = lap (timer);
  quick.games = DK_SOLVE_QUICK;
  dk_solution_free (dk_solve (board, quick, &(DkJob){1}, NULL));
  row[VERDICT] = lap (timer);

  /* The generator tuned it with seed 1, so the solver gets other luck. */
  g_autoptr (DkSolution) solution =
      dk_solve (board, (DkSolveOptions){.seed = 2, .dragon = TRUE}, &(DkJob){0}, NULL);
  row[SOLVE] = lap (timer);
  row[RATE] = solution->games / row[SOLVE];
  row[ADVISOR] = plain_margin (board, DK_PLAYER_GREEDY);
  row[GUARDIAN] = plain_margin (board, DK_PLAYER_EXPERT);
  row[SOLVER] = solution->margin;
  row[OVER_ADVISOR] = row[SOLVER] / row[ADVISOR];
  row[SPREAD] = spread_over_seeds (board);
  row[LOOKAHEAD] = guardian_wins (board);
  measure_verdicts (level, solution->lessons, row);
}

static void
print_row (const char *label, const double row[N_COLUMNS])
{
  printf ("%-7s", label);
  for (int column = 0; column < N_COLUMNS; column++)
    printf (" %10.*f", column == RATE ? 0 : 2, row[column]);
  printf ("\n");
}

static void
measure_solver (void)
{
  double rows[LEVELS][N_COLUMNS], least[N_COLUMNS], mean[N_COLUMNS] = {0}, most[N_COLUMNS] = {0};

  printf ("%-7s %10s %10s %10s %10s %10s %10s %10s %10s %10s %10s %10s %10s\n", "seed",
          "generate s", "verdict s", "recheck ms", "warm s", "spread", "lookahead", "solve s",
          "games/s", "advisor", "Guardian", "solver", "/ advisor");
  for (int i = 0; i < LEVELS; i++) {
    g_autofree char *label = g_strdup_printf ("%d", FIRST_SEED + i);

    measure_level (i, rows[i]);
    print_row (label, rows[i]);
    for (int column = 0; column < N_COLUMNS; column++) {
      least[column] = i == 0 ? rows[i][column] : MIN (least[column], rows[i][column]);
      most[column] = MAX (most[column], rows[i][column]);
      mean[column] += rows[i][column] / LEVELS;
    }
  }
  print_row ("least", least);
  print_row ("mean", mean);
  print_row ("most", most);
}

static void
measure_advisor (void)
{
  g_autofree char *folder = dk_test_path ("level");

  dk_workload_write ((DkWorkload){"advisor", 128, 128, 1, 1, 1, 0, 1, 1}, folder);

  g_autoptr (DkLevel) level = dk_level_open (folder, NULL, NULL, NULL, NULL);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (DkAdvisor) advisor = dk_advisor_new (board, 0, DK_FAVOUR_HOME);
  DkCell site;
  for (int i = 0; i < 50; i++)
    dk_advisor_pick (advisor, &site);
  printf ("advisor: 50 towers on a route of %d cells in %.2f ms\n\n",
          dk_routes_get (dk_board_get_routes (board), 0)->length, 1000 * lap (timer));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/advisor", measure_advisor);
  g_test_add_func ("/solver", measure_solver);
  return g_test_run ();
}
