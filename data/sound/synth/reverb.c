#include "reverb.h"

#include "filter.h"

#define N_DIFFUSERS 4
#define N_ECHOES 8
#define MAX_DELAY 3400
#define DIFFUSION 0.6
/* The share of the highs that survives each trip round the hall. */
#define BRIGHTNESS 0.6
/* Bass stays dry, or it would turn to mud. */
#define LOW_CUT_HZ 180

/* Primes, so that the echoes never line up into a pitch. */
static const guint diffuser_lengths[N_DIFFUSERS] = {149, 211, 379, 563};
static const guint echo_lengths[N_ECHOES] = {1123, 1361, 1657, 1931, 2243, 2591, 2963, 3359};

typedef struct {
  double samples[MAX_DELAY];
  guint position;
} Delay;

typedef struct {
  Filter low_cut;
  Delay diffusers[N_DIFFUSERS], echoes[N_ECHOES];
  double dulled[N_ECHOES], losses[N_ECHOES];
} Hall;

static double
delay_read (const Delay *delay)
{
  return delay->samples[delay->position];
}

static void
delay_write (Delay *delay, guint length, double value)
{
  delay->samples[delay->position++] = value;
  if (delay->position == length)
    delay->position = 0;
}

/* Unrolled, the loops have constant indices, which spares a sanitised build most of its checks. */
static void
hall_run (Hall *hall, double input, double output[2])
{
  input = filter_run (&hall->low_cut, FILTER_HIGH, input);
#pragma GCC unroll 4
  for (guint i = 0; i < N_DIFFUSERS; i++) {
    double delayed = delay_read (&hall->diffusers[i]);
    double stored = input + DIFFUSION * delayed;
    delay_write (&hall->diffusers[i], diffuser_lengths[i], stored);
    input = delayed - DIFFUSION * stored;
  }

  double sum = 0;
#pragma GCC unroll 8
  for (guint i = 0; i < N_ECHOES; i++) {
    double echo = delay_read (&hall->echoes[i]) * hall->losses[i];
    hall->dulled[i] += (echo - hall->dulled[i]) * BRIGHTNESS;
    sum += hall->dulled[i];
    output[i % 2] += (i & 2 ? -echo : echo) / 2;
  }
  /* A Householder reflection scatters each echo into all the others and loses no energy. */
#pragma GCC unroll 8
  for (guint i = 0; i < N_ECHOES; i++)
    delay_write (&hall->echoes[i], echo_lengths[i],
                 input / 2 + hall->dulled[(i + 1) % N_ECHOES] - sum * 2 / N_ECHOES);
}

void
reverb_add (const Track *dry, double seconds, double gain, Track **channels, guint n_channels)
{
  g_autofree Hall *hall = g_new0 (Hall, 1);
  filter_tune (&hall->low_cut, LOW_CUT_HZ, FILTER_FLAT_Q);
  for (guint i = 0; i < N_ECHOES; i++)
    hall->losses[i] = decibels_to_gain (-60.0 * echo_lengths[i] / (seconds * SAMPLE_RATE));

  /* `dry` may be one of the channels, so note its length before they grow. */
  guint dry_length = dry->len;
  guint length = dry_length + seconds_to_samples (seconds);
  for (guint c = 0; c < n_channels; c++)
    g_array_set_size (channels[c], MAX (channels[c]->len, length));

  const float *input = track_samples (dry);
  float *left = track_samples (channels[0]);
  float *right = n_channels > 1 ? track_samples (channels[1]) : NULL;
  for (guint i = 0; i < length; i++) {
    double wet[2] = {0};
    hall_run (hall, i < dry_length ? input[i] : 0, wet);
    left[i] += wet[0] * gain;
    if (right)
      right[i] += wet[1] * gain;
  }
}
