#include "ui/widgets/wave-sums.h"

double *
dk_waves_sum (const DkWaves *waves, const DkLevel *level, DkWaveSum sum)
{
  double *values = g_new (double, waves->len);

  for (guint i = 0; i < waves->len; i++) {
    const DkWave *wave = dk_waves_get (waves, i);

    values[i] = sum == DK_SUM_HEALTH  ? dk_level_wave_health (level, wave)
                : sum == DK_SUM_COINS ? dk_level_wave_coins (level, wave)
                                      : wave->spawns->len;
  }
  return values;
}
