/* Classic rules and classic games, in the real window. */
#include "editor/pages/fixtures.h"

#include "core/preferences.h"
#include "make/template.h"

#include <glib/gstdio.h>

static GtkWidget *window;

static const DkLevel *
level (void)
{
  return dk_document_get_level (dk_driver_document (window));
}

static gboolean
verdict_has (const char *words)
{
  return strstr (gtk_widget_get_tooltip_text (dk_driver_find ("DkVerdictButton")), words) != NULL;
}

static void
write_game_level (const char *folder)
{
  g_autofree char *map = g_build_filename (folder, "map.csv", NULL),
                  *waves = g_build_filename (folder, "level.json", NULL);

  g_free (dk_test_write (map, "3\\-1\\4\\1,3\\-1\\4\\-1,3\\-1\\0\\0\n0,0,0\n"));
  g_free (dk_test_write (waves, "[{\"spawn_list\": [{\"enemy\": \"Slim\"}]}]"));
}

static void
test_the_switch (void)
{
  window = dk_driver_open_level (dk_template_make ("starter", 0, 0, NULL));
  dk_driver_find ("map.tool::tunnel");
  dk_driver_press ("Rules");
  dk_driver_click (dk_fixture_field ("level.engine")->widget);
  dk_driver_send ("key Down Return");
  DK_TEST_WAIT_UNTIL (verdict_has ("(classic rules)"));
  dk_driver_screenshot ("classic-rules");
  for (const char *const *gone =
           (const char *[]){"Events", "Library…", "level.mode", "Sunbloom", NULL};
       *gone != NULL; gone++)
    g_assert_null (dk_driver_peek (*gone));
  dk_driver_press ("Axeman");
  g_assert_null (dk_driver_peek ("Abilities"));
  dk_driver_screenshot ("classic-tower");
  dk_driver_press ("Map");
  dk_driver_find ("Classic rules: gaps take twice as long");
  g_assert_null (dk_driver_peek ("map.tool::tunnel"));
  dk_driver_screenshot ("classic-map");
  dk_fixture_undo_only_step (dk_driver_document (window));
  dk_driver_find ("Events");
  dk_driver_find ("map.tool::tunnel");
  dk_driver_close ();
}

static void
test_new_level_asks (void)
{
  window = dk_driver_open (NULL);
  dk_driver_send ("key ctrl+n");
  dk_driver_press ("engine");
  dk_driver_send ("key Down Return");
  g_assert_null (dk_driver_peek ("Maze"));
  dk_driver_screenshot ("classic-new");
  dk_driver_press ("Create");
  DK_TEST_WAIT_UNTIL (verdict_has ("Winnable") && verdict_has ("classic"));
  g_assert_cmpuint (dk_document_get_problems (dk_driver_document (window))->len, ==, 0);
  dk_driver_close ();
}

static void
test_an_export_offers_to_retune (void)
{
  g_autofree char *folder = dk_test_path ("");

  window = dk_driver_open_level (dk_template_make ("starter", 0, 0, NULL));
  dk_driver_send ("key ctrl+shift+e");
  dk_driver_choose_file (folder);
  dk_driver_find ("Retune…");
  dk_driver_screenshot ("classic-export");
  g_assert_false (dk_rules_are_classic (level ()->rules));
  dk_driver_press ("Retune…");
  dk_driver_find ("DkTuneDialog");
  g_assert_true (dk_rules_are_classic (level ()->rules));
  dk_driver_close ();
}

/* The stand-in game stops with an error unless it finds its music. It leaves a log, and a copy of
 * the map that it was given. */
static void
test_a_game_runs_on_a_mirror (void)
{
  g_autofree char *game = dk_test_path ("game"), *seen = dk_test_path ("seen"),
                  *log = dk_test_path ("game/log");
  g_autofree char *script = g_strdup_printf (
      "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")/..\"\ncat ./resources/music.mp3 > log\n"
      "cp -r levels/two '%s'\n",
      seen);
  g_autofree char *program = dk_test_write ("game/bin/run", script);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  g_chmod (program, 0755);
  g_free (dk_test_write ("game/resources/music.mp3", "tune"));
  write_game_level ("game/levels/one");
  write_game_level ("game/levels/two");
  g_free (preferences->playtest_command);
  preferences->playtest_command = g_shell_quote (program);
  dk_preferences_save (preferences, NULL);

  window = dk_driver_open (NULL);
  dk_driver_send ("key ctrl+shift+o");
  dk_driver_choose_file (game);
  dk_driver_press ("levels/one");
  dk_driver_send ("key Down Return");
  dk_driver_screenshot ("classic-which");
  dk_driver_press ("Open");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_stroke (1, "0,1");
  dk_driver_send ("key F5");
  DK_TEST_WAIT_UNTIL (g_file_test (seen, G_FILE_TEST_EXISTS) &&
                      !dk_document_is_playtesting (dk_driver_document (window)));

  g_autoptr (DkDocument) played = dk_document_open (seen, NULL, NULL, NULL);
  DK_ASSERT_SKETCH (played, "1>H #..");
  g_assert_false (g_file_test (log, G_FILE_TEST_EXISTS));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/classic/the-switch", test_the_switch);
  g_test_add_func ("/classic/new-level-asks", test_new_level_asks);
  g_test_add_func ("/classic/an-export-offers-to-retune", test_an_export_offers_to_retune);
  g_test_add_func ("/classic/a-game-runs-on-a-mirror", test_a_game_runs_on_a_mirror);
  return g_test_run ();
}
