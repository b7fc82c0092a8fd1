/* Decodes each sound file named on the command line, and checks its levels, ends and loop seam.
 * A tune is checked alone, under its danger layer, and against the other tunes. */
#include <SDL.h>
#include <glib.h>
#include <math.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#define SAMPLE_RATE 44100
#define FULL_SCALE 32768.0
/* How much music on each side of the seam shows what is normal there: 50 ms. */
#define SEAM_CONTEXT (SAMPLE_RATE / 20)
/* Vorbis codes the two ends apart, so their coding noise does not match: allow -40 dB for it. */
#define CODING_NOISE 0.01
#define LAYER_SUFFIX "-danger.ogg"
/* A tune's outline is its loudness in each of its first 800 twentieths of a second. */
#define OUTLINE_STEP (SAMPLE_RATE / 20)
#define OUTLINE_LENGTH 800

static GHashTable *outlines; /* by path, of the tunes decoded so far */

static GArray *
samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (gint16));
}

/* Indices wrap, as a loop does: -1 is the last sample. */
static double
sample_at (const GArray *samples, int index)
{
  if ((guint) index >= samples->len)
    index = (index + samples->len) % samples->len;
  return g_array_index (samples, gint16, index) / FULL_SCALE;
}

static GArray *
wav_decode (const char *path)
{
  SDL_AudioSpec spec;
  Uint8 *data = NULL;
  Uint32 size = 0;
  g_assert_nonnull (SDL_LoadWAV (path, &spec, &data, &size));
  g_assert_cmpint (spec.freq, ==, SAMPLE_RATE);
  g_assert_cmpint (spec.channels, ==, 1);
  g_assert_cmpint (spec.format, ==, AUDIO_S16LSB);

  GArray *samples = g_array_append_vals (samples_new (), data, size / sizeof (gint16));
  SDL_FreeWAV (data);
  return samples;
}

static void
ogg_decode (const char *path, GArray *channels[2])
{
  OggVorbis_File file;
  g_assert_cmpint (ov_fopen (path, &file), ==, 0);
  g_assert_cmpint (ov_info (&file, -1)->rate, ==, SAMPLE_RATE);
  g_assert_cmpint (ov_info (&file, -1)->channels, ==, 2);

  gint16 buffer[4096];
  long size;
  guint length = ov_pcm_total (&file, -1), done = 0;
  g_array_set_size (channels[0], length);
  g_array_set_size (channels[1], length);
  while ((size = ov_read (&file, (char *) buffer, sizeof buffer, G_BYTE_ORDER == G_BIG_ENDIAN,
                          sizeof *buffer, TRUE, NULL)) > 0) {
    guint count = size / sizeof *buffer;
    g_assert_cmpuint (done + count, <=, 2 * length);
    for (guint i = 0; i < count; i++, done++)
      g_array_index (channels[done % 2], gint16, done / 2) = buffer[i];
  }
  g_assert_cmpuint (done, ==, 2 * length);
  g_assert_cmpint (size, ==, 0);
  ov_clear (&file);
}

static double
rms_decibels (const GArray *samples, int start, int count)
{
  double sum = 0;
  for (int i = start; i < start + count; i++)
    sum += sample_at (samples, i) * sample_at (samples, i);
  return 10 * log10 (sum / count);
}

static void
assert_clean_levels (const GArray *samples)
{
  double peak = 0, sum = 0;
  for (guint i = 0; i < samples->len; i++) {
    peak = fmax (peak, fabs (sample_at (samples, i)));
    sum += sample_at (samples, i);
  }
  g_assert_cmpfloat (peak, <, 0.9);
  g_assert_cmpfloat (fabs (sum / samples->len), <, 0.001);
  g_assert_cmpfloat (rms_decibels (samples, 0, samples->len), >, -36);
  g_assert_cmpfloat (rms_decibels (samples, 0, samples->len), <, -16);
}

/* The second difference is small for a smooth wave and spikes at a click. */
static double
kink_at (const GArray *samples, int i)
{
  return fabs (sample_at (samples, i - 1) - 2 * sample_at (samples, i) +
               sample_at (samples, i + 1));
}

static void
assert_smooth_seam (const GArray *samples)
{
  double normal = 0;
  for (int i = 1; i < SEAM_CONTEXT; i++)
    normal = fmax (normal, fmax (kink_at (samples, i), kink_at (samples, -1 - i)));
  g_assert_cmpfloat (fmax (kink_at (samples, -1), kink_at (samples, 0)), <=, normal + CODING_NOISE);

  /* The last bar rings on into the first, so neither side of the seam is a gap. */
  g_assert_cmpfloat (rms_decibels (samples, -SEAM_CONTEXT, SEAM_CONTEXT), >, -50);
  g_assert_cmpfloat (rms_decibels (samples, 0, SEAM_CONTEXT), >, -50);
}

