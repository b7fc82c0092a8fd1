/* Changing how much a wave asks, within what its designer meant. Tune and the fixes share this.
 * Locked waves and groups stay as they are, and so does the number of bosses. Groups keep their
 * spawn points, and but for classic rules their kinds. */
#pragma once

#include "model/level.h"

typedef struct {
  double factor; /* on what it asks */
  double crowd;  /* on its numbers, besides: for a level whose enemies are too few to win */
  gboolean grow; /* numbers may pass the bound */
} DkDemand;

/* The most that the number of each kind from each spawn point is multiplied by. */
double dk_demand_count_bound (const DkLevel *level, gboolean grow);

/* Whether the health of @wave's enemies may change. */
gboolean dk_demand_can_weaken (const DkLevel *level, const DkWave *wave);

/* Changes wave @w of @level, and the reward of the wave before it. */
void dk_demand_change (DkLevel *level, guint w, DkDemand demand);

/* How wave @w of @after differs from that of @before, such as "Goblin 8 → 6". NULL if not at all.
 */
char *dk_demand_describe (const DkLevel *before, const DkLevel *after, guint w);
