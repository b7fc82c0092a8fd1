/* A hall: diffusers into a feedback delay network whose highs die first. */
#pragma once

#include "track.h"

/* Mixes the reverberation of `dry` into each of one or two channels, which grow by the tail.
 * The tail falls 60 dB in `seconds`. */
void reverb_add (const Track *dry, double seconds, double gain, Track **channels, guint n_channels);
