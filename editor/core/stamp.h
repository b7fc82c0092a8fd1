/* A stamp: a piece of map to paint with. It is what the palette picks, what the picker captures
 * and what the clipboard holds. */
#pragma once

#include "core/area.h"
#include "model/level.h"

/* A set of layers. */
typedef guint DkLayers;

#define DK_LAYER_BIT(layer) (1U << (layer))
#define DK_ALL_LAYERS (DK_LAYER_BIT (DK_N_LAYERS) - 1)
#define DK_TILE_LAYERS (DK_LAYER_BIT (DK_LAYER_TERRAIN) | DK_LAYER_BIT (DK_LAYER_DECORATION))

/* One of the terrains, from 1, of one of the level's terrain sets. */
typedef struct {
  int set, terrain;
} DkTerrainPen;

typedef struct {
  DkMap *map;
  DkArea *shape;    /* the cells of `map` that count; its bounds are the map's */
  DkLayers layers;  /* the layers that count */
  guint64 tileset;  /* of a copy: the dk_level_tileset_id () of its level */
  DkTerrainPen pen; /* with a terrain, its one tile only stands for that */
} DkStamp;

typedef enum {
  DK_FLIP_ACROSS, /* left and right change places */
  DK_FLIP_DOWN,
  DK_TURN_RIGHT,
  DK_TURN_LEFT,
} DkTransform;

/* A stamp in which no cell counts until it is put. */
DkStamp *dk_stamp_new (int width, int height, DkLayers layers);
void dk_stamp_put (DkStamp *stamp, DkLayer layer, DkCell cell, gint32 value);
DkStamp *dk_stamp_new_single (DkLayer layer, gint32 value);
/* @area has to lie on @map. */
DkStamp *dk_stamp_capture (const DkMap *map, const DkArea *area, DkLayers layers);
void dk_stamp_free (DkStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkStamp, dk_stamp_free)

/* Moves the cells and turns the arrows. The pictures of tiles stay upright. */
void dk_stamp_transform (DkStamp *stamp, DkTransform transform);

/* Whether @stamp has tiles, and is a copy from a level whose tileset is not @level's. */
gboolean dk_stamp_is_foreign (const DkStamp *stamp, const DkLevel *level);

/* For the clipboard and for saved stamps. Reading gives NULL for anything but a whole stamp. */
GBytes *dk_stamp_to_bytes (const DkStamp *stamp);
DkStamp *dk_stamp_from_bytes (GBytes *bytes);

/* A copy of @map with another size. @anchor says which part stays in place: each of its
 * coordinates is 0 for the start, 1 for the middle or 2 for the end. */
DkMap *dk_map_resize (const DkMap *map, int width, int height, DkCell anchor);
/* How far that moves the cells. */
DkCell dk_map_resize_shift (const DkMap *map, int width, int height, DkCell anchor);
