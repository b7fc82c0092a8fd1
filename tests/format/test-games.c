/* Classic games as they lie on disk, and which rules their levels get. */
#include "levels.h"

#include "format/classic/classic.h"
#include "format/tiled/tiled.h"

#define BASIC "'basic': {'window_width': 1280}, 'tower': {'archer': {'cost': 10}}"
#define CLASSIC "{" BASIC ", 'enemy': {'slim': {'hp': 20}}}"
#define ONE_WAVE "[{'spawn_list': [{'enemy': 'Slim'}]}]"

static DkEngine
engine_of (const char *name)
{
  g_autoptr (DkLevel) level = open_level (name, NULL);

  return level->rules->level.engine;
}

static GPtrArray *
export_to (const char *from, const char *to)
{
  g_autofree char *path = dk_test_path (to);
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = open_level (from, &store);
  g_autoptr (GError) error = NULL;
  GPtrArray *problems = dk_problems_new ();

  dk_classic_export (level, store, path, DK_SAVE_FORCE | DK_SAVE_SCRATCH, problems, &error);
  g_assert_no_error (error);
  return problems;
}

static void
test_the_implied_engine (void)
{
  static const struct {
    const char *map, *config;
    DkEngine engine;
  } cases[] = {
      {SMALL_MAP, CLASSIC, DK_ENGINE_CLASSIC},
      {SMALL_MAP,
       "{'window': {'window_title': 'a'}, 'Tower': {'mine': {'x': 1}}, 'mod': 1, 'enemy': "
       "{'slime': {'attack_damage': 2}}}",
       DK_ENGINE_CLASSIC},
      {SMALL_MAP, "{'level': {'engine': 'Classic'}}", DK_ENGINE_CLASSIC},
      {SMALL_MAP, NULL},
      {SMALL_MAP, "{'enemy': {'slim': {'hp': 20}}}"},
      {SMALL_MAP, "{" BASIC ", 'enemy': {'slim': {'bounty': 2}}}"},
      {SMALL_MAP, "{" BASIC ", 'enemy': {'slim': {}}, 'level': {'no_build': [[1, 1]]}}"},
      {SMALL_MAP, "{" BASIC ", 'enemy': {'slim': {}}, 'level': {'engine': 'dragonkeep'}}"},
      {SMALL_MAP "0,0\\-1\\7,0\n", CLASSIC},
      {SMALL_MAP ROW_0 "\n", CLASSIC},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = g_strdup_printf ("%zu", i);

    put_level (name, cases[i].map, ONE_WAVE, cases[i].config);
    g_assert_cmpint (engine_of (name), ==, cases[i].engine);
  }
}

static void
test_only_the_switch_changes_the_engine (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, ONE_WAVE, CLASSIC);
  g_autoptr (DkLevel) level = open_level ("a", &store);
  set_number (level, DK_SECTION_ENEMY, "slim", "hp", 30);
  dk_level_set_engine (level, DK_ENGINE_DRAGONKEEP);
  save (store, level);
  g_assert_cmpint (engine_of ("a"), ==, DK_ENGINE_DRAGONKEEP);
  dk_level_set_engine (level, DK_ENGINE_CLASSIC);
  save (store, level);
  assert_file ("a/config.json", "{" BASIC ", 'enemy': {'slim': {'hp': 30}}}");

  dk_level_set (level, DK_SECTION_LEVEL, NULL, "title", g_variant_new_string ("Mine"));
  save (store, level);
  save_as (level, store, "a.tmx");
  g_assert_cmpint (engine_of ("a"), ==, DK_ENGINE_CLASSIC);
  g_assert_cmpint (engine_of ("a.tmx"), ==, DK_ENGINE_CLASSIC);

  put_level ("b", SMALL_MAP, ONE_WAVE, "{" BASIC "}");
  g_autoptr (DkLevel) ours = open_level ("b", NULL);
  set_number (ours, DK_SECTION_ENEMY, "slim", "hp", 30);
  save_as (ours, NULL, "c");
  g_assert_cmpint (engine_of ("c"), ==, DK_ENGINE_DRAGONKEEP);
}

