#include "fixtures.h"

#include "base/error.h"
#include "core/campaign-document.h"

static DkCampaignDocument *
open_saga (void)
{
  g_autofree char *folder = fixture_campaign ();

  return dk_campaign_document_open (folder, NULL);
}

static void
assert_lists (DkCampaignDocument *document, const char *entries)
{
  g_assert_true (fixture_lists (dk_campaign_document_get_folder (document), entries));
}

static void
set_story (DkCampaignDocument *document, const char *story)
{
  DkCampaign *campaign = dk_campaign_document_get_campaign (document);

  g_free (campaign->story);
  campaign->story = g_strdup (story);
  dk_campaign_document_edited (document);
}

static void
test_file_names (void)
{
  const char *const cases[][2] = {
      {"The Long Road!", "the-long-road"},
      {"../a/b", "a-b"},
      {"水晶 之战", "水晶-之战"},
      {" ?! ", "untitled"},
      {"", "untitled"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = dk_title_to_file_name (cases[i][0]);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

static void
test_same_title_gets_another_folder (void)
{
  g_autoptr (DkCampaignDocument) saga = open_saga ();
  g_autoptr (DkCampaignDocument) other = dk_campaign_document_create ("Saga", NULL);

  assert_lists (other, "");
  assert_lists (saga, "one two three");
}

static void
test_duplicate_goes_on_inheriting (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();

  g_assert_true (dk_campaign_document_duplicate (document, 0, NULL));
  g_assert_true (dk_campaign_document_duplicate (document, 0, NULL));
  assert_lists (document, "one one-copy-2 one-copy two three");

  g_autoptr (DkLevel) copy =
      fixture_open_level (dk_campaign_document_get_folder (document), "one-copy");
  g_assert_cmpstr (copy->rules->level.title, ==, "One (copy)");
  g_assert_cmpint (copy->rules->level.coins, ==, 777);
  g_assert_null (dk_config_get (copy->config, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL));
}

static void
test_level_from_elsewhere_brings_its_rules (void)
{
  g_autofree char *saga = fixture_campaign ();
  g_autofree char *path = g_build_filename (saga, "two", "map.csv", NULL);
  g_autoptr (DkCampaignDocument) document = dk_campaign_document_create ("Other", NULL);

  g_assert_true (dk_campaign_document_add_path (document, path, NULL));

  g_autoptr (DkLevel) copy = fixture_open_level (dk_campaign_document_get_folder (document), "two");
  g_assert_cmpint (copy->rules->level.coins, ==, 777);
  g_assert_true (fixture_lists (saga, "one two three"));
}

static void
test_removed_level_comes_back_in_place (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();
  g_autofree char *path =
      g_build_filename (dk_campaign_document_get_folder (document), "one", NULL);

  dk_campaign_document_remove (document, 0);
  assert_lists (document, "two three");
  g_assert_true (dk_campaign_document_add_path (document, path, NULL));
  assert_lists (document, "two three one");
}

static void
test_endless_level_is_swapped (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();

  dk_campaign_document_make_endless (document, 0);
  assert_lists (document, "two three");
  dk_campaign_document_make_endless (document, 0);
  assert_lists (document, "three one");
  dk_campaign_document_reload (document);
  g_assert_cmpstr (dk_campaign_document_get_entry (document, 2), ==, "two");
  dk_campaign_document_move (document, 2, 0);
  assert_lists (document, "two three one");
  g_assert_cmpstr (dk_campaign_document_get_entry (document, 3), ==, "");
}

static void
test_edits_outlive_reload_and_closing (void)
{
  DkCampaignDocument *document = open_saga ();
  g_autofree char *folder = g_strdup (dk_campaign_document_get_folder (document));

  set_story (document, "Typed just now");
  dk_campaign_document_reload (document);
  g_object_unref (document);

  g_autoptr (DkCampaign) saved = dk_campaign_open (folder, NULL, NULL);
  g_assert_cmpstr (saved->story, ==, "Typed just now");
}

static void
test_import_never_replaces (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();
  g_autofree char *first = dk_test_write ("a/clip.webm", "first");
  g_autofree char *second = dk_test_write ("b/clip.webm", "second");
  g_autofree char *first_name = dk_campaign_document_import_file (document, first, NULL);
  g_autofree char *second_name = dk_campaign_document_import_file (document, second, NULL);
  g_autofree char *copy =
      g_build_filename (dk_campaign_document_get_folder (document), first_name, NULL);
  g_autofree char *again = dk_campaign_document_import_file (document, copy, NULL);
  g_autofree char *text = dk_test_read (copy);

  g_assert_cmpstr (second_name, ==, "clip-2.webm");
  g_assert_cmpstr (again, ==, "clip.webm");
  g_assert_cmpstr (text, ==, "first");
}

static void
write_outside (DkCampaignDocument *document, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (dk_campaign_document_get_folder (document), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_outside_changes_are_merged (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();

  write_outside (document, "campaign.json", "{\"title\": \"Theirs\", \"levels\": [\"two\"]}");
  write_outside (document, "config.json", "{\"level\": {\"coins\": 5}}");
  set_story (document, "Mine");
  g_assert_true (dk_campaign_document_save (document));

  g_autoptr (DkCampaign) saved =
      dk_campaign_open (dk_campaign_document_get_folder (document), NULL, NULL);
  g_autoptr (DkLevel) level =
      fixture_open_level (dk_campaign_document_get_folder (document), "two");
  g_assert_cmpstr (saved->title, ==, "Theirs");
  g_assert_cmpstr (saved->story, ==, "Mine");
  g_assert_cmpint (level->rules->level.coins, ==, 5);
  assert_lists (document, "two");

  write_outside (document, "campaign.json", "{\"title\": \"Watched\"}");
  DK_TEST_WAIT_UNTIL (g_str_equal (dk_campaign_document_get_campaign (document)->title, "Watched"));
}

static void
test_clashing_changes_are_asked_about (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();
  g_autofree char *copy =
      g_build_filename (dk_campaign_document_get_folder (document), "campaign.json~", NULL);

  write_outside (document, "campaign.json", "{\"story\": \"Theirs\"}");
  set_story (document, "Mine");
  g_assert_false (dk_campaign_document_save (document));
  g_assert_true (dk_error_is_conflict (dk_campaign_document_get_error (document)));
  dk_campaign_document_revert (document);
  g_assert_cmpstr (dk_campaign_document_get_campaign (document)->story, ==, "Theirs");

  write_outside (document, "campaign.json", "{\"story\": \"Again\"}");
  set_story (document, "Mine");
  dk_campaign_document_overwrite (document);
  g_assert_null (dk_campaign_document_get_error (document));

  g_autofree char *kept = dk_test_read (copy);
  g_assert_cmpstr (kept, ==, "{\"story\": \"Again\"}");
}

static void
test_subtitles_come_along (void)
{
  g_autoptr (DkCampaignDocument) document = open_saga ();
  g_autofree char *video = dk_test_write ("clip.webm", "pictures");

  g_free (dk_test_write ("clip.SRT", "words"));
  write_outside (document, "clip.srt", "of another clip");

  g_autofree char *name = dk_campaign_document_import_file (document, video, NULL);
  g_autofree char *path =
      g_build_filename (dk_campaign_document_get_folder (document), "clip-2.srt", NULL);
  g_autofree char *words = dk_test_read (path);
  g_assert_cmpstr (name, ==, "clip-2.webm");
  g_assert_cmpstr (words, ==, "words");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  fixture_add_test ("/campaign/file-names", test_file_names);
  fixture_add_test ("/campaign/same-title", test_same_title_gets_another_folder);
  fixture_add_test ("/campaign/duplicate", test_duplicate_goes_on_inheriting);
  fixture_add_test ("/campaign/from-elsewhere", test_level_from_elsewhere_brings_its_rules);
  fixture_add_test ("/campaign/comes-back", test_removed_level_comes_back_in_place);
  fixture_add_test ("/campaign/endless", test_endless_level_is_swapped);
  fixture_add_test ("/campaign/edits-are-kept", test_edits_outlive_reload_and_closing);
  fixture_add_test ("/campaign/import", test_import_never_replaces);
  fixture_add_test ("/campaign-document/outside-changes-are-merged",
                    test_outside_changes_are_merged);
  fixture_add_test ("/campaign-document/clashing-changes-are-asked-about",
                    test_clashing_changes_are_asked_about);
  fixture_add_test ("/campaign-document/subtitles-come-along", test_subtitles_come_along);
  return g_test_run ();
}
