#include "levels.h"

#include "format/classic/classic.h"
#include "format/json/json-read.h"
#include "model/tiles.h"

static void
export_to (const char *from, const char *to, DkSaveFlags flags, GError **error)
{
  g_autofree char *path = dk_test_path (to);
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = open_level (from, &store);
  const gboolean ok = dk_classic_export (level, store, path, flags | DK_SAVE_SCRATCH, NULL, error);

  g_assert_true (ok == (error == NULL));
}

/* The problems of the level @name, a line each. */
static char *
check (const char *name)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = open_level (name, &store);
  g_autoptr (GPtrArray) problems = dk_problems_new ();
  GString *lines = g_string_new (NULL);

  dk_classic_check (level, store, problems);
  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];
    g_autofree char *line = dk_problem_to_line (problem, dk_level_file_name (problem->file));

    g_string_append_printf (lines, "%s\n", line);
  }
  return g_string_free (lines, FALSE);
}

static void
assert_classic (const char *name)
{
  g_autofree char *problems = check (name);

  g_assert_cmpstr (problems, ==, "");
}

static void
test_export (void)
{
  put ("a/MAP.csv", "\xef\xbb\xbfTitle\r\n'3\\-1\\4\\1';3\\-1\\4;3\\-1\\0\\0;\r\n0\\230;26.0; 8");
  put ("a/level.json", "\xef\xbb\xbf[{'coin_rewards': '5', 'mine': 1, 'spawnList': [\r\n"
                       "{}, /* big */ {'enemy_type': 'slime_king', 'spawn_point': 2}]}]");
  put ("a/config.json", "{'Tower': {'ARCHER': {'cooldown': [2, 0.1], 'own': true}}, 'mod': 1,"
                        " 'player_dragon': {'skill_01_damage': 7},"
                        " 'enemy': {'slime': {'health': '9'}}}");
  export_to ("a", "b", DK_SAVE_DEFAULT, NULL);

  assert_file ("b/map.csv", SMALL_MAP);
  assert_file ("b/level.json", "[\n  {\n    'interval': 0,\n    'rewards': 5,\n    'mine': 1,\n"
                               "    'spawn_list': [\n"
                               "      {'interval': 0, 'point': 1, 'enemy': 'Slim'},\n"
                               "      {'interval': 0, 'point': 2, 'enemy': 'KingSlim'}\n"
                               "    ]\n  }\n]\n");
  assert_file_has ("b/config.json", "'interval': [2, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]");
  assert_file_has ("b/config.json", "'slim': {\n      'hp': 9,");
  assert_file_has ("b/config.json", "'skill_damage': 7\n");
  assert_file_has ("b/config.json", "'own': true");
  assert_file_has ("b/config.json", "'mod': 1");
  assert_classic ("b");

  g_autoptr (DkLevel) level = open_level ("b", NULL);
  g_assert_cmpint (dk_level_find_asset (level, "resources/tileset.png")->width, ==,
                   48 * DK_TILESET_COLUMNS);
}

static void
test_config_is_complete (void)
{
  static const char *const towers[] = {"archer", "axeman", "gunner"};
  static const char *const enemies[] = {"slim", "king_slim", "skeleton", "goblin", "goblin_priest"};
  static const char *const lists[] = {"interval", "damage", "view_range", "cost", "upgrade_cost"};

  put_level ("a", SMALL_MAP, NULL, NULL);
  export_to ("a", "b", DK_SAVE_DEFAULT, NULL);
  g_autofree char *text = get ("b/config.json");
  g_autoptr (JsonNode) node = json_from_string (text, NULL);
  JsonObject *root = json_node_get_object (node);

#define CHILD json_object_get_object_member
  g_assert_cmpuint (json_object_get_size (root), ==, 4);
  g_assert_cmpuint (json_object_get_size (CHILD (root, "basic")), ==, 3);
  g_assert_cmpuint (json_object_get_size (CHILD (root, "player")), ==, 5);
  g_assert_cmpint (json_object_get_int_member (CHILD (root, "player"), "skill_damage"), ==, 20);
  for (int i = 0; i < 15; i++) {
    JsonObject *tower = CHILD (CHILD (root, "tower"), towers[i % 3]);

    g_assert_cmpuint (json_array_get_length (json_object_get_array_member (tower, lists[i % 5])),
                      ==, i % 5 == 4 ? 9 : 10);
    g_assert_cmpuint (json_object_get_size (CHILD (CHILD (root, "enemy"), enemies[i % 5])), ==, 7);
  }
}

static void
test_campaign_level_with_small_tiles (void)
{
  put ("c/campaign.json", "{'levels': ['one']}");
  put ("c/config.json", "{'level': {'tileset': 'art.png', 'tile_size': 16, 'music': 'tune.ogg'},"
                        " 'enemy': {'goblin': {'hp': 3}}}");
  put ("c/tune.ogg", "music");
  put_tileset ("c/art.png", 3, 2, 16, 0, 0, 0);
  put_level ("c/one", SMALL_MAP, SMALL_WAVES, NULL);
  export_to ("c/one", "b", DK_SAVE_DEFAULT, NULL);

  g_autoptr (DkLevel) level = open_level ("b", NULL);
  g_assert_cmpint (level->rules->level.tile_size, ==, 48);
  g_assert_cmpstr (dk_level_tileset (level)->name, ==, "resources/tileset.png");
  assert_tile (level, 4, tile_colour (4));
  g_assert_cmpfloat (level->rules->enemies[dk_rules_find_enemy (level->rules, "goblin")].hp, ==, 3);
  assert_file ("b/tune.ogg", "music");
}

