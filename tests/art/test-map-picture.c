#include "pictures.h"

#include "base/error.h"

static DkImage *
write_and_read (const DkLevel *level, int size, const DkRoutes *routes)
{
  g_autofree char *path = dk_test_path ("map.png");
  g_autoptr (GBytes) png = dk_map_to_png (level, size, routes, NULL);

  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL));

  DkImage *image = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, level->map->width * size);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, level->map->height * size);
  return image;
}

static void
test_png_is_the_map (void)
{
  /* The last takes several bands. */
  static const int shapes[][3] = {{1, 1, 1}, {7, 3, 13}, {70, 61, 15}};
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (DkLevel) level = dk_level_new (random_map (shapes[i][0], shapes[i][1], i));
    g_autoptr (DkImage) read = write_and_read (level, shapes[i][2], NULL);
    g_autoptr (DkImage) drawn = draw_whole (level->map, tileset, (DkMapStyle){shapes[i][2]});

    g_assert_true (pixels_agree (dk_pixels_of (read, 0, 0), dk_pixels_of (drawn, 0, 0)));
  }
}

static void
test_route_crosses_bands (void)
{
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (40, 20));
  for (DkCell cell = {2, 0}; cell.y < 20; cell.y++)
    dk_map_set (level->map, DK_LAYER_DIRECTION, cell, DK_DIRECTION_DOWN);
  dk_map_set (level->map, DK_LAYER_FLAG, (DkCell){2, 0}, 2);

  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);

  g_autoptr (DkImage) image = write_and_read (level, 40, routes);
  for (int y = 60; y < 19 * 40; y++)
    g_assert_cmphex (pixel_at (image, 100, y) & 0xffffff, ==, dk_spawn_colour (2));
  g_assert_cmphex (dk_spawn_colour (1), !=, dk_spawn_colour (2));
}

/* Listing each route whole would take 60,000 times 30,000 cells. */
static void
test_many_routes_on_one_road (void)
{
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (300, 200));

  DK_REGION_FOREACH (cell, dk_region_of_map (level->map)) {
    gboolean back = cell.y % 2 == 1, turns = cell.x == (back ? 0 : 299);

    dk_map_set (level->map, DK_LAYER_DIRECTION, cell,
                turns  ? DK_DIRECTION_DOWN
                : back ? DK_DIRECTION_LEFT
                       : DK_DIRECTION_RIGHT);
    dk_map_set (level->map, DK_LAYER_FLAG, cell, 1 + dk_map_index (level->map, cell));
  }

  g_autoptr (DkRoutes) routes = dk_routes_trace (level->map, level->rules);
  g_autoptr (DkImage) with = write_and_read (level, 2, routes);
  g_autoptr (DkImage) without = write_and_read (level, 2, NULL);
  g_assert_false (pixels_agree (dk_pixels_of (with, 0, 0), dk_pixels_of (without, 0, 0)));
}

static void
test_refusals (void)
{
  static const int sizes[] = {-1, 0, 100, G_MAXINT};
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (300, 300));
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_assert_null (dk_map_to_png (level, sizes[i], NULL, &error));
    g_assert_error (error, DK_ERROR, DK_ERROR_LIMIT);
    g_clear_error (&error);
  }
}

static void
test_thumbnail (void)
{
  /* A map's width and height, then its thumbnail's. */
  static const int shapes[][4] = {{20, 5, 210, 53}, {2, 4, 50, 100}, {2048, 1, 210, 1}};
  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (DkLevel) level = dk_level_new (dk_map_new (shapes[i][0], shapes[i][1]));
    g_autoptr (DkImage) bare = dk_map_draw_thumbnail (level, tileset, 210, 100);

    dk_map_set (level->map, DK_LAYER_FLAG, (DkCell){1, 0}, DK_FLAG_HOME);

    g_autoptr (DkImage) image = dk_map_draw_thumbnail (level, tileset, 210, 100);
    g_assert_cmpint (cairo_image_surface_get_width (image), ==, shapes[i][2]);
    g_assert_cmpint (cairo_image_surface_get_height (image), ==, shapes[i][3]);
    g_assert_false (pixels_agree (dk_pixels_of (bare, 0, 0), dk_pixels_of (image, 0, 0)));
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/map-picture/png-is-the-map", test_png_is_the_map);
  g_test_add_func ("/map-picture/route-crosses-bands", test_route_crosses_bands);
  g_test_add_func ("/map-picture/many-routes-on-one-road", test_many_routes_on_one_road);
  g_test_add_func ("/map-picture/refusals", test_refusals);
  g_test_add_func ("/map-picture/thumbnail", test_thumbnail);
  return g_test_run ();
}
