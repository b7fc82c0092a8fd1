/* What is heard of the built-in tunes. The test stands in for the mixer's thread, and asks for the
 * sound itself, except where it says otherwise. */
#include "game/player.h"

#include "base/paths.h"
#include "format/io/disk.h"

#include <SDL_mixer.h>
#include <math.h>

/* Lengths are in samples, of both channels. */
#define SECOND (2 * DK_AUDIO_RATE)
/* Neither a divisor of a loop nor a multiple of the decoder's block. */
#define BUFFER 1402

typedef void (*Mixer) (void *data, Uint8 *bytes, int size);

typedef struct {
  DkAudio *audio;
  Mix_Chunk *base, *layer;
  gsize played;
} Fixture;

static Mixer mixer;
static void *mixer_data;
static gboolean real_mixer;

void __wrap_Mix_SetPostMix (Mixer function, void *data);
void __real_Mix_SetPostMix (Mixer function, void *data);

static int n_real_buffers; /* atomic */

static void
count_and_mix (void *data, Uint8 *bytes, int size)
{
  mixer (data, bytes, size);
  g_atomic_int_inc (&n_real_buffers);
}

void
__wrap_Mix_SetPostMix (Mixer function, void *data)
{
  if (real_mixer && function == NULL)
    __real_Mix_SetPostMix (NULL, NULL);
  mixer = function;
  mixer_data = data;
  if (real_mixer && function != NULL)
    __real_Mix_SetPostMix (count_and_mix, data);
}

static Mix_Chunk *
decode (const char *file)
{
  g_autofree char *path = dk_data_path ("sound", file, NULL);
  Mix_Chunk *chunk = Mix_LoadWAV (path);

  g_assert_nonnull (chunk);
  return chunk;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->audio = dk_audio_new ();
  dk_audio_set_volumes (f->audio, 1, 1);
  dk_audio_open (f->audio);
  g_assert_true (dk_audio_is_open (f->audio));
  f->base = decode ("music-boss.ogg");
  f->layer = decode ("music-boss-danger.ogg");
  dk_audio_set_music (f->audio, "boss", NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  Mix_FreeChunk (f->base);
  Mix_FreeChunk (f->layer);
  dk_audio_free (f->audio);
  g_assert_null (mixer);
}

static double
sample_at (const Mix_Chunk *loop, gsize index)
{
  return ((const gint16 *) loop->abuf)[index % (loop->alen / sizeof (gint16))];
}

typedef struct {
  double base, layer; /* the gains that explain the sound best */
  double residue;     /* the RMS of what they leave unexplained, in steps of a 16-bit sample */
} Heard;

/* Plays on, and fits the sound to the two files by least squares. */
static Heard
listen_for (Fixture *f, double seconds)
{
  double bb = 0, bl = 0, ll = 0, ob = 0, ol = 0, oo = 0;
  int n_buffers = (int) (seconds * SECOND / BUFFER);

  for (int n = 0; n < n_buffers; n++) {
    gint16 out[BUFFER] = {0};

    mixer (mixer_data, (Uint8 *) out, sizeof out);
    for (int i = 0; i < BUFFER; i++, f->played++) {
      double b = sample_at (f->base, f->played), l = sample_at (f->layer, f->played), o = out[i];

      bb += b * b;
      bl += b * l;
      ll += l * l;
      ob += o * b;
      ol += o * l;
      oo += o * o;
    }
  }

  Heard heard = {(ob * ll - ol * bl) / (bb * ll - bl * bl),
                 (ol * bb - ob * bl) / (bb * ll - bl * bl)};
  heard.residue = sqrt (fabs (oo - heard.base * ob - heard.layer * ol) / (n_buffers * BUFFER));
  return heard;
}

static void
assert_steady (Fixture *f, double seconds, double base, double layer)
{
  Heard heard = listen_for (f, seconds);

  g_assert_cmpfloat_with_epsilon (heard.base, base, 0.002);
  g_assert_cmpfloat_with_epsilon (heard.layer, layer, 0.002);
  g_assert_cmpfloat (heard.residue, <, 2);
}

static void
test_follows_danger (Fixture *f, gconstpointer data)
{
  g_assert_cmpfloat (listen_for (f, 0.1).base, <, 0.2);
  listen_for (f, 0.6);
  assert_steady (f, 1, 1, 0);

  dk_audio_set_danger (f->audio, 1);
  for (int tenth = 0; tenth < 10; tenth++)
    g_assert_cmpfloat_with_epsilon (listen_for (f, 0.1).layer, (tenth + 0.5) / 10, 0.1);
  listen_for (f, 0.1);
  assert_steady (f, 1, 1, 1);

  dk_audio_set_danger (f->audio, 0);
  for (int tenth = 0; tenth < 10; tenth++)
    g_assert_cmpfloat_with_epsilon (listen_for (f, 0.3).layer, 1 - (tenth + 0.5) / 10, 0.1);
  listen_for (f, 0.2);
  assert_steady (f, 1, 1, 0);
}

static void
test_out_of_range (Fixture *f, gconstpointer data)
{
  static const double cases[][2] = {{0.4, 0.4}, {INFINITY, 1}, {NAN, 0}, {7, 1}, {-1, 0}};

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    dk_audio_set_danger (f->audio, cases[i][0]);
    listen_for (f, 3.1);
    assert_steady (f, 0.5, 1, cases[i][1]);
  }
}

