/* Campaigns, their zip files, and the files kept for a user. */
#include "levels.h"

#include "base/bounds.h"
#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/campaign/progress.h"
#include "format/io/disk.h"
#include "format/json/user-file.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

static void
test_open_and_save (void)
{
  g_autofree char *path = dk_test_path ("c");

  put ("c/Campaign.JSON", "{'Title': 'Old', 'author': 'me', 'format': 1, 'levels': ['a', 'b']}");
  g_autoptr (DkCampaign) campaign = dk_campaign_open (path, NULL, NULL);
  g_assert_cmpstr (campaign->title, ==, "Old");
  g_assert_cmpstr (campaign->story, ==, "");

  g_ptr_array_remove_index (campaign->levels, 0);
  dk_config_set (campaign->config, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL,
                 g_variant_new_double (5));
  g_assert_true (dk_campaign_save (campaign, path, DK_SAVE_DEFAULT, NULL));
  assert_file ("c/Campaign.JSON", "{'Title': 'Old', 'author': 'me', 'format': 1, 'levels': ['b']}");
  assert_file ("c/config.json", "{\n  'level': {\n    'coins': 5\n  }\n}\n");
}

static void
test_newer_campaign (void)
{
  static const char text[] = "{'format': 2, 'levels': ['one']}";
  g_autofree char *path = dk_test_path ("c");
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();
  GError *error = NULL;

  put ("c/campaign.json", text);
  put_level ("c/one", SMALL_MAP, NULL, NULL);
  assert_refused ("c/one", DK_ERROR_NEWER_FORMAT, "campaign.json");
  g_assert_false (dk_campaign_save (campaign, path, DK_SAVE_DEFAULT, &error));
  assert_error (&error, DK_ERROR_EXISTS, "already there");
  assert_file ("c/campaign.json", text);
}

static void
test_pack_and_install (void)
{
  g_autofree char *folder = dk_test_path ("龙 谷");
  g_autofree char *zip = dk_test_path ("龙 谷/out.zip");

  put ("龙 谷/campaign.json", "{'format': 1, 'levels': ['第 1 关']}");
  put ("龙 谷/config.json", "{'level': {'coins': 7}}");
  put ("龙 谷/.git/secret", "");
  put_tileset ("龙 谷/art.png", 2, 1, 48, 0, 0, 0);
  put_link ("龙 谷/tileset.png", "art.png");
  put_level ("龙 谷/第 1 关", SMALL_MAP, SMALL_WAVES, NULL);
  g_autoptr (DkLevel) level = open_level ("龙 谷/第 1 关", NULL);

  setlocale (LC_CTYPE, "C");
  g_assert_true (dk_campaign_pack (folder, zip, NULL));
  g_autofree char *first = dk_campaign_install (zip, NULL);
  setlocale (LC_CTYPE, "");
  g_autofree char *second = dk_campaign_install (zip, NULL);
  g_assert_true (g_str_has_suffix (first, "/龙 谷") && g_str_has_suffix (second, "/龙 谷-2"));

  g_auto (GStrv) listed = dk_campaigns_list ();
  g_autoptr (GPtrArray) names = dk_folder_list (first);
  g_autofree char *path = g_build_filename (first, "第 1 关", NULL);
  g_autoptr (DkLevel) installed = dk_level_open (path, NULL, NULL, NULL, NULL);
  g_assert_true (g_strv_contains ((const char *const *) listed, second));
  g_assert_cmpuint (names->len, ==, 5);
  assert_same_level (level, installed);
}

static void
test_pack_refuses (void)
{
  g_autofree char *folder = dk_test_path ("c");
  g_autofree char *zip = dk_test_path ("c.zip");
  GError *error = NULL;

  put ("c/campaign.json", "{'levels': ['one']}");
  g_assert_false (dk_campaign_pack (folder, zip, &error));
  assert_error (&error, DK_ERROR_NOT_FOUND, "one");

#ifdef G_OS_UNIX
  put_level ("c/one", SMALL_MAP, NULL, NULL);
  put ("diary.txt", "private");
  put_link ("c/notes.txt", "../diary.txt");
  g_assert_false (dk_campaign_pack (folder, zip, &error));
  assert_error (&error, DK_ERROR_INVALID, "leads outside");
#endif
  g_assert_false (exists ("c.zip"));
}

