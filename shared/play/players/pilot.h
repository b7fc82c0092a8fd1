/* The computer's hands: the Dragon's pilot and the sun gatherer.
 * They keep no state and act at fixed ticks, so a plan only has to say that they are on. */
#pragma once

#include "sim/sim.h"

/* They act, like a quick person, five times a second. */
#define DK_PILOT_TICKS 12

/* dk_sim_advance (), with whichever of the two the game has switched on. */
void dk_pilot_advance (DkSim *sim, int ticks);
