/* The balance report: everything that the solver and its simpler cousins can say about a level. */
#pragma once

#include "play/analysis.h"
#include "play/solver.h"

typedef enum {
  DK_PLAYER_CARELESS, /* buys at random, near the routes */
  DK_PLAYER_GREEDY,   /* follows the advisor, and never upgrades */
  DK_PLAYER_EXPERT,   /* follows the solver's best build order */
  DK_N_PLAYERS,
} DkPlayer;

typedef struct {
  DkSolution *solution;
  DkSolution *without_dragon;     /* NULL where the level has no Dragon, or it was not asked for */
  DkAnalysis *analysis;           /* of the solution's plan */
  double win_rates[DK_N_PLAYERS]; /* from 0 to 1, over games with different luck */
  GPtrArray *remarks;             /* of translated sentences */
} DkBalance;

DkBalance *dk_balance_measure (const DkBoard *board, DkSolveOptions options, const DkJob *job,
                               GError **error);
void dk_balance_free (DkBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBalance, dk_balance_free)
