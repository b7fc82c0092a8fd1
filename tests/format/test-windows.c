/* Levels on Windows: its paths and names, and files that other programs hold open. */
#include "levels.h"

#include "base/paths.h"
#include "base/system.h"
#include "format/io/disk.h"

#include <windows.h>

static HANDLE
hold (const char *name, DWORD sharing)
{
  g_autofree char *path = dk_test_path (name);
  HANDLE file = CreateFileA (path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);

  g_assert_true (file != INVALID_HANDLE_VALUE);
  return file;
}

static DkLevel *
edited (const DkLevel *old)
{
  DkLevel *level = dk_level_copy (old);

  dk_map_edit (level->map, DK_LAYER_TERRAIN)[0]++;
  dk_waves_get (level->waves, 0)->rewards++;
  return level;
}

static void
assert_folder_holds (const char *name, const DkLevel *level)
{
  g_autofree char *folder = dk_test_path (name);
  g_autoptr (GPtrArray) names = dk_folder_list (folder);
  g_autoptr (DkLevel) found = open_level (name, NULL);

  assert_same_level (found, level);
  for (guint i = 0; i < names->len; i++)
    g_assert_false (g_str_has_prefix (names->pdata[i], "."));
}

static void
assert_save_fails (DkLevelStore *store, const DkLevel *old, const char *reason)
{
  g_autoptr (DkLevel) new = edited (old);
  g_autoptr (GError) error = NULL;

  g_assert_false (dk_level_store_save (store, new, DK_SAVE_DEFAULT, &error));
  g_assert_nonnull (strstr (error->message, reason));
  assert_folder_holds ("关", old);
}

static void
assert_save_works (DkLevelStore *store, const DkLevel *old)
{
  g_autoptr (DkLevel) new = edited (old);

  save (store, new);
  assert_folder_holds ("关", new);
}

static DkLevel *
open_new (DkLevelStore **store)
{
  put_level ("关", SMALL_MAP, SMALL_WAVES, NULL);
  return open_level ("关", store);
}

static void
test_held_by_a_spreadsheet (gconstpointer name)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) old = open_new (&store);
  HANDLE file = hold (name, FILE_SHARE_READ);

  assert_save_fails (store, old, "Another program has it open");
  CloseHandle (file);
  assert_save_works (store, old);
}

static void
test_held_by_a_reader (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) old = open_new (&store);
  HANDLE file = hold ("关/map.csv", FILE_SHARE_READ | FILE_SHARE_WRITE);

  assert_save_works (store, old);
  CloseHandle (file);
}

static gpointer
let_go_soon (gpointer file)
{
  g_usleep (G_USEC_PER_SEC / 5);
  CloseHandle (file);
  return NULL;
}

static void
test_held_by_a_scanner (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) old = open_new (&store);
  GThread *scanner = g_thread_new ("scanner", let_go_soon, hold ("关/map.csv", 0));

  assert_save_works (store, old);
  g_thread_join (scanner);
}

static void
test_read_only (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) old = open_new (&store);
  g_autofree char *path = dk_test_path ("关/level.json");

  g_assert_true (SetFileAttributesA (path, FILE_ATTRIBUTE_READONLY));
  assert_save_fails (store, old, "Permission denied");
}

static void
test_second_name (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) old = open_new (&store);

  put_link ("twin.json", "关/level.json");
  assert_save_works (store, old);
  assert_file_has ("twin.json", "101");
}

static void
test_cut_short (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("关", "0", SMALL_WAVES, NULL);
  put ("关/.map.csv.saving", SMALL_MAP);
  put ("关/.dragonkeep-commit", "format 1\n+map.csv\n");
  put ("关/.dragonkeep-lock", "");
  g_autoptr (DkLevel) old = open_level ("关", &store);
  g_assert_cmpint (old->map->width, ==, 3);
  assert_save_works (store, old);
}

static void
test_paths (void)
{
  static const char *const joined[][3] = {
      {"a\\..\\b", "C:\\x", "C:/x/b"}, {"d:\\a\\.\\b\\", "C:/x", "D:/a/b"},
      {"\\a", "D:/x/y", "D:/a"},       {"..\\..", "C:/x", "C:/"},
      {"D:a", "C:/x", "D:/a"},         {"a", "\\\\host\\share\\x", "//host/share/x/a"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (joined); i++) {
    g_autofree char *path = dk_path_absolute (joined[i][0], joined[i][1]);

    g_assert_cmpstr (path, ==, joined[i][2]);
  }
  g_assert_cmpstr (dk_path_below ("C:/Forêt", "c:\\FORÊT/a/b"), ==, "a/b");
  g_assert_cmpstr (dk_path_below ("C:/", "C:/a"), ==, "a");
  g_assert_null (dk_path_below ("C:/a", "C:/ab"));
  g_assert_null (dk_path_below ("C:/a", "D:/a/b"));
  g_assert_true (dk_path_is_root ("C:/") && dk_path_is_root ("//host/share"));

  g_auto (GStrv) words = dk_command_split ("\"C:\\My Games\\td.exe\" it's\\here x", NULL);
  g_assert_cmpstrv (words, ((const char *[]){"C:\\My Games\\td.exe", "it's\\here", "x", NULL}));
}

static void
test_letter_case (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autofree char *map = dk_test_path ("Vale/One/MAP.CSV");

  put ("Vale/campaign.json", "{'levels': ['one']}");
  put ("Vale/One/MAP.CSV", SMALL_MAP);
  put ("Vale/One/level.json", SMALL_WAVES);
  g_autoptr (DkLevel) old = open_level ("vale\\ONE", &store);
  g_autoptr (DkLevel) new = edited (old);
  g_assert_true (g_str_has_suffix (dk_level_store_get_campaign (store), "/Vale"));
  save (store, new);
  assert_folder_holds ("Vale/One", new);
  g_assert_true (dk_path_exists_as_spelled (map));
}

static void
test_refused_places (void)
{
  static const char *const places[] = {"aux", "a:b", "what?", "Q:\\level"};
  g_autoptr (DkLevel) level = open_new (NULL);
  g_autofree char *folder = dk_test_path (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path =
        g_path_is_absolute (places[i]) ? g_strdup (places[i]) : dk_test_path (places[i]);
    g_autoptr (GError) error = NULL;

    g_assert_null (dk_level_save_as (level, NULL, path, DK_SAVE_DEFAULT, &error));
    g_assert_nonnull (error);
  }

  g_autoptr (GPtrArray) names = dk_folder_list (folder);
  g_assert_cmpuint (names->len, ==, 1);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_data_func ("/windows/held-map", "关/map.csv", test_held_by_a_spreadsheet);
  g_test_add_data_func ("/windows/held-waves", "关/level.json", test_held_by_a_spreadsheet);
  g_test_add_func ("/windows/held-by-a-reader", test_held_by_a_reader);
  g_test_add_func ("/windows/held-by-a-scanner", test_held_by_a_scanner);
  g_test_add_func ("/windows/read-only", test_read_only);
  g_test_add_func ("/windows/second-name", test_second_name);
  g_test_add_func ("/windows/cut-short", test_cut_short);
  g_test_add_func ("/windows/paths", test_paths);
  g_test_add_func ("/windows/letter-case", test_letter_case);
  g_test_add_func ("/windows/refused-places", test_refused_places);
  return g_test_run ();
}
