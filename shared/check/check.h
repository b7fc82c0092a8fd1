/* The problem list: the one judge, for all three programs, of whether a level plays. */
#pragma once

#include "check/routes.h"
#include "model/level.h"
#include "model/problem.h"

/* Lists @level's problems, errors first. @routes must be the trace of its map, so that a caller
 * whose arrows and flags did not change can keep it. Linear in the level's size. A fault that
 * repeats is listed a limited number of times, and the last entry says how many more there are. */
GPtrArray *dk_check_level (const DkLevel *level, const DkRoutes *routes);

/* What earlier checks found in each row of a map. It holds while the map's size, the rules and the
 * assets stay, if it is told of every cell that changes, joins a route or leaves one. Free with
 * g_free ().
 */
typedef struct DkCheckMemo DkCheckMemo;

DkCheckMemo *dk_check_memo_new (const DkMap *map);
void dk_check_memo_forget (DkCheckMemo *memo, DkRegion region);

/* The same list as dk_check_level (), without going over the rows that @memo knows. */
GPtrArray *dk_check_level_again (const DkLevel *level, const DkRoutes *routes, DkCheckMemo *memo);

/* Fails with DK_ERROR_UNPLAYABLE and a message that names the errors, one a line. */
gboolean dk_check_playable (const DkLevel *level, const DkRoutes *routes, GError **error);

/* Whether @level's rules have no errors that are not about its map or waves. */
gboolean dk_check_kinds_are_sound (const DkLevel *level);
