/* FLAC in an Ogg file, which SDL_mixer 2.6 takes for Vorbis and cannot play. */
#pragma once

#include <glib.h>

/* The same music as a plain FLAC file, or another reference to @music if it is anything else. */
GBytes *dk_unwrap_ogg_flac (GBytes *music);