static void
assert_layer_fits (const GArray *base, const GArray *layer)
{
  g_assert_cmpuint (layer->len, ==, base->len);
  assert_smooth_seam (layer);

  g_autoptr (GArray) both = g_array_set_size (samples_new (), base->len);
  for (guint i = 0; i < base->len; i++) {
    int sum = g_array_index (base, gint16, i) + g_array_index (layer, gint16, i);
    g_array_index (both, gint16, i) = CLAMP (sum, G_MININT16, G_MAXINT16);
  }
  assert_clean_levels (both);
  assert_smooth_seam (both);
  g_assert_cmpfloat (rms_decibels (both, 0, both->len) - rms_decibels (base, 0, base->len), <, 3.5);

  /* Danger may come at any time, so the layer is never lost under the tune. */
  const int span = 4 * SAMPLE_RATE;
  for (guint start = 0; start < base->len; start += span)
    g_assert_cmpfloat (rms_decibels (layer, start, span) - rms_decibels (base, start, span), >, -9);
}

/* The outline has a mean of 0 and a length of 1, so that a product of two is their correlation. */
static double *
outline_new (const GArray *samples)
{
  double *outline = g_new (double, OUTLINE_LENGTH);
  double mean = 0, power = 0;
  for (int i = 0; i < OUTLINE_LENGTH; i++) {
    outline[i] = rms_decibels (samples, i * OUTLINE_STEP, OUTLINE_STEP);
    mean += outline[i] / OUTLINE_LENGTH;
  }
  for (int i = 0; i < OUTLINE_LENGTH; i++)
    power += (outline[i] - mean) * (outline[i] - mean);
  for (int i = 0; i < OUTLINE_LENGTH; i++)
    outline[i] = (outline[i] - mean) / sqrt (power);
  return outline;
}

static void
assert_new_tune (const char *path, const GArray *samples)
{
  double *outline = outline_new (samples);
  GHashTableIter iter;
  gpointer other_path, other;
  g_hash_table_iter_init (&iter, outlines);
  while (g_hash_table_iter_next (&iter, &other_path, &other)) {
    double likeness = 0;
    for (int i = 0; i < OUTLINE_LENGTH; i++)
      likeness += outline[i] * ((double *) other)[i];
    if (likeness > 0.5)
      g_test_fail_printf ("too like %s: %.2f", (char *) other_path, likeness);
  }
  g_hash_table_insert (outlines, (gpointer) path, outline);
}

static void
test_music (gconstpointer path)
{
  g_autoptr (GArray) left = samples_new ();
  g_autoptr (GArray) right = samples_new ();
  GArray *channels[] = {left, right};
  ogg_decode (path, channels);
  g_assert_cmpuint (left->len, >=, 40 * SAMPLE_RATE);
  g_assert_cmpuint (left->len, <=, 80 * SAMPLE_RATE);

  for (guint c = 0; c < G_N_ELEMENTS (channels); c++) {
    assert_clean_levels (channels[c]);
    assert_smooth_seam (channels[c]);
    for (guint start = 0; start < left->len; start += SAMPLE_RATE)
      g_assert_cmpfloat (rms_decibels (channels[c], start, SAMPLE_RATE), >, -36);
  }
  assert_new_tune (path, left);
  if (g_str_has_suffix (path, "music-menu.ogg"))
    return;

  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (".ogg"));
  g_autofree char *layer_path = g_strconcat (stem, LAYER_SUFFIX, NULL);
  g_autoptr (GArray) layer_left = samples_new ();
  g_autoptr (GArray) layer_right = samples_new ();
  ogg_decode (layer_path, (GArray *[]){layer_left, layer_right});
  assert_layer_fits (left, layer_left);
  assert_layer_fits (right, layer_right);
}

static void
test_effect (gconstpointer path)
{
  g_autoptr (GArray) samples = wav_decode (path);
  g_assert_cmpuint (samples->len, >, SAMPLE_RATE / 50);
  g_assert_cmpuint (samples->len, <, 4 * SAMPLE_RATE);
  assert_clean_levels (samples);

  g_assert_cmpfloat (fabs (sample_at (samples, 0)), <, 0.001);
  g_assert_cmpfloat (rms_decibels (samples, -SAMPLE_RATE / 1000, SAMPLE_RATE / 1000), <, -60);
  /* An effect that starts late feels like lag. */
  g_assert_cmpfloat (rms_decibels (samples, 0, SAMPLE_RATE / 50), >, -55);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, >, 1);
  g_autoptr (GHashTable) known = outlines = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (int i = 1; i < argc; i++) {
    if (g_str_has_suffix (argv[i], LAYER_SUFFIX))
      continue;

    g_autofree char *file = g_path_get_basename (argv[i]);
    g_autofree char *name = g_strconcat ("/sound/", file, NULL);
    g_test_add_data_func (name, argv[i],
                          g_str_has_suffix (file, ".ogg") ? test_music : test_effect);
  }
  return g_test_run ();
}
