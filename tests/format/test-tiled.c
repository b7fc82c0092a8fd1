#include "levels.h"

#include "format/tiled/tiled.h"

#define TILESET                                                                                    \
  "<tileset firstgid='1' name='t' tilewidth='4' tileheight='4'><image source='t.png'/></tileset>"
#define LAYER(attributes, gids)                                                                    \
  "<layer width='2' height='1' " attributes "><data encoding='csv'>" gids "</data></layer>"

/* Writes a map of 2x1 cells, and the image for TILESET. */
static void
put_map (const char *name, const char *body)
{
  g_autofree char *text = g_strdup_printf (
      "<?xml version='1.0'?>\n<map orientation='orthogonal' width='2' height='1' tilewidth='4' "
      "tileheight='4'>%s</map>",
      body);

  put (name, text);
  put_tileset ("t.png", 3, 2, 4, 0, 0, 0);
}

static void
assert_layer (const DkLevel *level, DkLayer layer, int first, int second)
{
  g_assert_cmpint (level->map->layers[layer][0], ==, first);
  g_assert_cmpint (level->map->layers[layer][1], ==, second);
}

static void
assert_losses (DkLevelStore *store, const char *pattern)
{
  g_autofree char *losses = g_strjoinv ("|", (char **) dk_level_store_get_losses (store));

  if (!g_pattern_match_simple (pattern, losses))
    g_error ("The losses are: %s", losses);
}

static void
assert_imports_as (const char *name, const DkLevel *level)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) imported = open_level (name, &store);

  assert_same_level (level, imported);
  assert_losses (store, "");
}

static void
save_in_tiled (const char *from, const char *to)
{
  g_autofree char *source = dk_test_path (from);
  g_autofree char *target = dk_test_path (to);
  g_autofree char *chatter = NULL;
  const char *format = g_str_has_suffix (to, ".tmx") ? "tmx" : "json";

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_assert_cmpint (
      dk_test_run ((const char *[]){"tiled", "--export-map", format, source, target, NULL}, NULL,
                   &chatter),
      ==, 0);
}

static void
test_through_tiled (void)
{
  static const char *const names[] = {"我的 & map.tmx", "我的 & map.tmj", "again.tmx", "again.tmj"};
  g_autoptr (DkLevelStore) origin = NULL;

  /* With numbers past each tileset's end, and negative ones. */
  put_level ("a", SMALL_MAP "-1\\-2\\-1\\-5,900\\901\\7\\1000,0\\0\\-1\\0\n", SMALL_WAVES "\r\n",
             "{'level': {'title': '<龙> & \\'co\\'', 'no_build': [[1, 1]]},\r\n\t'mine': 0.10}");
  g_autoptr (DkLevel) level = open_level ("a", &origin);
  for (int i = 0; i < 10; i++) {
    g_autofree char *path = dk_test_path (names[i % 2]);
    g_autoptr (DkLevelStore) store =
        dk_tiled_export (level, origin, path, i / 2, DK_SAVE_FORCE | DK_SAVE_SCRATCH, NULL);

    assert_file_has (names[i % 2], dk_tiled_encodings[i / 2].key);
    assert_imports_as (names[i % 2], level);
    save_in_tiled (names[i % 2], names[3 - i % 2]);
    assert_imports_as (names[3 - i % 2], level);
  }

  /* The built-in tileset's image need not come along. */
  put ("elsewhere/.keep", "");
  save_in_tiled (names[0], "elsewhere/old.json");
  assert_imports_as ("elsewhere/old.json", level);
}

static void
test_own_files_come_back (void)
{
  static const char config[] = "{'level': {'tile_size': 8, 'music': 'tune.ogg'}, 'mine': 0.10}\n";
  g_autoptr (DkLevelStore) origin = NULL;
  g_autoptr (DkLevelStore) store = NULL;
  GError *error = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, config);
  put_tileset ("a/resources/tileset.png", 3, 2, 8, 0, 0, 0);
  put ("a/tune.ogg", "music");
  g_autoptr (DkLevel) level = open_level ("a", &origin);
  save_as (level, origin, "out/a.tmx");
  save_in_tiled ("out/a.tmx", "out/b.tmx");

  g_autoptr (DkLevel) imported = open_level ("out/b.tmx", &store);
  g_assert_true (dk_level_store_is_import (store));
  g_assert_false (dk_level_store_save (store, imported, DK_SAVE_FORCE, &error));
  assert_error (&error, DK_ERROR_EXISTS, "Save the level to a folder");
  assert_same_level (level, imported);
  save_as (imported, store, "b");
  assert_file ("b/map.csv", SMALL_MAP);
  assert_file ("b/level.json", SMALL_WAVES);
  assert_file ("b/config.json", config);
  assert_file ("b/tune.ogg", "music");
  g_assert_true (exists ("b/resources/tileset.png"));
}

