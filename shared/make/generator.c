#include "make/generator.h"

#include "base/error.h"
#include "make/land.h"
#include "make/roster.h"
#include "play/match/match.h"
#include "play/solver/demand.h"
#include "play/solver/tuner.h"

#include <glib/gi18n.h>
#include <math.h>

/* Nearly every first draft keeps the promises; one that does not is thrown away. */
#define MAX_DRAFTS 8
#define MAX_RAISES 6
#define RAISE 1.04

const DkChoice dk_sceneries[] = {
    {"park", N_ ("Park")},
    {"desert", N_ ("Desert")},
    {"beach", N_ ("Beach")},
    {"snow", N_ ("Snow")},
    {NULL},
};

const DkChoice dk_road_kinds[] = {
    {"plain", N_ ("Plain")},
    {"crossing", N_ ("Crossing")},
    {"fork", N_ ("Fork")},
    {"tunnel", N_ ("Tunnel")},
    {"maze", N_ ("Maze")},
    {"pads", N_ ("Build Pads")},
    {NULL},
};

static gboolean
check_options (DkGenerateOptions options, GError **error)
{
  if (MIN (options.width, options.height) < DK_GENERATE_MIN_SIDE ||
      MAX (options.width, options.height) > DK_GENERATE_MAX_SIDE) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("Each side of a generated level must be from %d to %d, but the size is %dx%d."),
                 DK_GENERATE_MIN_SIDE, DK_GENERATE_MAX_SIDE, options.width, options.height);
    return FALSE;
  }
  if (options.spawns < 1 || options.spawns > DK_GENERATE_MAX_SPAWNS) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("The number of spawn points must be from 1 to %d, but is %d."),
                 DK_GENERATE_MAX_SPAWNS, options.spawns);
    return FALSE;
  }
  if (options.engine == DK_ENGINE_CLASSIC && options.roads != DK_ROADS_PLAIN) {
    g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID,
                         _ ("A classic game has only plain roads."));
    return FALSE;
  }
  return TRUE;
}

static DkLevel *
draft (DkGenerateOptions options, int number)
{
  const DkTheme *theme = dk_theme_of (options.scenery);
  DkRandom random = dk_random_seeded (options.seed, number);
  DkLevel *level = dk_land_make (dk_random_next (&random), options.width, options.height,
                                 options.spawns, options.scenery, options.roads);

  if (level == NULL)
    return NULL;
  const char *title = theme->titles[dk_random_below (&random, G_N_ELEMENTS (theme->titles))];

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string (_ (title)));
  dk_level_set_waves (level, dk_roster_defence (&random, DK_ROSTER_WAVES, options.spawns));
  return level;
}

static gboolean
dragon_wins_alone (const DkBoard *board)
{
  g_autoptr (DkPlan) plan = dk_plan_new ();

  dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO});

  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  dk_match_finish (match);
  return dk_sim_status (dk_match_get_sim (match))->outcome == DK_OUTCOME_WON;
}

static gboolean
advisor_wins (const DkBoard *board)
{
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  options.games = 1; /* every search opens with the advisor's */

  g_autoptr (DkSolution) solution = dk_solve (board, options, &(DkJob){1}, NULL);
  return solution->greedy_won;
}

/* Toughens @level's enemies until the players that must lose it do. NULL if they keep winning. */
static DkBoard *
shut_out_novices (DkLevel *level, DkDifficulty difficulty)
{
  for (int i = 0; i <= MAX_RAISES; i++) {
    g_autoptr (DkBoard) board = dk_board_new (level, NULL);

    if (!dragon_wins_alone (board) && (difficulty != DK_DIFFICULTY_HARD || !advisor_wins (board)))
      return g_steal_pointer (&board);
    for (guint w = 0; w < level->waves->len; w++)
      dk_demand_change (level, w, (DkDemand){RAISE});
  }
  return NULL;
}

/* Tunes @level and tests it. FALSE, with @error unset, if it breaks a promise. */
static gboolean
finish (DkLevel *level, DkDifficulty difficulty, const DkJob *job, GError **error)
{
  DkJobStage stage;
  /* Health has no part in classic rules, and a draft's numbers are nobody's design. */
  const DkTuneOptions aim = {dk_difficulty_target (difficulty), dk_rules_are_classic (level->rules),
                             TRUE};
  g_autoptr (DkTuning) tuning = dk_tune (level, aim, dk_job_stage (&stage, job, 0, 0.9), NULL);

  if (g_cancellable_set_error_if_cancelled (job->cancellable, error) || tuning == NULL)
    return FALSE;
  dk_level_set_waves (level, g_steal_pointer (&tuning->waves));

  g_autoptr (DkBoard) board = shut_out_novices (level, difficulty);
  if (board == NULL)
    return FALSE;

  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;
  options.first_win = TRUE;

  g_autoptr (DkSolution) solution =
      dk_solve (board, options, dk_job_stage (&stage, job, 0.9, 1), error);
  return solution != NULL && solution->won;
}

DkLevel *
dk_generate (DkGenerateOptions options, const DkJob *job, GError **error)
{
  double left = 1;

  if (!check_options (options, error))
    return NULL;
  for (int i = 0; i < MAX_DRAFTS; i++) {
    g_autoptr (DkLevel) level = draft (options, i);
    GError *failure = NULL;
    DkJobStage stage;

    if (level == NULL) {
      g_set_error_literal (
          error, DK_ERROR, DK_ERROR_LIMIT,
          _ ("The map has no room for such roads. Make it larger, or give it fewer spawn points."));
      return NULL;
    }
    if (options.engine == DK_ENGINE_CLASSIC && !dk_land_make_classic (level, error))
      return NULL;
    if (finish (level, options.difficulty, dk_job_stage (&stage, job, 1 - left, 1 - left / 10),
                &failure)) {
      dk_job_report (job, 1);
      return g_steal_pointer (&level);
    }
    if (failure != NULL) {
      g_propagate_error (error, failure);
      return NULL;
    }
    left /= 10;
  }
  g_set_error (error, DK_ERROR, DK_ERROR_UNPLAYABLE,
               _ ("No level of this difficulty came out. Try another seed or a larger size."));
  return NULL;
}
