/* The garden advisor: scores each free cell by its lane's threat and picks a plant for it.
 * It knows the five built-in plants and never picks a wall, so it is a baseline to beat. */
#pragma once

#include "play/players/step.h"

/* In both, `x` counts from 0 at the cell next to home. */
typedef struct {
  int x, lane;
  int kind; /* of the plant there; -1 in a free cell */
  DkCell cell;
} DkPlot;

typedef struct {
  double x;
  int lane;
  double hp;
  double speed; /* 1 when it is not slowed */
} DkWalker;

typedef struct {
  int plot, kind;
  double value;
} DkGardenAdvice;

/* @plots are the plantable cells in reading order. FALSE when nothing is affordable. */
gboolean dk_garden_advise (const DkRules *rules, gint64 sun, const GArray *plots,
                           const GArray *walkers, DkGardenAdvice *advice);

/* The same for a game in progress. */
gboolean dk_garden_advise_game (const DkSim *sim, DkStep *step);
