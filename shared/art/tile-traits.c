#include "art/tile-traits.h"

#include "model/tiles.h"

#define N_TILES (DK_TILESET_COLUMNS * DK_TILESET_ROWS)
#define EARTH 0xa5754a

const DkGround dk_grounds[] = {
    {364, DK_FAMILY_LIQUID, 0xffd45a},
    {10, DK_FAMILY_LIQUID, 0xffffff},
    {11, DK_FAMILY_LIQUID, 0xffffff},
    {9, DK_FAMILY_LIQUID, 0xffffff},
    {8, DK_FAMILY_LIQUID, 0xffffff},
    {7, DK_FAMILY_LIQUID, 0xffffff},
    {12, DK_FAMILY_LIQUID, 0xffffff},
    {13, DK_FAMILY_LIQUID, 0xffffff},
    {362, DK_FAMILY_PAVED, 0x6e472c, 0x6e472c},
    {15, DK_FAMILY_PAVED, 0x777481, 0x777481},
    {363, DK_FAMILY_PAVED, 0xa39ca3, 0x958e98},
    {361, DK_FAMILY_PAVED, 0x5fa348, EARTH},
    {360, DK_FAMILY_PAVED, 0x6fb24e, EARTH},
    {6, DK_FAMILY_ROAD, 0xc09c66},
    {5, DK_FAMILY_ROAD, 0xd6aa60},
    {3, DK_FAMILY_ROAD, 0xcb9c5a},
    {353, DK_FAMILY_SAND, 0xead5a4},
    {350, DK_FAMILY_SAND, 0xb46535, 0x9a5632},
    {359, DK_FAMILY_ASH, 0x413b4c, 0x373143, 0.03F},
    {2, DK_FAMILY_GRASS, 0x519544, EARTH, 0.045F},
    {16, DK_FAMILY_GRASS, 0x3f9265, EARTH, 0.045F},
    {0, DK_FAMILY_GRASS, 0x62a848, EARTH, 0.045F},
    {17, DK_FAMILY_GRASS, 0x5cb374, EARTH, 0.045F},
    {358, DK_FAMILY_BLIGHT, 0x452e69, 0x3a2a52, 0.045F},
    {14, DK_FAMILY_SNOW, 0xbdd3ee, 0x9cc2e6, 0.025F},
};

/* Runs of tiles, each with the tile of its ground. */
static const struct {
  int first, last, ground;
  DkDetail detail;
  int density;
} ground_runs[] = {
    {0, 0, 0, DK_DETAIL_LIGHT_GRASS, 70},    {25, 25, 0, DK_DETAIL_LIGHT_GRASS, 95},
    {26, 27, 0, DK_DETAIL_LIGHT_TUFTS, 170}, {2, 2, 2, DK_DETAIL_DARK_GRASS, 70},
    {50, 50, 2, DK_DETAIL_DARK_GRASS, 95},   {51, 52, 2, DK_DETAIL_DARK_TUFTS, 170},
    {16, 16, 16, DK_DETAIL_DARK_GRASS, 70},  {17, 17, 17, DK_DETAIL_LIGHT_GRASS, 70},
    {3, 4, 3, DK_DETAIL_ROAD, 80},           {5, 5, 5, DK_DETAIL_ROAD, 45},
    {6, 6, 6, DK_DETAIL_ROAD, 35},           {350, 352, 350, DK_DETAIL_DESERT, 60},
    {353, 355, 353, DK_DETAIL_BEACH, 50},    {14, 14, 14, DK_DETAIL_SNOW, 55},
    {356, 357, 14, DK_DETAIL_DRIFTS, 120},   {358, 358, 358, DK_DETAIL_BLIGHT, 75},
    {359, 359, 359, DK_DETAIL_ASH, 70},      {1, 1, 9, DK_DETAIL_RIPPLES, 45},
    {364, 364, 364, DK_DETAIL_BUBBLES, 90},
};

static const struct {
  int first, last;
  DkHabit habit;
} habit_runs[] = {
    {32, 32, DK_HABIT_BRIDGE_ACROSS},  {57, 57, DK_HABIT_BRIDGE_ACROSS},
    {34, 34, DK_HABIT_BRIDGE_UPRIGHT}, {58, 58, DK_HABIT_BRIDGE_UPRIGHT},
    {200, 205, DK_HABIT_STREWN},       {206, 209, DK_HABIT_TREE},
    {210, 214, DK_HABIT_STREWN},       {215, 216, DK_HABIT_TREE},
    {225, 229, DK_HABIT_STREWN},       {230, 232, DK_HABIT_TREE},
    {250, 253, DK_HABIT_STREWN},       {254, 256, DK_HABIT_TREE},
    {275, 278, DK_HABIT_STREWN},       {279, 281, DK_HABIT_TREE},
    {300, 303, DK_HABIT_STREWN},       {304, 306, DK_HABIT_TREE},
    {325, 328, DK_HABIT_STREWN},       {329, 331, DK_HABIT_TREE},
    {375, 380, DK_HABIT_STREWN},       {395, 396, DK_HABIT_TREE},
    {398, 401, DK_HABIT_STREWN},       {407, 408, DK_HABIT_STREWN},
};

static int
find_ground (int tile)
{
  int ground = 0;

  while (dk_grounds[ground].tile != tile)
    ground++;
  return ground;
}

static void
fill_table (DkTileTraits *table)
{
  for (int tile = 0; tile <= N_TILES; tile++)
    table[tile].ground = find_ground (DK_TILE_GRASS);
  for (int i = 0; i < DK_N_GROUNDS; i++)
    table[dk_grounds[i].tile] = (DkTileTraits){DK_HABIT_GROUND, i, DK_DETAIL_RIPPLES,
                                               dk_grounds[i].family == DK_FAMILY_LIQUID ? 45 : 0};
  for (gsize i = 0; i < G_N_ELEMENTS (ground_runs); i++)
    for (int tile = ground_runs[i].first; tile <= ground_runs[i].last; tile++)
      table[tile] = (DkTileTraits){DK_HABIT_GROUND, find_ground (ground_runs[i].ground),
                                   ground_runs[i].detail, ground_runs[i].density};
  for (gsize i = 0; i < G_N_ELEMENTS (habit_runs); i++)
    for (int tile = habit_runs[i].first; tile <= habit_runs[i].last; tile++)
      table[tile].habit = habit_runs[i].habit;
}

DkTileTraits
dk_tile_traits (int tile)
{
  static DkTileTraits table[N_TILES + 1]; /* the last is for unknown ids */
  static gsize filled;

  if (g_once_init_enter (&filled)) {
    fill_table (table);
    g_once_init_leave (&filled, 1);
  }
  return table[CLAMP (tile, 0, N_TILES)];
}
