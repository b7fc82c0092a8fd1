/* The problem list: the one judge, for all three programs, of whether a level plays. */
#pragma once

#include "check/routes.h"
#include "model/level.h"
#include "model/problem.h"

/* Lists @level's problems, errors first. @routes must be the trace of its map, so that a caller
 * whose arrows and flags did not change can keep it. Linear in the level's size. A fault that
 * repeats is listed a limited number of times, and the last entry says how many more there are. */
GPtrArray *dk_check_level (const DkLevel *level, const DkRoutes *routes);

/* Fails with DK_ERROR_UNPLAYABLE and a message that names the errors, one a line. */
gboolean dk_check_playable (const DkLevel *level, const DkRoutes *routes, GError **error);
