#include "oscillator.h"

#include "track.h"

#include <math.h>

/* How far along the string it is plucked. */
#define PLUCK_POINT 0.18

struct Oscillator {
  const Timbre *timbre;
  GRand *rand;
  double phase; /* in cycles */

  double *string;
  guint string_length, position;
  double fraction; /* the part of a sample by which the string's period is lengthened */
  double history[2];
};

static void
string_pluck (Oscillator *self, double hz)
{
  /* Averaging neighbours in string_next () adds half a sample to the period. */
  double period = fmax (SAMPLE_RATE / hz - 0.5, 2);
  self->string_length = period;
  self->fraction = period - self->string_length;
  self->string = g_new (double, self->string_length);

  double scratch = 0, mean = 0;
  for (guint i = 0; i < self->string_length; i++) {
    double x = (double) i / self->string_length;
    double shape = fmin (x / PLUCK_POINT, (1 - x) / (1 - PLUCK_POINT));
    scratch += (g_rand_double_range (self->rand, -1, 1) - scratch) / 2;
    self->string[i] = 2 * shape + self->timbre->bright * (scratch + 2 * (x < PLUCK_POINT));
    mean += self->string[i] / self->string_length;
  }
  for (guint i = 0; i < self->string_length; i++)
    self->string[i] -= mean;
}

static double
string_next (Oscillator *self)
{
  double now = self->string[self->position];
  double near = (now + self->history[0]) / 2;
  double far = (self->history[0] + self->history[1]) / 2;
  self->string[self->position] = near + (far - near) * self->fraction;
  self->history[1] = self->history[0];
  self->history[0] = now;
  self->position = (self->position + 1) % self->string_length;
  return now;
}

static double
tone_at (const Timbre *timbre, double phase, double step)
{
  double sum = 0;
  for (guint n = 1; n <= timbre->n_harmonics && n * step < 0.5; n++)
    sum += timbre->harmonics[n - 1] * sinf (2 * G_PI * n * phase);
  return sum;
}

/* The jump is rounded over one sample either side, which removes most of the aliasing. */
static double
saw_at (double phase, double step)
{
  double after = MAX (0, 1 - phase / step);
  double before = MAX (0, 1 - (1 - phase) / step);
  return 2 * phase - 1 + after * after - before * before;
}

Oscillator *
oscillator_new (const Timbre *timbre, double hz, GRand *rand)
{
  Oscillator *self = g_new0 (Oscillator, 1);
  self->timbre = timbre;
  self->rand = rand;
  if (timbre->source == SOURCE_PLUCK)
    string_pluck (self, hz);
  else if (timbre->source == SOURCE_SAW)
    self->phase = g_rand_double (rand);
  return self;
}

void
oscillator_free (Oscillator *oscillator)
{
  g_free (oscillator->string);
  g_free (oscillator);
}

double
oscillator_next (Oscillator *oscillator, double hz)
{
  double step = hz / SAMPLE_RATE;
  oscillator->phase += step;
  if (oscillator->phase >= 1)
    oscillator->phase -= 1;

  switch (oscillator->timbre->source) {
  case SOURCE_TONE:
    return tone_at (oscillator->timbre, oscillator->phase, step);
  case SOURCE_SAW:
    return saw_at (oscillator->phase, step);
  case SOURCE_PLUCK:
    return string_next (oscillator);
  default:
    return g_rand_double_range (oscillator->rand, -1, 1);
  }
}
