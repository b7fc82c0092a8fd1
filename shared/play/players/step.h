/* A step: one thing that a computer Guardian means to do once it can pay for it. */
#pragma once

#include "sim/sim.h"

typedef enum {
  DK_STEP_BUILD,   /* kind, cell */
  DK_STEP_REPLACE, /* sells what stands on the cell, and builds kind there */
  DK_STEP_UPGRADE, /* kind */
  DK_STEP_UPGRADE_DRAGON,
  DK_STEP_SELL,    /* cell */
  DK_STEP_TARGET,  /* cell; the kind is a DkTargeting */
  DK_STEP_PROMOTE, /* kind, cell */
  DK_STEP_RALLY,   /* cell, to */
} DkStepType;

typedef struct {
  DkStepType type;
  int kind;
  DkCell cell;
  int tick; /* when it was taken */
  DkCell to;
  int not_before; /* a tick */
} DkStep;

#define DK_STEP_IMPOSSIBLE G_MAXINT
#define DK_STEP_LATER (G_MAXINT - 1) /* enemies are in the way */

/* The coins that it needs, or one of those two. Its cell must be a site for its kind. */
int dk_step_price (const DkSim *sim, const DkStep *step);

/* Fills in the one or two commands that carry it out, and returns how many. */
int dk_step_to_commands (const DkBoard *board, const DkStep *step, DkCommand commands[2]);

void dk_step_take (DkSim *sim, const DkStep *step);
