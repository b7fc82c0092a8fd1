/* Land: a map while it is being made, and the steps that make it. Private to this folder.
 * Every step is linear in the map's size and uses whole numbers only, so a seed gives the same
 * map everywhere. */
#pragma once

#include "base/random.h"
#include "make/theme.h"
#include "model/way.h"

typedef struct {
  DkMap *map;
  const DkTheme *theme;
  DkRandom random;
  guint32 seed;
  DkCell home;
  int dry_height; /* the rows below it are kept for the sea */
  guint8 *gaps;   /* for each cell, king's moves to the nearest road */
  guint8 *taken;  /* for each cell, whether a step has settled its look */
} DkLand;

/* A decorated level with @spawns winding routes and no waves. NULL if there is no room for its
 * kind of @roads; there always is for plain ones. */
DkLevel *dk_land_make (guint32 seed, int width, int height, int spawns, DkScenery scenery,
                       DkRoads roads);

/* The same around the roads of @sketch, its rows: ^ v < > are arrows, + a crossing, F a fork, o
 * open ground, U a tunnel's mouth and E its far end, P a pad, H home and a digit a spawn point.
 * Those and E lead right. */
DkLevel *dk_land_make_sketched (guint32 seed, const char *const *sketch, DkScenery scenery);

/* Takes @map. The level knows that water takes no towers and that flowers do. */
DkLevel *dk_land_level_new (DkMap *map);

/* The steps, in their order. */
void dk_land_lay_roads (DkLand *land, int spawns);
/* FALSE if there is no room. */
gboolean dk_land_add_ways (DkLand *land, DkRoads roads);
void dk_land_build_keep (DkLand *land);
void dk_land_add_water (DkLand *land);
void dk_land_decorate (DkLand *land);

/* Makes @cell road that leads on by @way, or open ground. */
void dk_land_pave (DkLand *land, DkCell cell, gint32 way);
void dk_land_add_pad (DkLand *land, DkCell cell);

/* Smooth noise from 0 to 255, with swells about @size cells long. Each @size is a field apart. */
int dk_land_noise (const DkLand *land, DkCell cell, int size);

/* Turns @distances, in which 0 marks the sources, into king's moves to the nearest source. */
void dk_land_spread (const DkLand *land, guint8 *distances);

gboolean dk_land_is_free (const DkLand *land, DkCell cell);

/* Takes @cell, if it is free, for one of @decorations. */
gboolean dk_land_put (DkLand *land, DkCell cell, const DkPalette *decorations);

static inline int
dk_land_gap (const DkLand *land, DkCell cell)
{
  return land->gaps[dk_map_index (land->map, cell)];
}

static inline int
dk_land_count_cells (const DkLand *land)
{
  return land->map->width * land->map->height;
}

static inline gboolean
dk_land_chance (DkLand *land, int percent)
{
  return dk_random_below (&land->random, 100) < percent;
}

static inline int
dk_land_pick (DkLand *land, const DkPalette *palette)
{
  return dk_palette_pick (palette, dk_random_next (&land->random));
}

/* Gives a newly made @level classic rules, and takes out the keys that those ignore. Fails if its
 * map is too large for that game's window. */
gboolean dk_land_make_classic (DkLevel *level, GError **error);
