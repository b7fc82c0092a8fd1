/* Video and music as cameras, browsers and editors save them. FFmpeg's program makes the files. */
#include "game/player.h"

#include "base/paths.h"
#include "format/io/disk.h"
#include "platform/clip.h"
#include "platform/ogg-flac.h"
#include "video/decoder.h"

#include <SDL_mixer.h>
#include <gmodule.h>

/* Its left half is red, and the rest blue. */
#define HALVES "-f lavfi -i color=blue:64x32:r=5:d=1,drawbox=w=32:c=red:t=fill "

static char *
make (const char *name, const char *options)
{
  char *path = dk_test_path (name);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strdup_printf ("ffmpeg -nostdin -v error %s %s", options, quoted);
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_cmpint (dk_test_run ((const char *const *) argv, NULL, NULL), ==, 0);
  return path;
}

static const DkDecoderFunctions *
decoder (void)
{
  g_autofree char *path = dk_path_by_programs ("game/video/decoder.so");
  gpointer functions = NULL;

  g_assert_true (
      g_module_symbol (g_module_open (path, G_MODULE_BIND_LOCAL), DK_DECODER_SYMBOL, &functions));
  return functions;
}

/* The first picture's pixels at 16x16. */
static DkStreamInfo
read_picture (const char *path, guint32 pixels[17 * 16])
{
  DkStreamInfo info;
  DkDecoder *pictures = decoder ()->open (path, 0, &info);
  double time = 0;

  g_assert_nonnull (pictures);
  g_assert_true (decoder ()->next (pictures, &time));
  decoder ()->get_picture (pictures, (guint8 *) pixels, 16, 16);
  decoder ()->close (pictures);
  return info;
}

static gboolean
is_red (guint32 pixel)
{
  return (pixel >> 16 & 0xff) > 200 && (pixel & 0xff) < 60;
}

static void
test_offered_containers (void)
{
  static const char *const names[] = {"a.webm", "a.mp4", "a.mkv", "a.ogv", "a.mov", "a.avi"};
  _Alignas(32) guint32 pixels[17 * 16];

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = make (names[i], HALVES);

    read_picture (path, pixels);
    g_assert_true (is_red (pixels[2]) && !is_red (pixels[13]));
  }
}

/* FFmpeg's program turns a clip as its metadata says, so its copy is the right answer. */
static void
test_rotation (void)
{
  g_autofree char *plain = make ("plain.mp4", HALVES);
  g_autoptr (GBytes) bytes = dk_file_read (plain, G_MAXINT, NULL);
  static const gint32 matrices[][4] = {{0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}};
  static const int places[] = {0, 1, 3, 4};
  _Alignas(32) guint32 ours[17 * 16], theirs[17 * 16];

  for (gsize turn = 0; turn < G_N_ELEMENTS (matrices); turn++) {
    const gsize size = g_bytes_get_size (bytes);
    g_autofree char *file = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
    char *matrix = (char *) memmem (file, size, "tkhd", 4) + 44;

    for (int i = 0; i < 4; i++)
      memcpy (matrix + (gsize) 4 * places[i], &(gint32){GINT32_TO_BE (matrices[turn][i] * 65536)},
              4);
    g_assert_true (g_file_set_contents (plain, file, size, NULL));

    g_autofree char *options = g_strdup_printf ("-y -i '%s'", plain),
                    *upright = make ("upright.mkv", options);
    g_assert_cmpfloat (read_picture (plain, ours).aspect, ==,
                       read_picture (upright, theirs).aspect);
    for (int corner = 0; corner < 4; corner++) {
      const int at = (corner / 2 * 11 + 2) * 16 + corner % 2 * 11 + 2;

      g_assert_cmpint (is_red (ours[at]), ==, is_red (theirs[at]));
    }
  }
}

static void
test_no_stated_duration (void)
{
  g_autofree char *path = make ("live.webm", HALVES "-live 1");
  _Alignas(32) guint32 pixels[17 * 16];

  g_assert_cmpfloat_with_epsilon (read_picture (path, pixels).duration, 1, 0.21);
}

static void
test_untagged_hd_colour (void)
{
  g_autofree char *path =
      make ("hd.mkv",
            "-f lavfi -i color=0x20c040:1280x720:r=1:d=1,format=rgb24 -vf "
            "scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=unknown -c:v ffv1");
  _Alignas(32) guint32 pixels[17 * 16];

  read_picture (path, pixels);
  g_assert_cmpfloat_with_epsilon (pixels[8] >> 8 & 0xff, 0xc0, 8);
  g_assert_cmpfloat_with_epsilon (pixels[8] >> 16 & 0xff, 0x20, 8);
}

static void
test_pcm_sound (void)
{
  g_autofree char *path = make ("pcm.mkv", "-f lavfi -i sine=d=1:r=48000 -ac 2 -c:a pcm_s16le");
  DkStreamInfo info;
  DkDecoder *sound = decoder ()->open (path, 48000, &info);
  gsize total = 0;

  for (double time = 0; decoder ()->next (sound, &time);) {
    g_autoptr (GBytes) piece = decoder ()->get_sound (sound);

    total += g_bytes_get_size (piece);
  }
  decoder ()->close (sound);
  g_assert_cmpuint (total, ==, 192000);
}

static gboolean
plays_to_the_end (DkClip *clip, DkCanvas *canvas)
{
  dk_canvas_begin (canvas, 64, 32);
  dk_clip_draw (clip, canvas, canvas->bounds);
  return dk_clip_has_ended (clip);
}

static void
test_last_picture_stays (void)
{
  g_autofree char *path = make ("still.mp4", "-f lavfi -i color=red:64x32:r=1:d=1");
  DkCanvas *canvas = dk_canvas_new ();
  DkAudio *audio = dk_audio_new ();
  DkClip *clip = dk_clip_open (path, audio, NULL);

  DK_TEST_WAIT_UNTIL (plays_to_the_end (clip, canvas));
  g_assert_cmpfloat (dk_clip_get_time (clip), >=, 1);
  dk_clip_free (clip);
  dk_audio_free (audio);
  dk_canvas_free (canvas);
}

static void
test_flac_in_ogg (void)
{
  g_autofree char *path = make ("tune.oga", "-f lavfi -i sine=d=2 -c:a flac");
  g_autoptr (GBytes) wrapped = dk_file_read (path, G_MAXINT, NULL);
  g_autoptr (GBytes) flac = dk_unwrap_ogg_flac (wrapped);
  DkAudio *audio = dk_audio_new ();

  dk_audio_open (audio);

  Mix_Chunk *decoded = Mix_LoadWAV_RW (
      SDL_RWFromConstMem (g_bytes_get_data (flac, NULL), (int) g_bytes_get_size (flac)), TRUE);
  g_assert_nonnull (decoded);
  g_assert_cmpfloat_with_epsilon (decoded->alen / (4.0 * DK_AUDIO_RATE), 2, 0.1);
  Mix_FreeChunk (decoded);
  dk_audio_free (audio);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/media/offered-containers", test_offered_containers);
  g_test_add_func ("/media/rotation", test_rotation);
  g_test_add_func ("/media/no-stated-duration", test_no_stated_duration);
  g_test_add_func ("/media/untagged-hd-colour", test_untagged_hd_colour);
  g_test_add_func ("/media/pcm-sound", test_pcm_sound);
  g_test_add_func ("/media/last-picture-stays", test_last_picture_stays);
  g_test_add_func ("/media/flac-in-ogg", test_flac_in_ogg);
  return g_test_run ();
}
