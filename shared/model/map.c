#include "model/map.h"

#include <stdlib.h>
#include <string.h>

static gsize
layer_bytes (const DkMap *map)
{
  return (gsize) map->width * map->height * sizeof (gint32);
}

static void
set_layer (DkMap *map, DkLayer layer, gint32 *cells)
{
  map->layers[layer] = cells;
  map->notes[layer] = g_memdup2 (&(DkLayerNotes){1, -1}, sizeof (DkLayerNotes));
}

static void
drop_layer (const DkMap *map, DkLayer layer)
{
  if (!g_atomic_int_dec_and_test (&map->notes[layer]->users))
    return;
  g_free ((gpointer) map->layers[layer]);
  g_free (map->notes[layer]);
}

DkMap *
dk_map_new (int width, int height)
{
  DkMap *map = g_new0 (DkMap, 1);

  map->width = width;
  map->height = height;
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    set_layer (map, layer, g_malloc0 (layer_bytes (map)));
    if (dk_layer_blank (layer) == -1)
      memset (dk_map_edit (map, layer), 0xff, layer_bytes (map));
  }
  return map;
}

DkMap *
dk_map_copy (const DkMap *map)
{
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    g_atomic_int_inc (&map->notes[layer]->users);
  return g_memdup2 (map, sizeof *map);
}

void
dk_map_unshare (DkMap *map, DkLayer layer)
{
  const DkMap shared = *map;

  set_layer (map, layer, g_memdup2 (shared.layers[layer], layer_bytes (map)));
  drop_layer (&shared, layer);
}

void
dk_map_free (DkMap *map)
{
  if (map == NULL)
    return;
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    drop_layer (map, layer);
  g_free (map);
}

gboolean
dk_map_equal (const DkMap *a, const DkMap *b)
{
  if (a->width != b->width || a->height != b->height)
    return FALSE;
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    if (memcmp (a->layers[layer], b->layers[layer], layer_bytes (a)) != 0)
      return FALSE;
  return TRUE;
}

DkDirection
dk_direction_of (int dx, int dy)
{
  if (dx == 0 && dy == 0)
    return DK_DIRECTION_NONE;
  if (abs (dx) >= abs (dy))
    return dx < 0 ? DK_DIRECTION_LEFT : DK_DIRECTION_RIGHT;
  return dy < 0 ? DK_DIRECTION_UP : DK_DIRECTION_DOWN;
}

gboolean
dk_map_has_pads (const DkMap *map)
{
  int *known = &map->notes[DK_LAYER_NO_BUILD]->has_pads;

  if (g_atomic_int_get (known) < 0) {
    const gint32 *cells = map->layers[DK_LAYER_NO_BUILD];
    gint32 all = 0;

    for (int i = map->width * map->height; i-- > 0;)
      all |= cells[i];
    g_atomic_int_set (known, (all & DK_BUILD_PAD) != 0);
  }
  return g_atomic_int_get (known);
}
