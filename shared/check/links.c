#include "check/links.h"

gboolean
dk_tunnel_find_end (const DkMap *map, DkCell mouth, DkCell *far)
{
  const DkCell leap = dk_way_unpack (dk_map_get (map, DK_LAYER_DIRECTION, mouth)).leap;

  *far = (DkCell){mouth.x + leap.x, mouth.y + leap.y};
  return !dk_cell_equal (*far, mouth) && dk_map_contains (map, *far);
}

static DkExits
exits_on_map (const DkMap *map, DkCell cell)
{
  return (cell.y > 0) * DK_EXIT (DK_DIRECTION_UP) |
         (cell.y + 1 < map->height) * DK_EXIT (DK_DIRECTION_DOWN) |
         (cell.x > 0) * DK_EXIT (DK_DIRECTION_LEFT) |
         (cell.x + 1 < map->width) * DK_EXIT (DK_DIRECTION_RIGHT);
}

static guint8
link_tunnel (DkLinks *links, const DkMap *map, DkCell mouth)
{
  const int index = dk_map_index (map, mouth);
  DkCell cell;

  if (!dk_tunnel_find_end (map, mouth, &cell))
    return DK_LINK_ROAD;

  gpointer far = GINT_TO_POINTER (dk_map_index (map, cell));
  if (!g_hash_table_contains (links->mouths_of, far))
    g_hash_table_insert (links->mouths_of, far, g_array_new (FALSE, FALSE, sizeof (int)));
  g_array_append_val (g_hash_table_lookup (links->mouths_of, far), index);
  g_hash_table_insert (links->far_of, GINT_TO_POINTER (index),
                       GINT_TO_POINTER (GPOINTER_TO_INT (far) + 1));
  links->cells[GPOINTER_TO_INT (far)] |= DK_LINK_FAR;
  return DK_LINK_TUNNEL;
}

static void
unlink_tunnel (DkLinks *links, int index)
{
  GArray *mouths =
      g_hash_table_lookup (links->mouths_of, GINT_TO_POINTER (dk_links_far (links, index)));

  for (guint i = mouths->len; i-- > 0;)
    if (g_array_index (mouths, int, i) == index)
      g_array_remove_index (mouths, i);
}

gint32
dk_way_at_widest (const DkMap *map, const DkRules *rules, DkCell cell)
{
  const gint32 value = dk_map_get (map, DK_LAYER_DIRECTION, cell);

  return rules != NULL && rules->level.events.count > 0 && value >= DK_WAY_PACKED
             ? dk_way_pack (dk_events_widen (rules->level.events, cell, value))
             : value;
}

static guint8
link_cell (DkLinks *links, const DkMap *map, const DkRules *rules, DkCell cell)
{
  const gint32 value = dk_map_get (map, DK_LAYER_DIRECTION, cell), code = dk_way_code (value);

  if (dk_map_get (map, DK_LAYER_FLAG, cell) == DK_FLAG_HOME)
    return DK_LINK_HOME;
  if (code <= DK_DIRECTION_NONE)
    return DK_LINK_ROAD;
  if (code == DK_WAY_TUNNEL)
    return link_tunnel (links, map, cell);
  if (code == DK_WAY_CROSSING)
    return DK_LINK_CROSSING | exits_on_map (map, cell);
  if (code == DK_WAY_OPEN)
    return dk_cell_is_obstructed (map, rules, cell) ? DK_LINK_ROAD
                                                    : DK_LINK_OPEN | exits_on_map (map, cell);

  const DkExits exits =
      value == code ? dk_way_exits (code) : dk_way_open_exits (dk_way_at_widest (map, rules, cell));
  return (exits & ~exits_on_map (map, cell)) == 0 ? exits : DK_LINK_ROAD;
}

void
dk_links_update (DkLinks *links, const DkMap *map, const DkRules *rules, DkRegion region)
{
  DK_REGION_FOREACH (cell, region) {
    const int index = dk_map_index (map, cell);

    if (dk_links_kind (links, index) == DK_LINK_TUNNEL)
      unlink_tunnel (links, index);

    const guint8 link = link_cell (links, map, rules, cell);
    links->cells[index] = (links->cells[index] & DK_LINK_FAR) | link;
  }
}

DkLinks *
dk_links_new (const DkMap *map, const DkRules *rules)
{
  DkLinks *links = g_new (DkLinks, 1);

  *links = (DkLinks){
      .width = map->width,
      .height = map->height,
      .strides = {0, -map->width, map->width, -1, 1},
      .cells = g_new0 (guint8, map->width * map->height),
      .far_of = g_hash_table_new (NULL, NULL),
      .mouths_of = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
  };
  dk_links_update (links, map, rules, dk_region_of_map (map));
  return links;
}

void
dk_links_free (DkLinks *links)
{
  if (links == NULL)
    return;
  g_free (links->cells);
  g_hash_table_unref (links->far_of);
  g_hash_table_unref (links->mouths_of);
  g_free (links);
}
