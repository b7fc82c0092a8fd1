#include "base/job.h"

typedef struct {
  void (*func) (int index, gpointer data);
  gpointer data;
  int count, next;
} Queue;

gboolean
dk_job_is_over (gconstpointer job)
{
  const DkJob *self = job;

  return g_cancellable_is_cancelled (self->cancellable) ||
         (self->deadline != 0 && g_get_monotonic_time () >= self->deadline);
}

DkJob
dk_job_limit (const DkJob *job, double seconds)
{
  DkJob limited = *job;
  gint64 deadline = g_get_monotonic_time () + (gint64) (MIN (seconds, G_MAXINT) * G_USEC_PER_SEC);

  if (seconds > 0 && (job->deadline == 0 || deadline < job->deadline))
    limited.deadline = deadline;
  return limited;
}

void
dk_job_report (const DkJob *job, double fraction)
{
  if (job->progress != NULL)
    job->progress (CLAMP (fraction, 0, 1), job->user_data);
}

static void
report_stage (double fraction, gpointer user_data)
{
  const DkJobStage *stage = user_data;

  dk_job_report (stage->whole, stage->from + fraction * (stage->to - stage->from));
}

const DkJob *
dk_job_stage (DkJobStage *stage, const DkJob *whole, double from, double to)
{
  *stage = (DkJobStage){
      {whole->threads, whole->cancellable, report_stage, stage, whole->deadline}, whole, from, to};
  return &stage->job;
}

static gpointer
work (gpointer data)
{
  Queue *queue = data;

  for (int index; (index = g_atomic_int_add (&queue->next, 1)) < queue->count;)
    queue->func (index, queue->data);
  return NULL;
}

/* The threads are new each time, and so have the caller's priority; a pool's would not. */
void
dk_job_for_each (const DkJob *job, int count, void (*func) (int index, gpointer data),
                 gpointer data)
{
  int threads = MIN (count, job->threads > 0 ? job->threads : (int) g_get_num_processors ());
  g_autoptr (GPtrArray) helpers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) (GCallback) g_thread_join);
  Queue queue = {func, data, count};

  for (int i = 1; i < threads; i++)
    g_ptr_array_add (helpers, g_thread_new ("search", work, &queue));
  work (&queue);
  g_ptr_array_set_size (helpers, 0);
}
