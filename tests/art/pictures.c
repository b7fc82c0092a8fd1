#include "pictures.h"

#include "base/random.h"

#include <string.h>

guint32
pixel_at (DkImage *image, int x, int y)
{
  DkPixels pixel = dk_pixels_clip (dk_pixels_of (image, 0, 0), (DkRegion){x, y, 1, 1});

  g_assert_cmpint (pixel.area.width, ==, 1);
  return *pixel.pixels;
}

gboolean
pixels_agree (DkPixels a, DkPixels b)
{
  a = dk_pixels_clip (a, b.area);
  b = dk_pixels_clip (b, a.area);
  for (int y = 0; y < a.area.height; y++)
    if (memcmp (a.pixels + y * a.stride, b.pixels + y * b.stride, a.area.width * 4) != 0)
      return FALSE;
  return TRUE;
}

DkMap *
random_map (int width, int height, guint32 seed)
{
  static const int grounds[] = {0,  0,  0,  3,   3,   2,   26,  6,  8, 10,
                                13, 14, 15, 350, 358, 360, 364, -1, 54};
  static const int things[] = {230, 250, 57, 34, 4, 9, 82, 375, 24, 99999};
  DkRandom random = dk_random_seeded (seed, 0);
  DkMap *map = dk_map_new (width, height);

  for (int i = 0; i < width * height; i++) {
    dk_map_edit (map, DK_LAYER_TERRAIN)[i] =
        grounds[dk_random_below (&random, G_N_ELEMENTS (grounds))];
    if (dk_random_below (&random, 4) == 0)
      dk_map_edit (map, DK_LAYER_DECORATION)[i] =
          things[dk_random_below (&random, G_N_ELEMENTS (things))];
  }
  return map;
}

DkImage *
draw_whole (const DkMap *map, DkTileset *tileset, DkMapStyle style)
{
  return dk_map_draw (map, tileset, (DkRegion){0, 0, map->width, map->height}, style);
}

guint32
square_colour (int index)
{
  return 0xff000000 | (guint32) dk_mix (index + 1);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

void
add_sheet (DkLevel *level, const char *name, int columns, int rows, int side)
{
  g_autoptr (DkImage) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns * side, rows * side);
  DkPixels out = dk_pixels_of (image, 0, 0);
  GByteArray *png = g_byte_array_new ();

  for (int y = 0; y < out.area.height; y++)
    for (int x = 0; x < out.area.width; x++)
      out.pixels[y * out.stride + x] = square_colour (y / side * columns + x / side);
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png_stream (image, append_bytes, png);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (png);
  DkAsset *asset = dk_level_add_asset (level, name, bytes);
  asset->width = out.area.width;
  asset->height = out.area.height;
}
