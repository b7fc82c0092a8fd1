/* An instrument is a named stack of layers that can play any note. */
#pragma once

#include "layer.h"

typedef GArray Instrument; /* of Layer */

/* Returns a table from name to Instrument. */
GHashTable *instruments_load (const char *path);

Track *instrument_play (const Instrument *instrument, const Note *note, GRand *rand);