static void
test_switching_takes_the_usual_coins (void)
{
  put_level ("a", SMALL_MAP, ONE_WAVE,
             "{'level': {'coins': 900}, 'tower': {'axeman': {'slow': 0.1}}}");
  g_autoptr (DkLevel) level = open_level ("a", NULL);

  dk_level_set_engine (level, DK_ENGINE_CLASSIC);
  g_assert_cmpint (level->rules->level.coins, ==, 100);
  g_assert_cmpfloat (level->rules->towers[1].slow[0], ==, 0.5);
}

static void
test_a_game_folder_opens (void)
{
  put_level ("game/data", SMALL_MAP, ONE_WAVE, NULL);
  put ("game/config/config.json", CLASSIC);
  put_tileset ("game/res/image/Tileset.png", 2, 2, 48, 0, 0, 7);
  put_level ("game/.git/old", SMALL_MAP, NULL, NULL);
  for (int i = 0; i < 2; i++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_level (i == 0 ? "game" : "game/data/map.csv", &store);

    assert_tile (level, 1, tile_colour (8));
    g_assert_true (dk_rules_are_classic (level->rules));
    set_number (level, DK_SECTION_ENEMY, "slim", "hp", 31 + i);
    save (store, level);
  }
  assert_file_has ("game/config/config.json", "32");
  g_assert_false (exists ("game/data/config.json") || exists ("game/data/resources"));
}

static void
test_several_are_asked_about (void)
{
  put_level ("game/levels/one", SMALL_MAP, ONE_WAVE, NULL);
  put_level ("game/levels/two", SMALL_MAP, ONE_WAVE, NULL);
  put ("game/config.json", CLASSIC);
  put_tileset ("game/resources/tileset.png", 2, 2, 48, 0, 0, 0);
  put_tileset ("game/resources/old/tileset.png", 2, 2, 48, 0, 0, 9);
  assert_refused ("game", DK_ERROR_SEVERAL_LEVELS, "\nlevels/one\nlevels/two");

  g_autoptr (DkLevel) level = open_level ("game/levels/two", NULL);
  g_assert_cmpfloat (level->rules->enemies[0].hp, ==, 20);
  g_assert_cmpint (count_problems (level->notes, DK_PROBLEM_SEVERAL_TILESETS), ==, 1);
  assert_tile (level, 0, tile_colour (0));
  put ("game/data/config.json", CLASSIC);
  assert_refused ("game/levels/two", DK_ERROR_AMBIGUOUS, "several");
}

static void
test_a_neighbours_files_stay_its_own (void)
{
  put_level ("mine", SMALL_MAP, ONE_WAVE, "{'enemy': {'slim': {'hp': 7}}}");
  put_level ("mine/sketch", SMALL_MAP, NULL, NULL);
  put_tileset ("other/resources/tileset.png", 2, 2, 48, 0, 0, 0);
  put ("config.json", "{'editor': 'vim'}");

  g_autoptr (DkLevel) level = open_level ("mine/sketch", NULL);
  g_assert_cmpuint (level->waves->len + level->config->settings->len + level->assets->len, ==, 0);
  g_ptr_array_unref (export_to ("mine", "."));
  g_assert_true (exists ("map.csv"));
}

