#include "fixtures.h"

#include "ui/rules/form-field.h"

#include "base/paths.h"
#include "core/preferences.h"
#include "format/campaign/progress.h"

#include <glib/gstdio.h>

static void
click (const char *text)
{
  dk_driver_click (dk_driver_find (text));
}

static void
type_into (const char *name, const char *text)
{
  click (name);
  dk_driver_send ("type '%s'", text);
}

static void
test_make_from_nothing (void)
{
  g_autofree char *parent = dk_campaigns_user_folder ();
  g_autofree char *folder = g_build_filename (parent, "long-road", NULL);
  g_autofree char *lone = fixture_level ("lone", "Lone");
  g_autofree char *lone_map = g_build_filename (lone, "map.csv", NULL);
  g_autofree char *dropped = fixture_level ("dropped", "Dropped");
  GtkWidget *window = dk_driver_open (NULL);

  dk_driver_click (fixture_card ("New Campaign"));
  dk_driver_find ("Create");
  dk_driver_send ("type 'Long Road'");
  dk_driver_send ("key Return");

  dk_driver_find ("Add Existing Level");
  click ("New Level");
  type_into ("level-title", "First");
  click ("Create");
  dk_driver_find ("First");
  click ("Add Existing Level");
  dk_driver_choose_file (lone_map);
  fixture_drop (fixture_card ("Lone"), dropped);
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "first lone dropped"));

  dk_driver_click (fixture_card ("Lone"));
  DK_TEST_WAIT_UNTIL (dk_driver_document (window) != NULL);
  g_assert_cmpstr (
      dk_level_store_get_campaign (dk_document_get_store (dk_driver_document (window))), ==,
      folder);
  dk_driver_close ();
}

static void
test_pick_recent_and_removed_levels (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *recent = fixture_level ("recent", "Lately");
  g_autofree char *recent_map = g_build_filename (recent, "map.csv", NULL);

  dk_recent_add (recent);
  dk_driver_open (folder);
  fixture_card_menu ("One", "Remove from Campaign");
  click ("Add Existing Level");
  dk_driver_find ("In the campaign’s folder");
  dk_driver_click (fixture_card ("Lately"));
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two three lately"));

  click ("Add Existing Level");
  dk_driver_click (fixture_card ("One"));
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two three lately one"));

  dk_driver_click (fixture_card ("Add Existing Level"));
  click ("Browse…");
  dk_driver_choose_file (recent_map);
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two three lately one lately-2"));
  dk_driver_close ();
}

static void
test_arrange (void)
{
  g_autofree char *folder = fixture_campaign ();

  dk_driver_open (folder);
  fixture_card_menu ("One", "Move Later");
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two one three"));
  fixture_card_menu ("Two", "Duplicate");
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two two-copy one three"));

  fixture_card_menu ("One", "Remove from Campaign");
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two two-copy three"));
  g_autoptr (DkLevel) removed = fixture_open_level (folder, "one");
  g_assert_cmpstr (removed->rules->level.title, ==, "One");
  dk_driver_screenshot ("campaign-removed");
  click ("Undo");
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "two two-copy one three"));
  dk_driver_close ();
}

static void
test_drag_to_reorder (void)
{
  g_autofree char *folder = fixture_campaign ();

  dk_driver_open (folder);
  GtkWidget *from = fixture_card ("Three");
  GtkWidget *to = fixture_card ("One");

  dk_driver_point_at (from, 100, 60);
  dk_driver_send ("mousedown 1");
  /* GTK starts a drag only once the button has been down for a moment. */
  for (int step = 0; !(gtk_widget_get_state_flags (to) & GTK_STATE_FLAG_DROP_ACTIVE); step++) {
    g_assert_cmpint (step, <, 1000);
    dk_driver_point_at (to, 100 + step % 2 * 10, 60);
  }
  dk_driver_send ("mouseup 1");
  DK_TEST_WAIT_UNTIL (fixture_lists (folder, "three one two"));
  dk_driver_close ();
}

static void
test_problems_are_shown (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *waves = g_build_filename (folder, "two", "level.json", NULL);

  g_assert_true (
      g_file_set_contents (waves, "[{\"spawn_list\": [{\"enemy\": \"Yeti\"}]}]", -1, NULL));
  dk_driver_open (folder);
  GtkWidget *button = gtk_widget_get_ancestor (dk_driver_find ("1 error"), GTK_TYPE_MENU_BUTTON);
  g_assert_true (gtk_widget_is_ancestor (button, fixture_card ("Two")));
  dk_driver_click (button);
  g_assert_nonnull (
      strstr (gtk_label_get_text (GTK_LABEL (dk_driver_find ("problem-text"))), "Yeti"));
  dk_driver_screenshot ("campaign-problems");
  dk_driver_send ("key Escape");
  dk_driver_close ();
}

