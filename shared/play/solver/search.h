/* The search behind the solver, the balance report and the tuner.
 * It first finds the margin, with even luck: it raises enemy health until its best trial loses,
 * tries variants of that trial until one wins, and raises it again. Then it looks for the best win
 * of the level as it is, with the luck of the seed. Variants are made on one thread and played in
 * batches of a fixed size, which is why the number of threads makes no difference. */
#pragma once

#include "play/solver/solver.h"
#include "play/trials/recall.h"

typedef struct {
  DkTrial *best;  /* of the level as it is */
  DkTrial *proof; /* the win on the toughest enemies; NULL if there is none at all */
  double margin;
  gboolean cut_short; /* see DkSolution */
  gboolean greedy_won;
  int games;
  DkLessons *lessons;
} DkFindings;

/* With @margin_only it stops once it has the margin and any win. When cancelled it returns what it
 * has. */
DkFindings dk_search (const DkArena *arena, DkSolveOptions options, gboolean margin_only,
                      const DkJob *job);
void dk_findings_clear (DkFindings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFindings, dk_findings_clear)

int dk_findings_difficulty (const DkFindings *findings);
DkSolution *dk_findings_to_solution (const DkFindings *findings, const DkArena *arena);

/* For each listed wave, or just for @only unless that is -1, the toughness at which it alone breaks
 * through the best defence found. Free it. */
double *dk_findings_wave_limits (const DkFindings *findings, const DkArena *arena, int only,
                                 const DkJob *job);

/* The first wave whose boss gets through both the best win and the strongest defence, or -1. */
int dk_findings_boss_wave (const DkFindings *findings, const DkArena *arena, const DkJob *job);

/* A level with what a search found of it. */
typedef struct {
  DkArena arena;
  DkFindings findings;
} DkMeasurement;

/* Replaces what @measurement held, which may be where the lessons of @options came from. */
gboolean dk_measurement_take (DkMeasurement *measurement, const DkLevel *level,
                              DkSolveOptions options, gboolean margin_only, const DkJob *job,
                              GError **error);
void dk_measurement_clear (DkMeasurement *measurement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMeasurement, dk_measurement_clear)
