/* What each wave adds up to, for charts. */
#pragma once

#include "model/level.h"

typedef enum {
  DK_SUM_ENEMIES,
  DK_SUM_HEALTH,
  DK_SUM_COINS,
  DK_N_SUMS,
} DkWaveSum;

/* One number for each of @waves, under the rules of @level. */
double *dk_waves_sum (const DkWaves *waves, const DkLevel *level, DkWaveSum sum);
