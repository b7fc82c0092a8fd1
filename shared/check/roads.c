#include "check/roads.h"

#include "base/error.h"
#include "check/routes.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_road (const DkLevel *level, DkCell cell)
{
  const DkMap *map = level->map;

  return dk_map_get (map, DK_LAYER_FLAG, cell) >= 0 ||
         dk_way_is_known (dk_map_get_code (map, cell)) ||
         dk_tiles_contain (level->rules->level.road_terrain,
                           MAX (0, dk_map_get (map, DK_LAYER_TERRAIN, cell)));
}

/* Points every road cell of @routed that can reach a home toward the nearest one. */
static void
flood (const DkLevel *level, const GArray *homes, DkMap *routed)
{
  g_autoptr (GArray) queue = g_array_copy ((GArray *) homes);

  for (guint i = 0; i < queue->len; i++)
    for (DkDirection way = DK_DIRECTION_UP; way <= DK_DIRECTION_RIGHT; way++) {
      DkCell cell = dk_cell_step (g_array_index (queue, DkCell, i), way);

      if (!dk_map_contains (routed, cell) || dk_map_get (routed, DK_LAYER_DIRECTION, cell) != 0 ||
          dk_map_get (routed, DK_LAYER_FLAG, cell) == DK_FLAG_HOME || !is_road (level, cell))
        continue;
      dk_map_set (routed, DK_LAYER_DIRECTION, cell, dk_direction_opposite (way));
      g_array_append_val (queue, cell);
    }
}

static gboolean
all_reach_home (const DkRoutes *routes, GError **error)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  int stuck = 0;

  for (guint i = 0; i < routes->routes->len; i++)
    if (dk_routes_get (routes, i)->end != DK_ROUTE_REACHES_HOME)
      g_string_append_printf (numbers, stuck++ > 0 ? ", %d" : "%d",
                              dk_routes_get (routes, i)->spawn);
  if (stuck > 0)
    g_set_error (error, DK_ERROR, DK_ERROR_UNPLAYABLE,
                 ngettext ("No road leads home from spawn point %s, so nothing was changed.",
                           "No road leads home from spawn points %s, so nothing was changed.",
                           stuck),
                 numbers->str);
  return stuck == 0;
}

DkMap *
dk_roads_route (const DkLevel *level, GError **error)
{
  g_autoptr (DkRoutes) before = dk_routes_trace (level->map, level->rules);
  g_autoptr (DkMap) routed = dk_map_copy (level->map);
  const gint32 *old_arrows = level->map->layers[DK_LAYER_DIRECTION];
  gint32 *arrows = dk_map_edit (routed, DK_LAYER_DIRECTION);
  int count = routed->width * routed->height;

  if (before->homes->len == 0 || before->routes->len == 0) {
    g_set_error_literal (
        error, DK_ERROR, DK_ERROR_UNPLAYABLE,
        _ ("Routes need a crystal and a spawn point. Place both on the road first."));
    return NULL;
  }
  for (int i = 0; i < count; i++)
    if (old_arrows[i] > DK_DIRECTION_RIGHT && dk_way_is_known (dk_way_code (old_arrows[i]))) {
      g_set_error_literal (error, DK_ERROR, DK_ERROR_UNPLAYABLE,
                           _ ("Plain arrows would replace this map’s crossings, forks, tunnels or "
                              "open ground, so nothing was changed."));
      return NULL;
    }
  memset (arrows, 0, count * sizeof *arrows);
  flood (level, before->homes, routed);

  g_autoptr (DkRoutes) after = dk_routes_trace (routed, level->rules);
  if (!all_reach_home (after, error))
    return NULL;
  /* Off the routes a cell gets no arrow, in the spelling of "none" that it had. */
  for (int i = 0; i < count; i++)
    if (after->visits[i] == 0 || arrows[i] == DK_DIRECTION_NONE)
      arrows[i] = MIN (old_arrows[i], DK_DIRECTION_NONE);
  return g_steal_pointer (&routed);
}
