/* A layer is one oscillator through filters and an envelope. Instruments and effects are both
 * stacks of layers. The README beside the sources says what each setting does. */
#pragma once

#include "filter.h"
#include "notation.h"
#include "oscillator.h"
#include "track.h"

typedef struct {
  Timbre timbre;
  double at, gain;
  double hz, ratio, bend, glide, vibrato, tremolo, rate;
  double attack, decay, sustain, release, hold;
  double cutoffs[N_FILTER_KINDS], q, sweep, open;
} Layer;

typedef struct {
  double hz;
  double seconds;   /* how long the note is held */
  double transpose; /* a ratio on every frequency, fixed pitches and cutoffs too */
} Note;

Layer layer_parse (const Line *line);

/* Mixes the sound of `note` into `track`. */
void layer_render (const Layer *layer, const Note *note, GRand *rand, Track *track);
