#include "core/route-edit.h"

#include "core/area.h"
#include "model/tiles.h"

#define TILE_BRIDGE_ACROSS 32
#define TILE_BRIDGE_UPRIGHT 34

/* What a new stretch of route may cross, from the least harm to the most. */
typedef enum {
  CROSS_ROAD,
  CROSS_OPEN_GROUND,
  CROSS_ANYTHING,
} Crossing;

int
dk_routes_free_spawn (const DkRoutes *routes)
{
  int spawn = 1;

  while (dk_routes_find (routes, spawn) != NULL)
    spawn++;
  return spawn;
}

static gboolean
is_road (const DkLevel *level, DkCell cell)
{
  return dk_tiles_contain (level->rules->level.road_terrain,
                           dk_map_get (level->map, DK_LAYER_TERRAIN, cell));
}

static gboolean
is_water (const DkLevel *level, DkCell cell)
{
  return dk_tiles_contain (level->rules->level.unbuildable_terrain,
                           dk_map_get (level->map, DK_LAYER_TERRAIN, cell));
}

static gboolean
is_decorated (const DkLevel *level, DkCell cell)
{
  return dk_map_get (level->map, DK_LAYER_DECORATION, cell) >= 0;
}

void
dk_route_pave (DkDocument *document, DkCell cell, DkCell along)
{
  const DkLevel *level = dk_document_get_level (document);
  gsize count = 0;
  const gint32 *roads =
      g_variant_get_fixed_array (level->rules->level.road_terrain, &count, sizeof (gint32));

  if (is_road (level, cell) || (is_water (level, cell) && is_decorated (level, cell)))
    return;
  if (is_water (level, cell) && dk_level_tileset (level) == NULL) {
    dk_document_set_cell (document, DK_LAYER_DECORATION, cell,
                          along.x == cell.x ? TILE_BRIDGE_UPRIGHT : TILE_BRIDGE_ACROSS);
    return;
  }
  dk_document_set_cell (document, DK_LAYER_TERRAIN, cell, count > 0 ? roads[0] : DK_TILE_ROAD);
  dk_document_set_cell (document, DK_LAYER_DECORATION, cell, -1);
}

void
dk_route_point (DkDocument *document, DkCell from, DkCell to)
{
  dk_document_set_cell (document, DK_LAYER_DIRECTION, from,
                        dk_direction_of (to.x - from.x, to.y - from.y));
}

void
dk_route_reverse (DkDocument *document, DkRoute route)
{
  g_autoptr (GArray) cells = dk_route_cells (&route, dk_document_get_level (document)->map);

  dk_document_begin (document);
  for (guint i = 0; i < cells->len; i++)
    dk_route_point (document, g_array_index (cells, DkCell, i),
                    g_array_index (cells, DkCell, i > 0 ? i - 1 : 0));
  dk_document_set_cell (document, DK_LAYER_FLAG, route.start, DK_FLAG_HOME);
  dk_document_set_cell (document, DK_LAYER_FLAG, route.last, route.spawn);
  dk_document_end (document);
}

static gboolean
may_cross (const DkLevel *level, DkCell cell, Crossing crossing)
{
  return crossing == CROSS_ANYTHING || is_road (level, cell) ||
         (crossing == CROSS_OPEN_GROUND && !is_water (level, cell) && !is_decorated (level, cell));
}

/* Searches breadth-first from @start for a cell that leads home, and returns its index or -1.
 * @came gets the arrow by which each cell was reached. */
static int
search_way (const DkLevel *level, const DkRoutes *routes, DkCell start, Crossing crossing,
            guint8 *came)
{
  const DkMap *map = level->map;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (DkCell));

  g_array_append_val (queue, start);
  for (guint head = 0; head < queue->len; head++) {
    for (int arrow = DK_DIRECTION_UP; arrow <= DK_DIRECTION_RIGHT; arrow++) {
      DkCell next = dk_cell_step (g_array_index (queue, DkCell, head), arrow);
      int index = dk_map_index (map, next);

      if (!dk_map_contains (map, next) || came[index] != 0)
        continue;
      const DkRoute *owner = dk_routes_owner (routes, index);
      came[index] = arrow;
      if (map->layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME ||
          (owner != NULL && owner->end == DK_ROUTE_REACHES_HOME))
        return index;
      if ((owner == NULL || crossing == CROSS_ANYTHING) && may_cross (level, next, crossing))
        g_array_append_val (queue, next);
    }
  }
  return -1;
}

