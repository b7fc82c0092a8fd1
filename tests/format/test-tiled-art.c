/* Imported maps look as Tiled's own renderer draws them. */
#include "levels.h"

#include "format/io/image.h"

#define GRID 4
#define WIDTH 7
#define HEIGHT 6
/* Around the painted cells, so that Tiled's picture has room for what sticks out. */
#define BORDER 3

static void
put_noise (const char *name, int width, int height, gboolean solid, DkRandom *random)
{
  g_autofree char *path = dk_test_path (name);
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  guint8 *pixels = gdk_pixbuf_get_pixels (image);

  for (int i = 0; i < width * height * 4; i++)
    pixels[i] = i % 4 < 3                              ? dk_random_next (random)
                : solid || dk_random_below (random, 2) ? 255
                                                       : 0;
  g_assert_true (gdk_pixbuf_save (image, path, "png", NULL, NULL));
}

static void
append_layer (GString *map, int first_gid, int count, int one_in, DkRandom *random)
{
  const DkRegion whole = {0, 0, WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER};

  g_string_append_printf (map, "<layer width='%d' height='%d'><data encoding='csv'>", whole.width,
                          whole.height);
  DK_REGION_FOREACH (cell, whole) {
    guint32 gid = first_gid + dk_random_below (random, count);

    gid |= (guint32) dk_random_below (random, 8) << 29;
    g_string_append_printf (map, "%u,",
                            dk_region_contains (dk_region_grow (whole, -BORDER), cell) &&
                                    dk_random_below (random, one_in) == 0
                                ? gid
                                : 0);
  }
  g_string_append (g_string_truncate (map, map->len - 1), "</data></layer>");
}

static void
put_random_map (DkRandom *random)
{
  static const char *const orders[] = {"right-down", "left-up", "right-up", "left-down"};
  const int width = 2 * dk_random_between (random, 1, 4),
            height = 2 * dk_random_between (random, 1, 4);
  const int x = dk_random_between (random, -3, 3), y = dk_random_between (random, -3, 3);
  g_autoptr (GString) map = g_string_new (NULL);

  put_noise ("ground.png", 2 * GRID, 2 * GRID, TRUE, random);
  put_noise ("things.png", 2 * width, height, FALSE, random);
  g_string_printf (map,
                   "<map orientation='orthogonal' renderorder='%s' width='%d' height='%d' "
                   "tilewidth='%d' tileheight='%d'>"
                   "<tileset firstgid='1' name='a' tilewidth='%d' tileheight='%d'><image "
                   "source='ground.png'/></tileset>"
                   "<tileset firstgid='5' name='b' tilewidth='%d' tileheight='%d'><tileoffset "
                   "x='%d' y='%d'/><image source='things.png'/></tileset>",
                   orders[dk_random_below (random, 4)], WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER,
                   GRID, GRID, GRID, GRID, width, height, x, y);
  append_layer (map, 1, 4, 1, random);
  append_layer (map, 1, 6, 3, random);
  append_layer (map, 5, 2, 2, random);
  put ("a.tmx", g_string_append (map, "</map>")->str);
}

static const guint8 *
pixel_of (GdkPixbuf *image, int x, int y)
{
  return gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image) +
         (gsize) x * 4;
}

/* What @level shows at a pixel of the map, as 0xRRGGBBAA. */
static guint32
level_pixel (const DkLevel *level, GdkPixbuf *sheet, int x, int y)
{
  const int columns = gdk_pixbuf_get_width (sheet) / GRID;

  for (int layer = DK_LAYER_DECORATION; layer >= DK_LAYER_TERRAIN; layer--) {
    const int id = dk_map_get (level->map, layer, (DkCell){x / GRID, y / GRID});
    const guint8 *pixel =
        id >= 0 ? pixel_of (sheet, id % columns * GRID + x % GRID, id / columns * GRID + y % GRID)
                : NULL;

    if (pixel != NULL && pixel[3] > 0)
      return (guint32) pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
  }
  return 0;
}

static void
test_like_tiled (void)
{
  g_autofree char *map = dk_test_path ("a.tmx"), *picture = dk_test_path ("a.png");
  DkRandom random = dk_random_seeded (13, 0);

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  for (int round = 0; round < 12; round++) {
    g_autofree char *chatter = NULL;

    put_random_map (&random);
    g_assert_cmpint (
        dk_test_run ((const char *[]){"tmxrasterizer", map, picture, NULL}, NULL, &chatter), ==, 0);

    g_autoptr (DkLevel) level = open_level ("a.tmx", NULL);
    g_autoptr (GdkPixbuf) sheet = dk_image_decode (dk_level_tileset (level)->bytes, "", NULL);
    g_autoptr (GdkPixbuf) drawn = gdk_pixbuf_new_from_file (picture, NULL);
    const DkRegion all = {0, 0, level->map->width * GRID, level->map->height * GRID};
    g_assert_cmpint (gdk_pixbuf_get_width (drawn), ==, all.width);
    DK_REGION_FOREACH (at, all) {
      const guint8 *pixel = pixel_of (drawn, at.x, at.y);

      g_assert_cmphex (
          level_pixel (level, sheet, at.x, at.y), ==,
          pixel[3] > 0 ? (guint32) pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3] : 0);
    }
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/tiled-art/like-tiled", test_like_tiled);
  return g_test_run ();
}
