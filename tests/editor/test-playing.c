/* Play-testing, with the real game. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "core/preferences.h"
#include "make/template.h"

static GtkWidget *window;

/* The process of a game that this one started, or 0. */
static int
find_game (void)
{
  g_autofree char *self = g_strdup_printf ("%d", getpid ()), *out = NULL;

  dk_test_run ((const char *[]){"pgrep", "-P", self, "-x", "dragonkeep", NULL}, &out, NULL);
  return g_ascii_strtoll (out, NULL, 10);
}

/* The running game, as the map shows it. */
static const DkSim *
mirrored (DkDocument *document)
{
  return dk_document_get_overlays (document)->preview;
}

static gboolean
game_has_waves (DkDocument *document)
{
  return mirrored (document) != NULL &&
         dk_waves_equal (dk_board_get_level (dk_sim_get_board (mirrored (document)))->waves,
                         dk_document_get_level (document)->waves);
}

static gboolean
game_has_window (void)
{
  g_autofree char *found = dk_test_xdotool (
      "search --onlyvisible --all --pid %d --class org.dragonkeep.Game", find_game ());

  return find_game () != 0 && *found != '\0';
}

static void
return_to_editor (void)
{
  g_free (
      dk_test_xdotool ("search --onlyvisible --name 'Dragonkeep Editor' windowactivate --sync"));
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
}

/* The game runs at its own pace, so this closes it as a player would and asks how far it got,
 * giving it longer each time. */
static const DkAnalysis *
play_to_the_end (DkDocument *document)
{
  for (int seconds = 2;; seconds *= 2) {
    g_assert_cmpint (seconds, <, 100);
    return_to_editor ();
    dk_driver_send ("key F5");
    DK_TEST_WAIT_UNTIL (game_has_window ());

    gint64 end = g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND;
    DK_TEST_WAIT_UNTIL (g_get_monotonic_time () > end);
    dk_driver_screenshot ("game");
    g_free (dk_test_xdotool ("search --onlyvisible --all --pid %d --class org.dragonkeep.Game "
                             "windowactivate --sync key alt+F4",
                             find_game ()));
    DK_TEST_WAIT_UNTIL (!dk_document_is_playtesting (document));

    const DkAnalysis *analysis = dk_document_get_overlays (document)->analysis;
    g_assert_nonnull (analysis);
    if (analysis->status.leaks > 0)
      return analysis;
  }
}

static void
test_paint_and_play (void)
{
  window = dk_driver_open_level (dk_template_make ("blank", 0, 0, NULL));

  DkDocument *document = dk_driver_document (window);
  dk_driver_press ("Draw a Route");
  dk_driver_stroke (1, "3,4 4,4 4,5");
  dk_driver_send ("key F5");
  dk_driver_find ("Mend 1 error before playing");
  g_assert_false (dk_document_is_playtesting (document));
  dk_driver_press ("Add a First Wave");

  const DkAnalysis *analysis = play_to_the_end (document);
  gboolean leaked_at_home = FALSE;
  for (guint i = 0; i < analysis->cells->len; i++) {
    DkCellAnalysis place = g_array_index (analysis->cells, DkCellAnalysis, i);

    leaked_at_home |= place.leaks > 0 && dk_cell_equal (place.cell, (DkCell){4, 5});
  }
  g_assert_true (leaked_at_home);
  g_assert_null (dk_document_get_store (document));
  dk_driver_screenshot ("leaks");
  return_to_editor ();
  dk_driver_send ("key Escape");
  g_assert_null (dk_document_get_overlays (document)->analysis);
  dk_driver_close ();
}

static void
test_edit_restart_and_crash (void)
{
  window = dk_driver_open_level (dk_template_make ("starter", 0, 0, NULL));

  DkDocument *document = dk_driver_document (window);
  DK_TEST_WAIT_UNTIL (dk_document_get_plan (document, DK_PLAN_SOLVER) != NULL);
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (game_has_window () && mirrored (document) != NULL);

  int first = find_game ();
  dk_document_select_wave (document, 2);
  return_to_editor ();
  dk_driver_send ("key shift+F5");
  DK_TEST_WAIT_UNTIL (dk_sim_status (mirrored (document))->waves_started == 2);
  g_assert_cmpint (dk_sim_status (mirrored (document))->towers, >, 0);
  g_assert_cmpint (dk_sim_status (mirrored (document))->tick, ==, 0);
  for (int edit = 1; edit <= 5; edit++) {
    DkWaves *waves = dk_waves_copy (dk_document_get_level (document)->waves);
    const gint64 started = g_get_monotonic_time ();

    dk_waves_get (waves, 2)->hp_scale = 1 + edit;
    dk_document_set_waves (document, waves);
    DK_TEST_WAIT_UNTIL (game_has_waves (document));
    g_test_message ("there and back in %.0f ms",
                    (double) (g_get_monotonic_time () - started) / 1000);
  }
  dk_driver_screenshot ("live-game");
  return_to_editor ();
  dk_driver_screenshot ("live-editor");
  dk_driver_find ("Verdict after the play-test");
  g_assert_cmpint (find_game (), ==, first);
  kill (first, SIGKILL);
  dk_driver_find ("The Play-Test Failed");
  g_assert_false (dk_document_is_playtesting (document));
  g_assert_null (mirrored (document));
  dk_driver_close ();
}

