/* Ids in the built-in tileset that code has to know. They never move. */
#pragma once

#include <glib.h>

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

/* Whether the decoration @tile is a tree, a rock or a building. */
static inline gboolean
dk_tile_is_obstacle (int tile)
{
  static const int ranges[][2] = {{28, 31},   {53, 56},   {75, 178},  {191, 193}, {206, 209},
                                  {212, 213}, {215, 216}, {230, 232}, {250, 252}, {254, 256},
                                  {275, 277}, {279, 281}, {300, 302}, {304, 306}, {325, 327},
                                  {329, 331}, {395, 396}, {400, 401}, {413, 414}};

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (tile >= ranges[i][0] && tile <= ranges[i][1])
      return TRUE;
  return FALSE;
}
