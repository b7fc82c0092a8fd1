/* The generator: a whole level from a seed, with winding routes, scenery and tuned waves. */
#pragma once

#include "base/job.h"
#include "model/level.h"
#include "model/plan.h"

typedef enum {
  DK_SCENERY_PARK,
  DK_SCENERY_DESERT,
  DK_SCENERY_BEACH,
  DK_SCENERY_SNOW,
} DkScenery;

/* Keys and labels, indexed by DkScenery. Ends with a NULL key. */
extern const DkChoice dk_sceneries[];

/* What a level's roads have besides bends. */
typedef enum {
  DK_ROADS_PLAIN,
  DK_ROADS_CROSSING,
  DK_ROADS_FORK,
  DK_ROADS_TUNNEL,
  DK_ROADS_MAZE,
  DK_ROADS_PADS,
} DkRoads;

extern const DkChoice dk_road_kinds[];

#define DK_GENERATE_MIN_SIDE 10
#define DK_GENERATE_MAX_SIDE 128
#define DK_GENERATE_MAX_SPAWNS 6

typedef struct {
  guint32 seed;
  int width, height, spawns;
  DkScenery scenery;
  DkDifficulty difficulty;
  DkRoads roads;
  DkEngine engine;
} DkGenerateOptions;

#define DK_GENERATE_OPTIONS_DEFAULT                                                                \
  ((DkGenerateOptions){1, 28, 15, 2, DK_SCENERY_PARK, DK_DIFFICULTY_NORMAL})

/* The solver wins the result with its defaults, building nothing loses it, and a hard one beats
 * the advisor alone. */
DkLevel *dk_generate (DkGenerateOptions options, const DkJob *job, GError **error);