static void
test_in_step_across_loops (Fixture *f, gconstpointer data)
{
  dk_audio_set_danger (f->audio, 1);
  listen_for (f, 1.1);
  while (f->played < 2 * f->base->alen / sizeof (gint16) + SECOND) {
    dk_audio_set_music (f->audio, "boss", NULL);
    assert_steady (f, 1, 1, 1);
  }
}

static void
test_volume (Fixture *f, gconstpointer data)
{
  gint16 effects[] = {1000, -1000};

  dk_audio_set_danger (f->audio, 1);
  listen_for (f, 1.1);
  dk_audio_set_volumes (f->audio, 0.5, 0);
  assert_steady (f, 1, 0.5, 0.5);

  dk_audio_set_volumes (f->audio, 0, 1);
  mixer (mixer_data, (Uint8 *) effects, sizeof effects);
  g_assert_cmpint (effects[0], ==, 1000);
  g_assert_cmpint (effects[1], ==, -1000);
}

static void
test_changes (Fixture *f, gconstpointer data)
{
  g_autofree char *path = dk_data_path ("sound", "win-1.wav", NULL);
  g_autoptr (GBytes) readable = dk_file_read (path, G_MAXINT, NULL);
  g_autoptr (GBytes) unreadable = g_bytes_new_static ("no music", 8);

  dk_audio_set_music (f->audio, "boss", &(DkAsset){.bytes = readable});
  dk_audio_set_danger (f->audio, 1);
  g_assert_true (Mix_PlayingMusic ());
  g_assert_null (mixer);

  dk_audio_set_music (f->audio, "no-such-tune", NULL);
  dk_audio_set_danger (f->audio, 1);
  g_assert_null (mixer);

  dk_audio_set_music (f->audio, "menu", NULL);
  dk_audio_set_danger (f->audio, 1);
  g_assert_cmpfloat (listen_for (f, 2).residue, >, 100);

  /* The built-in tune stands in, from its start, and the danger of the last one is forgotten. */
  dk_audio_set_music (f->audio, "boss", &(DkAsset){.bytes = unreadable});
  g_assert_false (Mix_PlayingMusic ());
  f->played = 0;
  listen_for (f, 0.7);
  assert_steady (f, 1, 1, 0);
}

/* Every tune starts and stops while the mixer's own thread plays. */
static void
test_real_mixer (void)
{
  static const char *const tunes[] = {"menu",   "battle", "boss", "garden", "desert", "shore",
                                      "forest", "marsh",  "snow", "mine",   "storm"};
  DkAudio *audio = dk_audio_new ();

  real_mixer = TRUE;
  dk_audio_set_danger (audio, 1);
  dk_audio_open (audio);
  for (gsize i = 0; i < G_N_ELEMENTS (tunes); i++) {
    g_test_timer_start ();
    dk_audio_set_music (audio, tunes[i], NULL);
    g_test_message ("%s starts in %.2f ms", tunes[i], 1000 * g_test_timer_elapsed ());
    g_assert_nonnull (mixer);
    dk_audio_set_danger (audio, 1);

    int before = g_atomic_int_get (&n_real_buffers);
    DK_TEST_WAIT_UNTIL (g_atomic_int_get (&n_real_buffers) > before + 2);
  }
  dk_audio_free (audio);
  real_mixer = FALSE;
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add ("/music/follows-danger", Fixture, NULL, set_up, test_follows_danger, tear_down);
  g_test_add ("/music/out-of-range", Fixture, NULL, set_up, test_out_of_range, tear_down);
  g_test_add ("/music/in-step", Fixture, NULL, set_up, test_in_step_across_loops, tear_down);
  g_test_add ("/music/volume", Fixture, NULL, set_up, test_volume, tear_down);
  g_test_add ("/music/changes", Fixture, NULL, set_up, test_changes, tear_down);
  g_test_add_func ("/music/real-mixer", test_real_mixer);
  return g_test_run ();
}