static void
test_export_then_import (void)
{
  DkRandom random = dk_random_seeded (1, 0);
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (4, 3));

  for (int round = 0; round < 20; round++) {
    const char *name = round % 2 ? "a.tmx" : "a.tmj";

    for (int i = 0; i < 10; i++)
      change_at_random (level, &random);
    save_as (level, NULL, name);
    assert_imports_as (name, level);
  }
}

static void
test_named_layers (void)
{
  put_map ("a.tmx", TILESET LAYER ("name='Flags' visible='0'", "2,1") "<group>" LAYER (
                        "name='DIRECTION'",
                        "4,0") "</group>" LAYER ("name='decoration'",
                                                 "0,6") "<layer name='terrain'><data><tile "
                                                        "gid='4'/>\n<tile/></data></layer>");
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = open_level ("a.tmx", &store);

  /* The empty cell gets a clear tile, after the tileset's six. */
  assert_layer (level, DK_LAYER_TERRAIN, 3, 6);
  assert_layer (level, DK_LAYER_DECORATION, -1, 5);
  assert_layer (level, DK_LAYER_DIRECTION, DK_DIRECTION_RIGHT, DK_DIRECTION_NONE);
  assert_layer (level, DK_LAYER_FLAG, 1, DK_FLAG_HOME);
  assert_tile (level, 5, tile_colour (5));
  assert_losses (store, "");
}

static void
test_other_layers_and_losses (void)
{
  put_map (
      "a.tmx",
      "<properties><property name='mine' value='1'/></properties>" TILESET LAYER ("name='Ground'",
                                                                                  "2147483650,3")
          LAYER ("name='Trees' opacity='0.5'", "4,5") LAYER ("name='Roofs'", "0,6") LAYER (
              "name='Walls' visible='0'",
              "1,1") "<objectgroup><object id='1'/><object id='2'/></objectgroup><imagelayer/>");
  save_in_tiled ("a.tmx", "a.tmj");
  for (int i = 0; i < 2; i++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_level (i == 0 ? "a.tmx" : "a.tmj", &store);

    assert_layer (level, DK_LAYER_TERRAIN, 6, 2);
    assert_tile (level, 6, tile_colour (1));
    assert_layer (level, DK_LAYER_DECORATION, 3, 5);
    assert_losses (store, "1 overlapping*|2 objects*|1 image layer*|1 hidden*|"
                          "1 layer lost*|1 custom property*");
  }
}

static void
test_external_tilesets_are_repacked (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_tileset ("sets/gaps.png", 3, 2, 4, 2, 1, 0);
  put ("sets/gaps.tsx", "<tileset tilewidth='4' tileheight='4' margin='2' spacing='1'>"
                        "<image source='gaps.png'/><tile id='0'><animation><frame tileid='1'/>"
                        "</animation></tile></tileset>");
  put_tileset ("sets/tree.png", 1, 1, 8, 0, 0, 40);
  put ("sets/things.tsj",
       "{'tilewidth': 8, 'tileheight': 8, 'tiles': [{'id': 1, 'image': 'tree.png'}]}");
  put_map ("maps/a.tmx", "<tileset firstgid='1' source='unused.tsx'/>"
                         "<tileset firstgid='11' source='../sets/gaps.tsx'/>"
                         "<tileset firstgid='21' source='../sets/things.tsj'/>" LAYER ("", "11,16")
                             LAYER ("", "22,0"));

  g_autoptr (DkLevel) imported = open_level ("maps/a.tmx", &store);
  g_assert_null (dk_level_store_get_losses (store)[0]);
  save_as (imported, store, "b");

  g_autoptr (DkLevel) level = open_level ("b", NULL);
  g_assert_cmpint (level->rules->level.tile_size, ==, 4);
  assert_layer (level, DK_LAYER_TERRAIN, 0, 5);
  /* The tree is two cells wide. */
  assert_layer (level, DK_LAYER_DECORATION, 8, 9);
  for (int id = 0; id < 6; id++)
    assert_tile (level, id, tile_colour (id));
  for (int id = 7; id <= 9; id++)
    assert_tile (level, id, tile_colour (40));
}

