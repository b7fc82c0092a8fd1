/* The levels that the auto-players are tested on. */
#pragma once

#include "support/sketch.h"

#define SLIMES "Slim+2 Slim@2+1 Slim+1 Slim@2+1 Slim+1 KingSlim@2+1"
#define MIXED "Skeleton+2 KingSlim@2+1 Slim+1 Goblin@2+2 KingSlim+1 Slim+1 GoblinPriest@2+1"

/* Two routes that merge, with five waves of health @scale. */
static inline DkLevel *
bends_level (double scale, const char *config)
{
  DkLevel *level = dk_sketch_level (
      "1>>>>v......\n"
      ".....v..T...\n"
      "..v<<<..>>v.\n"
      "..v.....^.v.\n"
      "2>>>>>>>^.v.\n"
      "..........H.",
      SLIMES "|" SLIMES "|" MIXED "|" SLIMES " " SLIMES "|" MIXED " " MIXED, config);

  for (guint w = 0; w < level->waves->len; w++) {
    dk_waves_get (level->waves, w)->rewards = 80;
    dk_waves_get (level->waves, w)->hp_scale = scale;
  }
  return level;
}

#define WALKERS "Walker+15 Walker@2+6 Walker@3+6 Walker@2+6"

static inline DkLevel *
lawn_level (void)
{
  return dk_sketch_level ("1>>>>>>>>>H\n2>>>>>>>>>H\n3>>>>>>>>>H", WALKERS "|" WALKERS " " WALKERS,
                          "{'level': {'mode': 'garden'}, 'enemy': {'walker': {'hp': 300}}}");
}
