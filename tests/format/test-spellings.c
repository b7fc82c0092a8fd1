/* Files as people really have them give the same level as clean ones, and are saved as they came.
 */
#include "levels.h"

#define BOM "\xef\xbb\xbf"
#define CLEAN_CONFIG                                                                               \
  "{'basic': {'window_width': 1000},"                                                              \
  " 'player': {'normal_attack_interval': 1, 'normal_attack_damage': 2, 'skill_interval': 3,"       \
  "  'skill_damage': 4},"                                                                          \
  " 'tower': {'archer': {'interval': [5, 6], 'view_range': 7, 'cost': 8}},"                        \
  " 'enemy': {'slim': {'hp': 9, 'reward_ratio': 0.1},"                                             \
  "  'king_slim': {'recover_interval': 11, 'recover_range': 12, 'recover_intensity': 13}}}"

static const char *const maps[] = {
    BOM SMALL_MAP,
    ROW_0 "\r\n" ROW_1 "\r\n",
    ROW_0 "\r" ROW_1 "\r",
    ROW_0 "\r" ROW_1 "\r\r\n",
    ROW_0 "\n" ROW_1,
    "\n" ROW_0 "\n \xc2\xa0\n,,\n'','',''\n" ROW_1 "\n\n,,\n",
    " 3\\-1\\4\\1 , 3 \\ -1 \\ 4 \\ -1,\t3\\-1\\0\\0\xc2\xa0\n" ROW_1 " \n",
    "'3\\-1\\4\\1','3\\-1\\4\\-1', '3\\-1\\0\\0'\n" ROW_1 "\n",
    "3\\-1\\4\\1;3\\-1\\4\\-1;3\\-1\\0\\0\n0\\230\\0\\-1;26\\-1\\0\\-1;8\\-1\\0\\-1\n",
    "3\\-1\\4\\1\t3\\-1\\4\\-1\t3\\-1\\0\\0\n0\\230\\0\\-1\t26\\-1\\0\\-1\t8\\-1\\0\\-1\n",
    ROW_0 ",,\n" ROW_1 ",,\n",
    "My map; version 2\n" SMALL_MAP,
    "村庄,,\n\n" SMALL_MAP,
    "3.0\\-1.0\\4\\1.0,3\\-1\\4\\-1,3\\-1\\0\\0\n" ROW_1 "\n",
    "3\\-1\\4\\1,3\\\\4,3\\-1\\0\\0\n0\\230,26,8\\-1\\0\n",
    BOM "Map, final;;;\r\n'3\\-1\\4\\1';3\\-1\\4;3\\-1\\0\\0;\r\n;;;\r\n0\\230;26.0; 8;",
};

static const char *const waves[] = {
    BOM SMALL_WAVES "\r\n",
    "[{'wave_interval': 3, 'coin_rewards': 100, 'spawn_list': ["
    "{'event_interval': 0.1, 'spawn_point': 1, 'enemy_type': 'Slime'},"
    "{'event_interval': 2, 'spawn_point': 2, 'enemy_type': 'KingSlime'}]}]",
    "[{'Interval': 3, 'REWARDS': 100, 'spawnList': [{'interval': 0.1},"
    "{'interval': 2, 'SpawnPoint': 2, 'Enemy': 'slime_king'}]}]",
    "[{'interval': '3', 'rewards': 1e2, 'start': 'Cleared', 'hp_scale': 1.0, 'spawn_list': ["
    "{'interval': ' 0.10', 'point': 1.0, 'enemy': 'SLIM'},\r\n// the big one\r\n"
    "{'interval': 2.0, 'point': '2', 'enemy': 'king_slime'}]}]",
};

static const char *const configs[] = {
    BOM CLEAN_CONFIG,
    "{'window': {'WindowWidth': '1000'},\r\n"
    " 'player_dragon': {'skill_00_cooldown': 1, 'skill_00_damage': 2, 'skill_01_cooldown': 3,\r\n"
    "  'skill_01_damage': 4.0},\r\n"
    " 'Tower': {'Archer': {'cooldown': ['5', 6], 'fire_radius': [7], 'build_cost': 8}},\r\n"
    " 'enemy': {'slime': {'health': 9, 'coin_ratio': 0.1},\r\n"
    "  'slime_king': {'skill_recover_cooldown': 11, 'skill_recover_radius': 12,\r\n"
    "   'skill_recover_intensity': 13}}}",
};

