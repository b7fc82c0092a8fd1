/* Finding a level's files, its campaign and its assets, and saving them back. */
#include "levels.h"

#include "format/level/plan-csv.h"

#include "base/system.h"
#include <glib/gstdio.h>

#include <locale.h>

static void
test_file_names (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put ("我的 关卡/MAP.CSV", SMALL_MAP);
  put ("我的 关卡/Level.json", SMALL_WAVES);
  g_autoptr (DkLevel) level = open_level ("我的 关卡/Level.json", &store);
  g_assert_cmpint (dk_waves_count_enemies (level->waves), ==, 2);

  dk_map_set (level->map, DK_LAYER_TERRAIN, (DkCell){0, 0}, 5);
  save (store, level);
  assert_file_has ("我的 关卡/MAP.CSV", "5\\-1\\4\\1");

  g_autofree char *lower = dk_test_path ("我的 关卡/map.csv");
  g_assert_false (dk_path_exists_as_spelled (lower) || exists ("我的 关卡/config.json"));
}

static void
test_picked_files (void)
{
  g_autofree char *map = dk_test_write ("a/map2.csv", SMALL_MAP);
  g_autofree char *waves = dk_test_write ("a/Waves.json", "[{}]");
  g_autoptr (DkLevelStore) store = NULL;

  assert_refused ("a", DK_ERROR_AMBIGUOUS, "map2.csv");
  assert_refused ("a/map2.csv", DK_ERROR_AMBIGUOUS, "Waves.json");
  assert_refused ("nowhere", DK_ERROR_NOT_FOUND, "nowhere");

  g_autoptr (DkLevel) alone = dk_level_open (map, "", NULL, NULL, NULL);
  g_assert_cmpuint (alone->waves->len, ==, 0);

  g_autoptr (DkLevel) level = dk_level_open (map, waves, NULL, &store, NULL);
  dk_waves_get (level->waves, 0)->rewards = 5;
  save (store, level);
  assert_file_has ("a/Waves.json", "'rewards': 5");
  g_assert_false (exists ("a/level.json"));
}

static void
test_map_alone (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, NULL, NULL);
  g_autoptr (DkLevel) level = open_level ("a", &store);
  save_as (level, store, "b");
  g_assert_false (exists ("b/level.json") || exists ("b/config.json"));

  /* A forced copy does not take on what the level that it replaces had. */
  put_level ("c", "0", SMALL_WAVES, "{'level': {'coins': 1}}");
  put_tileset ("c/tileset.png", 1, 1, 48, 0, 0, 0);
  save_as (level, store, "c");
  g_autoptr (DkLevel) copy = open_level ("c", NULL);
  assert_same_level (level, copy);
  g_assert_true (exists ("c/tileset.png~"));
}

static guint64
inode_of (const char *name)
{
  g_autofree char *path = dk_test_path (name);
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_ino;
}

static void
test_unedited_files_stay (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, "{ }");
  const guint64 map = inode_of ("a/map.csv");
  const guint64 config = inode_of ("a/config.json");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  dk_waves_get (level->waves, 0)->rewards = 1;
  save (store, level);
  g_assert_cmpuint (inode_of ("a/map.csv"), ==, map);
  g_assert_cmpuint (inode_of ("a/config.json"), ==, config);
}

static void
test_outside_changes (void)
{
  g_autofree char *folder = dk_test_path ("a");
  g_autoptr (DkLevelStore) store = NULL;
  GError *error = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  g_autoptr (DkLevel) level = open_level ("a", &store);
  g_assert_false (dk_level_store_compare (store, NULL));

  put ("a/level.json", "[]");
  g_assert_true (dk_level_store_compare (store, NULL));
  g_assert_false (dk_level_store_save (store, level, DK_SAVE_DEFAULT, &error));
  assert_error (&error, DK_ERROR_CHANGED, "level.json");
  g_assert_null (dk_level_save_as (level, store, folder, DK_SAVE_DEFAULT, &error));
  assert_error (&error, DK_ERROR_EXISTS, "already holds a level");
  assert_file ("a/level.json", "[]");

  g_assert_true (dk_level_store_save (store, level, DK_SAVE_FORCE, NULL));
  assert_file ("a/level.json", SMALL_WAVES);
  g_assert_false (dk_level_store_compare (store, NULL));
  put_tileset ("a/tileset.png", 1, 1, 48, 0, 0, 0);
  g_assert_true (dk_level_store_compare (store, NULL));
}

static void
test_campaign_cascade (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put ("c/campaign.json", "{'format': 1, 'levels': ['part/one']}");
  put ("c/config.json", "{'level': {'title': 'All', 'coins': 7, 'home_hp': 8, 'tile_size': 4},"
                        " 'enemy': {'bat': {'sprite': 'art/bat.png'}}}");
  put_tileset ("c/resources/tileset.png", 2, 2, 4, 0, 0, 0);
  put_tileset ("c/art/bat.png", 1, 1, 4, 0, 0, 9);
  put_level ("c/part/one", SMALL_MAP, SMALL_WAVES, "{'level': {'coins': 9}}");
  put_level ("c/unlisted", SMALL_MAP, NULL, NULL);

  g_autoptr (DkLevel) level = open_level ("c/part/one", &store);
  g_autoptr (DkLevel) unlisted = open_level ("c/unlisted", NULL);
  g_assert_cmpint (level->rules->level.coins, ==, 9);
  g_assert_cmpint (level->rules->level.home_hp, ==, 8);
  g_assert_cmpstr (level->rules->level.title, ==, "");
  g_assert_cmpint (unlisted->rules->level.home_hp, ==, 10);
  assert_tile (level, 3, tile_colour (3));

  save (store, level);
  assert_file ("c/part/one/config.json", "{'level': {'coins': 9}}");
  g_assert_false (exists ("c/part/one/resources"));

  save_as (level, store, "lone");
  g_autoptr (DkLevel) lone = open_level ("lone", NULL);
  assert_same_level (level, lone);
  g_assert_nonnull (dk_level_find_asset (lone, "art/bat.png"));
}