static void
test_own_game (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "a; b"), *copy = dk_test_path ("copy");

  window = dk_driver_open (path);

  DkDocument *document = dk_driver_document (window);
  dk_driver_stroke (1, "0,1");
  dk_driver_send ("key ctrl+comma");
  dk_driver_press ("AdwEntryRow");
  dk_driver_send ("type --delay 0 'sh -c \"cp -r %%f %s\"'", copy);
  dk_driver_screenshot ("preferences");
  dk_driver_send ("key Escape");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (g_file_test (copy, G_FILE_TEST_EXISTS) &&
                      !dk_document_is_playtesting (document));

  g_autoptr (DkDocument) exported = dk_document_open (copy, NULL, NULL, NULL);
  DK_ASSERT_SKETCH (exported, "1>H #..");
  dk_driver_close ();

  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  *preferences->playtest_command = '\0';
  dk_preferences_save (preferences, NULL);
}

/* Stops games that run longer each time, until one has had a leak. */
static const DkAnalysis *
stop_after_a_leak (DkDocument *document, gboolean reroute)
{
  for (int seconds = 2;; seconds *= 2) {
    g_assert_cmpint (seconds, <, 100);
    dk_driver_send ("key F5");
    DK_TEST_WAIT_UNTIL (game_has_window ());

    gint64 end = g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND;
    DK_TEST_WAIT_UNTIL (g_get_monotonic_time () > end);
    return_to_editor ();
    if (reroute) {
      dk_document_begin (document);
      dk_document_set_cell (document, DK_LAYER_DIRECTION, (DkCell){0, 1}, 1 + seconds % 3);
      dk_document_end (document);
    }
    dk_driver_send ("key ctrl+F5");
    DK_TEST_WAIT_UNTIL (dk_document_get_overlays (document)->analysis != NULL);
    if (dk_document_get_overlays (document)->analysis->status.leaks > 0)
      return dk_document_get_overlays (document)->analysis;
  }
}

static void
test_counts_after_stop (void)
{
  g_autofree char *path = dk_sketch_save ("1H ..", "short");

  window = dk_driver_open (path);
  g_assert_cmpuint (stop_after_a_leak (dk_driver_document (window), FALSE)->cells->len, ==, 2);
  g_assert_cmpuint (stop_after_a_leak (dk_driver_document (window), TRUE)->cells->len, ==, 0);
  dk_driver_close ();
}

static void
test_a_stalled_game_keeps_its_run (void)
{
  g_autofree char *path = dk_sketch_save ("1>>>>>>>>H ..........", "stalled");

  window = dk_driver_open (path);

  DkDocument *document = dk_driver_document (window);
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (game_has_window () && mirrored (document) != NULL);
  return_to_editor ();

  const int game = find_game ();
  kill (game, SIGSTOP);
  dk_driver_send ("key ctrl+F5");

  const gint64 end = g_get_monotonic_time () + 2 * G_TIME_SPAN_SECOND;
  DK_TEST_WAIT_UNTIL (g_get_monotonic_time () > end);
  g_assert_cmpint (kill (game, SIGCONT), ==, 0);
  DK_TEST_WAIT_UNTIL (dk_document_get_overlays (document)->analysis != NULL);
  dk_driver_close ();
}

static gboolean
game_listens (void)
{
  const char *script =
      "for inode in $(awk 'NR > 1 { print $10 }' /proc/net/udp); do "
      "ls -l /proc/$0/fd 2>&1 | grep -q \"socket:.$inode.$\" && exit 0; done; exit 1";
  g_autofree char *game = g_strdup_printf ("%d", find_game ());

  return dk_test_run ((const char *[]){"sh", "-c", script, game, NULL}, NULL, NULL) == 0;
}

static void
test_only_a_hosted_game_listens (void)
{
  g_autofree char *path = dk_sketch_save ("1>>>>>>>>H ..........", "hosted");

  window = dk_driver_open (path);
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (game_has_window ());
  g_assert_false (game_listens ());
  g_assert_true (gtk_widget_activate_action (window, "win.host", NULL));
  DK_TEST_WAIT_UNTIL (game_has_window () && game_listens ());
  return_to_editor ();
  dk_driver_send ("key ctrl+F5");
  DK_TEST_WAIT_UNTIL (find_game () == 0);
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/playing/paint-and-play", test_paint_and_play);
  g_test_add_func ("/playing/edit-restart-and-crash", test_edit_restart_and_crash);
  g_test_add_func ("/playing/own-game", test_own_game);
  g_test_add_func ("/playing/counts-after-stop", test_counts_after_stop);
  g_test_add_func ("/playing/only-a-hosted-game-listens", test_only_a_hosted_game_listens);
  g_test_add_func ("/playing/a-stalled-game-keeps-its-run", test_a_stalled_game_keeps_its_run);
  return g_test_run ();
}
