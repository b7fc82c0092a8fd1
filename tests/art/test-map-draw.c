#include "pictures.h"

#include "model/tiles.h"

#define SIDE 9

static const int sizes[] = {1, 5, 6, 17, 32};

static DkPixels
cell_pixels (DkImage *image, int index, int size)
{
  return dk_pixels_clip (dk_pixels_of (image, 0, 0), dk_sheet_square (index, SIDE, size));
}

/* The editor draws in chunks, from whatever its caches hold by then. */
static void
test_chunks_match_whole (void)
{
  for (gsize s = 0; s < G_N_ELEMENTS (sizes); s++) {
    DkMapStyle style = {sizes[s], .phase = s};
    g_autoptr (DkMap) map = random_map (SIDE, SIDE, s);
    g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
    g_autoptr (DkTileset) other = dk_tileset_new (NULL);
    g_autoptr (DkImage) whole = draw_whole (map, tileset, style);

    for (int i = 15; i >= 0; i--) {
      DkRegion region = {i % 4 * 3 - 1, i / 4 * 3 - 2, 3, 3};
      g_autoptr (DkImage) chunk = dk_map_draw (map, other, region, style);

      g_assert_true (pixels_agree (dk_pixels_of (whole, 0, 0),
                                   dk_pixels_of (chunk, region.x * sizes[s], region.y * sizes[s])));
      if (region.x < 0)
        g_assert_cmphex (pixel_at (chunk, sizes[s] - 1, 2 * sizes[s]), ==, 0);
    }
    for (int y = 0; y < SIDE * sizes[s]; y++)
      for (int x = 0; x < SIDE * sizes[s]; x++)
        g_assert_cmphex (pixel_at (whole, x, y) >> 24, ==, 0xff);
  }
}

static void
test_change_reaches_one_cell (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  DkMapStyle style = {20};

  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (DkMap) map = random_map (SIDE, SIDE, seed);
    g_autoptr (DkImage) before = draw_whole (map, tileset, style);

    dk_map_set (map, DK_LAYER_TERRAIN, (DkCell){4, 4}, 359);
    dk_map_set (map, DK_LAYER_DECORATION, (DkCell){4, 4}, seed % 2 ? 215 : 58);

    g_autoptr (DkImage) after = draw_whole (map, tileset, style);
    g_assert_false (pixels_agree (dk_pixels_of (before, 0, 0), dk_pixels_of (after, 0, 0)));
    for (int i = 0; i < SIDE * SIDE; i++)
      if (ABS (i % SIDE - 4) > 1 || ABS (i / SIDE - 4) > 1)
        g_assert_true (pixels_agree (cell_pixels (before, i, 20), dk_pixels_of (after, 0, 0)));
  }
}

static DkMap *
meadow_with (DkLayer layer, int tile)
{
  DkMap *map = dk_map_new (SIDE, SIDE);

  dk_map_set (map, layer, (DkCell){4, 4}, tile);
  return map;
}

static void
test_only_water_moves (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  g_autoptr (DkMap) map = meadow_with (DK_LAYER_TERRAIN, DK_TILE_WATER);
  g_autoptr (DkImage) first = draw_whole (map, tileset, (DkMapStyle){32});

  g_assert_false (dk_map_cell_moves (map, tileset, (DkCell){2, 4}));
  for (int phase = 1; phase <= DK_WATER_PHASES; phase++) {
    g_autoptr (DkImage) later = draw_whole (map, tileset, (DkMapStyle){32, .phase = phase});

    g_assert_cmpint (pixels_agree (dk_pixels_of (first, 0, 0), dk_pixels_of (later, 0, 0)), ==,
                     phase == DK_WATER_PHASES);
    for (int i = 0; i < SIDE * SIDE; i++)
      if (!dk_map_cell_moves (map, tileset, dk_map_cell (map, i)))
        g_assert_true (pixels_agree (cell_pixels (first, i, 32), dk_pixels_of (later, 0, 0)));
  }
}

static gboolean
is_green (guint32 pixel)
{
  return (pixel >> 8 & 0xff) > (pixel >> 16 & 0xff);
}

static void
test_road_is_rounded (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  g_autoptr (DkMap) terrain = meadow_with (DK_LAYER_TERRAIN, DK_TILE_ROAD);
  g_autoptr (DkMap) decoration = meadow_with (DK_LAYER_DECORATION, DK_TILE_ROAD);
  g_autoptr (DkImage) a = draw_whole (terrain, tileset, (DkMapStyle){50});
  g_autoptr (DkImage) b = draw_whole (decoration, tileset, (DkMapStyle){50});

  g_assert_false (is_green (pixel_at (a, 225, 225)));
  for (int i = 0; i < 4; i++)
    g_assert_true (is_green (pixel_at (a, 201 + i % 2 * 47, 201 + i / 2 * 47)));
  g_assert_true (pixels_agree (dk_pixels_of (a, 0, 0), dk_pixels_of (b, 0, 0)));
}

static void
test_field_does_not_repeat (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  g_autoptr (DkMap) map = dk_map_new (24, 24);
  g_autoptr (DkImage) image = draw_whole (map, tileset, (DkMapStyle){16});

  for (int shift = 1; shift <= 16; shift++) {
    g_assert_false (pixels_agree (dk_pixels_of (image, 0, 0), dk_pixels_of (image, shift * 16, 0)));
    g_assert_false (pixels_agree (dk_pixels_of (image, 0, 0), dk_pixels_of (image, 0, shift * 16)));
  }
}

static void
test_hidden_layers (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  g_autoptr (DkMap) bare = dk_map_new (SIDE, SIDE);
  g_autoptr (DkMap) map = meadow_with (DK_LAYER_DECORATION, DK_TILE_WATER);

  for (gsize s = 0; s < G_N_ELEMENTS (sizes); s++) {
    int size = sizes[s];
    g_autoptr (DkImage) grass = draw_whole (bare, tileset, (DkMapStyle){size});
    g_autoptr (DkImage) below =
        draw_whole (map, tileset, (DkMapStyle){size, .hide_decoration = TRUE});
    g_autoptr (DkImage) above = draw_whole (map, tileset, (DkMapStyle){size, .hide_terrain = TRUE});

    g_assert_true (pixels_agree (dk_pixels_of (grass, 0, 0), dk_pixels_of (below, 0, 0)));
    g_assert_cmphex (pixel_at (above, 0, 0), ==, 0);
    g_assert_cmphex (pixel_at (above, 4 * size, 4 * size), !=, 0);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/map-draw/chunks-match-whole", test_chunks_match_whole);
  g_test_add_func ("/map-draw/change-reaches-one-cell", test_change_reaches_one_cell);
  g_test_add_func ("/map-draw/only-water-moves", test_only_water_moves);
  g_test_add_func ("/map-draw/road-is-rounded", test_road_is_rounded);
  g_test_add_func ("/map-draw/field-does-not-repeat", test_field_does_not_repeat);
  g_test_add_func ("/map-draw/hidden-layers", test_hidden_layers);
  return g_test_run ();
}