static void
test_story_is_saved_on_closing (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *video = dk_test_write ("intro.webm", "frames");
  GtkWidget *window = dk_driver_open (folder);

  click ("Story");
  click ("choose-opening_video");
  dk_driver_choose_file (video);
  dk_driver_find ("intro.webm");
  type_into ("campaign-title", " & Sons");
  type_into ("story", "Once <upon> a time");
  dk_driver_screenshot ("campaign-story");
  type_into ("ending", "The end");
  gtk_window_close (GTK_WINDOW (window));

  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_assert_cmpstr (campaign->title, ==, "Saga & Sons");
  g_assert_cmpstr (campaign->story, ==, "Once <upon> a time");
  g_assert_cmpstr (campaign->ending, ==, "The end");
  g_assert_cmpstr (campaign->opening_video, ==, "intro.webm");
  dk_driver_close ();
}

static void
test_shared_rules_reach_levels (void)
{
  g_autofree char *folder = fixture_campaign ();

  dk_driver_open (folder);
  click ("Rules");
  dk_driver_screenshot ("campaign-rules");
  dk_driver_click_at (DK_FORM_FIELD (dk_driver_find ("level.coins"))->widget, 12, 12, 1);
  dk_driver_send ("key ctrl+a 4 2 Return");
  click ("Back");
  dk_driver_find ("Campaigns");

  g_autoptr (DkLevel) level = fixture_open_level (folder, "three");
  g_assert_cmpint (level->rules->level.coins, ==, 42);
  dk_driver_close ();
}

static int
saved_coins (const char *folder)
{
  g_autoptr (DkLevel) level = fixture_open_level (folder, "three");

  return (int) level->rules->level.coins;
}

static void
test_shared_rules_can_be_undone (void)
{
  g_autofree char *folder = fixture_campaign ();
  const int before = saved_coins (folder);

  dk_driver_open (folder);
  click ("Rules");
  dk_driver_click_at (DK_FORM_FIELD (dk_driver_find ("level.coins"))->widget, 12, 12, 1);
  dk_driver_send ("key ctrl+a 4 2 Return");
  DK_TEST_WAIT_UNTIL (saved_coins (folder) == 42);
  dk_driver_click (DK_FORM_FIELD (dk_driver_find ("level.coins"))->reset);
  DK_TEST_WAIT_UNTIL (saved_coins (folder) != 42);
  click ("Undo");
  DK_TEST_WAIT_UNTIL (saved_coins (folder) == 42);
  click ("All Levels");
  dk_driver_send ("key ctrl+z");
  DK_TEST_WAIT_UNTIL (saved_coins (folder) == before);
  dk_driver_send ("key ctrl+y");
  DK_TEST_WAIT_UNTIL (saved_coins (folder) == 42);
  dk_driver_close ();
}

static void
test_failed_save_keeps_the_text (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *away = dk_test_path ("away");

  dk_driver_open (folder);
  click ("Story");
  g_assert_no_errno (g_rename (folder, away));
  g_assert_true (g_file_set_contents (folder, "a file in the way", -1, NULL));
  type_into ("story", "Precious");
  click ("Back");
  dk_driver_find ("Discard the Changes to the Campaign?");
  dk_driver_screenshot ("campaign-unsaved");
  click ("Cancel");

  g_assert_no_errno (g_unlink (folder));
  g_assert_no_errno (g_rename (away, folder));
  click ("Try Again");
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("Try Again") == NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_assert_cmpstr (campaign->story, ==, "Precious");
  dk_driver_close ();
}

static void
test_pack_reports_failure (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *file = dk_test_write ("not-a-folder", "");
  g_autofree char *zip = g_build_filename (file, "saga.zip", NULL);

  dk_driver_open (folder);
  click ("Pack…");
  dk_driver_choose_file (zip);
  dk_driver_find ("Could Not Pack the Campaign");
  dk_driver_close ();
}

