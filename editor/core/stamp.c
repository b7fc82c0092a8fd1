#include "core/stamp.h"

#include "base/bounds.h"
#include "model/way.h"

#include <math.h>

/* The start of a stamp's bytes. The shape and each of the map's layers follow, and then a DkWay for
 * each cell with a packed one, since packed numbers mean nothing to another process. */
typedef struct {
  gint32 width, height;
  guint64 layers, tileset;
} Header;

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
  Header header = {stamp->map->width, stamp->map->height, stamp->layers, stamp->tileset};
  guint count = header.width * header.height;
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (guint8 *) &header, sizeof header);
  g_byte_array_append (bytes, stamp->shape->cells, count);
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    g_byte_array_append (bytes, (guint8 *) stamp->map->layers[layer], count * sizeof (gint32));
  for (guint i = 0; i < count; i++)
    if (stamp->map->layers[DK_LAYER_DIRECTION][i] >= DK_WAY_PACKED)
      g_byte_array_append (
          bytes, (guint8 *) (DkWay[]){dk_way_unpack (stamp->map->layers[DK_LAYER_DIRECTION][i])},
          sizeof (DkWay));
  return g_byte_array_free_to_bytes (bytes);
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

/* FALSE unless the @size bytes at @data are just the ways that @map needs. */
static gboolean
read_ways (DkMap *map, const guint8 *data, gsize size)
{
  gint32 *values = dk_map_edit (map, DK_LAYER_DIRECTION);
  DkWay way;

  for (int i = 0; i < map->width * map->height; i++) {
    if (values[i] < DK_WAY_PACKED)
      continue;
    if (size < sizeof way || !is_sound (*(DkWay *) memcpy (&way, data, sizeof way)))
      return FALSE;
    values[i] = dk_way_pack (way);
    data += sizeof way;
    size -= sizeof way;
  }
  return size == 0;
}

DkStamp *
dk_stamp_from_bytes (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Header header;

  if (size < sizeof header)
    return NULL;
  memcpy (&header, data, sizeof header);
  if (MIN (header.width, header.height) < 1 || MAX (header.width, header.height) > DK_MAX_MAP_SIDE)
    return NULL;
  gsize count = (gsize) header.width * header.height, layer_size = count * sizeof (gint32);
  const gsize fixed = sizeof header + count + DK_N_LAYERS * layer_size;
  if (size < fixed)
    return NULL;

  DkStamp *stamp = dk_stamp_new (header.width, header.height, header.layers & DK_ALL_LAYERS);
  stamp->tileset = header.tileset;
  memcpy (stamp->shape->cells, data + sizeof header, count);
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    memcpy (dk_map_edit (stamp->map, layer), data + sizeof header + count + layer * layer_size,
            layer_size);
  if (!read_ways (stamp->map, data + fixed, size - fixed))
    g_clear_pointer (&stamp, dk_stamp_free);
  return stamp;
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
