/* Opening, saving, exporting and never losing work, in a real window. */
#include "editor/map-driver.h"
#include "editor/sketch.h"

#include "format/campaign/campaign-store.h"

#include <glib/gstdio.h>

#define PLAIN "1>H ..."
#define PAINTED "1>H #.."

static GtkWidget *window;

static void
send_keys (const char *keys)
{
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_send ("key %s", keys);
}

static char *
open_and_paint (void)
{
  char *path = dk_sketch_save (PLAIN, "level");

  window = dk_driver_open (path);
  dk_driver_stroke (1, "0,1");
  return path;
}

static void
assert_on_disk (const char *path, const char *sketch)
{
  g_autoptr (DkDocument) document = dk_document_open (path, NULL, NULL, NULL);

  g_assert_nonnull (document);
  DK_ASSERT_SKETCH (document, sketch);
}

static void
test_save_as (void)
{
  g_autofree char *path = dk_test_path ("新 <关卡>");

  window = dk_driver_open_level (dk_sketch_level (PLAIN));
  dk_driver_press ("win.save");
  dk_driver_choose_file (path);
  assert_on_disk (path, PLAIN);
  g_assert_true (g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (window)), "新 <关卡>"));
  send_keys ("ctrl+w");
  g_assert_null (dk_driver_document (window));
  send_keys ("ctrl+shift+o");
  dk_driver_choose_file (path);
  DK_ASSERT_SKETCH (dk_driver_document (window), PLAIN);
  dk_driver_close ();
}

static void
test_closing_asks (void)
{
  g_autofree char *path = open_and_paint ();

  send_keys ("ctrl+q");
  dk_driver_press ("Cancel");
  DK_ASSERT_SKETCH (dk_driver_document (window), PAINTED);
  assert_on_disk (path, PLAIN);
  send_keys ("ctrl+q");
  dk_driver_press ("Save");
  assert_on_disk (path, PAINTED);
  g_assert_null (dk_driver_peek ("DkMapView"));
  dk_driver_close ();
}

static void
test_failed_save_keeps_edits (void)
{
  g_autofree char *path = open_and_paint (), *elsewhere = dk_test_path ("elsewhere");
  g_autofree char *map = dk_test_path ("level/map.csv");

  /* A folder in the map's place stops even the superuser. */
  g_assert_cmpint (g_remove (map), ==, 0);
  g_assert_cmpint (g_mkdir (map, 0700), ==, 0);
  dk_driver_press ("Keep My Changes");
  send_keys ("ctrl+w");
  dk_driver_press ("Save");
  if (dk_driver_peek ("Overwrite") != NULL)
    dk_driver_press ("Overwrite");
  dk_driver_find ("Could Not Save the Level");
  DK_ASSERT_SKETCH (dk_driver_document (window), PAINTED);
  dk_driver_press ("Save As…");
  dk_driver_choose_file (elsewhere);
  assert_on_disk (elsewhere, PAINTED);
  g_assert_null (dk_driver_document (window));
  dk_driver_close ();
}

static void
test_outside_changes (void)
{
  g_autofree char *path = dk_sketch_save (PLAIN, "level");

  window = dk_driver_open (path);
  g_free (dk_sketch_save ("1>H ~~~", "level"));
  dk_driver_find ("Reloaded: the level changed on disk");
  dk_driver_stroke (1, "0,1");
  g_free (dk_sketch_save ("1>H TTT", "level"));
  dk_driver_press ("Keep My Changes");
  send_keys ("ctrl+s");
  dk_driver_find ("Overwrite");
  assert_on_disk (path, "1>H TTT");
  dk_driver_press ("Overwrite");
  assert_on_disk (path, "1>H #~~");
  dk_driver_close ();
}

static void
test_unreadable (void)
{
  g_autofree char *path = dk_test_write ("level/map.csv", "0,0\n0,<b>\n");

  window = dk_driver_open (path);
  dk_driver_find ("Could Not Open the Level");
  g_assert_null (dk_driver_document (window));
  dk_driver_close ();
}

static void
test_picking_files (void)
{
  g_autofree char *map = dk_test_write ("game/map2.csv", "3\\-1\\4\\1,3\\-1\\0\\0\n0,0\n");
  g_autofree char *other = dk_test_write ("game/map3.csv", "0\n");
  g_autofree char *waves = dk_test_write ("game/Waves.json", "[{}, {}]");
  g_autofree char *folder = g_path_get_dirname (map);

  window = dk_driver_open (folder);
  dk_driver_find ("Which Files Make Up the Level?");
  dk_driver_screenshot ("picker");
  dk_driver_press ("Open");
  g_assert_cmpuint (dk_document_get_level (dk_driver_document (window))->waves->len, ==, 2);
  dk_driver_stroke (1, "0,1");
  send_keys ("ctrl+s");

  g_autoptr (DkDocument) saved = dk_document_open (map, waves, "", NULL);
  DK_ASSERT_SKETCH (saved, "1H #.");
  dk_driver_close ();
}

