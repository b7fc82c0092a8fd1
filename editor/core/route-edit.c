#include "core/route-edit.h"

#include "core/area.h"
#include "model/tiles.h"

#define TILE_BRIDGE_ACROSS 32
#define TILE_BRIDGE_UPRIGHT 34
#define GROUND_SEARCH 3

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
  const DkTiles roads = level->rules->level.road_terrain;

  if (dk_map_get_code (level->map, cell) == DK_WAY_OPEN) {
    if (dk_cell_is_obstructed (level->map, level->rules, cell))
      dk_document_set_cell (document, DK_LAYER_DECORATION, cell, -1);
    return;
  }
  if (is_road (level, cell) || (is_water (level, cell) && is_decorated (level, cell)))
    return;
  if (is_water (level, cell) && dk_level_tileset (level) == NULL) {
    dk_document_set_cell (document, DK_LAYER_DECORATION, cell,
                          along.x == cell.x ? TILE_BRIDGE_UPRIGHT : TILE_BRIDGE_ACROSS);
    return;
  }
  dk_document_set_cell (document, DK_LAYER_TERRAIN, cell,
                        roads.count > 0 ? roads.ids[0] : DK_TILE_ROAD);
  dk_document_set_cell (document, DK_LAYER_DECORATION, cell, -1);
}

void
dk_route_unpave (DkDocument *document, DkCell cell)
{
  const DkLevel *level = dk_document_get_level (document);

  for (int reach = 1; is_road (level, cell) && reach <= GROUND_SEARCH; reach++)
    DK_REGION_FOREACH (near, dk_region_grow (dk_region_between (cell, cell), reach))
      if (dk_map_contains (level->map, near) && !is_road (level, near) && !is_water (level, near)) {
        dk_document_set_cell (document, DK_LAYER_TERRAIN, cell,
                              dk_map_get (level->map, DK_LAYER_TERRAIN, near));
        return;
      }
}

void
dk_route_mend_bridges (DkDocument *document, const DkArea *area)
{
  const DkLevel *level = dk_document_get_level (document);
  const DkRegion region = dk_region_intersect (area->bounds, dk_region_of_map (level->map));

  if (dk_level_tileset (level) != NULL)
    return;
  DK_REGION_FOREACH (cell, region) {
    const gint32 code = dk_map_get_code (level->map, cell);

    if (code <= 0 || code == DK_WAY_OPEN || code == DK_WAY_TUNNEL || !dk_area_contains (area, cell))
      continue;

    const gint32 decoration = dk_map_get (level->map, DK_LAYER_DECORATION, cell);
    if (is_water (level, cell))
      dk_route_pave (document, cell,
                     dk_cell_step (cell, dk_direction_is_arrow (code) ? code : DK_DIRECTION_RIGHT));
    else if (decoration == TILE_BRIDGE_ACROSS || decoration == TILE_BRIDGE_UPRIGHT)
      dk_document_set_cell (document, DK_LAYER_DECORATION, cell, -1);
  }
}

void
dk_route_point (DkDocument *document, DkCell from, DkCell to)
{
  dk_document_set_cell (document, DK_LAYER_DIRECTION, from,
                        dk_direction_of (to.x - from.x, to.y - from.y));
}

gboolean
dk_route_reverse (DkDocument *document, DkRoute route)
{
  const DkMap *map = dk_document_get_level (document)->map;
  g_autoptr (GArray) path = dk_route_cells (dk_document_get_routes (document), &route, map);
  const DkCell *cells = (const DkCell *) path->data;

  for (guint i = 0; i + 1 < path->len; i++)
    if (dk_map_get_code (map, cells[i]) > DK_WAY_CROSSING)
      return FALSE;
  dk_document_begin (document);
  for (guint i = 0; i < path->len; i++)
    if (i + 1 == path->len || dk_map_get_code (map, cells[i]) != DK_WAY_CROSSING)
      dk_route_point (document, cells[i], cells[i > 0 ? i - 1 : 0]);
  dk_document_set_cell (document, DK_LAYER_FLAG, route.start, DK_FLAG_HOME);
  dk_document_set_cell (document, DK_LAYER_FLAG, route.last, route.spawn);
  dk_document_end (document);
  return TRUE;
}

/* Whether an enemy that stepped onto the map cell at @index would get home. */
static gboolean
leads_home (const DkRoutes *routes, const DkMap *map, int index)
{
  if (map->layers[DK_LAYER_FLAG][index] == DK_FLAG_HOME ||
      (routes->steps != NULL && routes->steps[index] < DK_NO_WAY))
    return TRUE;
  return routes->visits[index] > 0 && map->layers[DK_LAYER_DIRECTION][index] != DK_WAY_CROSSING &&
         dk_routes_leg (routes,
                        dk_routes_leg_at (routes, routes->legs->len, routes->visits[index] - 1))
                 ->end == DK_ROUTE_REACHES_HOME;
}

static gboolean
may_cross (const DkLevel *level, DkCell cell, Crossing crossing)
{
  return crossing == CROSS_ANYTHING || dk_map_get_code (level->map, cell) == DK_WAY_OPEN ||
         is_road (level, cell) ||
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
      if (leads_home (routes, map, index))
        return index;
      if ((owner == NULL || crossing == CROSS_ANYTHING) && may_cross (level, next, crossing))
        g_array_append_val (queue, next);
    }
  }
  return -1;
}

