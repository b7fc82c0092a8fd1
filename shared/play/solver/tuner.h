/* The tuner: moves a level's waves toward a difficulty and a rising curve. It changes counts,
 * health scales and rewards, and keeps the map and each wave's mix, order and spawn points. */
#pragma once

#include "play/solver/solver.h"

typedef struct {
  DkWaves *waves;
  int before, after; /* difficulties, as in DkSolution */
} DkTuning;

/* The middle of @grade's band, to tune toward. */
int dk_difficulty_target (DkDifficulty grade);

DkTuning *dk_tune (const DkLevel *level, int target, const DkJob *job, GError **error);
/* Quicker, with a `before` that is only an estimate. */
DkTuning *dk_tune_draft (const DkLevel *level, int target, const DkJob *job, GError **error);
void dk_tuning_free (DkTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTuning, dk_tuning_free)
