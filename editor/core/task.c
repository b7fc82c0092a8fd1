#include "core/task.h"

#include "base/system.h"

#define PROGRESS_MS 100
#define PROGRESS_SCALE 1000

typedef struct {
  const DkTaskType *type;
  GThread *thread;
  GSource *finished;
  DkLevel *level;
  gpointer choice, result;
  GError *error;
  DkJob job;
  int progress; /* atomic */
} Run;

struct DkTask {
  const DkTaskType *type;
  DkDocument *document;
  gpointer owner, choice;
  int threads;
  gboolean wanted;
  guint delay_source, progress_source;
  Run *run; /* the one thread, which may be winding down after a cancel */
};

static void launch_if_due (DkTask *self);

static void
note_progress (double fraction, gpointer user_data)
{
  g_atomic_int_set (&((Run *) user_data)->progress, (int) (fraction * PROGRESS_SCALE));
}

static gpointer
run_thread (gpointer data)
{
  Run *run = data;

  dk_thread_lower_priority ();
  run->result = run->type->work (run->level, run->choice, &run->job, &run->error);
  g_clear_pointer (&run->level, dk_level_free);
  g_source_attach (run->finished, NULL);
  return NULL;
}

static void
run_free (Run *run)
{
  g_clear_pointer (&run->thread, g_thread_join);
  g_source_destroy (run->finished);
  g_source_unref (run->finished);
  if (run->result != NULL)
    run->type->free_result (run->result);
  g_clear_error (&run->error);
  g_object_unref (run->job.cancellable);
  g_free (run->choice);
  g_free (run);
}

static gboolean
on_finished (gpointer user_data)
{
  DkTask *self = user_data;
  Run *run = g_steal_pointer (&self->run);

  g_clear_pointer (&run->thread, g_thread_join);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (g_cancellable_is_cancelled (run->job.cancellable)) {
    launch_if_due (self);
  } else {
    self->wanted = FALSE;
    self->type->done (self->owner, g_steal_pointer (&run->result), run->error);
  }
  run_free (run);
  return G_SOURCE_REMOVE;
}

static gboolean
on_progress_due (gpointer user_data)
{
  DkTask *self = user_data;

  self->type->progress (self->owner,
                        (double) g_atomic_int_get (&self->run->progress) / PROGRESS_SCALE);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_resting (DkTask *self)
{
  return self->type->rests &&
         (dk_document_is_playtesting (self->document) || dk_document_is_hidden (self->document));
}

static void
launch_if_due (DkTask *self)
{
  if (!self->wanted || self->delay_source != 0 || self->run != NULL || is_resting (self))
    return;

  Run *run = self->run = g_new (Run, 1);
  *run = (Run){
      .type = self->type,
      .finished = g_idle_source_new (),
      .level =
          self->document != NULL ? dk_level_copy (dk_document_get_level (self->document)) : NULL,
      .choice = g_memdup2 (self->choice, self->type->choice_size),
      .job = {self->threads, g_cancellable_new (), note_progress, run},
  };
  g_source_set_callback (run->finished, on_finished, self, NULL);
  if (self->type->progress != NULL)
    self->progress_source = g_timeout_add (PROGRESS_MS, on_progress_due, self);
  run->thread = g_thread_new ("dk-task", run_thread, run);
}

static void
on_delay_over (gpointer user_data)
{
  ((DkTask *) user_data)->delay_source = 0;
  launch_if_due (user_data);
}

static void
stop_run (DkTask *self)
{
  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (self->run != NULL)
    g_cancellable_cancel (self->run->job.cancellable);
}

void
dk_task_cancel (DkTask *task)
{
  task->wanted = FALSE;
  g_clear_handle_id (&task->delay_source, g_source_remove);
  stop_run (task);
}

void
dk_task_start (DkTask *task, gconstpointer choice, int threads, guint delay_ms)
{
  dk_task_cancel (task);
  g_free (task->choice);
  task->choice = g_memdup2 (choice, task->type->choice_size);
  task->threads = threads;
  task->wanted = TRUE;
  task->delay_source = g_timeout_add_once (delay_ms, on_delay_over, task);
}

gboolean
dk_task_is_busy (const DkTask *task)
{
  return task->wanted;
}

static void
on_document_changed (DkTask *self, DkChange what)
{
  if (!(what & DK_CHANGE_ACTIVITY))
    return;
  if (is_resting (self))
    stop_run (self);
  else
    launch_if_due (self);
}

DkTask *
dk_task_new (const DkTaskType *type, DkDocument *document, gpointer owner)
{
  DkTask *self = g_new (DkTask, 1);

  *self = (DkTask){type, .owner = owner};
  if (g_set_object (&self->document, document))
    g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  return self;
}

void
dk_task_free (DkTask *task)
{
  dk_task_cancel (task);
  g_clear_pointer (&task->run, run_free);
  if (task->document != NULL)
    g_signal_handlers_disconnect_by_data (task->document, task);
  g_clear_object (&task->document);
  g_free (task->choice);
  g_free (task);
}
