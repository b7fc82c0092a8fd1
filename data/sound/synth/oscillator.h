/* The raw sources of sound, before filters and envelope. */
#pragma once

#include <glib.h>

typedef enum {
  SOURCE_TONE,  /* a sum of harmonics */
  SOURCE_SAW,   /* a band-limited sawtooth */
  SOURCE_PLUCK, /* a Karplus-Strong string; it keeps the pitch it was plucked at */
  SOURCE_NOISE,
  N_SOURCES
} Source;

#define MAX_HARMONICS 10

typedef struct {
  Source source;
  double harmonics[MAX_HARMONICS]; /* tone: the strength of each */
  guint n_harmonics;
  double bright; /* pluck: 0 for a fingertip, 1 for a pick */
} Timbre;

typedef struct Oscillator Oscillator;

/* `timbre` and `rand` must outlive the oscillator. */
Oscillator *oscillator_new (const Timbre *timbre, double hz, GRand *rand);
void oscillator_free (Oscillator *oscillator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Oscillator, oscillator_free)

double oscillator_next (Oscillator *oscillator, double hz);
