/* Measures dragging on a timeline of 10,000 spawns: the processor time that the window's thread
 * spends on each move of the real pointer, painting included. 60 frames a second allow 16.7 ms. */
#include "editor/pages/fixtures.h"
#include "support/measure.h"

#include <stdio.h>

#define SPAWNS 10000
#define MOVES 60

static void
measure_drag (const char *name, GtkWidget *tracks, graphene_point_t from)
{
  dk_driver_point_at (tracks, from.x, from.y);
  dk_driver_send ("mousedown 1");

  double start = dk_thread_ms ();
  for (int i = 0; i < MOVES; i++)
    dk_driver_send ("mousemove_relative 5 0");

  double moved = dk_thread_ms ();
  dk_driver_send ("mouseup 1");
  printf ("  %-12s %5.1f ms a move, %5.1f ms to let go\n", name, (moved - start) / MOVES,
          dk_thread_ms () - moved);
}

static void
measure (gconstpointer data)
{
  int size = GPOINTER_TO_INT (data);
  DkLevel *level = dk_fixture_level ();
  DkWave *wave = dk_waves_insert (level->waves, 0, NULL);

  for (int i = 0; i < SPAWNS; i++) {
    dk_wave_add_spawn (wave, 0.1, 1 + i / size % 2, i / size % 3 ? "slim" : "goblin");
    dk_wave_spawn (wave, i)->group = 1 + i / size;
  }

  DkDocument *document = dk_driver_document (dk_driver_open_level (level));
  GtkWidget *tracks = dk_driver_find ("DkTracks");
  printf ("%d groups of %d\n", SPAWNS / size, size);
  measure_drag ("one group", tracks, dk_fixture_handle (DK_TRACKS (tracks), 0));
  dk_driver_send ("key ctrl+z ctrl+a");
  measure_drag ("all groups", tracks, dk_fixture_handle (DK_TRACKS (tracks), 0));
  g_assert_true (dk_document_can_undo (document));
  dk_driver_send ("key ctrl+z");
  measure_drag ("playhead", tracks, GRAPHENE_POINT_INIT (60, 10));
  dk_driver_screenshot ("crowd");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_data_func ("/timeline/groups", GINT_TO_POINTER (100), measure);
  g_test_add_data_func ("/timeline/singles", GINT_TO_POINTER (1), measure);
  return g_test_run ();
}