static void
test_clean (void)
{
  put_level ("a", SMALL_MAP, SMALL_WAVES, CLEAN_CONFIG);
  g_autoptr (DkLevel) level = open_level ("a", NULL);
  const DkWave *wave = dk_waves_get (level->waves, 0);

  g_assert_cmpint (level->map->width, ==, 3);
  g_assert_cmpint (level->map->height, ==, 2);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_TERRAIN, (DkCell){1, 1}), ==, 26);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_DECORATION, (DkCell){0, 1}), ==, 230);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_DIRECTION, (DkCell){1, 0}), ==, 4);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_FLAG, (DkCell){2, 0}), ==, DK_FLAG_HOME);
  g_assert_cmpfloat (wave->interval, ==, 3);
  g_assert_cmpfloat (wave->rewards, ==, 100);
  g_assert_cmpfloat (dk_wave_spawn (wave, 0)->interval, ==, 0.1);
  g_assert_cmpint (dk_wave_spawn (wave, 1)->point, ==, 2);
  g_assert_cmpstr (dk_wave_spawn (wave, 1)->enemy, ==, "KingSlim");
  g_assert_cmpfloat (level->rules->towers[0].interval[9], ==, 6);
  g_assert_cmpfloat (level->rules->enemies[0].hp, ==, 9);
  g_assert_cmpuint (level->notes->len, ==, 0);
}

static void
assert_as_clean (const char *map, const char *list, const char *config)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("clean", SMALL_MAP, SMALL_WAVES, CLEAN_CONFIG);
  put_level ("found", map, list, config);
  g_autoptr (DkLevel) clean = open_level ("clean", NULL);
  g_autoptr (DkLevel) found = open_level ("found", &store);
  assert_same_level (clean, found);
  g_assert_cmpuint (found->notes->len, ==, 0);

  save_as (found, store, "copy");
  assert_file ("copy/map.csv", map);
  assert_file ("copy/level.json", list);
  assert_file ("copy/config.json", config);
}

static void
test_same_as_clean (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    assert_as_clean (maps[i], waves[i % G_N_ELEMENTS (waves)], configs[i % G_N_ELEMENTS (configs)]);
}

static void
test_one_cell_one_line (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++) {
    g_autoptr (DkLevelStore) store = NULL;

    put_level ("a", maps[i], NULL, NULL);
    g_autoptr (DkLevel) level = open_level ("a", &store);
    dk_map_set (level->map, DK_LAYER_TERRAIN, (DkCell){1, 1}, 27);
    save (store, level);

    g_autofree char *old = quoted (maps[i]);
    g_autofree char *new = get ("a/map.csv");
    g_auto (GStrv) before = g_strsplit_set (old, "\r\n", -1);
    g_auto (GStrv) after = g_strsplit_set (new, "\r\n", -1);
    int changed = 0;
    g_assert_cmpuint (g_strv_length (before), ==, g_strv_length (after));
    for (int line = 0; before[line] != NULL; line++)
      changed += strcmp (before[line], after[line]) != 0;
    g_assert_cmpint (changed, ==, 1);

    dk_map_set (level->map, DK_LAYER_TERRAIN, (DkCell){1, 1}, 26);
    save (store, level);
    assert_file ("a/map.csv", maps[i]);
  }
}

static void
test_save_then_load (void)
{
  for (guint seed = 0; seed < 48; seed++) {
    DkRandom random = dk_random_seeded (seed, 0);
    g_autoptr (DkLevelStore) store = NULL;

    put_level ("a", maps[seed % G_N_ELEMENTS (maps)], waves[seed % G_N_ELEMENTS (waves)],
               seed % 7 == 0 ? "{}" : configs[seed % G_N_ELEMENTS (configs)]);
    g_autoptr (DkLevel) level = open_level ("a", &store);
    for (int round = 0; round < 4; round++) {
      for (int i = 0; i < 8; i++)
        change_at_random (level, &random);
      save (store, level);

      g_autoptr (DkLevel) loaded = open_level ("a", NULL);
      assert_same_level (level, loaded);
    }
  }
}

static void
test_edits_keep_the_rest (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP,
             "[{'note': 'boss', 'wave_interval': 3.0, 'spawn_list': [\r\n"
             "\t{'enemy_type': 'Slime', 'mine': [1], 'spawn_point': 1, 'event_interval': 0.10}\r\n"
             "]}]",
             "{\r\n\t'mod': {'a': 0.10},\r\n\t'enemy': {\r\n\t\t'slime': {'health': 9, 'x': 1}\r\n"
             "\t}\r\n}");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  g_assert_cmpint (count_problems (level->notes, DK_PROBLEM_UNKNOWN_KEY), ==, 4);

  dk_waves_get (level->waves, 0)->interval = 0.1;
  dk_wave_add_spawn (dk_waves_get (level->waves, 0), 2, 3, "king_slim");
  set_number (level, DK_SECTION_ENEMY, "slim", "hp", 20);
  set_number (level, DK_SECTION_ENEMY, "goblin", "hp", 0.3);
  save (store, level);
  assert_file ("a/level.json",
               "[{'note': 'boss', 'wave_interval': 0.1, 'spawn_list': [\r\n"
               "\t{'enemy_type': 'Slime', 'mine': [1], 'spawn_point': 1, 'event_interval': 0.10},"
               "\r\n\t{'enemy_type': 'KingSlime', 'spawn_point': 3, 'event_interval': 2}\r\n]}]");
  assert_file ("a/config.json",
               "{\r\n\t'mod': {'a': 0.10},\r\n\t'enemy': {\r\n\t\t'slime': {'health': 20, 'x': 1},"
               "\r\n\t\t'goblin': {\r\n\t\t\t'health': 0.3\r\n\t\t}\r\n\t}\r\n}");
}