static void
test_pack_trash_and_install (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *zip = dk_test_path ("saga.zip");

  dk_driver_open (folder);
  click ("Pack…");
  dk_driver_choose_file (zip);
  dk_driver_find ("Packed as “saga.zip”");

  click ("Campaign Menu");
  click ("Move to Trash…");
  click ("Move to Trash");
  GtkWidget *heading = dk_driver_find ("Campaigns");
  g_assert_false (dk_campaign_is_at (folder));
  g_assert_null (dk_driver_peek ("Saga"));

  fixture_drop (heading, zip);
  dk_driver_find ("Three");
  g_assert_true (fixture_lists (folder, "one two three"));
  click ("Play");
  g_autofree char *argument = fixture_catch_game ();
  g_assert_cmpstr (argument, ==, folder);
  dk_driver_close ();
}

static void
set_version (const char *folder, const char *version)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);

  g_free (campaign->version);
  campaign->version = g_strdup (version);
  g_assert_true (dk_campaign_save (campaign, folder, 0, NULL));
}

static void
test_update_keeps_the_stars (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autofree char *zip = dk_test_path ("saga-new.zip"), *notice = NULL;
  g_autoptr (DkProgress) progress = dk_progress_load (&notice);
  g_auto (GStrv) before = dk_campaigns_list ();

  set_version (folder, "1.10");
  g_assert_true (dk_campaign_pack (folder, zip, NULL));
  set_version (folder, "1.9");
  g_assert_true (dk_progress_record (progress, folder, "one", (DkAchievement){3, 0}, NULL));
  dk_driver_open (NULL);
  fixture_drop (dk_driver_find ("Campaigns"), zip);
  dk_driver_find ("Update the Campaign?");
  dk_driver_screenshot ("campaign-update");
  click ("Update");
  dk_driver_find ("Saga version 1.10");
  dk_driver_screenshot ("campaign-updated");

  g_auto (GStrv) after = dk_campaigns_list ();
  g_autoptr (DkProgress) later = dk_progress_load (&notice);
  g_autofree char *attic =
      dk_user_path (g_get_user_data_dir (), "replaced-campaigns", "saga", NULL);
  g_autoptr (DkCampaign) old = dk_campaign_open (attic, NULL, NULL);
  g_assert_cmpstrv (before, after);
  g_assert_cmpint (dk_progress_get_stars (later, folder, "one"), ==, 3);
  g_assert_cmpstr (old->version, ==, "1.9");
  dk_driver_close ();
}

static void
test_copy (void)
{
  g_autofree char *folder = fixture_campaign ();

  dk_driver_open (folder);
  click ("Campaign Menu");
  click ("Make a Copy…");
  click ("Create");
  dk_driver_find ("Saga (copy)");
  fixture_card_menu ("Two", "Remove from Campaign");
  dk_driver_send ("key alt+Home");
  dk_driver_find ("2 levels");
  g_assert_true (fixture_lists (folder, "one two three"));
  dk_driver_close ();
}

static void
test_curve (void)
{
  g_autofree char *folder = fixture_campaign ();
  g_autoptr (DkLevel) before = fixture_open_level (folder, "two");

  dk_driver_open (folder);
  fixture_card_menu ("Three", "Remove from Campaign");
  click ("Tune to This Curve");
  DK_TEST_WAIT_UNTIL (gtk_widget_is_sensitive (dk_driver_peek ("Apply")));
  dk_driver_screenshot ("curve");
  click ("Apply");

  g_autoptr (DkLevel) tuned = fixture_open_level (folder, "two");
  g_assert_false (dk_waves_equal (tuned->waves, before->waves));
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  fixture_add_test ("/campaign/make", test_make_from_nothing);
  fixture_add_test ("/campaign/pick", test_pick_recent_and_removed_levels);
  fixture_add_test ("/campaign/arrange", test_arrange);
  fixture_add_test ("/campaign/drag", test_drag_to_reorder);
  fixture_add_test ("/campaign/problems", test_problems_are_shown);
  fixture_add_test ("/campaign/story", test_story_is_saved_on_closing);
  fixture_add_test ("/campaign/failed-save", test_failed_save_keeps_the_text);
  fixture_add_test ("/campaign/copy", test_copy);
  fixture_add_test ("/campaign/update", test_update_keeps_the_stars);
  fixture_add_test ("/campaign/pack", test_pack_trash_and_install);
  fixture_add_test ("/campaign/pack-reports-failure", test_pack_reports_failure);
  fixture_add_test ("/campaign/rules", test_shared_rules_reach_levels);
  fixture_add_test ("/campaign/rules-undo", test_shared_rules_can_be_undone);
  fixture_add_test ("/campaign-page/curve", test_curve);
  return g_test_run ();
}
