/* The computer's hand for spells. Like the pilot it keeps no state. */
#pragma once

#include "play/players/pilot.h"

/* Casts what is ready where a trial of the next seconds shows that it pays. */
void dk_caster_act (const DkSim *sim, DkSend send, gpointer data);