/* Installs a zip file with a sound campaign at its top and @copies of one more entry: a link to
 * @link, or else a file of @size zeros. */
static char *
install_with (const char *name, const char *link, gsize size, int copies, GError **error)
{
  const char *const sound[][2] = {{"campaign.json", "{\"levels\": [\"a\"]}"}, {"a\\map.csv", "0"}};
  g_autofree char *path = dk_test_path ("Loose.zip");
  g_autofree char *zeros = g_malloc0 (size + 1);
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  archive_write_open_filename (zip, path);
  for (int i = 0; i < 2 + copies; i++) {
    struct archive_entry *entry = archive_entry_new ();
    const gsize length = i < 2 ? strlen (sound[i][1]) : size;

    archive_entry_set_pathname (entry, i < 2 ? sound[i][0] : name);
    archive_entry_set_mode (entry, (i >= 2 && link != NULL ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_symlink (entry, i >= 2 ? link : NULL);
    archive_entry_set_size (entry, length);
    archive_write_header (zip, entry);
    archive_write_data (zip, i < 2 ? sound[i][1] : zeros, length);
    archive_entry_free (entry);
  }
  archive_write_free (zip);
  return dk_campaign_install (path, error);
}

static void
test_install_refuses (void)
{
  g_autofree char *outside = dk_test_path ("outside");
  g_autofree char *text = dk_test_write ("text.zip", "no zip file");
  g_autofree char *folder = dk_campaigns_user_folder ();
  g_autoptr (GPtrArray) before = dk_folder_list (folder);
  const char *const names[] = {"../outside", "a\\..\\..\\outside", outside, "link"};
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_assert_null (install_with (names[i], i == 3 ? outside : NULL, 0, 1, &error));
    assert_error (&error, DK_ERROR_INVALID, "leads outside");
  }
  g_assert_null (install_with ("many", NULL, 0, 10000, &error));
  assert_error (&error, DK_ERROR_LIMIT, "10000 files");
  g_assert_null (install_with ("large", NULL, (128 << 20) + 1, 1, &error));
  assert_error (&error, DK_ERROR_LIMIT, "Loose.zip/large: The file is larger than the limit");
  g_assert_null (install_with ("a/level.json", NULL, 1, 1, &error));
  assert_error (&error, DK_ERROR_INVALID, "Loose.zip/a/level.json");
  g_assert_null (dk_campaign_install (text, &error));
  assert_error (&error, DK_ERROR_INVALID, "zip file cannot be read");

  g_autoptr (GPtrArray) after = dk_folder_list (folder);
  g_assert_cmpuint (after->len, ==, before->len);
  g_assert_false (exists ("outside"));

  g_autofree char *installed = install_with ("a/.dragonkeep-commit", NULL, 1, 1, NULL);
  g_autofree char *marker = g_build_filename (installed, "a", ".dragonkeep-commit", NULL);
  g_assert_true (g_str_has_suffix (installed, "/Loose"));
  g_assert_false (g_file_test (marker, G_FILE_TEST_EXISTS));
}

#ifdef G_OS_UNIX
/* Such a campaign is not packed for others, but it can be copied, and an older pack installs. */
static void
test_names_that_windows_forbids (void)
{
  static const char *const names[][2] = {{"c/one/a:b.txt", "cannot have a file"},
                                         {"c/aux.png", "cannot have a file"},
                                         {"c/one/end.", "cannot have a file"},
                                         {"c/One", "only in letter case"}};
  g_autofree char *folder = dk_test_path ("c"), *zip = dk_test_path ("c.zip");
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    put ("c/campaign.json", "{'levels': ['one']}");
    put_level ("c/one", SMALL_MAP, NULL, NULL);
    put (names[i][0], "");
    g_assert_false (dk_campaign_pack (folder, zip, &error));
    assert_error (&error, DK_ERROR_INVALID, names[i][1]);

    g_autofree char *copy = dk_campaign_duplicate (folder, NULL);
    g_autofree char *installed = install_with (names[i][0], NULL, 1, 1, NULL);
    g_assert_true (copy != NULL && installed != NULL);
    dk_folder_remove (folder);
  }
}
#else
static void
test_names_that_windows_forbids (void)
{
  static const char *const names[][2] = {{"a/map.csv:b", "cannot have a file"},
                                         {"aux/a.png", "cannot have a file"},
                                         {"a/map.csv.", "cannot have a file"},
                                         {"A/MAP.csv", "only in letter case"},
                                         {"C:\\a.txt", "leads outside"}};
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_assert_null (install_with (names[i][0], NULL, 1, 1, &error));
    assert_error (&error, DK_ERROR_INVALID, names[i][1]);
  }
}
#endif

