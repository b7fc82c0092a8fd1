/* A part is one player in a piece: an instrument, a seat in the hall and the notes to play. */
#pragma once

#include "instrument.h"

typedef struct {
  const Instrument *instrument;
  double level, pan, reverb, lowest, transpose, legato;
  double danger;      /* not 0 for a part of the danger layer */
  GArray *strokes;    /* what the part has played, and when */
  GHashTable *sounds; /* the notes rendered so far: a piece uses few, many times over */
} Part;

/* Reads "part NAME INSTRUMENT SETTING...". */
Part *part_new (const Line *line, GHashTable *instruments);
void part_free (Part *part);

/* Adds a note to the part. Times are in seconds. */
void part_play (Part *part, double hz, double start, double length, double gain, GRand *rand);

/* Brings the part to its level and adds it to both channels and to what the hall will hear.
 * `scratch` is overwritten. */
void part_mix (const Part *part, Track *scratch, Track *channels[2], Track *hall);
