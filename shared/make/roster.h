/* Rosters: waves for made levels, each with a character of its own and in groups that show as
 * blocks on the timeline. Private to this folder. */
#pragma once

#include "base/random.h"
#include "model/waves.h"

#define DK_ROSTER_WAVES 10

/* The first @count waves of a defence level with @spawns spawn points, which open one by one. */
DkWaves *dk_roster_defence (DkRandom *random, int count, int spawns);

/* @count waves of walkers for a garden of @lanes. */
DkWaves *dk_roster_garden (int count, int lanes);