static void
test_progress (void)
{
  g_autofree char *unresolved = dk_test_path ("我的 战役");
  g_autofree char *folder = dk_path_resolve (unresolved);
  g_autoptr (DkCampaign) campaign = dk_campaign_new ();
  g_autoptr (DkProgress) one = dk_progress_load (NULL);
  g_autoptr (DkProgress) other = dk_progress_load (NULL);

  for (const char *name = "abc"; *name != '\0'; name++)
    g_ptr_array_add (campaign->levels, g_strndup (name, 1));
  g_assert_cmpint (dk_progress_next_level (one, folder, campaign), ==, 0);
  g_assert_true (dk_progress_record (one, folder, "a", (DkAchievement){3, 10}, NULL));
  g_assert_true (dk_progress_record (other, folder, "b", (DkAchievement){1, 0}, NULL));
  g_assert_true (dk_progress_record (one, folder, "a", (DkAchievement){1, 50}, NULL));

  g_autoptr (DkProgress) loaded = dk_progress_load (NULL);
  g_assert_cmpint (dk_progress_get_stars (loaded, folder, "a"), ==, 3);
  g_assert_cmpint (dk_progress_get_score (loaded, folder, "a"), ==, 50);
  g_assert_cmpint (dk_progress_next_level (loaded, folder, campaign), ==, 2);
  g_assert_cmpstr (dk_progress_get_last_campaign (loaded), ==, folder);
}

static void
test_user_files (void)
{
  g_autofree char *path = dk_test_path ("settings.json");
  g_autofree char *newer_notice = NULL;
  g_autofree char *damage_notice = NULL;
  GError *error = NULL;

  put ("settings.json", "{'format': 2, 'volume': 3}");
  g_autoptr (JsonObject) newer = dk_user_file_load (path, 1, &newer_notice);
  g_assert_cmpuint (json_object_get_size (newer), ==, 0);
  g_assert_nonnull (strstr (newer_notice, "newer format"));
  g_assert_false (dk_user_file_save (path, 1, NULL, newer, &error));
  assert_error (&error, DK_ERROR_NEWER_FORMAT, "settings.json");
  assert_file ("settings.json", "{'format': 2, 'volume': 3}");

  put ("settings.json", "{'vol");
  g_autoptr (JsonObject) fresh = dk_user_file_load (path, 1, &damage_notice);
  g_assert_nonnull (strstr (damage_notice, "settings.json.damaged"));
  json_object_set_double_member (fresh, "volume", 0.1);
  g_assert_true (dk_user_file_save (path, 1, NULL, fresh, NULL));
  assert_file ("settings.json.damaged", "{'vol");
  assert_file ("settings.json", "{\n  'format': 1,\n  'volume': 0.1\n}\n");
}

static char *
install_case (const char *name)
{
  g_autofree char *relative = g_strconcat ("tests/cases/zips/", name, NULL);
  g_autofree char *zip = dk_test_source (relative);
  g_autoptr (GError) error = NULL;
  char *folder = dk_campaign_install (zip, &error);

  g_assert_no_error (error);

  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  g_autofree char *path = g_build_filename (folder, campaign->levels->pdata[0], NULL);
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, &store, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (dk_level_store_get_campaign (store), ==, folder);
  return folder;
}

