/* Terrain sets, animations, margin and spacing, to and from Tiled. */
#include "levels.h"

#include "format/tiled/tiled.h"

static void
put_map (const char *cells)
{
  g_autofree char *text = g_strdup_printf (
      "<map version='1.8' orientation='orthogonal' width='2' height='1' tilewidth='4' "
      "tileheight='4'>"
      "<tileset firstgid='1' name='t' tilewidth='4' tileheight='4' margin='1' spacing='2'>"
      "<image source='art.png'/><tile id='1' probability='0.25'/>"
      "<tile id='4'><animation><frame tileid='4' duration='100'/><frame tileid='5' "
      "duration='250'/></animation></tile>"
      "<wangsets><wangset name='岸 &amp; co' type='corner' tile='-1'>"
      "<wangcolor name='Grass' color='#00ff00' tile='-1' probability='1'/>"
      "<wangcolor name='Sand' color='#ffff00' tile='-1' probability='1'/>"
      "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='1' "
      "wangid='0,2,0,2,0,1,0,1'/>"
      "</wangset></wangsets></tileset>"
      "<layer id='1' name='terrain' width='2' height='1'><data "
      "encoding='csv'>%s</data></layer></map>",
      cells);

  put_tileset ("art.png", 3, 2, 4, 1, 2, 0);
  put ("in.tmx", text);
}

static void
assert_looks (const DkLevel *level)
{
  const DkLevelRules *rules = &level->rules->level;
  const DkTerrainSet *set = rules->terrains.items;
  const DkAnimation *animation = dk_animations_find (rules->tile_animations, 4);

  g_assert_cmpint (rules->tile_margin, ==, 1);
  g_assert_cmpint (rules->tile_spacing, ==, 2);
  g_assert_cmpint (dk_level_count_tiles (level), ==, 6);
  assert_tile (level, 5, tile_colour (5));
  g_assert_cmpint (rules->terrains.count, ==, 1);
  g_assert_cmpstr (set->name, ==, "岸 & co");
  g_assert_cmpint (set->type, ==, DK_TERRAIN_CORNER);
  g_assert_cmpstr (DK_RECORD (DkTerrainKind, set->terrains, 1)->colour, ==, "#ffff00");
  g_assert_cmpmem (dk_terrain_tile_marks (set, dk_terrain_set_find (set, 1)).at, 8,
                   "\0\2\0\2\0\1\0\1", 8);
  g_assert_cmpfloat (dk_terrain_set_find (set, 1)->weight, ==, 0.25);
  g_assert_cmpint (dk_animation_frame (animation, 0.09), ==, 4);
  g_assert_cmpint (dk_animation_frame (animation, 0.34), ==, 5);
  g_assert_cmpint (dk_animation_frame (animation, 0.36), ==, 4);
}

static void
export_as (const DkLevel *level, const char *name)
{
  g_autofree char *path = dk_test_path (name);
  g_autoptr (DkLevelStore) store = dk_tiled_export (level, NULL, path, DK_TILED_CSV, 0, NULL);

  g_assert_nonnull (store);
}

static void
test_round_trip (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_map ("1,5");

  g_autoptr (DkLevel) level = open_level ("in.tmx", &store);
  assert_looks (level);
  g_assert_null (dk_level_store_get_losses (store)[0]);
  save_as (level, store, "saved");
  export_as (level, "out.tmx");
  export_as (level, "other.tmj");
  for (int i = 0; i < 3; i++) {
    g_autoptr (DkLevel) again =
        open_level (((const char *[]){"saved", "out.tmx", "other.tmj"})[i], NULL);

    assert_looks (again);
    assert_same_level (level, again);
  }
}

/* Tiled itself reads both formats and writes the other, and what is edited there wins. */
static void
test_through_tiled (void)
{
  put_map ("1,5");

  g_autoptr (DkLevel) level = open_level ("in.tmx", NULL);
  for (int json = FALSE; json <= TRUE; json++) {
    const char *ours = json ? "a.tmj" : "b.tmx", *theirs = json ? "c.tmx" : "d.tmj";
    g_autofree char *from = dk_test_path (ours), *to = dk_test_path (theirs);
    g_auto (GStrv) environment =
        g_environ_setenv (g_get_environ (), "QT_QPA_PLATFORM", "offscreen", TRUE);
    int status = -1;

    export_as (level, ours);
    g_assert_true (g_spawn_sync (
        NULL, (char *[]){"tiled", "--export-map", json ? "tmx" : "json", from, to, NULL},
        environment, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL,
        &status, NULL));
    g_assert_cmpint (status, ==, 0);

    g_autoptr (DkLevel) again = open_level (theirs, NULL);
    assert_looks (again);
  }
  g_autofree char *text = get ("c.tmx"), *path = dk_test_path ("c.tmx");
  g_autoptr (GString) edited = g_string_new (text);

  g_string_replace (edited, "<wangcolor name=\"Sand\"", "<wangcolor name=\"Mud\"", 1);
  g_assert_true (g_file_set_contents (path, edited->str, -1, NULL));

  g_autoptr (DkLevel) changed = open_level ("c.tmx", NULL);
  g_assert_cmpstr (DK_RECORD (DkTerrainKind,
                              DK_RECORD (DkTerrainSet, changed->rules->level.terrains, 0)->terrains,
                              1)
                       ->name,
                   ==, "Mud");
}

