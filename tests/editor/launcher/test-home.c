#include "fixtures.h"

#include "base/paths.h"
#include "core/draft-keeper.h"
#include "core/preferences.h"
#include "format/campaign/progress.h"
#include "make/template.h"

static DkDocument *
wait_for_document (GtkWidget *window)
{
  DK_TEST_WAIT_UNTIL (dk_driver_document (window) != NULL);
  return dk_driver_document (window);
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  return drafts->len;
}

static void
leave_draft (const char *title)
{
  g_autoptr (DkDocument) document =
      dk_document_new (dk_template_make (dk_templates[0].key, 0, 0, NULL), NULL, FALSE);
  DkDraftKeeper *keeper = dk_draft_keeper_new (document);

  dk_document_set_rule (document, dk_property_find (DK_SECTION_LEVEL, "title"), NULL,
                        g_variant_new_string (title));
  dk_draft_keeper_close (keeper, FALSE);
}

static void
test_recent_levels (void)
{
  g_autofree char *kept = fixture_level ("kept", "Fish & <Chips>");
  g_autofree char *forgotten = fixture_level ("forgotten", "Forgotten");
  g_autofree char *broken = dk_test_write ("broken/map.csv", "0,0\n0,what\n");

  dk_recent_add (kept);
  dk_recent_add (forgotten);
  dk_recent_add (broken);
  GtkWidget *window = dk_driver_open (NULL);
  dk_driver_find ("Cannot be opened");
  g_assert_null (dk_driver_peek ("Continue"));

  fixture_card_menu ("Forgotten", "Remove from Recent");
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("Forgotten") == NULL);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  g_assert_cmpuint (preferences->recent->len, ==, 2);

  dk_driver_click (fixture_card ("Fish & <Chips>"));
  g_assert_cmpstr (dk_level_store_get_folder (dk_document_get_store (wait_for_document (window))),
                   ==, kept);
  dk_driver_close ();
}

static void
test_older_levels_are_a_click_away (void)
{
  const char *const titles[] = {"Oldest", "B", "C", "D", "Newest"};

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    g_autofree char *path = fixture_level (titles[i], titles[i]);

    dk_recent_add (path);
  }
  dk_driver_open (NULL);
  dk_driver_find ("Newest");
  g_assert_null (dk_driver_peek ("Oldest"));
  dk_driver_click (dk_driver_find ("Show All"));
  dk_driver_find ("Oldest");

  dk_driver_click_at (fixture_card ("Newest"), 20, 60, GDK_BUTTON_SECONDARY);
  dk_driver_click (dk_driver_find ("Remove from Recent"));
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("Show All") == NULL);
  dk_driver_close ();
}

static void
test_drafts (void)
{
  leave_draft ("Wanted");
  leave_draft ("Unwanted");
  GtkWidget *window = dk_driver_open (NULL);

  dk_driver_click (fixture_find_inside (fixture_card ("Unwanted"), "Discard Draft"));
  dk_driver_find ("Discard the Draft?");
  g_assert_cmpuint (count_drafts (), ==, 2);
  dk_driver_screenshot ("launcher-drafts");
  dk_driver_click (dk_driver_find ("Discard"));
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("Unwanted") == NULL);
  g_assert_cmpuint (count_drafts (), ==, 1);

  dk_driver_click (fixture_card ("Wanted"));
  DkDocument *document = wait_for_document (window);
  g_assert_cmpstr (dk_document_get_level (document)->rules->level.title, ==, "Wanted");
  g_assert_true (dk_document_is_modified (document));
  dk_driver_close ();
}

static void
test_stars_and_continue (void)
{
  g_autofree char *saga = fixture_campaign ();
  g_autofree char *notice = NULL;
  g_autoptr (DkProgress) progress = dk_progress_load (&notice);

  g_assert_true (dk_progress_record (progress, saga, "one", (DkAchievement){3, 0}, NULL));
  g_assert_true (dk_progress_record (progress, saga, "two", (DkAchievement){1, 0}, NULL));
  dk_driver_open (NULL);
  dk_driver_find ("4 of 9 stars");
  dk_driver_find ("2 of 3 levels won");

  dk_driver_click (dk_driver_find ("Continue"));
  g_autofree char *argument = fixture_catch_game ();
  g_assert_cmpstr (argument, ==, "--continue");
  dk_driver_close ();
}

static void
test_play_campaign (void)
{
  g_autofree char *saga = fixture_campaign ();

  dk_driver_open (NULL);
  dk_driver_click (fixture_find_inside (fixture_card ("Saga"), "Play Campaign"));
  g_autofree char *argument = fixture_catch_game ();
  g_assert_cmpstr (argument, ==, saga);
  dk_driver_close ();
}

static void
test_shipped_level_opens_as_copy (void)
{
  g_autofree char *folder = dk_data_path ("campaigns", "crystal", NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_assert_nonnull (campaign);
  g_autoptr (DkLevel) first = fixture_open_level (folder, campaign->levels->pdata[0]);
  GtkWidget *window = dk_driver_open (NULL);

  dk_driver_click (fixture_card (campaign->title));
  dk_driver_find ("Edit a Copy…");
  g_assert_null (dk_driver_peek ("Add Existing Level"));
  dk_driver_click (fixture_card (first->rules->level.title));

  DkDocument *document = wait_for_document (window);
  g_assert_null (dk_document_get_store (document));
  g_assert_true (dk_map_equal (dk_document_get_level (document)->map, first->map));
  dk_driver_close ();
}

static void
test_dropped_level_opens (void)
{
  g_autofree char *level = fixture_level ("dropped", "Dropped");
  GtkWidget *window = dk_driver_open (NULL);

  fixture_drop (dk_driver_find ("Campaigns"), level);
  g_assert_cmpstr (dk_document_get_level (wait_for_document (window))->rules->level.title, ==,
                   "Dropped");
  dk_driver_close ();
}

static void
test_bad_zip_is_reported (void)
{
  g_autofree char *zip = dk_test_write ("bad.zip", "not a zip");

  dk_driver_open (NULL);
  fixture_drop (dk_driver_find ("Campaigns"), zip);
  dk_driver_find ("Could Not Install the Campaign");
  dk_driver_close ();
}

int
main (int argc, char **argv)
{
  dk_driver_init (&argc, &argv);
  fixture_add_test ("/home/recent-levels", test_recent_levels);
  fixture_add_test ("/home/older-levels", test_older_levels_are_a_click_away);
  fixture_add_test ("/home/drafts", test_drafts);
  fixture_add_test ("/home/dropped-level", test_dropped_level_opens);
  fixture_add_test ("/home/bad-zip", test_bad_zip_is_reported);
  fixture_add_test ("/home/stars-and-continue", test_stars_and_continue);
  fixture_add_test ("/home/play-campaign", test_play_campaign);
  fixture_add_test ("/home/shipped-level", test_shipped_level_opens_as_copy);
  return g_test_run ();
}