static void
assert_installs_with (const char *name, const char *file)
{
  g_autofree char *folder = install_case (name);
  g_autofree char *path = g_build_filename (folder, file, NULL);

  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* libarchive can be built without iconv. */
static gboolean
can_read_code_pages (void)
{
  struct archive *reader = archive_read_new ();

  archive_read_support_format_zip (reader);

  const int status = archive_read_set_format_option (reader, "zip", "hdrcharset", "GBK");
  archive_read_free (reader);
  return status == ARCHIVE_OK;
}

static void
test_names_from_other_systems (void)
{
  if (!can_read_code_pages ()) {
    g_test_skip ("This libarchive converts no code pages");
    return;
  }

  g_autofree char *chinese = install_case ("gbk-folder.zip");

  g_assert_true (g_str_has_suffix (chinese, "/我的战役"));
  assert_installs_with ("gbk-readme.zip", "说明.txt");
  assert_installs_with ("other-case.zip", "One/map.csv");
  g_free (install_case ("decomposed.zip"));
  /* These names would also pass for GBK, and for UTF-8. */
  assert_installs_with ("cp437-music.zip", "one/forêt.ogg");
  assert_installs_with ("gbk-like-utf8.zip", "一/map.csv");
}

static void
put_list (const char *name, int count)
{
  g_autoptr (GString) text = g_string_new ("{'levels': ['one'");

  for (int i = 1; i < count; i++)
    g_string_append (text, ", 'one'");
  put (name, g_string_append (text, "]}")->str);
}

static void
test_long_lists (void)
{
  g_autofree char *path = dk_test_path ("c"), *zip = dk_test_path ("c.zip");
  GError *error = NULL;

  put_level ("c/one", SMALL_MAP, NULL, NULL);
  put_list ("c/campaign.json", DK_MAX_CAMPAIGN_LEVELS);
  g_assert_true (dk_campaign_pack (path, zip, NULL));
  g_autofree char *installed = dk_campaign_install (zip, NULL);
  g_assert_nonnull (installed);

  put_list ("c/campaign.json", 200000);
  g_assert_null (dk_campaign_open (path, NULL, &error));
  assert_error (&error, DK_ERROR_LIMIT, "10000 levels");
}

static gpointer
win_levels (gpointer name)
{
  g_autoptr (DkProgress) progress = dk_progress_load (NULL);

  for (int i = 0; i < 20; i++) {
    g_autofree char *level = g_strdup_printf ("%s%d", (char *) name, i);

    g_assert_true (dk_progress_record (progress, "/together", level, (DkAchievement){2, 0}, NULL));
  }
  return NULL;
}

static void
test_games_that_end_together (void)
{
  GThread *other = g_thread_new ("game", win_levels, "a");

  win_levels ("b");
  g_thread_join (other);

  g_autoptr (DkProgress) progress = dk_progress_load (NULL);
  for (int i = 0; i < 40; i++) {
    g_autofree char *level = g_strdup_printf ("%c%d", "ab"[i % 2], i / 2);

    g_assert_cmpint (dk_progress_get_stars (progress, "/together", level), ==, 2);
  }
}

static void
test_settings_of_two_programs (void)
{
  g_autofree char *path = dk_test_path ("settings.json");
  g_autoptr (JsonNode) before = json_from_string ("{\"a\": 1, \"b\": 1}", NULL);
  g_autoptr (JsonNode) mine = json_from_string ("{\"a\": 2, \"b\": 1}", NULL);

  put ("settings.json", "{'format': 1, 'a': 1, 'b': 3}");
  g_assert_true (dk_user_file_save (path, 1, json_node_get_object (before),
                                    json_node_get_object (mine), NULL));
  assert_file_has ("settings.json", "'a': 2");
  assert_file_has ("settings.json", "'b': 3");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/campaign/open-and-save", test_open_and_save);
  g_test_add_func ("/campaign/newer", test_newer_campaign);
  g_test_add_func ("/campaign/pack-and-install", test_pack_and_install);
  g_test_add_func ("/campaign/pack-refuses", test_pack_refuses);
  g_test_add_func ("/campaign/install-refuses", test_install_refuses);
  g_test_add_func ("/campaign/names-that-windows-forbids", test_names_that_windows_forbids);
  g_test_add_func ("/campaign/progress", test_progress);
  g_test_add_func ("/campaign/user-files", test_user_files);
  g_test_add_func ("/campaign/names-from-other-systems", test_names_from_other_systems);
  g_test_add_func ("/campaign/long-lists", test_long_lists);
  g_test_add_func ("/campaign/games-that-end-together", test_games_that_end_together);
  g_test_add_func ("/campaign/settings-of-two-programs", test_settings_of_two_programs);
  return g_test_run ();
}
