/* A trial: one game played by the computer, as fast as it will go.
 * It takes the steps of its order as soon as it can pay for them, and when they run out its player
 * thinks of more. On the way it keeps forks, so that a variant can start where it first differs. */
#pragma once

#include "base/job.h"
#include "play/players/guardian.h"
#include "play/players/pilot.h"
#include "play/players/players.h"

/* An endless level counts as won after this many waves past its listed ones. */
#define DK_ENDLESS_WAVES 10

/* Of so many waves a trial remembers how they ended. */
#define DK_TRIAL_WAVES 32
/* A player looks at the board this often. */
#define DK_LOOK_TICKS (2 * DK_PILOT_TICKS)

/* What all the trials of one search share. */
typedef struct {
  DkSurvey *survey;
  gboolean dragon;
  int last_tick;     /* a game that lasts longer is a stalemate */
  const DkSim *root; /* the game that trials go on from; NULL for a new one */
  int harder;        /* see DkSolveOptions */
  int idle_until;    /* no step is taken before this tick */
} DkArena;

DkArena dk_arena_make (const DkBoard *board, gboolean dragon);
/* One that borrows @survey, and so is not to be cleared. */
DkArena dk_arena_borrow (DkSurvey *survey, gboolean dragon);
void dk_arena_clear (DkArena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkArena, dk_arena_clear)

typedef struct {
  /* Set these before it is played. */
  DkPlayer player;
  DkStyle style;
  GArray *steps; /* of DkStep: the order, and afterwards the steps that were taken */
  guint32 seed;
  gboolean even_luck; /* see dk_sim_even_out_luck (); such a trial makes no plan */
  double toughness;
  double clumsiness; /* from 0 to 1: how late it reacts, and how often it buys at random */
  int probe_wave;    /* unless -1: only this wave has `probe_toughness`, and is won by holding it */
  double probe_toughness;

  gboolean won;
  DkStatus status;
  int boss_wave; /* the first in which a boss got through, or -1 */
  double score;  /* comparable at one toughness; any win is above any loss */
  double work;   /* an estimate of the nanoseconds it took, the same on every machine */
  GArray *calls; /* of int: the ticks at which it called a wave */
  GArray *hurts; /* of guint: how many steps it had taken at each of its first leaks and losses */
  /* The crystal's health after each wave, or 0. Before it is played these are of the trial that it
   * is to beat, and it gives up once it has fallen far behind. */
  gint32 healths[DK_TRIAL_WAVES];
  GPtrArray *forks;
} DkTrial;

/* A greedy player's trial comes with the advisor's order. */
DkTrial *dk_trial_new (const DkArena *arena, DkPlayer player, guint32 seed, double toughness);
/* An unplayed copy of @trial, whose first @same steps must stay as they are. With 0 its seed and
 * toughness may change too. */
DkTrial *dk_trial_branch (const DkTrial *trial, guint same);
/* The same, for a variant that is of use only if it does better. */
DkTrial *dk_trial_challenge (const DkTrial *trial, guint same);
/* A played copy. */
DkTrial *dk_trial_copy (const DkTrial *trial);

/* How many of its steps are taken by its last fork before @wave begins. */
guint dk_trial_count_steps_before (const DkTrial *trial, int wave);

/* An unplayed probe of @trial's wave @wave. */
DkTrial *dk_trial_probe (const DkTrial *trial, int wave, double toughness);
void dk_trial_free (DkTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTrial, dk_trial_free)

/* Once @job is over, a trial stops early, as lost. */
void dk_trial_play (const DkArena *arena, DkTrial *trial, const DkJob *job);
/* What @step costs a player of @style; see dk_step_price (). */
int dk_trial_price_step (const DkSim *sim, const DkStyle *style, const DkStep *step);
/* Whether it is too early for @step of an order. */
gboolean dk_trial_step_is_early (const DkArena *arena, const DkSim *sim, const DkStep *step);

/* dk_trial_play () in slices, of about @work each. The last returns TRUE. A run borrows its
 * arguments. */
typedef struct DkRun DkRun;
DkRun *dk_run_new (const DkArena *arena, DkTrial *trial);
gboolean dk_run_continue (DkRun *run, double work);
void dk_run_free (DkRun *run);

void dk_trials_play (const DkArena *arena, GPtrArray *trials, const DkJob *job);

/* Whether a played @trial is a win that cannot be bettered. */
gboolean dk_trial_is_perfect (const DkArena *arena, const DkTrial *trial);

/* The plan that repeats a played trial of toughness 1. */
DkPlan *dk_trial_to_plan (const DkArena *arena, const DkTrial *trial);
