/* A trial: one game played by the computer, as fast as it will go.
 * It takes the steps of its order as soon as it can pay for them, and when they run out its player
 * thinks of more. On the way it keeps forks, so that a variant can start where it first differs. */
#pragma once

#include "base/job.h"
#include "play/players/guardian.h"
#include "play/players/players.h"

/* An endless level counts as won after this many waves past its listed ones. */
#define DK_ENDLESS_WAVES 10

/* What all the trials of one search share. */
typedef struct {
  DkSurvey *survey;
  gboolean dragon;
  int last_tick; /* a game that lasts longer is a stalemate */
} DkArena;

DkArena dk_arena_make (const DkBoard *board, gboolean dragon);
void dk_arena_clear (DkArena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkArena, dk_arena_clear)

typedef struct {
  /* Set these before it is played. */
  DkPlayer player;
  DkStyle style;
  GArray *steps; /* of DkStep: the order, and afterwards the steps that were taken */
  guint32 seed;
  double toughness;
  int probe_wave; /* unless -1: only this wave has `probe_toughness`, and is won by holding it */
  double probe_toughness;

  gboolean won;
  DkStatus status;
  double score; /* comparable at one toughness; any win is above any loss */
  double work;  /* an estimate of the nanoseconds it took, the same on every machine */
  GPtrArray *forks;
} DkTrial;

/* A greedy player's trial comes with the advisor's order. */
DkTrial *dk_trial_new (const DkArena *arena, DkPlayer player, guint32 seed, double toughness);
/* An unplayed copy of @trial, whose first @same steps must stay as they are. With 0 its seed and
 * toughness may change too. */
DkTrial *dk_trial_branch (const DkTrial *trial, guint same);
/* An unplayed probe of @trial's wave @wave. */
DkTrial *dk_trial_probe (const DkTrial *trial, int wave, double toughness);
void dk_trial_free (DkTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTrial, dk_trial_free)

/* Once @job is over, a trial stops early, as lost. */
void dk_trial_play (const DkArena *arena, DkTrial *trial, const DkJob *job);
void dk_trials_play (const DkArena *arena, GPtrArray *trials, const DkJob *job);

/* The plan that repeats a played trial of toughness 1. */
DkPlan *dk_trial_to_plan (const DkArena *arena, const DkTrial *trial);