static void
test_classic_lists_stay_full (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, NULL, "{'tower': {'archer': {'cost': [1,1,1,1,1,1,1,1,1,1]}}}");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  set_number (level, DK_SECTION_TOWER, "archer", "cost", 7);
  set_number (level, DK_SECTION_TOWER, "gunner", "cost", 8);
  save (store, level);
  assert_file_has ("a/config.json", "'cost': [7,7,7,7,7,7,7,7,7,7]");
  assert_file_has ("a/config.json", "'cost': [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]");
}

static void
test_ragged_rows (void)
{
  put_level ("a", "1,2\n3,4,5\n6\n", NULL, NULL);
  g_autoptr (DkLevel) level = open_level ("a", NULL);

  g_assert_cmpint (level->map->width, ==, 3);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_TERRAIN, (DkCell){2, 1}), ==, 5);
  g_assert_cmpint (dk_map_get (level->map, DK_LAYER_FLAG, (DkCell){2, 2}), ==, DK_FLAG_NONE);
  g_assert_cmpint (count_problems (level->notes, DK_PROBLEM_RAGGED_ROW), ==, 2);
}

static void
test_errors_name_the_place (void)
{
  static const struct {
    DkLevelFile file;
    const char *text, *message;
  } cases[] = {
      {DK_FILE_MAP, ROW_0 "\n\n0,x7,0\n", "map.csv: Row 3, column 2 (cell 1,1) holds “x7”"},
      {DK_FILE_MAP, "0,1.5\n", "column 2 (cell 1,0) holds “1.5”"},
      {DK_FILE_MAP, "0,1\\2\\3\\4\\5\n", "holds “1\\2\\3\\4\\5”"},
      {DK_FILE_MAP, "0,99999999999\n", "holds “99999999999”"},
      {DK_FILE_MAP, "Title\nx\\y\n0\n", "Row 2"},
      {DK_FILE_MAP, "0\n\xb4\xe5\n", "Line 2 is not UTF-8"},
      {DK_FILE_MAP, "\xb4\xe5\n0\n", "Line 1 is not UTF-8"},
      {DK_FILE_MAP, "\n", "no cells"},
      {DK_FILE_WAVES, "", "level.json: The file ends at line 1"},
      {DK_FILE_WAVES, "{}", "a list of waves"},
      {DK_FILE_WAVES, "[] []", "Nothing may follow"},
      {DK_FILE_WAVES, "[{},\n]", "Line 2, column 1"},
      {DK_FILE_WAVES, "[{}, {'spawn_list': [{}, {}, {'point': 'two'}]}]",
       "wave 2, enemy 3: “point” must be a whole number, but is 'two'"},
      {DK_FILE_WAVES, "[{'spawn_list': [{'point': 99999999999999999999}]}]", "“point”"},
      {DK_FILE_WAVES, "[{'interval': null}]", "“interval” must be a number"},
      {DK_FILE_WAVES, "[{'start': 'soon'}]", "'soon'"},
      {DK_FILE_WAVES, "[{'interval': 1, 'wave_interval': 2}]", "one key with two values"},
      {DK_FILE_WAVES, "[{'interval': 1, 'interval': 2}]", "given twice"},
      {DK_FILE_CONFIG, "{'tower': {'archer': {'cost': 'x'}}}", "config.json: tower.archer.cost"},
      {DK_FILE_CONFIG, "{'level': {'title': '\xb4\xe5'}}", "not UTF-8"},
      {DK_FILE_CONFIG, "{'level': {'tileset': 'art\\sheet.png'}}", "column 27 holds “\\sheet"},
      {DK_FILE_CONFIG, "{'level': {'title': '\\ud83d\\udc09 \\ud83d'}}", "column 35"},
      {DK_FILE_CONFIG, "{'level': {'coins': 1,5}}", "column 23"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *texts[] = {SMALL_MAP, "[]", "{}"};

    texts[cases[i].file] = cases[i].text;
    put_level ("a", texts[0], texts[1], texts[2]);
    assert_refused ("a", DK_ERROR_INVALID, cases[i].message);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/spellings/clean", test_clean);
  g_test_add_func ("/spellings/same-as-clean", test_same_as_clean);
  g_test_add_func ("/spellings/one-cell-one-line", test_one_cell_one_line);
  g_test_add_func ("/spellings/save-then-load", test_save_then_load);
  g_test_add_func ("/spellings/edits-keep-the-rest", test_edits_keep_the_rest);
  g_test_add_func ("/spellings/classic-lists-stay-full", test_classic_lists_stay_full);
  g_test_add_func ("/spellings/ragged-rows", test_ragged_rows);
  g_test_add_func ("/spellings/errors-name-the-place", test_errors_name_the_place);
  return g_test_run ();
}
