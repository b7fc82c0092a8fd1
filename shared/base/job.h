/* How a long computation runs. The functions that take a job block, so windows call them on a
 * thread; when cancelled they fail with G_IO_ERROR_CANCELLED. Results never depend on `threads`. */
#pragma once

#include <gio/gio.h>

typedef struct {
  int threads;               /* 1 stays on the calling thread; 0 uses every core */
  GCancellable *cancellable; /* may be NULL */
  /* May be NULL. Called on the calling thread, with a fraction that rises from 0 to 1. */
  void (*progress) (double fraction, gpointer user_data);
  gpointer user_data;
  gint64 deadline; /* monotonic; 0 for none. Games that are under way then are abandoned */
} DkJob;

/* Whether the DkJob at @job is cancelled or past its deadline. It fits dk_sim_watch (). */
gboolean dk_job_is_over (gconstpointer job);

/* @job with a deadline in @seconds, unless that is 0 or it has an earlier one. */
DkJob dk_job_limit (const DkJob *job, double seconds);

void dk_job_report (const DkJob *job, double fraction);

/* A job for one stage of another, whose progress runs from `from` to `to` of the whole. */
typedef struct {
  DkJob job;
  const DkJob *whole;
  double from, to;
} DkJobStage;

/* Sets up @stage, which must outlive the result. */
const DkJob *dk_job_stage (DkJobStage *stage, const DkJob *whole, double from, double to);

/* Calls @func for each index below @count, on the job's threads, and waits for them all. */
void dk_job_for_each (const DkJob *job, int count, void (*func) (int index, gpointer data),
                      gpointer data);
