/* Models of players who are less than perfect. None of this is measured from people. */
#pragma once

#include "play/solver/search.h"

#define DK_N_SKILLS 6

typedef struct {
  double skill;    /* from 0 to 1 */
  double win_rate; /* from 0 to 1 */
  int usual_wave;  /* from 0: the middle one of those in which it fell; -1 if it never did */
} DkSkillPoint;

/* Of the best plan's games with one slip each, the shares that are still won. */
typedef struct {
  double late, misplaced;
} DkForgiveness;

/* A translated sentence. */
char *dk_forgiveness_describe (DkForgiveness forgiveness);

/* Over games with different luck, and with enemy health from 10% less to 10% more. */
double dk_win_rate (const DkArena *arena, const DkFindings *findings, DkPlayer player,
                    const DkJob *job);

/* Weakest first. */
void dk_skill_curve (const DkArena *arena, const DkFindings *findings, const DkJob *job,
                     DkSkillPoint curve[DK_N_SKILLS]);

DkForgiveness dk_forgiveness (const DkArena *arena, const DkFindings *findings, const DkJob *job);
