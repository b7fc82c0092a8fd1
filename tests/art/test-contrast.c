/* Actors stand out from every ground, roads from what they border, and bosses from the crowd. */
#include "pictures.h"

#include "art/sprite.h"
#include "art/tile-traits.h"
#include "format/level/level-store.h"
#include "model/tiles.h"

#include <math.h>

/* A pixel stands out at this distance from the ground. A frame does when enough of its body
 * does, or nearly all of its edge. */
#define ACTOR_DISTANCE 30
#define BODY_SHARE 0.3
#define EDGE_SHARE 0.8
#define EDGE_WIDTH 2
#define ROAD_DISTANCE 18

#define SOLID 200 /* an alpha above that of shadows and glows */

typedef struct {
  double l, a, b;
} Lab;

static Lab grounds[DK_N_GROUNDS];

static double
linear (guint32 channel)
{
  const double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
perceived (double value)
{
  return value > 0.008856 ? cbrt (value) : 7.787 * value + 16 / 116.0;
}

static Lab
lab_of (guint32 rgb)
{
  const double r = linear (rgb >> 16), g = linear (rgb >> 8), b = linear (rgb);
  const double x = perceived ((0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505);
  const double y = perceived (0.2126 * r + 0.7152 * g + 0.0722 * b);
  const double z = perceived ((0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089);

  return (Lab){116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

/* In CIELAB, with colour at half the weight of lightness: small shapes are seen by lightness. */
static double
distance (Lab one, Lab other)
{
  return hypot (one.l - other.l, hypot (one.a - other.a, one.b - other.b) / 2);
}

static DkPixels
frame_at (const DkSprite *sprite, int index)
{
  return dk_pixels_clip (dk_pixels_of (sprite->image, 0, 0),
                         dk_sheet_square (index, sprite->columns, sprite->side));
}

static gboolean
is_solid (DkPixels frame, int x, int y)
{
  return x >= 0 && y >= 0 && x < frame.area.width && y < frame.area.height &&
         frame.pixels[y * frame.stride + x] >> 24 > SOLID;
}

static gboolean
is_edge (DkPixels frame, int x, int y)
{
  return !is_solid (frame, x - EDGE_WIDTH, y) || !is_solid (frame, x + EDGE_WIDTH, y) ||
         !is_solid (frame, x, y - EDGE_WIDTH) || !is_solid (frame, x, y + EDGE_WIDTH);
}

typedef struct {
  int pixels;
  int distinct[DK_N_GROUNDS];
} Tally;

static void
tally_add (Tally *tally, Lab colour)
{
  tally->pixels++;
  for (int i = 0; i < DK_N_GROUNDS; i++)
    tally->distinct[i] += distance (colour, grounds[i]) >= ACTOR_DISTANCE;
}

static gboolean
check_frame (DkPixels frame, const char *name, int index)
{
  Tally body = {0}, edge = {0};

  for (int y = 0; y < frame.area.height; y++)
    for (int x = 0; x < frame.area.width; x++)
      if (is_solid (frame, x, y))
        tally_add (is_edge (frame, x, y) ? &edge : &body,
                   lab_of (frame.pixels[y * frame.stride + x]));
  g_assert_cmpint (body.pixels, >, 0);

  for (int i = 0; i < DK_N_GROUNDS; i++) {
    const double of_body = (double) body.distinct[i] / body.pixels;
    const double of_edge = (double) edge.distinct[i] / edge.pixels;

    if (of_body < BODY_SHARE && of_edge < EDGE_SHARE) {
      g_test_message ("%s, frame %d, on tile %d: %.0f%% of the body stands out, %.0f%% of the edge",
                      name, index, dk_grounds[i].tile, of_body * 100, of_edge * 100);
      g_test_fail ();
      return FALSE;
    }
  }
  return TRUE;
}

static void
check_actor (const char *name)
{
  g_autoptr (DkSprite) sprite = dk_sprite_load (name);

  for (int i = 0; i < sprite->rows * sprite->columns; i++)
    if (!check_frame (frame_at (sprite, i), name, i))
      return;
}

static void
test_actors (void)
{
  g_auto (GStrv) enemies = dk_sprite_list (DK_SECTION_ENEMY);

  check_actor ("portal");
  check_actor ("crystal");
  for (char **enemy = enemies; *enemy != NULL; enemy++) {
    g_autofree char *name = g_strconcat ("enemy-", *enemy, NULL);

    check_actor (name);
  }
}

static void
check_road (int road, int ground, const char *where)
{
  const double apart = distance (grounds[road], grounds[ground]);

  if (apart < ROAD_DISTANCE) {
    g_test_message ("%s: road %d is only %.1f from tile %d", where, dk_grounds[road].tile, apart,
                    dk_grounds[ground].tile);
    g_test_fail ();
  }
}

static void
test_earth_roads (void)
{
  for (int road = 0; road < DK_N_GROUNDS; road++)
    for (int ground = 0; ground < DK_N_GROUNDS; ground++)
      if (dk_grounds[road].family == DK_FAMILY_ROAD && dk_grounds[ground].family != DK_FAMILY_ROAD)
        check_road (road, ground, "tileset");
}

static int
ground_at (const DkMap *map, DkCell cell)
{
  return dk_tile_traits (dk_map_get (map, DK_LAYER_TERRAIN, cell)).ground;
}

static gboolean
is_walked (const DkMap *map, DkCell cell)
{
  return dk_map_get (map, DK_LAYER_DIRECTION, cell) > 0;
}

/* Stone or soil with arrows on it is a road too. A lawn's stripes are not. */
static void
check_paved_roads (const DkMap *map, const char *where)
{
  gboolean seen[DK_N_GROUNDS][DK_N_GROUNDS] = {0};

  for (int i = 0; i < map->width * map->height; i++) {
    const DkCell cell = dk_map_cell (map, i);
    const int road = ground_at (map, cell), tile = dk_grounds[road].tile;

    if (!is_walked (map, cell) || dk_grounds[road].family != DK_FAMILY_PAVED ||
        tile == DK_TILE_LAWN || tile == DK_TILE_LAWN + 1)
      continue;
    for (DkDirection way = DK_DIRECTION_UP; way <= DK_DIRECTION_RIGHT; way++) {
      const DkCell next = dk_cell_step (cell, way);

      if (!dk_map_contains (map, next) || is_walked (map, next))
        continue;

      const int ground = ground_at (map, next);
      if (ground != road && !seen[road][ground])
        check_road (road, ground, where);
      seen[road][ground] = TRUE;
    }
  }
}

/* Returns how many levels lie under @folder. */
static int
check_levels (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_equal (name, "map.csv")) {
      g_autoptr (DkLevel) level = dk_level_open (folder, NULL, NULL, NULL, NULL);

      g_assert_nonnull (level);
      check_paved_roads (level->map, folder);
      count++;
    } else
      count += check_levels (path);
  }
  return count;
}

static void
test_paved_roads (void)
{
  g_autofree char *data = dk_test_source ("data");

  g_assert_cmpint (check_levels (data), >, 0);
}

/* The game draws the sheet @name at @scale times its own size. */
static void
check_height (const char *name, double scale, double least, double most)
{
  g_autoptr (DkSprite) sprite = dk_sprite_load (name);

  g_assert_nonnull (sprite);

  const int pixels = dk_pixels_find_ink (frame_at (sprite, 0), SOLID).height;
  const double tiles = scale * sprite->size * pixels / sprite->side;
  g_test_message ("%s is %.2f tiles tall", name, tiles);
  if (tiles < least || tiles > most)
    g_test_fail ();
}

static void
test_boss_heights (void)
{
  static const char *const bosses[] = {
      "enemy-colossus",  "enemy-lich",          "enemy-ogre_chief", "enemy-raging_ogre",
      "enemy-storm_roc", "enemy-slime_emperor", "enemy-wraith",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bosses); i++)
    check_height (bosses[i], 1.2, 2.3, 3.05);
  check_height ("enemy-giant_walker", 0.9, 1.7, 1.9);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);

  g_autoptr (DkTileset) tileset = dk_tileset_new (NULL);
  for (int i = 0; i < DK_N_GROUNDS; i++)
    grounds[i] = lab_of (dk_tileset_get_colour (tileset, dk_grounds[i].tile));

  g_test_add_func ("/contrast/actors", test_actors);
  g_test_add_func ("/contrast/earth-roads", test_earth_roads);
  g_test_add_func ("/contrast/paved-roads", test_paved_roads);
  g_test_add_func ("/contrast/boss-heights", test_boss_heights);
  return g_test_run ();
}
