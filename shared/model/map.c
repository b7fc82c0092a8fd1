#include "model/map.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE (2 << 20)

static gsize
layer_bytes (const DkMap *map)
{
  return (gsize) map->width * map->height * sizeof (gint32);
}

/* All zero. A large layer gets pages of its own: huge ones take a fraction of the time to fill, and
 * the copies that come and go while a level is edited leave no holes in the heap. */
static gint32 *
layer_new (const DkMap *map)
{
  const gsize bytes = layer_bytes (map);

  if (bytes < HUGE_PAGE)
    return g_malloc0 (bytes);

  void *layer = mmap (NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (layer == MAP_FAILED)
    g_error ("No memory for a map of %dx%d cells", map->width, map->height);
#ifdef MADV_HUGEPAGE
  madvise (layer, bytes, MADV_HUGEPAGE);
#endif
  return layer;
}

static void
layer_free (const DkMap *map, gint32 *layer)
{
  if (layer_bytes (map) < HUGE_PAGE)
    g_free (layer);
  else
    munmap (layer, layer_bytes (map));
}

DkMap *
dk_map_new (int width, int height)
{
  DkMap *map = g_new0 (DkMap, 1);

  map->width = width;
  map->height = height;
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    map->layers[layer] = layer_new (map);
    if (dk_layer_blank (layer) == -1)
      memset (map->layers[layer], 0xff, layer_bytes (map));
  }
  return map;
}

DkMap *
dk_map_copy (const DkMap *map)
{
  DkMap *copy = g_memdup2 (map, sizeof *map);

  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    copy->layers[layer] = memcpy (layer_new (map), map->layers[layer], layer_bytes (map));
  return copy;
}

void
dk_map_free (DkMap *map)
{
  if (map == NULL)
    return;
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    layer_free (map, map->layers[layer]);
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

DkDirection
dk_direction_opposite (DkDirection direction)
{
  DkCell step = dk_cell_step ((DkCell){0, 0}, direction);

  return dk_direction_of (-step.x, -step.y);
}
