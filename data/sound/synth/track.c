#include "track.h"

#include <math.h>

#define LIMIT_KNEE 0.55
#define LIMIT_CEILING 0.8
#define TAIL_DECIBELS (-54)
#define FADE_IN_SECONDS 0.0005
#define FADE_OUT_SECONDS 0.015
#define LOUDNESS_CORNER_HZ 150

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
track_scale (Track *track, double gain)
{
  float *samples = track_samples (track);
  for (guint i = 0; i < track->len; i++)
    samples[i] *= gain;
}

void
track_limit (Track *track)
{
  const double room = LIMIT_CEILING - LIMIT_KNEE;
  float *samples = track_samples (track);
  for (guint i = 0; i < track->len; i++) {
    double excess = fabsf (samples[i]) - LIMIT_KNEE;
    if (excess > 0)
      samples[i] = copysign (LIMIT_KNEE + room * tanh (excess / room), samples[i]);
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
