#include "instrument.h"

GHashTable *
instruments_load (const char *path)
{
  g_autoptr (GPtrArray) lines = notation_load (path);
  GHashTable *instruments =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  Instrument *instrument = NULL;

  for (guint i = 0; i < lines->len; i++) {
    const Line *line = lines->pdata[i];
    if (line_is (line, "instrument")) {
      instrument = g_array_new (FALSE, FALSE, sizeof (Layer));
      g_hash_table_insert (instruments, g_strdup (line_word (line, 1)), instrument);
    } else if (instrument) {
      Layer layer = layer_parse (line);
      g_array_append_val (instrument, layer);
    } else {
      line_fail (line, "an instrument must come before", line_word (line, 0));
    }
  }
  return instruments;
}

Track *
instrument_play (const Instrument *instrument, const Note *note, GRand *rand)
{
  Track *track = track_new (0);
  for (guint i = 0; i < instrument->len; i++)
    layer_render (&g_array_index (instrument, Layer, i), note, rand, track);
  return track;
}
