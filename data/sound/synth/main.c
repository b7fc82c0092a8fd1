/* The synthesiser that the build runs to make the music and the effects. */
#include "effect.h"
#include "encode.h"
#include "score.h"

#include <stdlib.h>

#define BASE_QUALITY 0.6F
/* The danger layer is never heard alone, and the base masks its coding noise. */
#define DANGER_QUALITY 0.3F

static gboolean
file_save (const char *path, const GByteArray *bytes, GError **error)
{
  return g_file_set_contents_full (path, (const char *) bytes->data, bytes->len,
                                   G_FILE_SET_CONTENTS_NONE, 0644, error);
}

static gboolean
loop_save (const char *path, Track *const channels[2], float quality, GError **error)
{
  g_autoptr (GByteArray) bytes = encode_ogg (channels, quality);
  return file_save (path, bytes, error);
}

/* The second output, if there is one, is the danger layer. */
static gboolean
music_make (GHashTable *instruments, const char *score, char **outputs, GError **error)
{
  Track *base[2], *danger[2] = {NULL};
  score_render (score, instruments, base, outputs[1] ? danger : NULL);
  gboolean saved = loop_save (outputs[0], base, BASE_QUALITY, error) &&
                   (!outputs[1] || loop_save (outputs[1], danger, DANGER_QUALITY, error));
  for (guint c = 0; c < 2; c++) {
    g_array_unref (base[c]);
    g_clear_pointer (&danger[c], g_array_unref);
  }
  return saved;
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
  gboolean music = (argc == 5 || argc == 6) && g_str_equal (argv[1], "music");
  gboolean effects = argc >= 5 && g_str_equal (argv[1], "effects");
  if (!music && !effects) {
    g_printerr ("Usage: synth music INSTRUMENTS SCORE BASE.ogg [DANGER.ogg]\n"
                "       synth effects INSTRUMENTS RECIPES NAME-K.wav...\n");
    return EXIT_FAILURE;
  }

  g_autoptr (GError) error = NULL;
  g_autoptr (GHashTable) instruments = instruments_load (argv[2]);
  if (music ? music_make (instruments, argv[3], argv + 4, &error)
            : effects_make (instruments, argv[3], argv + 4, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
