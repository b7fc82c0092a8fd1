/* Ids in the built-in tileset that code has to know. They never move. */
#pragma once

#define DK_TILESET_COLUMNS 25
#define DK_TILESET_ROWS 17

enum {
  DK_TILE_GRASS = 0,
  DK_TILE_ROAD = 3,
  DK_TILE_WATER = 8,
  DK_TILE_SNOW = 14,
  DK_TILE_DESERT = 350,
  DK_TILE_BEACH = 353,
  DK_TILE_LAWN = 360, /* and the darker 361 */
};
