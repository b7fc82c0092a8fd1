#include "make/land.h"

/* Water from shallow to deep, and lava. */
static const gint32 liquids[] = {1, 7, 8, 9, 10, 11, 12, 13, 364};
/* Flowers, a towel, shells, bones and pebbles. */
static const gint32 flat_decorations[] = {375, 376, 377, 378, 387, 388, 391, 410};

static void
set_tiles (DkLevel *level, const char *key, const gint32 *tiles, gsize count)
{
  dk_level_set (level, DK_SECTION_LEVEL, NULL, key,
                g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, tiles, count, sizeof *tiles));
}

DkLevel *
dk_land_level_new (DkMap *map)
{
  DkLevel *level = dk_level_new (map);

  set_tiles (level, "unbuildable_terrain", liquids, G_N_ELEMENTS (liquids));
  set_tiles (level, "flat_decorations", flat_decorations, G_N_ELEMENTS (flat_decorations));
  return level;
}

static int
corner_noise (const DkLand *land, int x, int y, int size)
{
  return dk_mix ((guint64) land->seed << 32 | (guint64) size << 24 | (guint64) y << 12 | x) >> 56;
}

int
dk_land_noise (const DkLand *land, DkCell cell, int size)
{
  int x = cell.x / size, right = cell.x % size, left = size - right;
  int y = cell.y / size, down = cell.y % size, up = size - down;
  int top = corner_noise (land, x, y, size) * left + corner_noise (land, x + 1, y, size) * right;
  int bottom =
      corner_noise (land, x, y + 1, size) * left + corner_noise (land, x + 1, y + 1, size) * right;

  return (top * up + bottom * down) / (size * size);
}

/* Lowers each cell to 1 more than the four neighbours that a sweep in direction @step has seen. */
static void
sweep (const DkMap *map, guint8 *distances, int step)
{
  const DkCell seen[] = {{-step, 0}, {-1, -step}, {0, -step}, {1, -step}};

  for (int y = step > 0 ? 0 : map->height - 1; y >= 0 && y < map->height; y += step)
    for (int x = step > 0 ? 0 : map->width - 1; x >= 0 && x < map->width; x += step)
      for (gsize i = 0; i < G_N_ELEMENTS (seen); i++) {
        DkCell other = {x + seen[i].x, y + seen[i].y};
        guint8 *own = &distances[y * map->width + x];

        if (dk_map_contains (map, other))
          *own = MIN (*own, distances[dk_map_index (map, other)] + 1);
      }
}

void
dk_land_spread (const DkLand *land, guint8 *distances)
{
  for (int i = 0; i < dk_land_count_cells (land); i++)
    distances[i] = distances[i] == 0 ? 0 : G_MAXUINT8;
  sweep (land->map, distances, 1);
  sweep (land->map, distances, -1);
}

gboolean
dk_land_is_free (const DkLand *land, DkCell cell)
{
  return dk_map_contains (land->map, cell) && !land->taken[dk_map_index (land->map, cell)];
}

gboolean
dk_land_put (DkLand *land, DkCell cell, const DkPalette *decorations)
{
  if (!dk_land_is_free (land, cell))
    return FALSE;

  int tile = dk_land_pick (land, decorations);
  if (tile > 0)
    dk_map_set (land->map, DK_LAYER_DECORATION, cell, tile);
  land->taken[dk_map_index (land->map, cell)] = TRUE;
  return TRUE;
}

DkLevel *
dk_land_make (guint32 seed, int width, int height, int spawns, DkScenery scenery)
{
  g_autofree guint8 *gaps = g_malloc (width * height);
  g_autofree guint8 *taken = g_malloc0 (width * height);
  DkLand land = {
      .map = dk_map_new (width, height),
      .theme = dk_theme_of (scenery),
      .random = dk_random_seeded (seed, scenery),
      .seed = seed,
      .dry_height = height - (dk_theme_of (scenery)->sea ? height / 5 : 0),
      .gaps = gaps,
      .taken = taken,
  };

  for (int i = 0; i < width * height; i++)
    dk_map_edit (land.map, DK_LAYER_TERRAIN)[i] = dk_land_pick (&land, &land.theme->ground);
  dk_land_lay_roads (&land, spawns);
  for (int i = 0; i < width * height; i++)
    gaps[i] = !taken[i];
  dk_land_spread (&land, gaps);
  dk_land_build_keep (&land);
  dk_land_add_water (&land);
  dk_land_decorate (&land);
  return dk_land_level_new (land.map);
}
