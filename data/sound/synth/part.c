#include "part.h"

#include <math.h>

#define LOUDNESS_SECONDS 0.4

typedef struct {
  const Track *sound;
  guint start;
  double gain;
} Stroke;

static const Setting part_settings[] = {
    {"level", G_STRUCT_OFFSET (Part, level)},         {"pan", G_STRUCT_OFFSET (Part, pan)},
    {"reverb", G_STRUCT_OFFSET (Part, reverb)},       {"from", G_STRUCT_OFFSET (Part, lowest)},
    {"transpose", G_STRUCT_OFFSET (Part, transpose)}, {"legato", G_STRUCT_OFFSET (Part, legato)},
    {"danger", G_STRUCT_OFFSET (Part, danger)},       {NULL},
};

Part *
part_new (const Line *line, GHashTable *instruments)
{
  Part *part = g_new0 (Part, 1);
  part->instrument = line_lookup (line, instruments, line_word (line, 2));
  part->reverb = 0.4;
  part->lowest = 220;
  part->legato = 0.95;
  line_read_settings (line, part_settings, part);
  part->strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  part->sounds =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  return part;
}

void
part_free (Part *part)
{
  g_array_unref (part->strokes);
  g_hash_table_unref (part->sounds);
  g_free (part);
}

void
part_play (Part *part, double hz, double start, double length, double gain, GRand *rand)
{
  Note note = {hz * semitones_to_ratio (part->transpose), length * part->legato, 1};
  g_autofree char *key = g_strdup_printf ("%.2f %.3f", note.hz, note.seconds);
  Track *sound = g_hash_table_lookup (part->sounds, key);
  if (!sound) {
    sound = instrument_play (part->instrument, &note, rand);
    g_hash_table_insert (part->sounds, g_steal_pointer (&key), sound);
  }
  Stroke stroke = {sound, seconds_to_samples (start), gain};
  g_array_append_val (part->strokes, stroke);
}

void
part_mix (const Part *part, Track *scratch, Track *channels[2], Track *hall)
{
  g_array_set_size (scratch, 0);
  for (guint i = 0; i < part->strokes->len; i++) {
    const Stroke *stroke = &g_array_index (part->strokes, Stroke, i);
    track_add (scratch, stroke->sound, stroke->start, stroke->gain);
  }

  double gain = decibels_to_gain (part->level) / track_loudness (scratch, LOUDNESS_SECONDS);
  double angle = (part->pan + 1) * G_PI_4;
  track_add (channels[0], scratch, 0, gain * cos (angle));
  track_add (channels[1], scratch, 0, gain * sin (angle));
  track_add (hall, scratch, 0, gain * part->reverb);
}
