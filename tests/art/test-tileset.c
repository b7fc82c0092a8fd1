#include "pictures.h"

#include "model/tiles.h"

static gboolean
should_have_picture (int tile)
{
  static const int runs[][2] = {
      {0, 22},    {25, 34},   {43, 47},   {50, 59},   {68, 72},   {75, 171},
      {175, 178}, {191, 193}, {200, 216}, {225, 236}, {250, 256}, {263, 266},
      {275, 281}, {283, 286}, {288, 291}, {300, 306}, {308, 311}, {314, 316},
      {325, 331}, {333, 337}, {339, 341}, {350, 364}, {375, 418},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    if (tile >= runs[i][0] && tile <= runs[i][1])
      return TRUE;
  return FALSE;
}

/* The blank ids also show when a picture spills out of its square. */
static void
test_every_id (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);

  g_assert_cmpint (dk_tileset_get_columns (tileset), ==, DK_TILESET_COLUMNS);
  g_assert_cmpint (dk_tileset_get_count (tileset), ==, DK_TILESET_COLUMNS * DK_TILESET_ROWS);
  for (int tile = -1; tile <= dk_tileset_get_count (tileset); tile++)
    if (dk_tileset_is_blank (tileset, tile) == should_have_picture (tile))
      g_test_fail_printf ("Tile %d is wrongly blank or drawn on", tile);
}

static void
test_classic_sheet (void)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  g_autoptr (DkImage) sheet = dk_image_load ("tiles", "tileset-48");

  g_assert_cmpint (cairo_image_surface_get_width (sheet), ==, DK_TILESET_COLUMNS * 48);
  g_assert_cmphex (pixel_at (sheet, DK_TILE_ROAD * 48, 0), ==,
                   pixel_at (dk_tileset_get_tile (tileset, DK_TILE_ROAD, 96), 0, 0));
}

static void
test_shrinking_averages (void)
{
  static const guint32 row[] = {0xffffffff, 0xff000000, 0x60600000, 0xff0000f0, 0xffffffff};
  g_autoptr (DkImage) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 5, 4);

  for (int y = 0; y < 4; y++)
    dk_pixels_copy (dk_pixels_of (image, 0, 0), (DkPixels){(guint32 *) row, 5, {0, y, 5, 1}});

  /* The white at the sides is outside the part, and the middle pixel is shared. */
  g_autoptr (DkImage) small = dk_image_scale (image, (DkRegion){1, 1, 3, 3}, 2, 2, FALSE);
  g_assert_cmphex (pixel_at (small, 0, 1), ==, 0xca200000);
  g_assert_cmphex (pixel_at (small, 1, 0), ==, 0xca2000a0);
}

static void
test_own_tileset (void)
{
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (2, 1));

  add_sheet (level, "tileset.png", 3, 2, 48);
  dk_map_set (level->map, DK_LAYER_TERRAIN, (DkCell){0, 0}, -7);
  dk_map_set (level->map, DK_LAYER_DECORATION, (DkCell){1, 0}, 4);

  g_autoptr (DkTileset) tileset = dk_tileset_new (level);
  g_assert_false (dk_tileset_is_builtin (tileset));
  g_assert_cmpint (dk_tileset_get_columns (tileset), ==, 3);
  g_assert_cmpint (dk_tileset_get_count (tileset), ==, 6);
  g_assert_cmphex (dk_tileset_get_colour (tileset, 5), ==, square_colour (5));
  g_assert_cmphex (dk_tileset_get_colour (tileset, 6), !=, 0);
  g_assert_false (dk_map_cell_moves (level->map, tileset, (DkCell){0, 0}));

  /* Square to the last pixel, with nothing of the sheet's next tile, through more sizes than are
   * kept. */
  for (int size = 1; size < 130; size += 16) {
    g_autoptr (DkImage) image = draw_whole (level->map, tileset, (DkMapStyle){size});

    g_assert_cmphex (pixel_at (image, size - 1, size - 1), ==, square_colour (0));
    g_assert_cmphex (pixel_at (image, size, 0), ==, square_colour (4));
  }
}

static void
assert_falls_back (const DkLevel *level)
{
  g_autoptr (DkTileset) tileset = dk_tileset_new (level);

  g_assert_true (dk_tileset_is_builtin (tileset));
}

static void
test_fallback (void)
{
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (1, 1));
  g_autoptr (GBytes) text = g_bytes_new_static ("no picture", 10);

  assert_falls_back (level);
  add_sheet (level, "tileset.png", 1, 1, 47);
  assert_falls_back (level);

  DkAsset *broken = dk_level_add_asset (level, "tileset.png", text);
  broken->width = broken->height = 96;
  assert_falls_back (level);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tileset/every-id", test_every_id);
  g_test_add_func ("/tileset/classic-sheet", test_classic_sheet);
  g_test_add_func ("/tileset/own", test_own_tileset);
  g_test_add_func ("/tileset/fallback", test_fallback);
  g_test_add_func ("/tileset/shrinking-averages", test_shrinking_averages);
  return g_test_run ();
}
