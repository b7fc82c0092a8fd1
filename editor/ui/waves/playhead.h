/* One wave played by the real simulation, to be looked at in any order. */
#pragma once

#include "sim/sim.h"

typedef struct DkPlayhead DkPlayhead;

/* Fails like dk_board_new (). Errors in other waves do not matter. It has the towers that @defence,
 * which may be NULL, has by then. */
DkPlayhead *dk_playhead_new (const DkLevel *level, int wave, const DkPlan *defence, GError **error);
void dk_playhead_free (DkPlayhead *playhead);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPlayhead, dk_playhead_free)

/* A new game, as it stands @seconds after the wave began. */
DkSim *dk_playhead_seek (DkPlayhead *playhead, double seconds);

/* How fast the timeline's time passes at @seconds, against the game's. Under classic rules all gaps
 * after the first spawn take twice as long as the timeline shows them. */
double dk_playhead_get_pace (const DkPlayhead *playhead, double seconds);
