/* What the pilot does only where the rules grant it: dodge, charge, and make its special move. */
#pragma once

#include "play/players/pilot.h"
#include "sim/query.h"

/* The way out from under the volley that is about to land on the Dragon. FALSE if there is none.
 * @urgent is whether flying would be too slow. */
gboolean dk_stunts_find_escape (const DkSim *sim, DkCell *way, gboolean *urgent);

/* Whether to hold the charged attack now, when aiming along @way. */
gboolean dk_stunts_want_charge (const DkSim *sim, DkCell way);

/* Whether its special move would end in a blast on some enemy. */
gboolean dk_stunts_move_would_hit (const DkSim *sim);
