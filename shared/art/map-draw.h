/* Drawing a map's terrain and decoration, the same in editor, game and command line.
 * With the built-in tileset a cell's edges depend on its eight neighbours, so after a change
 * redraw one cell further. Sizes are in device pixels a tile, from 1 up. */
#pragma once

#include "art/tileset.h"

/* Water repeats after this many phases. */
#define DK_WATER_PHASES 4

typedef struct {
  int tile_size;
  gboolean hide_terrain, hide_decoration;
  int phase;
} DkMapStyle;

/* A new image surface with the cells of @region; transparent where that is off the map. */
cairo_surface_t *dk_map_draw (const DkMap *map, DkTileset *tileset, DkRegion region,
                              DkMapStyle style);

/* Whether @cell looks different from phase to phase. */
gboolean dk_map_cell_moves (const DkMap *map, DkTileset *tileset, DkCell cell);

/* The whole map with its crystals and portals, as large as fits @width by @height. */
cairo_surface_t *dk_map_draw_thumbnail (const DkLevel *level, DkTileset *tileset, int width,
                                        int height);

/* The colour of a spawn point and its route, as 0xRRGGBB. */
guint32 dk_spawn_colour (int spawn);

/* Writes the map as a PNG, with the @routes (an array of arrays of DkCell, each starting on its
 * spawn point) drawn over it unless that is NULL. Refuses a picture too large to open. */
gboolean dk_map_write_png (const DkLevel *level, int tile_size, const GPtrArray *routes,
                           const char *path, GError **error);