static void
test_exchange (void)
{
  g_autofree char *path = open_and_paint (), *tiled = dk_test_path ("out.tmx");
  g_autofree char *note = dk_test_write ("game/README", ""), *game = g_path_get_dirname (note);
  g_autofree char *sheet = dk_test_path ("game/resources/tileset.png");
  g_autofree char *picture = dk_test_path ("map.png");

  send_keys ("ctrl+e");
  dk_driver_choose_file (tiled);
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_command ("picture");
  dk_driver_choose_file (picture);
  g_assert_true (g_file_test (picture, G_FILE_TEST_EXISTS));
  send_keys ("ctrl+shift+e");
  dk_driver_choose_file (game);
  assert_on_disk (game, PAINTED);
  g_assert_true (g_file_test (sheet, G_FILE_TEST_EXISTS));
  assert_on_disk (path, PLAIN);
  dk_driver_close ();

  window = dk_driver_open (NULL);
  dk_driver_command ("import tiled");
  dk_driver_choose_file (tiled);
  DK_ASSERT_SKETCH (dk_driver_document (window), PAINTED);
  g_assert_null (dk_document_get_store (dk_driver_document (window)));
  dk_driver_close ();
}

static void
test_export_tells_a_difference_once (void)
{
  g_autofree char *note = dk_test_write ("scaled/README", ""), *game = g_path_get_dirname (note);
  DkLevel *level = dk_sketch_level (PLAIN);

  for (int i = 0; i < 3; i++) {
    DkWave *wave = dk_waves_insert (level->waves, -1, NULL);

    wave->hp_scale = 2;
    dk_wave_add_spawn (wave, 1, 1, "Slim");
  }
  window = dk_driver_open_level (level);
  send_keys ("ctrl+shift+e");
  dk_driver_choose_file (game);

  GtkRoot *dialog = gtk_widget_get_root (dk_driver_find ("Exported, With Differences"));
  g_auto (GStrv) parts =
      g_strsplit (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (dialog)), "health scale", -1);
  g_assert_cmpuint (g_strv_length (parts), ==, 2);
  dk_driver_close ();
}

static void
test_shipped_level_is_a_copy (void)
{
  g_auto (GStrv) campaigns = dk_campaigns_list ();
  g_autoptr (DkCampaign) campaign = dk_campaign_open (campaigns[0], NULL, NULL);
  g_autofree char *path = g_build_filename (campaigns[0], campaign->levels->pdata[0], NULL);

  window = dk_driver_open (path);
  g_assert_null (dk_document_get_store (dk_driver_document (window)));
  send_keys ("ctrl+s");
  g_assert_cmpint (dk_driver_peek_chooser (), ==, GTK_FILE_CHOOSER_ACTION_SAVE);
  dk_driver_close ();
}

static void
test_enter_saves (void)
{
  g_autofree char *path = open_and_paint ();

  send_keys ("ctrl+w");
  GtkRoot *dialog = gtk_widget_get_root (dk_driver_find ("Save Changes?"));
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (dialog)));
  dk_driver_send ("key Return");
  assert_on_disk (path, PAINTED);
  dk_driver_close ();
}

static void
test_waves_away_for_a_while (void)
{
  g_autofree char *path = dk_sketch_save (PLAIN, "level");
  g_autofree char *waves = dk_test_path ("level/level.json"), *away = dk_test_path ("away");

  window = dk_driver_open (path);
  g_assert_cmpint (g_rename (waves, away), ==, 0);
  dk_driver_find ("Unsaved changes");
  g_assert_cmpuint (dk_document_get_level (dk_driver_document (window))->waves->len, ==, 1);
  g_assert_cmpint (g_rename (away, waves), ==, 0);
  dk_driver_find ("Saved");
  dk_driver_close ();
}

static void
test_paste_from_another_tileset (void)
{
  g_autofree char *other = dk_sketch_save ("... ...", "other");

  g_free (dk_test_write ("other/tileset.png", "its own"));
  g_free (open_and_paint ());
  send_keys ("ctrl+a ctrl+c");
  dk_driver_close ();
  window = dk_driver_open (other);
  send_keys ("ctrl+v");
  dk_driver_screenshot ("foreign-paste");
  dk_driver_press ("Without Tiles");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  dk_driver_stroke (1, "1,0");
  DK_ASSERT_SKETCH (dk_driver_document (window), "1>H ...");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  g_test_add_func ("/files/save-as", test_save_as);
  g_test_add_func ("/files/closing-asks", test_closing_asks);
  g_test_add_func ("/files/failed-save-keeps-edits", test_failed_save_keeps_edits);
  g_test_add_func ("/files/outside-changes", test_outside_changes);
  g_test_add_func ("/files/unreadable", test_unreadable);
  g_test_add_func ("/files/picking-files", test_picking_files);
  g_test_add_func ("/files/exchange", test_exchange);
  g_test_add_func ("/files/export-tells-a-difference-once", test_export_tells_a_difference_once);
  g_test_add_func ("/files/shipped-level-is-a-copy", test_shipped_level_is_a_copy);
  g_test_add_func ("/files/enter-saves", test_enter_saves);
  g_test_add_func ("/files/waves-away-for-a-while", test_waves_away_for_a_while);
  g_test_add_func ("/files/paste-from-another-tileset", test_paste_from_another_tileset);
  return g_test_run ();
}
