/* The balance report: everything that the solver and its simpler cousins can say about a level. */
#pragma once

#include "play/match/analysis.h"
#include "play/solver/skill.h"

/* Something to look at, with a change that was tried and mends it. */
typedef struct {
  char *text;        /* translated */
  char *change;      /* translated; NULL if none was found */
  DkLevel *fixed;    /* the level with that change */
  int before, after; /* its difficulty; `after` is by a quick search */
} DkRemark;

/* A translated sentence on its fix, or on the lack of one. */
char *dk_remark_describe_fix (const DkRemark *remark);

typedef struct {
  DkSolution *solution;
  /* If the options' `seconds` ran out too soon, the rest is not measured and `analysis` is NULL. */
  DkSolution *without_dragon;     /* NULL where the level has no Dragon, or it was not asked for */
  DkAnalysis *analysis;           /* of the solution's plan */
  double win_rates[DK_N_PLAYERS]; /* see dk_win_rate () */
  DkSkillPoint skill_curve[DK_N_SKILLS];
  DkForgiveness forgiveness; /* only of a win */
  /* Of double, by listed wave: 100 / the toughness at which that wave alone breaks through the
   * best defence found. */
  GArray *demands;
  GPtrArray *remarks; /* of DkRemark */
} DkBalance;

DkBalance *dk_balance_measure (const DkBoard *board, DkSolveOptions options, const DkJob *whole,
                               GError **error);
void dk_balance_free (DkBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBalance, dk_balance_free)
