#include "track.h"

#include "filter.h"

#include <math.h>

#define LIMIT_KNEE 0.55
#define LIMIT_CEILING 0.8
#define SUM_CEILING 0.82
#define TAIL_DECIBELS (-54)
#define FADE_IN_SECONDS 0.0005
#define FADE_OUT_SECONDS 0.015
#define LOUDNESS_CORNER_HZ 150
#define RUMBLE_HZ 35

guint
seconds_to_samples (double seconds)
{
  return lround (seconds * SAMPLE_RATE);
}

double
decibels_to_gain (double decibels)
{
  return pow (10, decibels / 20);
}

Track *
track_new (guint length)
{
  return g_array_set_size (g_array_sized_new (FALSE, TRUE, sizeof (float), length + 1), length);
}

void
track_add (Track *track, const Track *sound, guint start, double gain)
{
  g_array_set_size (track, MAX (track->len, start + sound->len));
  float *to = track_samples (track) + start;
  const float *from = track_samples (sound);
  for (guint i = 0, length = sound->len; i < length; i++)
    to[i] += from[i] * gain;
}

void
track_wrap (Track *track, guint length)
{
  float *samples = track_samples (track);
  for (guint i = length; i < track->len; i++)
    samples[i % length] += samples[i];
  g_array_set_size (track, length);
}

void
track_trim (Track *track)
{
  float *samples = track_samples (track);
  double audible = track_peak (track) * decibels_to_gain (TAIL_DECIBELS);
  guint length = track->len;
  while (length > 0 && fabsf (samples[length - 1]) < audible)
    length--;

  for (guint i = 0; i < length; i++) {
    double in = i / (FADE_IN_SECONDS * SAMPLE_RATE);
    double out = (length - 1 - i) / (FADE_OUT_SECONDS * SAMPLE_RATE);
    samples[i] *= fmin (1, fmin (in, out));
  }
  g_array_set_size (track, length);
}

void
track_cut_rumble (Track *track)
{
  Filter rumble = {0};
  filter_tune (&rumble, RUMBLE_HZ, FILTER_FLAT_Q);
  g_array_set_size (track, track->len + SAMPLE_RATE / RUMBLE_HZ);
  float *samples = track_samples (track);
  for (guint i = 0; i < track->len; i++)
    samples[i] = filter_run (&rumble, FILTER_HIGH, samples[i]);
}

void
track_scale (Track *track, double gain)
{
  float *samples = track_samples (track);
  for (guint i = 0; i < track->len; i++)
    samples[i] *= gain;
}

static float
sample_limit (float sample, double knee, double ceiling)
{
  double excess = fabsf (sample) - knee, room = ceiling - knee;
  return excess > 0 ? copysign (knee + room * tanh (excess / room), sample) : sample;
}

void
track_limit (Track *track)
{
  float *samples = track_samples (track);
  for (guint i = 0; i < track->len; i++)
    samples[i] = sample_limit (samples[i], LIMIT_KNEE, LIMIT_CEILING);
}

void
track_limit_over (Track *track, const Track *base)
{
  float *samples = track_samples (track);
  const float *under = track_samples (base);
  for (guint i = 0; i < track->len; i++) {
    double ceiling = SUM_CEILING - (samples[i] < 0 ? -under[i] : under[i]);
    samples[i] = sample_limit (samples[i], ceiling * LIMIT_KNEE / LIMIT_CEILING, ceiling);
  }
}

double
track_loudness (const Track *track, double seconds)
{
  const float *samples = track_samples (track);
  guint window = seconds_to_samples (seconds);
  g_autofree double *powers = g_new0 (double, window);
  double bass = 0, sum = 0, loudest = 0;
  for (guint i = 0, slot = 0, length = track->len; i < length; i++) {
    bass += (samples[i] - bass) * (2 * G_PI * LOUDNESS_CORNER_HZ / SAMPLE_RATE);
    /* Through a long rest the filter would sink into denormals, which are very slow. */
    if (fabs (bass) < 1e-12)
      bass = 0;
    double power = (samples[i] - bass) * (samples[i] - bass);
    sum += power - powers[slot];
    powers[slot] = power;
    slot = slot + 1 < window ? slot + 1 : 0;
    loudest = MAX (loudest, sum);
  }
  return sqrt (loudest / window);
}

double
track_peak (const Track *track)
{
  const float *samples = track_samples (track);
  float peak = 0;
  for (guint i = 0; i < track->len; i++)
    peak = MAX (peak, fabsf (samples[i]));
  return peak;
}
