/* Drawing a map's terrain, decoration and ways, the same in editor, game and command line.
 * With the built-in tileset a cell's edges depend on its eight neighbours, so after a change
 * redraw one cell further. Sizes are in device pixels a tile, from 1 up. */
#pragma once

#include "art/tileset.h"
#include "check/routes.h"

/* Water repeats after this many phases. */
#define DK_WATER_PHASES 4

typedef struct {
  int tile_size;
  gboolean hide_terrain, hide_decoration;
  int phase;
  gboolean hide_ways, hide_pads;
  const GArray *tunnels; /* of DkTunnel, whose far ends it draws; may be NULL */
  DkRecords animations;  /* of DkAnimation */
  double seconds;        /* that they have run */
} DkMapStyle;

/* A new image surface with the cells of @region; transparent where that is off the map. */
cairo_surface_t *dk_map_draw (const DkMap *map, DkTileset *tileset, DkRegion region,
                              DkMapStyle style);

/* Whether @cell looks different from phase to phase. */
gboolean dk_map_cell_moves (const DkMap *map, DkTileset *tileset, DkCell cell);

/* Those of @animations that show in @region, in an array that borrows them. */
GPtrArray *dk_map_find_animations (const DkMap *map, DkRegion region, DkRecords animations);

/* A number that changes when one of those does. */
guint64 dk_animations_digest (const GPtrArray *animations, double seconds);

/* The whole map with its crystals and portals, as large as fits @width by @height. */
cairo_surface_t *dk_map_draw_thumbnail (const DkLevel *level, DkTileset *tileset, int width,
                                        int height);

/* The colour of a spawn point and its route, as 0xRRGGBB. */
guint32 dk_spawn_colour (int spawn);

/* The map as a PNG, with its @routes drawn over it unless they are NULL. Refuses a picture too
 * large to open. */
GBytes *dk_map_to_png (const DkLevel *level, int tile_size, const DkRoutes *routes, GError **error);
