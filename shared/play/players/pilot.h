/* The computer's hands: the Dragon's pilot and the sun gatherer.
 * They keep no state and act at fixed ticks, so a hand-written plan only has to say that they are
 * on. Such plans are stored, so on a level that grants them nothing new they must act as they do.
 */
#pragma once

#include "sim/sim.h"

/* They act, like a quick person, five times a second. */
#define DK_PILOT_TICKS 12

/* Has those that the game has switched on act, if it is their tick. They do so through @send. */
typedef DkRefusal (*DkSend) (gpointer data, const DkCommand *command);
void dk_pilot_act (const DkSim *sim, DkSend send, gpointer data);

/* dk_sim_advance (), with whichever of the two the game has switched on. */
void dk_pilot_advance (DkSim *sim, int ticks);
