/* The solver: searches for a plan that wins, by playing the real game many times.
 * A win is proof; a failure only says that none was found. The same options give the same
 * answer on any machine and any number of threads, unless `seconds` cuts the search short. */
#pragma once

#include "base/job.h"
#include "play/trials/lessons.h"
#include "sim/sim.h"

/* Budgets in games, for a level of ordinary size; larger levels get fewer. */
#define DK_SOLVE_DEFAULT 0    /* about a second of work; several for a long level */
#define DK_SOLVE_QUICK (-1)   /* a first verdict, in a fifth of a second */
#define DK_SOLVE_RECHECK (-2) /* only the plans of the lessons, mended: a few milliseconds */

typedef struct {
  int games;      /* a count, DK_SOLVE_DEFAULT or DK_SOLVE_QUICK */
  double seconds; /* 0 for no limit */
  guint32
      seed; /* the luck of the game that is to be won. The difficulty is measured without luck */
  gboolean dragon;          /* its pilot flies it, where the level has one */
  gboolean first_win;       /* stops at any win, so that stars and difficulty mean little */
  const DkLessons *lessons; /* to start from; may be NULL */
  guint32 stream; /* of the search's own choices. Only for measuring how much they matter */
  int harder;     /* for dk_solve() alone: 1 plays on Hard, and -1 on Easy */
} DkSolveOptions;

#define DK_SOLVE_OPTIONS_DEFAULT ((DkSolveOptions){.seed = 1, .dragon = TRUE})

typedef struct {
  gboolean won; /* of an endless level: its listed waves and ten more were survived */
  DkEngine engine;
  int home_hp, stars;
  int stopped_by;      /* without a win, the wave (from 0) that ended the best attempt */
  gboolean greedy_won; /* by the advisor alone */
  int games;           /* simulated */
  int ticks;           /* that the best attempt lasted */
  DkPlan *plan;        /* of the best attempt */
  /* The most that enemy health could be multiplied by with a win still found; below 1 when there
   * is no win. */
  double margin;
  /* 100 / margin: the share, in percent, of the best defence found that the level demands. */
  int difficulty;
  /* The user's budget was too small to measure the level: `difficulty` is only an upper bound. */
  gboolean cut_short;
  DkLessons *lessons;
} DkSolution;

DkSolution *dk_solve (const DkBoard *board, DkSolveOptions options, const DkJob *job,
                      GError **error);
/* What one of our own levels comes to in a classic game. */
DkSolution *dk_solve_as_classic (const DkLevel *level, const DkJob *job, GError **error);
void dk_solution_free (DkSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSolution, dk_solution_free)

/* The band that a solution's `difficulty` falls in. */
DkDifficulty dk_difficulty_grade (int difficulty);

/* Whether that band is known. A bound gives it only if it is the lowest. */
gboolean dk_solution_has_grade (const DkSolution *solution);

/* One translated line: "Winnable, 3 stars, normal" or "No win found: stopped by wave 6". */
char *dk_solution_describe (const DkSolution *solution);