static void
test_destination (void)
{
  GError *error = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  put_level ("game", "0", NULL, NULL);
  put ("game/resources/tileset.png", "their art");
  export_to ("a", "game", DK_SAVE_DEFAULT, &error);
  assert_error (&error, DK_ERROR_EXISTS, "already holds a level");
  export_to ("a", "a.tmx", DK_SAVE_DEFAULT, &error);
  assert_error (&error, DK_ERROR_INVALID, "Export to a folder");

  export_to ("a", "game", DK_SAVE_FORCE, NULL);
  export_to ("a", "game", DK_SAVE_FORCE, NULL);
  assert_file ("game/map.csv", SMALL_MAP);
  assert_file ("game/resources/tileset.png~", "their art");
}

static void
test_problems (void)
{
  static const struct {
    const char *file, *text, *problem;
  } cases[] = {
      {"map.csv", ROW_0 "\r\n" ROW_1 "\r\n"},
      {"map.csv", "\n3\\-1\\4\\1, 3\\-1\\4,3.0\\-1\\-1\\0,\n" ROW_1},
      {"level.json", "[{'Spawn_List': [{}]}]"},
      {"map.csv", SMALL_MAP "0,0,0\\-1\\0\\0\n", "map.csv:2,0: warning: *[several-homes]\n"},
      {"map.csv", "\xef\xbb\xbf" SMALL_MAP, "map.csv:0,0: *misread*[not-classic]\n"},
      {"map.csv", "0,0\n0,'5'\n", "map.csv:1,1: *misread*"},
      {"map.csv", "1;2\n", "*misread*"},
      {"map.csv", "Title\n0\n", "*misread*"},
      {"map.csv", "0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n", "*do not scroll*"},
      {"level.json", "[{'spawn_list': [{'enemy': 'Slime'}]}]", "*“spawn_list.enemy”*"},
      {"level.json", "[{'spawn_list': [{'spawn_point': 2}]}]", "*“spawn_list.point”*"},
      {"level.json", "[{'rewards': '5', 'spawn_list': [{}]}]", "*“rewards”*"},
      {"level.json", "[/* none */]", "*comments*"},
      {"level.json", "[{'spawn_list': []}]", "level.json:wave 1: *skip a wave*"},
      {"level.json", "[{'hp_scale': 2, 'spawn_list': [{}]}]", "*health scale*"},
      {"level.json", "[{'spawn_list': [{}]}, {'start': 'timed', 'spawn_list': [{}]}]",
       "level.json:wave 2: *cleared*"},
      {"level.json", "[{'spawn_list': [{}, {'enemy': 'Bat'}]}]", "*wave 1, enemy 2: *“Bat”*"},
      {"config.json", "{}", "config.json*“basic”*"},
      {"config.json", "{'level': {'coins': 5}}", "*ignore “level.coins”*"},
      {"config.json", "{'level': {'no_build': [[1, 1]]}}", "map.csv:1,1: *closed*"},
      {"config.json", "{'tower': {'mage': {}}}", "*no tower “mage”*"},
      {"config.json", "{'player': {'skill_damage': [1, 2]}}", "*first number*"},
  };

  put_level ("a", SMALL_MAP, SMALL_WAVES, "{'level': {'title': 'Mine', 'coins': 100}}");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = g_build_filename ("b", cases[i].file, NULL);

    export_to ("a", "b", DK_SAVE_FORCE, NULL);
    put (name, cases[i].text);
    g_autofree char *problems = check ("b");
    if (!g_pattern_match_simple (cases[i].problem != NULL ? cases[i].problem : "", problems))
      g_error ("%s gives: %s", cases[i].text, problems);
  }
}

static void
test_unused_enemy_is_no_problem (void)
{
  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  export_to ("a", "b", DK_SAVE_DEFAULT, NULL);

  g_autofree char *exported = get ("b/config.json");
  g_autoptr (GString) config = g_string_new (exported);
  g_assert_cmpuint (g_string_replace (config, "\"slim\":", "'bat': {'hp': 5}, 'slim':", 1), ==, 1);
  put ("b/config.json", config->str);
  assert_classic ("b");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/classic/export", test_export);
  g_test_add_func ("/classic/config-is-complete", test_config_is_complete);
  g_test_add_func ("/classic/campaign-level", test_campaign_level_with_small_tiles);
  g_test_add_func ("/classic/destination", test_destination);
  g_test_add_func ("/classic/problems", test_problems);
  g_test_add_func ("/classic/unused-enemy-is-no-problem", test_unused_enemy_is_no_problem);
  return g_test_run ();
}