static void
test_terrains_before_wang_sets (void)
{
  put_tileset ("art.png", 3, 2, 4, 0, 0, 0);
  put ("old.tmx",
       "<map version='1.2' orientation='orthogonal' width='1' height='1' tilewidth='4' "
       "tileheight='4'><tileset firstgid='1' name='t' tilewidth='4' tileheight='4'>"
       "<image source='art.png'/><terraintypes><terrain name='Grass' tile='0'/>"
       "<terrain name='Sand' tile='1'/></terraintypes>"
       "<tile id='2' terrain='0,1,,1' probability='0.5'/></tileset>"
       "<layer name='terrain' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
  put ("old.tmj",
       "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, "
       "'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 4, 'tileheight': 4, "
       "'image': 'art.png', 'terrains': [{'name': 'Grass'}, {'name': 'Sand'}], "
       "'tiles': [{'id': 2, 'terrain': [0, 1, -1, 1], 'probability': 0.5}]}], 'layers': "
       "[{'type': 'tilelayer', 'name': 'terrain', 'width': 1, 'height': 1, 'data': [1]}]}");
  for (int json = FALSE; json <= TRUE; json++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_level (json ? "old.tmj" : "old.tmx", &store);
    const DkTerrainSet *set = level->rules->level.terrains.items;
    const DkTerrainKind *kinds = set->terrains.items;

    g_assert_null (dk_level_store_get_losses (store)[0]);
    g_assert_cmpint (set->type, ==, DK_TERRAIN_CORNER);
    g_assert_cmpstr (kinds[1].name, ==, "Sand");
    g_assert_cmpstr (kinds[0].colour, !=, kinds[1].colour);
    g_assert_cmpmem (dk_terrain_tile_marks (set, dk_terrain_set_find (set, 2)).at, 8,
                     "\0\2\0\2\0\0\0\1", 8);
    g_assert_cmpfloat (dk_terrain_set_find (set, 2)->weight, ==, 0.5);
  }
}

/* The marks are those that Tiled 1.8 gives such a set when it saves it again. */
static void
test_wang_sets_of_edge_and_corner_colours (void)
{
  put_tileset ("art.png", 3, 2, 4, 0, 0, 0);
  put ("old.tmx",
       "<map version='1.4' orientation='orthogonal' width='1' height='1' tilewidth='4' "
       "tileheight='4'><tileset firstgid='1' name='t' tilewidth='4' tileheight='4'>"
       "<image source='art.png'/><wangsets><wangset name='s'><wangedgecolor name='Road'/>"
       "<wangcornercolor name='Grass'/><wangcornercolor name='Sand'/>"
       "<wangtile tileid='2' wangid='0x10101021'/></wangset></wangsets></tileset>"
       "<layer name='terrain' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
  put ("old.tmj",
       "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, "
       "'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 4, 'tileheight': 4, "
       "'image': 'art.png', 'wangsets': [{'name': 's', 'edgecolors': [{'name': 'Road'}], "
       "'cornercolors': [{'name': 'Grass'}, {'name': 'Sand'}], "
       "'wangtiles': [{'tileid': 2, 'wangid': [1, 2, 0, 1, 0, 1, 0, 1]}]}]}], 'layers': "
       "[{'type': 'tilelayer', 'name': 'terrain', 'width': 1, 'height': 1, 'data': [1]}]}");
  for (int json = FALSE; json <= TRUE; json++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_level (json ? "old.tmj" : "old.tmx", &store);
    const DkTerrainSet *set = level->rules->level.terrains.items;

    g_assert_null (dk_level_store_get_losses (store)[0]);
    g_assert_cmpint (set->type, ==, DK_TERRAIN_MIXED);
    g_assert_cmpstr (DK_RECORD (DkTerrainKind, set->terrains, 2)->name, ==, "Sand");
    g_assert_cmpmem (dk_terrain_tile_marks (set, dk_terrain_set_find (set, 2)).at, 8,
                     "\1\3\0\2\0\2\0\2", 8);
  }
}

static void
test_a_flipped_tile_keeps_moving (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_map ("1,2147483653");

  g_autoptr (DkLevel) level = open_level ("in.tmx", &store);
  const int baked = dk_map_get (level->map, DK_LAYER_TERRAIN, (DkCell){1, 0});
  const DkAnimation *animation = dk_animations_find (level->rules->level.tile_animations, baked);

  g_assert_null (dk_level_store_get_losses (store)[0]);
  g_assert_cmpint (baked, ==, 6);
  g_assert_cmpint (dk_animation_frame (animation, 0.09), ==, baked);
  assert_tile (level, dk_animation_frame (animation, 0.34), tile_colour (5));
  g_assert_cmpint (dk_animation_frame (animation, 0.34), ==, 7);
}

/* One cell: water, tiles 0 and 1, under a spark in the top left corner, tiles 2 and 3. */
static DkLevel *
open_spark_on_water (int water_ms, int spark_ms, DkLevelStore **store)
{
  g_autofree char *path = dk_test_path ("art.png");
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 16, 4);
  g_autofree char *text = g_strdup_printf (
      "<map version='1.8' orientation='orthogonal' width='1' height='1' tilewidth='4' "
      "tileheight='4'><tileset firstgid='1' name='t' tilewidth='4' tileheight='4'>"
      "<image source='art.png'/>"
      "<tile id='0'><animation><frame tileid='0' duration='%d'/><frame tileid='1' duration='%d'/>"
      "</animation></tile>"
      "<tile id='2'><animation><frame tileid='2' duration='%d'/><frame tileid='3' duration='%d'/>"
      "</animation></tile></tileset>"
      "<layer name='terrain' width='1' height='1'><data encoding='csv'>1</data></layer>"
      "<layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer>"
      "<layer name='b' width='1' height='1'><data encoding='csv'>3</data></layer></map>",
      water_ms, water_ms, spark_ms, spark_ms);

  gdk_pixbuf_fill (image, 0);
  for (int id = 0; id < 4; id++) {
    const int size = id < 2 ? 4 : 1;
    g_autoptr (GdkPixbuf) tile = gdk_pixbuf_new_subpixbuf (image, id * 4, 0, size, size);

    gdk_pixbuf_fill (tile, tile_colour (id) << 8 | 0xff);
  }
  g_assert_true (gdk_pixbuf_save (image, path, "png", NULL, NULL));
  put ("in.tmx", text);
  return open_level ("in.tmx", store);
}

static void
test_stacked_tiles_all_move (void)
{
  static const struct {
    int water_ms, spark_ms;
    gboolean both_move;
  } cases[] = {{100, 100, TRUE}, {300, 200, TRUE}, {70, 250, TRUE}, {997, 1009, FALSE}};

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_spark_on_water (cases[i].water_ms, cases[i].spark_ms, &store);
    const DkAnimation *animation =
        dk_animations_find (level->rules->level.tile_animations,
                            dk_map_get (level->map, DK_LAYER_DECORATION, (DkCell){0, 0}));

    g_assert_cmpstr (dk_level_store_get_losses (store)[0], ==,
                     cases[i].both_move ? NULL : "1 tile lost its animation.");
    /* Each look is baked once, however often it comes. */
    g_assert_cmpint (dk_level_count_tiles (level), <=, 8);
    for (int ms = 0; ms < 8000; ms += 37)
      assert_corners (level, dk_animation_frame (animation, (ms + 0.5) / 1000),
                      tile_colour (2 + ms / cases[i].spark_ms % 2),
                      tile_colour (cases[i].both_move ? ms / cases[i].water_ms % 2 : 0));
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tiled-looks/round-trip", test_round_trip);
  g_test_add_func ("/tiled-looks/terrains-before-wang-sets", test_terrains_before_wang_sets);
  g_test_add_func ("/tiled-looks/wang-sets-of-edge-and-corner-colours",
                   test_wang_sets_of_edge_and_corner_colours);
  g_test_add_func ("/tiled-looks/a-flipped-tile-keeps-moving", test_a_flipped_tile_keeps_moving);
  g_test_add_func ("/tiled-looks/stacked-tiles-all-move", test_stacked_tiles_all_move);
  if (HAS_TILED)
    g_test_add_func ("/tiled-looks/through-tiled", test_through_tiled);
  return g_test_run ();
}
