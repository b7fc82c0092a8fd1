/* Performs a score as a seamless stereo loop, and a second that joins it in danger. */
#pragma once

#include "track.h"

/* Fills `base` with two new tracks, and `danger` too unless it is NULL. All have the same length.
 * The score must have parts for just the layers that are asked for. */
void score_render (const char *path, GHashTable *instruments, Track *base[2], Track *danger[2]);
