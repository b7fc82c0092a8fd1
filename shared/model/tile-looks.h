/* What a level's rules say about its tileset's pictures: where they lie in the image, which move,
 * and which fit together. */
#pragma once

#include "model/abilities.h"
#include "model/region.h"

/* A DK_VALUE_TILES value, unpacked: a map's every cell is looked up in these, and each read of a
 * GVariant takes a lock. */
typedef struct {
  const gint32 *ids;
  gsize count;
} DkTiles;

/* Borrows from @list. */
static inline DkTiles
dk_tiles_in (GVariant *list)
{
  DkTiles tiles;

  tiles.ids = g_variant_get_fixed_array (list, &tiles.count, sizeof (gint32));
  return tiles;
}

/* A floating copy. */
static inline GVariant *
dk_tiles_to_list (DkTiles tiles)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, tiles.ids, tiles.count, sizeof (gint32));
}

static inline gboolean
dk_tiles_contain (DkTiles tiles, int tile)
{
  return dk_ints_contain (tiles.ids, tiles.count, tile);
}

/* Where the tiles lie in an image. All in pixels, but for the last two. */
typedef struct {
  int size, margin, spacing;
  int columns, count;
} DkSheetGrid;

DkSheetGrid dk_sheet_grid_fit (int width, int height, int size, int margin, int spacing);

static inline DkRegion
dk_sheet_grid_square (DkSheetGrid grid, int tile)
{
  const int step = grid.size + grid.spacing;

  return (DkRegion){grid.margin + tile % grid.columns * step,
                    grid.margin + tile / grid.columns * step, grid.size, grid.size};
}

typedef struct {
  int tile;
  DkTiles frames;
  GVariant *seconds; /* the last holds for the frames that remain */
} DkAnimation;

#define DK_FRAME_SECONDS 0.2

double dk_animation_frame_seconds (const DkAnimation *animation, gsize frame);

/* The tile that @animation shows after @seconds. */
int dk_animation_frame (const DkAnimation *animation, double seconds);

/* The one of @animations that is for @tile, or NULL. */
const DkAnimation *dk_animations_find (DkRecords animations, int tile);

typedef enum {
  DK_TERRAIN_CORNER,
  DK_TERRAIN_EDGE,
  DK_TERRAIN_MIXED,
} DkTerrainType;

/* A tile has a mark on each edge and corner, clockwise from the top, so that corners are odd. A
 * mark is one of its set's terrains, from 1, or 0 for none. */
#define DK_N_MARKS 8
#define DK_MAX_TERRAINS 254

typedef struct {
  guint8 at[DK_N_MARKS];
} DkTerrainMarks;

/* From a tile's middle toward each mark. */
extern const DkCell dk_mark_steps[DK_N_MARKS];

typedef struct {
  const char *name, *colour; /* as "#rrggbb" */
} DkTerrainKind;

/* For the terrain at @index of a set, until someone chooses one. */
const char *dk_terrain_usual_colour (guint index);

typedef struct {
  int tile;
  GVariant *marks;
  double weight;
} DkTerrainTile;

typedef struct {
  const char *name;
  DkTerrainType type;
  DkRecords terrains, tiles; /* of DkTerrainKind, and of DkTerrainTile */
} DkTerrainSet;

static inline gboolean
dk_terrain_type_has_mark (DkTerrainType type, int mark)
{
  return type == DK_TERRAIN_MIXED || (type == DK_TERRAIN_CORNER) == (mark % 2 == 1);
}

/* Without the marks that @set has no use for, or no terrain for. */
DkTerrainMarks dk_terrain_tile_marks (const DkTerrainSet *set, const DkTerrainTile *tile);

/* The entry of @set for @tile, or NULL. */
const DkTerrainTile *dk_terrain_set_find (const DkTerrainSet *set, int tile);

/* The tile that shows most of @terrain, or -1 if none has it. */
int dk_terrain_set_sample (const DkTerrainSet *set, int terrain);

/* The record of a tile in a set. Floating. */
GVariant *dk_terrain_tile_record (int tile, DkTerrainMarks marks, double weight);

extern const DkChoice dk_terrain_types[];
extern const DkProperty dk_animation_fields[], dk_terrain_set_fields[];
