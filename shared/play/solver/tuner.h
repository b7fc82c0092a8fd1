/* The tuner: moves a level's waves toward a difficulty and a rising curve, by the means of
 * demand.h. It succeeds only with a level that it has won, within DK_TUNE_WITHIN of its aim. */
#pragma once

#include "play/solver/solver.h"

#define DK_TUNE_WITHIN 5
#define DK_TUNE_LOWEST 10
#define DK_TUNE_HIGHEST 95

typedef struct {
  int target;     /* a difficulty */
  gboolean grow;  /* the number of enemies may pass its bound */
  gboolean draft; /* quicker, with a `before` that is only an estimate */
} DkTuneOptions;

typedef struct {
  DkWaves *waves;
  int before, after; /* difficulties, as in DkSolution */
} DkTuning;

/* The middle of @grade's band, to tune toward. */
int dk_difficulty_target (DkDifficulty grade);

/* The target of level @index of @count on an even rise from @first to @last. */
int dk_curve_target (int first, int last, guint index, guint count);

/* Fails with DK_ERROR_TOO_FEW where `grow` may help, and with DK_ERROR_UNPLAYABLE otherwise. */
DkTuning *dk_tune (const DkLevel *level, DkTuneOptions options, const DkJob *job, GError **error);
void dk_tuning_free (DkTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTuning, dk_tuning_free)
