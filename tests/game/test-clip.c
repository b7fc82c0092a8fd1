#include "game/player.h"

#include "base/paths.h"
#include "platform/clip.h"

static gboolean
draw (DkClip *clip, DkCanvas *canvas)
{
  dk_canvas_begin (canvas, 320, 180);
  dk_clip_draw (clip, canvas, canvas->bounds);
  return !dk_clip_is_waiting (clip);
}

static char *
digest (DkCanvas *canvas)
{
  cairo_surface_flush (canvas->surface);
  return g_compute_checksum_for_data (
      G_CHECKSUM_MD5, cairo_image_surface_get_data (canvas->surface), (gsize) 320 * 180 * 4);
}

static char *
picture_at (DkClip *clip, DkCanvas *canvas, double time)
{
  dk_clip_seek (clip, time);
  DK_TEST_WAIT_UNTIL (draw (clip, canvas));
  g_assert_cmpfloat (dk_clip_get_time (clip), ==, time);
  return digest (canvas);
}

static void
test_seek_and_play (gconstpointer with_sound)
{
  g_autofree char *path = dk_data_path ("video", "story.webm", NULL);
  DkCanvas *canvas = dk_canvas_new ();
  DkAudio *audio = dk_audio_new ();

  if (with_sound != NULL)
    dk_audio_open (audio);

  DkClip *clip = dk_clip_open (path, audio, NULL);
  double end = dk_clip_get_duration (clip);
  g_assert_cmpfloat (end, >, 40);
  dk_clip_set_paused (clip, TRUE);

  /* None of these times is on a key frame. */
  g_autofree char *first = picture_at (clip, canvas, 21);
  g_autofree char *later = picture_at (clip, canvas, 21.5);
  g_autofree char *again = picture_at (clip, canvas, 21);
  g_assert_cmpstr (first, !=, later);
  g_assert_cmpstr (first, ==, again);

  dk_clip_seek (clip, end - 0.5);
  dk_clip_set_paused (clip, FALSE);
  DK_TEST_WAIT_UNTIL (draw (clip, canvas) && dk_clip_has_ended (clip));
  g_assert_cmpfloat (dk_clip_get_time (clip), >, end - 0.3);
  dk_clip_free (clip);
  dk_audio_free (audio);
  dk_canvas_free (canvas);
}

static void
test_playlist_is_refused (void)
{
  g_autofree char *story = dk_data_path ("video", "story.webm", NULL);
  g_autofree char *path = dk_test_write ("list.mp4", "ffconcat version 1.0\nfile story.webm\n");
  g_autofree char *beside = dk_test_path ("story.webm");
  g_autoptr (GError) error = NULL;
  DkAudio *audio = dk_audio_new ();

  g_autoptr (GFile) from = g_file_new_for_path (story), to = g_file_new_for_path (beside);
  g_assert_true (g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_assert_null (dk_clip_open (path, audio, &error));
  g_assert_nonnull (strstr (error->message, "list.mp4"));
  dk_audio_free (audio);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_data_func ("/clip/with-sound", "", test_seek_and_play);
  g_test_add_data_func ("/clip/without-sound-device", NULL, test_seek_and_play);
  g_test_add_func ("/clip/playlist", test_playlist_is_refused);
  return g_test_run ();
}
