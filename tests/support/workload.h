/* Synthetic levels for benchmarks: one road that sweeps the map, free towers, and enemies that do
 * the crystal no harm, so that a run plays every wave. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  int width, height, spawns, waves, enemies /* a wave */, towers;
  double gap, toughness;
  int forks;          /* short cuts from one sweep to the next */
  gboolean abilities; /* every tower has an aura and an effect, and so has every goblin */
} DkWorkload;

#define DK_WORKLOAD_ORDINARY ((DkWorkload){"ordinary", 28, 15, 2, 10, 30, 20, 1, 1})
#define DK_WORKLOAD_SIEGE ((DkWorkload){"siege", 128, 128, 16, 1, 8000, 500, 0.02, 10})
#define DK_WORKLOAD_MAGIC_SIEGE                                                                    \
  ((DkWorkload){"magic-siege", 128, 128, 16, 1, 8000, 500, 0.02, 30, .abilities = TRUE})
#define DK_WORKLOAD_HUGE ((DkWorkload){"huge", 1024, 1024, 16, 10, 30, 20, 1, 1})

/* Writes the level and its plan.csv into @folder. */
void dk_workload_write (DkWorkload workload, const char *folder);
