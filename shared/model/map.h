/* The map: a grid of cells, each with one number on every layer.
 * Numbers are kept as the file had them, odd ones too; `check` judges them. */
#pragma once

#include "model/region.h"

typedef enum {
  DK_LAYER_TERRAIN,    /* tile id; negative draws as 0 */
  DK_LAYER_DECORATION, /* tile id; negative is none */
  DK_LAYER_DIRECTION,  /* a DkDirection, or see way.h; negative is none */
  DK_LAYER_FLAG,       /* negative is none, DK_FLAG_HOME, or a spawn point's number */
  DK_LAYER_NO_BUILD,   /* 0 or a DK_BUILD_*; stored in config.json, not map.csv */
  DK_N_LAYERS,
} DkLayer;

/* The layers that map.csv holds. */
#define DK_N_FILE_LAYERS DK_LAYER_NO_BUILD

typedef enum {
  DK_DIRECTION_NONE,
  DK_DIRECTION_UP,
  DK_DIRECTION_DOWN,
  DK_DIRECTION_LEFT,
  DK_DIRECTION_RIGHT,
} DkDirection;

#define DK_BUILD_NEVER 1
#define DK_BUILD_PAD 2 /* a map that has any takes towers on these alone */

#define DK_FLAG_NONE (-1)
#define DK_FLAG_HOME 0

/* What the maps that share a layer know about it. Atomic. */
typedef struct {
  int users;
  int has_pads; /* -1 until it is asked after an edit */
} DkLayerNotes;

typedef struct {
  int width, height;
  /* Row by row. Copies share a layer until one of them edits it. */
  const gint32 *layers[DK_N_LAYERS];
  DkLayerNotes *notes[DK_N_LAYERS];
} DkMap;

/* Every cell starts with dk_layer_blank (). */
DkMap *dk_map_new (int width, int height);
/* Takes no time, and may go to another thread. */
DkMap *dk_map_copy (const DkMap *map);
void dk_map_free (DkMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMap, dk_map_free)

gboolean dk_map_equal (const DkMap *a, const DkMap *b);

gboolean dk_map_has_pads (const DkMap *map);

/* Gives @map a copy of @layer in place of the one that it shares. */
void dk_map_unshare (DkMap *map, DkLayer layer);

/* @layer, for writing until the map is next copied or asked for its pads. */
static inline gint32 *
dk_map_edit (DkMap *map, DkLayer layer)
{
  if (G_UNLIKELY (g_atomic_int_get (&map->notes[layer]->users) > 1))
    dk_map_unshare (map, layer);
  map->notes[layer]->has_pads = -1;
  return (gint32 *) map->layers[layer];
}

/* What an erased cell holds on @layer. */
static inline gint32
dk_layer_blank (DkLayer layer)
{
  return layer == DK_LAYER_DECORATION || layer == DK_LAYER_FLAG ? -1 : 0;
}

static inline gboolean
dk_map_contains (const DkMap *map, DkCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static inline DkRegion
dk_region_of_map (const DkMap *map)
{
  return (DkRegion){0, 0, map->width, map->height};
}

static inline int
dk_map_index (const DkMap *map, DkCell cell)
{
  return cell.y * map->width + cell.x;
}

static inline DkCell
dk_map_cell (const DkMap *map, int index)
{
  return (DkCell){index % map->width, index / map->width};
}

static inline gint32
dk_map_get (const DkMap *map, DkLayer layer, DkCell cell)
{
  return map->layers[layer][dk_map_index (map, cell)];
}

static inline void
dk_map_set (DkMap *map, DkLayer layer, DkCell cell, gint32 value)
{
  dk_map_edit (map, layer)[dk_map_index (map, cell)] = value;
}

static inline gboolean
dk_cell_equal (DkCell a, DkCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
dk_direction_is_arrow (gint32 direction)
{
  return direction >= DK_DIRECTION_UP && direction <= DK_DIRECTION_RIGHT;
}

/* The neighbour of @cell that @direction points at; @cell itself when it is no arrow. */
static inline DkCell
dk_cell_step (DkCell cell, gint32 direction)
{
  return (DkCell){cell.x + (direction == DK_DIRECTION_RIGHT) - (direction == DK_DIRECTION_LEFT),
                  cell.y + (direction == DK_DIRECTION_DOWN) - (direction == DK_DIRECTION_UP)};
}

/* The arrow closest to the vector (@dx, @dy); sideways on a tie, none for a zero vector. */
DkDirection dk_direction_of (int dx, int dy);
static inline DkDirection
dk_direction_opposite (DkDirection direction)
{
  return dk_direction_is_arrow (direction) ? ((direction - 1) ^ 1) + 1 : DK_DIRECTION_NONE;
}

/* The direction of the step from @from to its neighbour @to. */
static inline DkDirection
dk_direction_between (DkCell from, DkCell to)
{
  return dk_direction_of (to.x - from.x, to.y - from.y);
}