static void
test_missing_tileset (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_map ("a.tmx", "<tileset firstgid='1' source='gone.tsx'/>" LAYER ("", "3,4"));
  g_autoptr (DkLevel) level = open_level ("a.tmx", &store);
  assert_layer (level, DK_LAYER_TERRAIN, 2, 3);
  assert_losses (store, "*“gone.tsx” is missing*");
  g_assert_cmpint (dk_level_count_tiles (level), ==, 0);
}

static void
test_infinite (void)
{
  put ("a.tmx", "<map orientation='orthogonal' infinite='1' width='9' height='9' tilewidth='4' "
                "tileheight='4'>" TILESET "<layer width='9' height='9'><data encoding='csv'>"
                "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,2</chunk>"
                "<chunk x='0' y='-2' width='2' height='2'>0,0,3,0</chunk></data></layer></map>");
  put_tileset ("t.png", 3, 2, 4, 0, 0, 0);
  save_in_tiled ("a.tmx", "a.tmj");
  g_autoptr (DkLevel) level = open_level ("a.tmx", NULL);

  g_assert_true (level->map->width == 2 && level->map->height == 1);
  assert_layer (level, DK_LAYER_TERRAIN, 1, 2);
  assert_imports_as ("a.tmj", level);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
      {LAYER ("name='A'", "1"), "layer “A” is damaged"},
      {LAYER ("name='A'", "1,2,3"), "layer “A” is damaged"},
      {LAYER ("name='A'", "1,x"), "“x” as entry 2"},
      {LAYER ("", "1,4294967296"), "“4294967296” as entry 2"},
      {"<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>", "damaged"},
      {"<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>", "“lz4”"},
      {"<tileset firstgid='5'/>" LAYER ("", "5,4"), "tile 4 at 1,0"},
      {"<tileset firstgid='1' tilewidth='0'/>", "“tilewidth” must be"},
      {LAYER ("", "\n1,\n2\n") "<a b>", "line 5"},
      {"<properties><property name='dragonkeep:waves' value='[1]'/></properties>",
       "(dragonkeep:waves): wave 1"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    put_map ("a.tmx", cases[i][0]);
    assert_refused ("a.tmx", DK_ERROR_INVALID, cases[i][1]);
  }
  put ("a.tmj", "{'orientation': 'isometric', 'width': 1, 'height': 1}");
  assert_refused ("a.tmj", DK_ERROR_INVALID, "Only orthogonal");
  put ("a.tmj", "{}");
  assert_refused ("a.tmj", DK_ERROR_INVALID, "“width” is missing");
}

static void
test_campaigns_stay_confined (void)
{
  put_map ("c/a.tmx", "<tileset firstgid='1' tilewidth='4' tileheight='4'><image "
                      "source='../t.png'/></tileset>" LAYER ("", "1,2"));
  dk_level_free (open_level ("c/a.tmx", NULL));
  put ("c/campaign.json", "{'levels': ['a.tmx']}");
  assert_refused ("c/a.tmx", DK_ERROR_INVALID, "leads outside");
}

static void
test_parts_of_an_image (void)
{
  put_map ("a.tmx", "<tileset firstgid='1' tilewidth='4' tileheight='4'>"
                    "<tile id='0' x='8' y='4' width='4' height='4'><image source='T.PNG'/></tile>"
                    "<tile id='1' x='4' y='0' width='4' height='4'><image source='t.png'/></tile>"
                    "</tileset>" LAYER ("", "1,2"));

  g_autoptr (DkLevel) level = open_level ("a.tmx", NULL);
  assert_layer (level, DK_LAYER_TERRAIN, 0, 1);
  assert_tile (level, 0, tile_colour (5));
  assert_tile (level, 1, tile_colour (1));
}

