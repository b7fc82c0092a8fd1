/* GLib's locks and reference counts are futexes and atomics inside a library that was not built
 * with ThreadSanitizer, which would therefore report all that they protect. A build with it links
 * these wrappers into every program, to tell it what GLib has put in order. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define DECLARE(name) __typeof__ (name) __real_##name, __wrap_##name

DECLARE (g_mutex_lock);
DECLARE (g_mutex_unlock);
DECLARE (g_cond_wait);
DECLARE (g_once_init_enter);
DECLARE (g_once_init_leave);
DECLARE (g_atomic_rc_box_release_full);
DECLARE (g_task_run_in_thread);
DECLARE (g_task_propagate_pointer);
DECLARE (g_task_propagate_boolean);
DECLARE (g_task_return_pointer);
DECLARE (g_thread_pool_new);
DECLARE (g_thread_pool_push);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_once_init_enter (volatile void *location)
{
  gboolean first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return first;
}

void
__wrap_g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

static _Thread_local GDestroyNotify clear_box;

static void
clear_last_reference (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, clear != NULL ? clear_last_reference : NULL);
}

static void
enter_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work")) (task, source, data, cancellable);
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", work);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, enter_task);
}

static GFunc serve_pool;

/* The product's one pool serves GTasks. */
static void
enter_pool (gpointer task, gpointer data)
{
  __tsan_acquire (task);
  serve_pool (task, data);
}

GThreadPool *
__wrap_g_thread_pool_new (GFunc serve, gpointer data, int threads, gboolean exclusive,
                          GError **error)
{
  serve_pool = serve;
  return __real_g_thread_pool_new (enter_pool, data, threads, exclusive, error);
}

gboolean
__wrap_g_thread_pool_push (GThreadPool *pool, gpointer task, GError **error)
{
  __tsan_release (task);
  return __real_g_thread_pool_push (pool, task, error);
}

void
__wrap_g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify free_result)
{
  __tsan_release (task);
  __real_g_task_return_pointer (task, result, free_result);
}

gpointer
__wrap_g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_pointer (task, error);
}

gboolean
__wrap_g_task_propagate_boolean (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_boolean (task, error);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
