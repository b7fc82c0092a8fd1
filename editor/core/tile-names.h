/* What tiles are called, for tooltips and the palette's search. */
#pragma once

#include "model/level.h"

/* Reads the first of @runs, such as "3-6 15", and moves past it. FALSE at the end. A "." gives -1
 * for both. */
gboolean dk_tile_runs_next (const char **runs, int *first, int *last);

/* All that is known of @tile, translated, with commas between: its names if it is @built_in, and
 * what @rules make of it. May be empty. */
char *dk_tile_describe (const DkLevelRules *rules, gboolean built_in, int tile);
