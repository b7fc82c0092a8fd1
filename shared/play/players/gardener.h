/* The computer Guardian of garden levels, where towers stand in the enemies' way.
 * It arms the lane that is most outgunned; while none is, it grows its income. It goes by what
 * kinds do, not by their names. */
#pragma once

#include "play/players/guardian.h"

gboolean dk_gardener_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style,
                             DkStep *step);
