/* What a played game says about its level: wave by wave, cell by cell and kind by kind. */
#pragma once

#include "base/job.h"
#include "sim/sim.h"

typedef struct {
  double health;   /* of all its enemies */
  double pressure; /* how far along its route the furthest enemy got, from 0 to 1 */
  int leaks;
  gint64 coins; /* earned while it was the latest wave */
} DkWaveAnalysis;

typedef struct {
  DkCell cell;
  int deaths;
  int leaks; /* counted on the home cell, and again on the spawn point they came from */
} DkCellAnalysis;

typedef struct {
  DkStatus status;      /* at the end */
  GArray *waves;        /* of DkWaveAnalysis, for the level's listed waves */
  GArray *cells;        /* of DkCellAnalysis, where anything happened */
  double *tower_damage; /* by tower kind */
  int n_towers;
  double dragon_damage, total_damage;
} DkAnalysis;

/* Replays @plan for @ticks ticks, or to its end for -1. NULL if @job, which may be NULL, is
 * over first. */
DkAnalysis *dk_analysis_new (const DkBoard *board, const DkPlan *plan, int ticks, const DkJob *job);
DkAnalysis *dk_analysis_copy (const DkAnalysis *analysis);
void dk_analysis_free (DkAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkAnalysis, dk_analysis_free)
