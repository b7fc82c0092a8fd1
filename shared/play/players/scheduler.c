#include "play/players/scheduler.h"

int
dk_scheduler_pick (const DkTarget *targets, int count, double ms_per_distance, double strike_ms)
{
  double best_priority = 0;
  int best = -1;

  for (int i = 0; i < count; i++) {
    const DkTarget *target = &targets[i];
    double slack = target->time_left - target->distance * ms_per_distance - strike_ms;

    if (slack < 0)
      continue;

    double priority = target->score / (target->distance + 1) + 1000 / (slack + 1);
    if (best < 0 || priority > best_priority ||
        (priority == best_priority && target->appeared < targets[best].appeared)) {
      best_priority = priority;
      best = i;
    }
  }
  return best;
}