static void
test_an_export_speaks_the_games_dialect (void)
{
  put ("game/Data/map.csv", SMALL_MAP);
  put ("game/Data/level.json",
       "[{'coin_rewards': 1, 'spawn_list': [{'enemy_type': 'slime', 'spawn_point': 1}]}]");
  put ("game/config.json",
       "{" BASIC
       ", 'music': 3, 'enemy': {'slime': {'health': 5, 'own': 1}, 'slime_king': {'health': 6}}}");
  put_tileset ("game/res/image/tileset.png", 3, 3, 48, 0, 0, 0);
  put_level ("ours", SMALL_MAP, SMALL_WAVES, NULL);

  g_autoptr (GPtrArray) problems = export_to ("ours", "game");
  assert_file_has ("game/Data/level.json", "'coin_rewards': 100");
  assert_file_has ("game/Data/level.json", "'spawn_point': 2, 'enemy_type': 'slime_king'");
  assert_file_has ("game/config.json", "'slime_king': {");
  assert_file_has ("game/config.json", "'health': 400");
  assert_file_has ("game/config.json", "'own': 1");
  assert_file_has ("game/config.json", "'music': 3");
  g_assert_false (exists ("game/map.csv") || exists ("game/resources") ||
                  exists ("game/res/image/tileset.png~"));
  g_assert_nonnull (strstr (((DkProblem *) problems->pdata[0])->message, "lacks 2 tiles"));

  put_tileset ("ours/tileset.png", 2, 2, 48, 0, 0, 5);
  g_ptr_array_unref (export_to ("ours", "game"));
  g_autoptr (DkLevel) level = open_level ("game", NULL);
  assert_tile (level, 0, tile_colour (5));
  g_assert_true (exists ("game/res/image/tileset.png~"));
}

static void
test_a_new_export_keeps_own_names (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, ONE_WAVE, "{'enemy': {'slime': {'hp': 70}}}");
  g_ptr_array_unref (export_to ("a", "b"));
  assert_file_has ("b/config.json", "'slime': {");
  assert_file_has ("b/config.json", "'slim': {");

  g_autoptr (DkLevel) level = open_level ("b", &store);
  set_number (level, DK_SECTION_ENEMY, "slim", "hp", 71);
  save (store, level);

  g_autofree char *text = get ("b/config.json");
  g_assert_null (strstr (text, "\"hp\": 70"));
}

static void
test_a_mirror_spares_the_game (void)
{
  g_autofree char *game = dk_test_path ("game"), *mirror = dk_test_path ("mirror");
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("game/levels/one", SMALL_MAP, ONE_WAVE, NULL);
  put_level ("game/levels/two", SMALL_MAP, ONE_WAVE, NULL);
  put ("rules.json", CLASSIC);
  put_link ("game/config.json", "../rules.json");
  put ("game/resources/music.mp3", "tune");

  g_autoptr (DkLevel) level = open_level ("game/levels/two", &store);
  set_number (level, DK_SECTION_ENEMY, "slim", "hp", 77);
  dk_waves_get (level->waves, 0)->rewards = 55;
  g_assert_true (dk_classic_mirror (level, store, game, mirror, NULL));
  assert_file ("mirror/resources/music.mp3", "tune");
  assert_file_has ("mirror/config.json", "77");
  assert_file_has ("mirror/levels/two/level.json", "55");
  assert_file ("mirror/levels/one/level.json", ONE_WAVE);
  assert_file ("game/levels/two/level.json", ONE_WAVE);
  assert_file ("rules.json", CLASSIC);
  g_assert_false (exists ("game/resources/tileset.png"));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/games/the-implied-engine", test_the_implied_engine);
  g_test_add_func ("/games/only-the-switch-changes-the-engine",
                   test_only_the_switch_changes_the_engine);
  g_test_add_func ("/games/switching-takes-the-usual-coins", test_switching_takes_the_usual_coins);
  g_test_add_func ("/games/a-game-folder-opens", test_a_game_folder_opens);
  g_test_add_func ("/games/several-are-asked-about", test_several_are_asked_about);
  g_test_add_func ("/games/a-neighbours-files-stay-its-own", test_a_neighbours_files_stay_its_own);
  g_test_add_func ("/games/an-export-speaks-the-games-dialect",
                   test_an_export_speaks_the_games_dialect);
  g_test_add_func ("/games/a-new-export-keeps-own-names", test_a_new_export_keeps_own_names);
  g_test_add_func ("/games/a-mirror-spares-the-game", test_a_mirror_spares_the_game);
  return g_test_run ();
}
