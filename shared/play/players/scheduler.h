/* The deadline scheduler: which target to go for next, when each is worth something and none
 * waits for ever. The Dragon's pilot and the mole round's rival both use it. */
#pragma once

#include <glib.h>

typedef struct {
  double score;
  double distance;  /* in the caller's own unit */
  double time_left; /* milliseconds from now to its deadline */
  gint64 appeared;  /* breaks ties: the lower wins */
} DkTarget;

/* Among the targets that can be reached and struck in time, the index of the one with the highest
 * score / (distance + 1) + 1000 / (slack in ms + 1); -1 when there is none. */
int dk_scheduler_pick (const DkTarget *targets, int count, double ms_per_distance,
                       double strike_ms);
