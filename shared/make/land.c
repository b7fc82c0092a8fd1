#include "make/land.h"

#include "base/error.h"

#include <glib/gi18n.h>

#include <string.h>

#define MAX_ATTEMPTS 64
#define SKETCHED_TUNNEL_SECONDS 3

/* Water from shallow to deep, and lava. */
static const gint32 liquids[] = {1, 7, 8, 9, 10, 11, 12, 13, 364};
/* Flowers, a towel, shells, bones and pebbles. */
static const gint32 flat_decorations[] = {375, 376, 377, 378, 387, 388, 391, 410};

static void
set_tiles (DkLevel *level, const char *key, const gint32 *tiles, gsize count)
{
  dk_level_set (level, DK_SECTION_LEVEL, NULL, key, dk_tiles_to_list ((DkTiles){tiles, count}));
}

DkLevel *
dk_land_level_new (DkMap *map)
{
  DkLevel *level = dk_level_new (map);

  set_tiles (level, "unbuildable_terrain", liquids, G_N_ELEMENTS (liquids));
  set_tiles (level, "flat_decorations", flat_decorations, G_N_ELEMENTS (flat_decorations));
  return level;
}

gboolean
dk_land_make_classic (DkLevel *level, GError **error)
{
  const DkCell most = dk_classic_largest_map (level->rules);

  dk_level_set_config (level, dk_config_dup_classic (level->config));
  dk_level_make_classic (level);
  if (level->map->width <= most.x && level->map->height <= most.y)
    return TRUE;
  g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
               _ ("A classic game does not scroll, so its map can be %dx%d at most."), most.x,
               most.y);
  return FALSE;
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

void
dk_land_pave (DkLand *land, DkCell cell, gint32 way)
{
  const gboolean is_road = way != DK_WAY_OPEN;

  if (is_road || land->taken[dk_map_index (land->map, cell)])
    dk_map_set (land->map, DK_LAYER_TERRAIN, cell,
                is_road ? land->theme->road : dk_land_pick (land, &land->theme->ground));
  dk_map_set (land->map, DK_LAYER_DIRECTION, cell, way);
  land->taken[dk_map_index (land->map, cell)] = TRUE;
}

void
dk_land_add_pad (DkLand *land, DkCell cell)
{
  dk_map_set (land->map, DK_LAYER_NO_BUILD, cell, DK_BUILD_PAD);
  land->taken[dk_map_index (land->map, cell)] = TRUE;
}

static DkLand
begin (guint32 seed, int width, int height, DkScenery scenery)
{
  DkLand land = {
      .map = dk_map_new (width, height),
      .theme = dk_theme_of (scenery),
      .random = dk_random_seeded (seed, scenery),
      .seed = seed,
      .dry_height = height - (dk_theme_of (scenery)->sea ? height / 5 : 0),
      .gaps = g_malloc (width * height),
      .taken = g_malloc0 (width * height),
  };

  for (int i = 0; i < width * height; i++)
    dk_map_edit (land.map, DK_LAYER_TERRAIN)[i] = dk_land_pick (&land, &land.theme->ground);
  return land;
}

static void
land_clear (DkLand *land)
{
  dk_map_free (land->map);
  g_free (land->gaps);
  g_free (land->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkLand, land_clear)

static DkLevel *
dress (DkLand *land)
{
  for (int i = 0; i < dk_land_count_cells (land); i++)
    land->gaps[i] = !land->taken[i];
  dk_land_spread (land, land->gaps);
  dk_land_build_keep (land);
  dk_land_add_water (land);
  dk_land_decorate (land);
  return dk_land_level_new (g_steal_pointer (&land->map));
}

DkLevel *
dk_land_make (guint32 seed, int width, int height, int spawns, DkScenery scenery, DkRoads roads)
{
  for (guint32 attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    g_auto (DkLand) land = begin (seed + attempt, width, height, scenery);

    dk_land_lay_roads (&land, spawns);
    if (dk_land_add_ways (&land, roads))
      return dress (&land);
  }
  return NULL;
}

static const char arrows[] = ".^v<>";

static DkCell
find_letter (const char *const *sketch, char letter)
{
  int y = 0;

  while (strchr (sketch[y], letter) == NULL)
    y++;
  return (DkCell){(int) (strchr (sketch[y], letter) - sketch[y]), y};
}

static gint32
read_way (const char *const *sketch, DkCell cell)
{
  const char letter = sketch[cell.y][cell.x];
  DkWay tunnel = {.code = DK_WAY_TUNNEL, .seconds = SKETCHED_TUNNEL_SECONDS};
  DkExits exits = 0;

  switch (letter) {
  case '+':
    return DK_WAY_CROSSING;
  case 'o':
    return DK_WAY_OPEN;
  case 'U':
    tunnel.leap =
        (DkCell){find_letter (sketch, 'E').x - cell.x, find_letter (sketch, 'E').y - cell.y};
    return dk_way_pack (tunnel);
  case 'F':
    DK_FOR_DIRECTIONS (way)
      if (sketch[dk_cell_step (cell, way).y][dk_cell_step (cell, way).x] == arrows[way])
        exits |= DK_EXIT (way);
    return dk_way_of_exits (exits);
  case 'H':
    return DK_DIRECTION_NONE;
  default:
    return strchr (arrows, letter) != NULL ? (gint32) (strchr (arrows, letter) - arrows)
                                           : DK_DIRECTION_RIGHT;
  }
}

DkLevel *
dk_land_make_sketched (guint32 seed, const char *const *sketch, DkScenery scenery)
{
  g_auto (DkLand) land =
      begin (seed, (int) strlen (sketch[0]), (int) g_strv_length ((char **) sketch), scenery);

  land.home = find_letter (sketch, 'H');
  DK_REGION_FOREACH (cell, dk_region_of_map (land.map)) {
    const char letter = sketch[cell.y][cell.x];

    if (letter == 'P')
      dk_land_add_pad (&land, cell);
    else if (letter != '.')
      dk_land_pave (&land, cell, read_way (sketch, cell));
    if (letter == 'H' || g_ascii_isdigit (letter))
      dk_map_set (land.map, DK_LAYER_FLAG, cell, letter == 'H' ? DK_FLAG_HOME : letter - '0');
  }
  return dress (&land);
}
