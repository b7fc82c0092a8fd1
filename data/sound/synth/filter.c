#include "filter.h"

#include "track.h"

#include <math.h>

void
filter_tune (Filter *filter, double hz, double q)
{
  filter->gain = tan (G_PI * fmin (hz / SAMPLE_RATE, 0.45));
  filter->damping = 1 / q;
  filter->scale = 1 / (1 + filter->gain * (filter->gain + filter->damping));
}

double
filter_run (Filter *filter, FilterKind kind, double input)
{
  double feedback = (filter->damping + filter->gain) * filter->band_state + filter->low_state;
  double high = (input - feedback) * filter->scale;
  double band = filter->gain * high + filter->band_state;
  double low = filter->gain * band + filter->low_state;
  filter->band_state = 2 * band - filter->band_state;
  filter->low_state = 2 * low - filter->low_state;

  if (kind == FILTER_BAND)
    return band * filter->damping;
  return kind == FILTER_LOW ? low : high;
}
