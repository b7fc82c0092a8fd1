/* Decodes each sound file named on the command line, and checks its levels, ends and loop seam. */
#include <SDL.h>
#include <glib.h>
#include <math.h>
#include <vorbis/vorbisfile.h>

#define SAMPLE_RATE 44100
#define FULL_SCALE 32768.0
/* How much music on each side of the seam shows what is normal there: 50 ms. */
#define SEAM_CONTEXT (SAMPLE_RATE / 20)
/* Vorbis codes the two ends apart, so their coding noise does not match: allow -40 dB for it. */
#define CODING_NOISE 0.01

static GArray *
samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (gint16));
}

/* Indices wrap, as a loop does: -1 is the last sample. */
static double
sample_at (const GArray *samples, int index)
{
  return g_array_index (samples, gint16, (index + samples->len) % samples->len) / FULL_SCALE;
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
  while ((size = ov_read (&file, (char *) buffer, sizeof buffer, G_BYTE_ORDER == G_BIG_ENDIAN,
                          sizeof *buffer, TRUE, NULL)) > 0)
    for (gsize i = 0; i < size / sizeof *buffer; i++)
      g_array_append_val (channels[i % 2], buffer[i]);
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
test_music (gconstpointer path)
{
  g_autoptr (GArray) left = samples_new ();
  g_autoptr (GArray) right = samples_new ();
  GArray *channels[] = {left, right};
  ogg_decode (path, channels);
  g_assert_cmpuint (left->len, >=, 40 * SAMPLE_RATE);
  g_assert_cmpuint (left->len, <=, 70 * SAMPLE_RATE);

  for (guint c = 0; c < G_N_ELEMENTS (channels); c++) {
    assert_clean_levels (channels[c]);
    assert_smooth_seam (channels[c]);
    for (guint start = 0; start < left->len; start += SAMPLE_RATE)
      g_assert_cmpfloat (rms_decibels (channels[c], start, SAMPLE_RATE), >, -36);
  }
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
  for (int i = 1; i < argc; i++) {
    g_autofree char *file = g_path_get_basename (argv[i]);
    g_autofree char *name = g_strconcat ("/sound/", file, NULL);
    g_test_add_data_func (name, argv[i],
                          g_str_has_suffix (file, ".ogg") ? test_music : test_effect);
  }
  return g_test_run ();
}