static void
test_turned_arrows_and_roads (void)
{
  /* Up turned clockwise, and right flipped across. Tile 3 is road. */
  put_map ("a.tmx", TILESET LAYER ("", "2147483652,2147483650")
                        LAYER ("name='direction'", "2684354561,2147483652"));

  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = open_level ("a.tmx", &store);
  assert_layer (level, DK_LAYER_DIRECTION, DK_DIRECTION_RIGHT, DK_DIRECTION_LEFT);
  assert_layer (level, DK_LAYER_TERRAIN, 6, 7);
  g_assert_true (dk_tiles_contain (level->rules->level.road_terrain, 6));
  g_assert_false (dk_tiles_contain (level->rules->level.road_terrain, 7));
  assert_losses (store, "");
}

static void
test_art_named_flags (void)
{
  put_map ("a.tmx", TILESET LAYER ("name='Ground'", "1,1") LAYER ("name='Flags'", "4,0"));

  g_autoptr (DkLevel) level = open_level ("a.tmx", NULL);
  assert_layer (level, DK_LAYER_FLAG, -1, -1);
  assert_layer (level, DK_LAYER_DECORATION, 3, -1);
}

static void
test_more_losses (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevelStore) built_in = NULL;

  put_map ("a.tmx", "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='t.png'/>"
                    "<tile id='1'><properties><property name='solid' value='1'/></properties>"
                    "<objectgroup><object id='1'/></objectgroup></tile>"
                    "<wangsets><wangset name='shore' type='hexagon'/></wangsets></tileset>"
                    "<group mode='multiply'>" LAYER ("", "1,2") "</group>");
  dk_level_free (open_level ("a.tmx", &store));
  assert_losses (store,
                 "1 layer lost its blend*|1 tile lost its collision*|1 terrain set*|1 custom*");
  put_map ("b.tmx", LAYER ("", "2147483650,0"));
  dk_level_free (open_level ("b.tmx", &built_in));
  assert_losses (built_in, "1 flipped*|1 empty cell*");
}

static void
test_inherited_rules_stay_inherited (void)
{
  static const char own[] = "{'level': {'home_hp': 3}}";
  g_autoptr (DkLevelStore) origin = NULL;
  g_autoptr (DkLevelStore) store = NULL;

  put ("c/campaign.json", "{'levels': ['one']}");
  put ("c/config.json", "{'level': {'coins': 777, 'tile_size': 4}, 'enemy': {'bat': {'hp': 9}}}");
  put_tileset ("c/tileset.png", 3, 2, 4, 0, 0, 0);
  put_level ("c/one", SMALL_MAP, SMALL_WAVES, own);

  g_autoptr (DkLevel) level = open_level ("c/one", &origin);
  save_as (level, origin, "out/one.tmx");
  save_in_tiled ("out/one.tmx", "out/two.tmx");
  put ("c/config.json", "{'level': {'coins': 5, 'tile_size': 4}}");

  g_autoptr (DkLevel) imported = open_level ("out/two.tmx", &store);
  save_as (imported, store, "c/one");
  assert_file ("c/one/config.json", own);
  g_assert_false (exists ("c/one/tileset.png"));

  save_as (imported, store, "alone");
  g_autoptr (DkLevel) alone = open_level ("alone", NULL);
  g_assert_cmpint (alone->rules->level.coins, ==, 777);
  assert_tile (alone, 4, tile_colour (4));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tiled/export-then-import", test_export_then_import);
  g_test_add_func ("/tiled/named-layers", test_named_layers);
  g_test_add_func ("/tiled/external-tilesets", test_external_tilesets_are_repacked);
  g_test_add_func ("/tiled/missing-tileset", test_missing_tileset);
  g_test_add_func ("/tiled/errors", test_errors);
  g_test_add_func ("/tiled/campaigns-stay-confined", test_campaigns_stay_confined);
  g_test_add_func ("/tiled/parts-of-an-image", test_parts_of_an_image);
  g_test_add_func ("/tiled/turned-arrows-and-roads", test_turned_arrows_and_roads);
  g_test_add_func ("/tiled/art-named-flags", test_art_named_flags);
  g_test_add_func ("/tiled/more-losses", test_more_losses);
  if (HAS_TILED) {
    g_test_add_func ("/tiled/through-tiled", test_through_tiled);
    g_test_add_func ("/tiled/own-files-come-back", test_own_files_come_back);
    g_test_add_func ("/tiled/other-layers-and-losses", test_other_layers_and_losses);
    g_test_add_func ("/tiled/infinite", test_infinite);
    g_test_add_func ("/tiled/inherited-rules-stay-inherited", test_inherited_rules_stay_inherited);
  }
  return g_test_run ();
}
