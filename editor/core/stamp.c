#include "core/stamp.h"

#include "base/bounds.h"
#include "model/way.h"

#include <math.h>

/* Width, height, layers and tileset; the shape; each layer's numbers; and for each cell with a
 * packed way, since those mean nothing to another process: its code, shares, leap and seconds.
 * Saved stamps hold this, little-endian. */
#define STORED_TYPE "(iiutayaaia(i(dddd)(ii)d))"
#define WAY_TYPE "(i(dddd)(ii)d)"

static GVariant *
swap_if_needed (GVariant *stored)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (stored);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (held) : g_steal_pointer (&held);
}

DkStamp *
dk_stamp_new (int width, int height, DkLayers layers)
{
  DkStamp *stamp = g_new0 (DkStamp, 1);

  stamp->map = dk_map_new (width, height);
  stamp->shape = dk_area_new (dk_region_of_map (stamp->map), FALSE);
  stamp->layers = layers;
  return stamp;
}

void
dk_stamp_put (DkStamp *stamp, DkLayer layer, DkCell cell, gint32 value)
{
  dk_map_set (stamp->map, layer, cell, value);
  stamp->shape->cells[dk_map_index (stamp->map, cell)] = 1;
}

DkStamp *
dk_stamp_new_single (DkLayer layer, gint32 value)
{
  DkStamp *stamp = dk_stamp_new (1, 1, DK_LAYER_BIT (layer));

  dk_stamp_put (stamp, layer, (DkCell){0, 0}, value);
  return stamp;
}

static void
copy_cell (DkMap *map, DkCell to, const DkMap *source, DkCell from)
{
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    dk_map_set (map, layer, to, dk_map_get (source, layer, from));
}

DkStamp *
dk_stamp_capture (const DkMap *map, const DkArea *area, DkLayers layers)
{
  DkRegion bounds = area->bounds;
  DkStamp *stamp = dk_stamp_new (bounds.width, bounds.height, layers);

  memcpy (stamp->shape->cells, area->cells, (gsize) bounds.width * bounds.height);
  DK_REGION_FOREACH (cell, bounds)
    copy_cell (stamp->map, (DkCell){cell.x - bounds.x, cell.y - bounds.y}, map, cell);
  return stamp;
}

void
dk_stamp_free (DkStamp *stamp)
{
  dk_map_free (stamp->map);
  g_free (stamp->shape);
  g_free (stamp);
}

static DkCell
transform_cell (DkTransform transform, const DkMap *map, DkCell cell)
{
  int from_right = map->width - 1 - cell.x, from_bottom = map->height - 1 - cell.y;

  switch (transform) {
  case DK_FLIP_ACROSS:
    return (DkCell){from_right, cell.y};
  case DK_FLIP_DOWN:
    return (DkCell){cell.x, from_bottom};
  case DK_TURN_RIGHT:
    return (DkCell){from_bottom, cell.x};
  default:
    return (DkCell){cell.y, from_right};
  }
}

void
dk_stamp_transform (DkStamp *stamp, DkTransform transform)
{
  g_autoptr (DkMap) old = stamp->map;
  g_autoptr (DkArea) old_shape = stamp->shape;
  const DkCell origin = transform_cell (transform, old, (DkCell){0, 0});
  const DkCell right = transform_cell (transform, old, (DkCell){1, 0});
  const DkCell below = transform_cell (transform, old, (DkCell){0, 1});
  const DkCell across = {right.x - origin.x, right.y - origin.y},
               down = {below.x - origin.x, below.y - origin.y};
  gboolean turns = transform == DK_TURN_RIGHT || transform == DK_TURN_LEFT;

  stamp->map = dk_map_new (turns ? old->height : old->width, turns ? old->width : old->height);
  stamp->shape = dk_area_new (dk_region_of_map (stamp->map), FALSE);
  DK_REGION_FOREACH (from, old_shape->bounds) {
    DkCell to = transform_cell (transform, old, from);
    gint32 arrow = dk_map_get (old, DK_LAYER_DIRECTION, from);

    copy_cell (stamp->map, to, old, from);
    stamp->shape->cells[dk_map_index (stamp->map, to)] = dk_area_contains (old_shape, from);
    if (arrow > 0)
      dk_map_set (stamp->map, DK_LAYER_DIRECTION, to, dk_way_turn (arrow, across, down));
  }
}

gboolean
dk_stamp_is_foreign (const DkStamp *stamp, const DkLevel *level)
{
  return (stamp->layers & DK_TILE_LAYERS) != 0 && stamp->tileset != dk_level_tileset_id (level);
}

