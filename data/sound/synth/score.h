/* Performs a score as a seamless stereo loop. */
#pragma once

#include "track.h"

/* Fills `channels` with two new tracks of the same length. */
void score_render (const char *path, GHashTable *instruments, Track *channels[2]);
