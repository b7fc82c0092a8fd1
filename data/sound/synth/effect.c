#include "effect.h"

#include "reverb.h"

#include <math.h>

/* About as long as the ear takes to judge how loud a short sound is. */
#define LOUDNESS_SECONDS 0.1
#define PEAK_CEILING 0.7

typedef struct {
  double level, vary, reverb, room;
} Effect;

static const Setting effect_settings[] = {
    {"level", G_STRUCT_OFFSET (Effect, level)},
    {"vary", G_STRUCT_OFFSET (Effect, vary)},
    {"reverb", G_STRUCT_OFFSET (Effect, reverb)},
    {"room", G_STRUCT_OFFSET (Effect, room)},
    {NULL},
};

typedef struct {
  double at, step, gain;
} Run;

static const Setting run_settings[] = {
    {"at", G_STRUCT_OFFSET (Run, at)},
    {"step", G_STRUCT_OFFSET (Run, step)},
    {"gain", G_STRUCT_OFFSET (Run, gain)},
    {NULL},
};

/* Renders "play INSTRUMENT NOTE...", a run of evenly spaced notes. */
static void
run_render (const Line *line, GHashTable *instruments, double transpose, GRand *rand, Track *track)
{
  const Instrument *instrument = line_lookup (line, instruments, line_word (line, 1));
  Run run = {.step = 0.1, .gain = 1};
  line_read_settings (line, run_settings, &run);

  for (guint i = 2, next; i < line->words->len; i = next) {
    next = i + 1;
    while (next < line->words->len && g_str_equal (line_word (line, next), "-"))
      next++;

    g_auto (GStrv) pitches = g_strsplit (line_word (line, i), "+", -1);
    for (char **pitch = pitches; *pitch; pitch++) {
      Note note = {line_number (line, *pitch), (next - i) * run.step, transpose};
      g_autoptr (Track) sound = instrument_play (instrument, &note, rand);
      track_add (track, sound, seconds_to_samples (run.at + (i - 2) * run.step), run.gain);
    }
  }
}

static void
effect_finish (const Effect *effect, Track *track)
{
  if (effect->reverb > 0)
    reverb_add (track, effect->room, effect->reverb, &track, 1);

  track_cut_rumble (track);
  track_trim (track);
  double gain = decibels_to_gain (effect->level) / track_loudness (track, LOUDNESS_SECONDS);
  track_scale (track, fmin (gain, PEAK_CEILING / track_peak (track)));
}

static gboolean
recipe_is_named (gconstpointer line, gconstpointer name)
{
  return line_is (line, "effect") && g_str_equal (line_word (line, 1), name);
}

Track *
effect_render (GPtrArray *recipes, const char *name, guint variation, GHashTable *instruments)
{
  guint first;
  if (!g_ptr_array_find_with_equal_func (recipes, name, recipe_is_named, &first))
    return NULL;

  Effect effect = {.level = -20, .vary = 1, .room = 0.7};
  line_read_settings (recipes->pdata[first], effect_settings, &effect);
  int direction = (variation == 2) - (variation == 3);
  Note note = {.hz = 440, .transpose = semitones_to_ratio (direction * effect.vary)};
  g_autoptr (GRand) rand = g_rand_new_with_seed (variation);

  Track *track = track_new (0);
  for (guint i = first + 1; i < recipes->len && !line_is (recipes->pdata[i], "effect"); i++) {
    const Line *line = recipes->pdata[i];
    if (line_is (line, "play")) {
      run_render (line, instruments, note.transpose, rand, track);
    } else {
      Layer layer = layer_parse (line);
      layer_render (&layer, &note, rand, track);
    }
  }
  effect_finish (&effect, track);
  return track;
}