static void
test_asset_above_the_level (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put ("c/campaign.json", "{'levels': ['one']}");
  put_tileset ("c/art/Tiles.PNG", 2, 1, 48, 0, 0, 0);
  put_level ("c/one", SMALL_MAP, NULL, "{'level': {'tileset': '..\\\\art\\\\tiles.png'}}");
  g_autoptr (DkLevel) level = open_level ("c/one", &store);
  save_as (level, store, "out/lone");

  g_autoptr (DkLevel) lone = open_level ("out/lone", NULL);
  assert_tile (lone, 1, tile_colour (1));
  g_assert_false (exists ("out/art"));
}

static void
test_broken_tileset_opens (void)
{
  put_level ("a", SMALL_MAP, NULL, "{'level': {'tileset': 'gone.png'}}");
  put_level ("b", SMALL_MAP, NULL, NULL);
  put ("b/tileset.png", "\x89PNG and no more");
  g_autoptr (DkLevel) missing = open_level ("a", NULL);
  g_autoptr (DkLevel) broken = open_level ("b", NULL);

  g_assert_cmpint (dk_level_count_tiles (missing), ==, 0);
  g_assert_cmpint (dk_level_count_tiles (broken), ==, 0);
}

static void
test_imported_asset (void)
{
  g_autofree char *path = dk_test_path ("elsewhere/tileset.png");
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, NULL, NULL);
  put_tileset ("elsewhere/tileset.png", 2, 1, 48, 0, 0, 5);
  g_autoptr (DkLevel) level = open_level ("a", &store);
  char *name = dk_level_import_asset (level, path, NULL);
  g_assert_null (dk_level_tileset (level));

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "tileset", g_variant_new_take_string (name));
  save (store, level);
  g_autoptr (DkLevel) loaded = open_level ("a", NULL);
  assert_tile (loaded, 1, tile_colour (6));
}

#ifdef G_OS_UNIX
static void
test_decimal_comma_locale (void)
{
  g_autofree char *folder = dk_test_path ("");
  g_autofree char *locale = dk_test_path ("de_DE");
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (GBytes) text = bytes_of ("time,action\n31.5,call\n");

  dk_test_run ((const char *[]){"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locale, NULL}, NULL,
               NULL);
  g_setenv ("LOCPATH", folder, TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");

  put_level ("a", "1.0\n", SMALL_WAVES, "{'player': {'speed': '2.5'}}");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  g_assert_cmpfloat (dk_wave_spawn (dk_waves_get (level->waves, 0), 0)->interval, ==, 0.1);
  g_assert_cmpfloat (level->rules->player.speed, ==, 2.5);
  dk_waves_get (level->waves, 0)->interval = 0.3;
  set_number (level, DK_SECTION_PLAYER, NULL, "speed", 0.1);
  save (store, level);
  assert_file_has ("a/level.json", "'interval': 0.3,");
  assert_file ("a/config.json", "{'player': {'speed': 0.1}}");

  g_autoptr (DkPlan) plan = dk_plan_parse (text, "", NULL);
  g_autofree char *printed = dk_plan_to_text (plan);
  g_assert_true (g_str_has_suffix (printed, "\n31.5,call,,,,\n"));
  setlocale (LC_NUMERIC, "C");
  g_unsetenv ("LOCPATH");
}
#endif

static void
test_a_record_takes_no_keys_from_the_one_before (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("parts", SMALL_MAP, SMALL_WAVES,
             "{'level': {'challenge': [{'name': 'A', 'changes': [{'change': 'enemy_speed', "
             "'factor': 1.5, 'mine': 1}, {'change': 'enemy_health', 'yours': 2}]}]}}");
  put_level ("wanted", SMALL_MAP, SMALL_WAVES,
             "{'level': {'challenge': [{'name': 'A', 'changes': "
             "[{'change': 'enemy_health', 'yours': 2}]}]}}");

  g_autoptr (DkLevel) level = open_level ("parts", &store), wanted = open_level ("wanted", NULL);
  g_autofree char *text = get ("wanted/config.json");
  dk_level_set_config (level, dk_config_copy (wanted->config));
  save (store, level);
  assert_file ("parts/config.json", text);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/store/file-names", test_file_names);
  g_test_add_func ("/store/picked-files", test_picked_files);
  g_test_add_func ("/store/map-alone", test_map_alone);
  g_test_add_func ("/store/unedited-files-stay", test_unedited_files_stay);
  g_test_add_func ("/store/outside-changes", test_outside_changes);
  g_test_add_func ("/store/campaign-cascade", test_campaign_cascade);
  g_test_add_func ("/store/asset-above-the-level", test_asset_above_the_level);
  g_test_add_func ("/store/broken-tileset-opens", test_broken_tileset_opens);
  g_test_add_func ("/store/imported-asset", test_imported_asset);
#ifdef G_OS_UNIX
  g_test_add_func ("/store/decimal-comma-locale", test_decimal_comma_locale);
#endif
  g_test_add_func ("/store/a-record-takes-no-keys-from-the-one-before",
                   test_a_record_takes_no_keys_from_the_one_before);
  return g_test_run ();
}
