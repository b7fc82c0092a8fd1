/* Encodes tracks as audio files in memory. The same samples always give the same bytes. */
#pragma once

#include "track.h"

/* 16-bit mono. */
GByteArray *encode_wav (const Track *track);

/* Stereo Ogg Vorbis, from two tracks of the same length. `quality` is from 0 to 1. */
GByteArray *encode_ogg (Track *const channels[2], float quality);
