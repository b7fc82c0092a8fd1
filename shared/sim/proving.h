/* A proving ground: a straight road, on which any tower of a level's rules is tried against any
 * enemy in the real simulation. Computer players learn here what a kind is worth, and the editor
 * shows it. The enemies are as they are in the level, but cannot die and spare the tower. */
#pragma once

#include "sim/sim.h"

#define DK_PROVING_WIDTH 36
/* Of the tower. The road is the row below, unless the tower stands on it. */
#define DK_PROVING_CELL ((DkCell){26, 1})

/* @level must be playable, or at least its rules. */
DkBoard *dk_proving_new (const DkLevel *level);
/* For any level: NULL if its rules have errors. */
DkBoard *dk_proving_new_checked (const DkLevel *level);

/* A game on @ground with the road full of enemies of kind @enemy, and a tower of @kind at @level.
 */
DkSim *dk_proving_start (const DkBoard *ground, int kind, int level, int enemy);
/* Plays @ticks of it, while more enemies come. */
void dk_proving_advance (DkSim *sim, int enemy, int ticks);

typedef struct {
  float fire; /* the damage a second that it deals to a file of enemies */
  float help; /* the share that it adds to what a tower beside it deals to those that pass */
} DkWorth;

DkWorth dk_proving_measure (const DkBoard *ground, int kind, int level, int enemy);
