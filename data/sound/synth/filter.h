/* A two-pole state-variable filter, which stays stable while its cutoff sweeps.
 *
 * Zero the struct, tune it, then run samples through it; it may be retuned at any time. */
#pragma once

typedef enum {
  FILTER_LOW,
  FILTER_BAND,
  FILTER_HIGH,
  N_FILTER_KINDS
} FilterKind;

/* The resonance at which the pass band is flat. */
#define FILTER_FLAT_Q 0.707

typedef struct {
  double gain, damping, scale;
  double band_state, low_state;
} Filter;

void filter_tune (Filter *filter, double hz, double q);
double filter_run (Filter *filter, FilterKind kind, double input);