gboolean
dk_route_join (DkDocument *document, DkRoute route)
{
  const DkLevel *level = dk_document_get_level (document);

  for (Crossing crossing = CROSS_ROAD; crossing <= CROSS_ANYTHING; crossing++) {
    g_autofree guint8 *came = g_malloc0 ((gsize) level->map->width * level->map->height);
    int goal = search_way (level, dk_document_get_routes (document), route.last, crossing, came);

    if (goal < 0)
      continue;
    dk_document_begin (document);
    for (DkCell cell = dk_map_cell (level->map, goal); !dk_cell_equal (cell, route.last);) {
      DkCell before =
          dk_cell_step (cell, dk_direction_opposite (came[dk_map_index (level->map, cell)]));

      dk_route_point (document, before, cell);
      dk_route_pave (document, before, cell);
      cell = before;
    }
    dk_document_end (document);
    return TRUE;
  }
  return FALSE;
}

static void
remove_if_stray (DkDocument *document, const DkRoutes *routes, DkCell cell)
{
  const DkMap *map = dk_document_get_level (document)->map;

  if (routes->visits[dk_map_index (map, cell)] == 0 &&
      dk_map_get (map, DK_LAYER_DIRECTION, cell) > 0)
    dk_document_set_cell (document, DK_LAYER_DIRECTION, cell, DK_DIRECTION_NONE);
}

void
dk_route_remove (DkDocument *document, DkRoute route)
{
  g_autoptr (GArray) cells = dk_route_cells (&route, dk_document_get_level (document)->map);

  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_FLAG, route.start, DK_FLAG_NONE);
  dk_document_flush (document);

  const DkRoutes *others = dk_document_get_routes (document);
  for (guint i = 0; i < cells->len; i++)
    remove_if_stray (document, others, g_array_index (cells, DkCell, i));
  dk_document_end (document);
}

void
dk_route_remove_strays (DkDocument *document, const GArray *among)
{
  const DkRoutes *routes = dk_document_get_routes (document);
  const DkMap *map = dk_document_get_level (document)->map;
  int count = among != NULL ? (int) among->len : map->width * map->height;

  dk_document_begin (document);
  for (int i = 0; i < count; i++)
    remove_if_stray (document, routes,
                     dk_map_cell (map, among != NULL ? g_array_index (among, gint32, i) : i));
  dk_document_end (document);
}

static double
walking_time (const DkEnemyKind *kind, DkRoute route)
{
  return kind->speed > 0 ? (route.length - 1) / kind->speed : 0;
}

DkWalk
dk_route_walk (const DkLevel *level, DkRoute route)
{
  DkWalk walk = {G_MAXDOUBLE, 0};
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint w = 0; w < level->waves->len; w++) {
    const DkWave *wave = dk_waves_get (level->waves, w);

    for (guint i = 0; i < wave->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (wave, i);
      int kind = spawn->point == route.spawn && g_hash_table_add (seen, (gpointer) spawn->enemy)
                     ? dk_rules_find_enemy (level->rules, spawn->enemy)
                     : -1;

      if (kind >= 0) {
        walk.fastest = MIN (walk.fastest, walking_time (&level->rules->enemies[kind], route));
        walk.slowest = MAX (walk.slowest, walking_time (&level->rules->enemies[kind], route));
      }
    }
  }
  if (walk.fastest == G_MAXDOUBLE)
    walk.fastest = walk.slowest = walking_time (&level->rules->enemies[0], route);
  return walk;
}