/* A branch that comes round again is led away before it gets there, which spares its fork. */
static DkCell
find_loose_end (const DkRoutes *routes, const DkMap *map, DkCell fault)
{
  for (guint i = 0; i < routes->legs->len; i++) {
    const DkLeg *leg = dk_routes_leg (routes, (int) i);

    if (leg->end == DK_ROUTE_LOOP && leg->stop == DK_ROUTE_JOINS &&
        leg->exit != DK_DIRECTION_NONE && leg->n_owned > 0 && dk_cell_equal (leg->at, fault))
      return dk_map_cell (map,
                          g_array_index (routes->cells, gint32, leg->first + leg->n_owned - 1));
  }
  return fault;
}

gboolean
dk_route_join (DkDocument *document, DkRoute route)
{
  const DkLevel *level = dk_document_get_level (document);

  route.last = find_loose_end (dk_document_get_routes (document), level->map, route.last);
  for (Crossing crossing = CROSS_ROAD; crossing <= CROSS_ANYTHING; crossing++) {
    g_autofree guint8 *came = g_malloc0 ((gsize) level->map->width * level->map->height);
    int goal = search_way (level, dk_document_get_routes (document), route.last, crossing, came);

    if (goal < 0)
      continue;
    dk_document_begin (document);
    for (DkCell cell = dk_map_cell (level->map, goal); !dk_cell_equal (cell, route.last);) {
      DkCell before =
          dk_cell_step (cell, dk_direction_opposite (came[dk_map_index (level->map, cell)]));

      if (dk_map_get_code (level->map, before) != DK_WAY_OPEN)
        dk_route_point (document, before, cell);
      dk_route_pave (document, before, cell);
      cell = before;
    }
    dk_document_end (document);
    return TRUE;
  }
  return FALSE;
}

/* A crossing that only one road is left on becomes part of that road. */
static void
remove_if_stray (DkDocument *document, const DkRoutes *routes, DkCell cell)
{
  const DkMap *map = dk_document_get_level (document)->map;

  if (dk_routes_is_stray (routes, map, dk_map_index (map, cell))) {
    dk_document_set_cell (document, DK_LAYER_DIRECTION, cell, DK_DIRECTION_NONE);
  } else if (dk_map_get_code (map, cell) == DK_WAY_CROSSING && routes->steps == NULL) {
    const gint32 road = dk_way_of_exits (dk_routes_exits (routes, map, cell));

    if (dk_direction_is_arrow (road))
      dk_document_set_cell (document, DK_LAYER_DIRECTION, cell, road);
  }
}

void
dk_route_remove (DkDocument *document, DkRoute route)
{
  g_autoptr (GArray) cells = g_array_copy (dk_document_get_routes (document)->cells);

  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_FLAG, route.start, DK_FLAG_NONE);
  dk_document_flush (document);
  dk_route_remove_strays (document, cells);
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

static void
add_walker (DkWalk *walk, const DkEnemyKind *kind, DkRoute route)
{
  walk->fastest = MIN (walk->fastest, kind->speed > 0 ? (route.length - 1) / kind->speed : 0);
  walk->slowest = MAX (walk->slowest, kind->speed > 0 ? (route.longest - 1) / kind->speed : 0);
}

/* Takes the tunnels' steps off @route, and returns their seconds. */
static double
take_tunnels (const DkRoutes *routes, const DkMap *map, DkRoute *route)
{
  g_autoptr (GArray) cells = routes->tunnels->len > 0 ? dk_route_cells (routes, route, map) : NULL;
  double seconds = 0;

  for (guint i = 0; cells != NULL && i + 1 < cells->len; i++) {
    const DkWay way =
        dk_way_unpack (dk_map_get (map, DK_LAYER_DIRECTION, g_array_index (cells, DkCell, i)));

    if (way.code == DK_WAY_TUNNEL) {
      seconds += way.seconds;
      route->length--;
      route->longest--;
    }
  }
  return seconds;
}

DkWalk
dk_route_walk (DkDocument *document, DkRoute route)
{
  const DkLevel *level = dk_document_get_level (document);
  const double underground = take_tunnels (dk_document_get_routes (document), level->map, &route);
  DkWalk walk = {G_MAXDOUBLE, 0};
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint w = 0; w < level->waves->len; w++) {
    const DkWave *wave = dk_waves_get (level->waves, w);

    for (guint i = 0; i < wave->spawns->len; i++) {
      const DkSpawn *spawn = dk_wave_spawn (wave, i);
      int kind = spawn->point == route.spawn && g_hash_table_add (seen, (gpointer) spawn->enemy)
                     ? dk_rules_find_enemy (level->rules, spawn->enemy)
                     : -1;

      if (kind >= 0)
        add_walker (&walk, &level->rules->enemies[kind], route);
    }
  }
  if (walk.fastest == G_MAXDOUBLE)
    add_walker (&walk, &level->rules->enemies[0], route);
  return (DkWalk){walk.fastest + underground, walk.slowest + underground};
}
