/* The synthesiser that the build runs to make the music and the effects. */
#include "effect.h"
#include "encode.h"
#include "score.h"

#include <stdlib.h>

static gboolean
file_save (const char *path, const GByteArray *bytes, GError **error)
{
  return g_file_set_contents_full (path, (const char *) bytes->data, bytes->len,
                                   G_FILE_SET_CONTENTS_NONE, 0644, error);
}

static gboolean
music_make (GHashTable *instruments, const char *score, const char *output, GError **error)
{
  Track *channels[2];
  score_render (score, instruments, channels);
  g_autoptr (GByteArray) bytes = encode_ogg (channels);
  g_array_unref (channels[0]);
  g_array_unref (channels[1]);
  return file_save (output, bytes, error);
}

/* The name of each output says which effect and variation it is. */
static gboolean
effects_make (GHashTable *instruments, const char *path, char **outputs, GError **error)
{
  g_autoptr (GPtrArray) recipes = notation_load (path);
  for (char **output = outputs; *output; output++) {
    g_auto (GStrv) pieces = g_regex_split_simple ("([^/]+)-([123])\\.wav$", *output, 0, 0);
    g_autoptr (Track) track = NULL;
    if (g_strv_length (pieces) >= 3)
      track = effect_render (recipes, pieces[1], g_ascii_digit_value (*pieces[2]), instruments);
    if (!track) {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: no recipe for %s", path, *output);
      return FALSE;
    }

    g_autoptr (GByteArray) bytes = encode_wav (track);
    if (!file_save (*output, bytes, error))
      return FALSE;
  }
  return TRUE;
}

int
main (int argc, char **argv)
{
  gboolean music = argc == 5 && g_str_equal (argv[1], "music");
  gboolean effects = argc >= 5 && g_str_equal (argv[1], "effects");
  if (!music && !effects) {
    g_printerr ("Usage: synth music INSTRUMENTS SCORE OUTPUT.ogg\n"
                "       synth effects INSTRUMENTS RECIPES NAME-K.wav...\n");
    return EXIT_FAILURE;
  }

  g_autoptr (GError) error = NULL;
  g_autoptr (GHashTable) instruments = instruments_load (argv[2]);
  if (music ? music_make (instruments, argv[3], argv[4], &error)
            : effects_make (instruments, argv[3], argv + 4, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
