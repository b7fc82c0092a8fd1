/* The balance report: everything that the solver and its simpler cousins can say about a level. */
#pragma once

#include "play/match/analysis.h"
#include "play/players/players.h"
#include "play/solver/solver.h"

typedef struct {
  DkSolution *solution;
  /* If the options' `seconds` ran out too soon, the rest is not measured and `analysis` is NULL. */
  DkSolution *without_dragon;     /* NULL where the level has no Dragon, or it was not asked for */
  DkAnalysis *analysis;           /* of the solution's plan */
  double win_rates[DK_N_PLAYERS]; /* from 0 to 1, over games with different luck, and with enemy
                                     health from 10% less to 10% more */
  /* Of double, by listed wave: 100 / the toughness at which that wave alone breaks through the
   * best defence found. */
  GArray *demands;
  GPtrArray *remarks; /* of translated sentences */
} DkBalance;

DkBalance *dk_balance_measure (const DkBoard *board, DkSolveOptions options, const DkJob *whole,
                               GError **error);
void dk_balance_free (DkBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBalance, dk_balance_free)
