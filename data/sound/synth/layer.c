#include "layer.h"

#include <math.h>

/* Pitch and cutoffs move slowly, so they are worked out only once in this many samples. */
#define CONTROL_PERIOD 16
/* Players let a note settle before they add vibrato. */
#define VIBRATO_ONSET_SECONDS 0.3

#define FIELD(name) G_STRUCT_OFFSET (Layer, name)

static const Setting layer_settings[] = {
    {"at", FIELD (at)},
    {"gain", FIELD (gain)},
    {"hz", FIELD (hz)},
    {"ratio", FIELD (ratio)},
    {"bend", FIELD (bend)},
    {"glide", FIELD (glide)},
    {"vibrato", FIELD (vibrato)},
    {"tremolo", FIELD (tremolo)},
    {"rate", FIELD (rate)},
    {"attack", FIELD (attack)},
    {"decay", FIELD (decay)},
    {"sustain", FIELD (sustain)},
    {"release", FIELD (release)},
    {"hold", FIELD (hold)},
    {"low", FIELD (cutoffs[FILTER_LOW])},
    {"band", FIELD (cutoffs[FILTER_BAND])},
    {"high", FIELD (cutoffs[FILTER_HIGH])},
    {"q", FIELD (q)},
    {"sweep", FIELD (sweep)},
    {"open", FIELD (open)},
    {"bright", FIELD (timbre.bright)},
    {NULL},
};

static Timbre
timbre_parse (const Line *line)
{
  static const char *const names[N_SOURCES] = {"tone", "saw", "pluck", "noise"};
  Timbre timbre = {.harmonics = {1}, .n_harmonics = MAX (1, line->words->len - 1)};
  while (timbre.source < N_SOURCES && !line_is (line, names[timbre.source]))
    timbre.source++;
  if (timbre.source == N_SOURCES)
    line_fail (line, "unknown command", line_word (line, 0));
  if (timbre.n_harmonics > MAX_HARMONICS)
    line_fail (line, "too many harmonics in", line_word (line, 0));

  for (guint i = 1; i < line->words->len; i++)
    timbre.harmonics[i - 1] = line_number (line, line_word (line, i));
  return timbre;
}

Layer
layer_parse (const Line *line)
{
  Layer layer = {.timbre = timbre_parse (line),
                 .gain = 1,
                 .ratio = 1,
                 .glide = 0.05,
                 .rate = 5.2,
                 .attack = 0.002,
                 .decay = 0.3,
                 .release = 0.2,
                 .q = FILTER_FLAT_Q};
  line_read_settings (line, layer_settings, &layer);
  return layer;
}

/* The factor for each sample that loses 60 dB in `seconds`. */
static double
fall_per_sample (double seconds)
{
  return decibels_to_gain (-60 / (seconds * SAMPLE_RATE));
}

static Track *
envelope_new (const Layer *layer, const Note *note)
{
  double held = layer->hold > 0 ? layer->hold : note->seconds;
  gboolean sustained = layer->sustain > 0;
  Track *envelope = track_new (
      seconds_to_samples (sustained ? held + layer->release : layer->attack + layer->decay));
  guint attack_end = seconds_to_samples (layer->attack);
  guint release_start = sustained ? seconds_to_samples (held) : envelope->len;
  double decay_step = fall_per_sample (layer->decay);
  double release_step = fall_per_sample (layer->release);

  float *levels = track_samples (envelope);
  double level = 0;
  for (guint i = 0; i < envelope->len; i++) {
    if (i >= release_start)
      level *= release_step;
    else if (i <= attack_end)
      level = sin (G_PI_2 * (i + 1) / (attack_end + 1));
    else
      level = layer->sustain + (level - layer->sustain) * decay_step;
    levels[i] = level;
  }
  return envelope;
}

void
layer_render (const Layer *layer, const Note *note, GRand *rand, Track *track)
{
  double pitch = (layer->hz > 0 ? layer->hz : note->hz) * layer->ratio * note->transpose;
  g_autoptr (Oscillator) oscillator = oscillator_new (&layer->timbre, pitch, rand);
  g_autoptr (Track) sound = envelope_new (layer, note);
  float *samples = track_samples (sound);
  Filter filters[N_FILTER_KINDS] = {0};
  double hz = pitch, wobble = 0;

  for (guint i = 0; i < sound->len; i++) {
    if (i % CONTROL_PERIOD == 0) {
      double time = (double) i / SAMPLE_RATE;
      double unsettled = exp (-time / layer->glide);
      wobble = sin (2 * G_PI * layer->rate * time);
      double vibrato = layer->vibrato * wobble * fmin (1, time / VIBRATO_ONSET_SECONDS);
      hz = pitch * semitones_to_ratio (layer->bend * unsettled + vibrato);

      double octaves = layer->sweep * unsettled + layer->open * (samples[i] - 1);
      for (FilterKind kind = 0; kind < N_FILTER_KINDS; kind++)
        if (layer->cutoffs[kind] > 0)
          filter_tune (&filters[kind], layer->cutoffs[kind] * note->transpose * exp2 (octaves),
                       layer->q);
    }

    double value = oscillator_next (oscillator, hz);
    for (FilterKind kind = 0; kind < N_FILTER_KINDS; kind++)
      if (layer->cutoffs[kind] > 0)
        value = filter_run (&filters[kind], kind, value);
    samples[i] *= value * (1 - layer->tremolo * (1 - wobble) / 2);
  }
  track_add (track, sound, seconds_to_samples (layer->at), layer->gain);
}
