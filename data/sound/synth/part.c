#include "part.h"

#include <math.h>

#define LOUDNESS_SECONDS 0.4

static const Setting part_settings[] = {
    {"level", G_STRUCT_OFFSET (Part, level)},
    {"pan", G_STRUCT_OFFSET (Part, pan)},
    {"reverb", G_STRUCT_OFFSET (Part, reverb)},
    {"from", G_STRUCT_OFFSET (Part, lowest)},
    {"transpose", G_STRUCT_OFFSET (Part, transpose)},
    {"legato", G_STRUCT_OFFSET (Part, legato)},
    {NULL},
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
  part->track = track_new (0);
  part->sounds =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  return part;
}

void
part_free (Part *part)
{
  g_array_unref (part->track);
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
  track_add (part->track, sound, seconds_to_samples (start), gain);
}

void
part_mix (const Part *part, Track *channels[2], Track *hall)
{
  double gain = decibels_to_gain (part->level) / track_loudness (part->track, LOUDNESS_SECONDS);
  double angle = (part->pan + 1) * G_PI_4;
  track_add (channels[0], part->track, 0, gain * cos (angle));
  track_add (channels[1], part->track, 0, gain * sin (angle));
  track_add (hall, part->track, 0, gain * part->reverb);
}