GBytes *
dk_stamp_to_bytes (const DkStamp *stamp)
{
  const DkMap *map = stamp->map;
  const gsize count = (gsize) map->width * map->height;
  GVariantBuilder layers = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aai"));
  GVariantBuilder ways = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" WAY_TYPE));

  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    g_variant_builder_add_value (&layers, g_variant_new_fixed_array (G_VARIANT_TYPE_INT32,
                                                                     map->layers[layer], count,
                                                                     sizeof (gint32)));
  for (gsize i = 0; i < count; i++) {
    if (map->layers[DK_LAYER_DIRECTION][i] < DK_WAY_PACKED)
      continue;

    const DkWay way = dk_way_unpack (map->layers[DK_LAYER_DIRECTION][i]);
    g_variant_builder_add (&ways, WAY_TYPE, way.code, way.shares[1], way.shares[2], way.shares[3],
                           way.shares[4], way.leap.x, way.leap.y, way.seconds);
  }
  g_autoptr (GVariant) stored = swap_if_needed (g_variant_new (
      "(iiut@ayaaia" WAY_TYPE ")", map->width, map->height, stamp->layers, stamp->tileset,
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, stamp->shape->cells, count, 1), &layers,
      &ways));
  return g_variant_get_data_as_bytes (stored);
}

static gboolean
is_sound (DkWay way)
{
  DK_FOR_DIRECTIONS (exit)
    if (!(way.shares[exit] >= 0 && way.shares[exit] <= DK_MAX_SHARE))
      return FALSE;
  return dk_way_is_known (way.code) && way.seconds >= 0 && isfinite (way.seconds) &&
         way.leap.x / (G_MAXINT / 2) == 0 && way.leap.y / (G_MAXINT / 2) == 0;
}

static gboolean
read_ways (DkMap *map, GVariantIter *ways)
{
  gint32 *values = dk_map_edit (map, DK_LAYER_DIRECTION);

  for (int i = 0; i < map->width * map->height; i++) {
    DkWay way = {0};

    if (values[i] < DK_WAY_PACKED)
      continue;
    if (!g_variant_iter_next (ways, WAY_TYPE, &way.code, &way.shares[1], &way.shares[2],
                              &way.shares[3], &way.shares[4], &way.leap.x, &way.leap.y,
                              &way.seconds) ||
        !is_sound (way))
      return FALSE;
    values[i] = dk_way_pack (way);
  }
  return !g_variant_iter_next (ways, "*", NULL);
}

static gboolean
read_cells (GVariant *list, gpointer cells, gsize count, gsize size)
{
  gsize found = 0;
  gconstpointer data = g_variant_get_fixed_array (list, &found, size);

  return found == count && memcpy (cells, data, count * size) != NULL;
}

DkStamp *
dk_stamp_from_bytes (GBytes *bytes)
{
  g_autoptr (GVariant) stored =
      swap_if_needed (g_variant_new_from_bytes (G_VARIANT_TYPE (STORED_TYPE), bytes, FALSE));
  g_autoptr (GVariant) shape = NULL, cells = NULL;
  g_autoptr (GVariantIter) ways = NULL;
  int width = 0, height = 0;
  DkLayers layers = 0;
  guint64 tileset = 0;

  g_variant_get (stored, "(iiut@ay@aaia" WAY_TYPE ")", &width, &height, &layers, &tileset, &shape,
                 &cells, &ways);
  if (MIN (width, height) < 1 || MAX (width, height) > DK_MAX_MAP_SIDE ||
      g_variant_n_children (cells) != DK_N_LAYERS)
    return NULL;

  const gsize count = (gsize) width * height;
  g_autoptr (DkStamp) stamp = dk_stamp_new (width, height, layers & DK_ALL_LAYERS);
  gboolean whole = read_cells (shape, stamp->shape->cells, count, 1);

  stamp->tileset = tileset;
  for (int layer = 0; whole && layer < DK_N_LAYERS; layer++) {
    g_autoptr (GVariant) numbers = g_variant_get_child_value (cells, layer);

    whole = read_cells (numbers, dk_map_edit (stamp->map, layer), count, sizeof (gint32));
  }
  return whole && read_ways (stamp->map, ways) ? g_steal_pointer (&stamp) : NULL;
}

DkCell
dk_map_resize_shift (const DkMap *map, int width, int height, DkCell anchor)
{
  return (DkCell){(width - map->width) * anchor.x / 2, (height - map->height) * anchor.y / 2};
}

DkMap *
dk_map_resize (const DkMap *map, int width, int height, DkCell anchor)
{
  DkMap *resized = dk_map_new (width, height);
  const DkCell shift = dk_map_resize_shift (map, width, height, anchor);
  const int dx = shift.x, dy = shift.y;
  DkRegion kept =
      dk_region_intersect ((DkRegion){dx, dy, map->width, map->height}, dk_region_of_map (resized));

  DK_REGION_FOREACH (cell, kept)
    copy_cell (resized, cell, map, (DkCell){cell.x - dx, cell.y - dy});
  return resized;
}
