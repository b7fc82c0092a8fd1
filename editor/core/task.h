/* A task: long work on a copy of a document's level, on one low-priority thread at a time.
 * Starting it again cancels the run before, whose result is then never seen, so an owner that
 * restarts it on every edit never shows a stale one. */
#pragma once

#include "base/job.h"
#include "core/document.h"

/* A pause in the edits this long starts the work that follows them. */
#define DK_TASK_QUIET_MS 400

typedef struct {
  /* On the thread. @level is its own to change; @choice is what the task was started with. */
  gpointer (*work) (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error);
  gsize choice_size;
  GDestroyNotify free_result;
  /* On the main thread. Takes @result, which is NULL where there is an @error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  void (*progress) (gpointer owner, double fraction); /* may be NULL */
  gboolean rests; /* it waits while the document is play-tested or hidden */
} DkTaskType;

typedef struct DkTask DkTask;

/* @type is static. Without a @document, the work gets no level. */
DkTask *dk_task_new (const DkTaskType *type, DkDocument *document, gpointer owner);
/* Cancels, and waits for the thread. */
void dk_task_free (DkTask *task);

/* Copies @choice now, and the level after @delay_ms. @threads is as in DkJob. */
void dk_task_start (DkTask *task, gconstpointer choice, int threads, guint delay_ms);
void dk_task_cancel (DkTask *task);
/* From a start until `done` or a cancel. */
gboolean dk_task_is_busy (const DkTask *task);
