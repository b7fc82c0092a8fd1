/* Clocks, percentiles and the costs of a process, for benchmarks. */
#pragma once

#include "support/support.h"

static inline double
dk_now_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

/* This thread's processor time, which leaves out its waits for the next frame. */
static inline double
dk_thread_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static inline int
dk_compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static inline double
dk_percentile (double *values, int count, int percent)
{
  qsort (values, count, sizeof *values, dk_compare_doubles);
  return values[MIN (count * percent / 100, count - 1)];
}

/* Field number @index, from 0, of a file in the /proc folder of @process. */
static inline double
dk_read_proc (const char *process, const char *file, int index)
{
  g_autofree char *path = g_build_filename ("/proc", process, file, NULL);
  g_autofree char *text = dk_test_read (path);
  g_auto (GStrv) fields = g_strsplit (text, " ", -1);

  return g_ascii_strtod (fields[index], NULL);
}

static inline double
dk_resident_mb (const char *process)
{
  return dk_read_proc (process, "statm", 1) * (double) sysconf (_SC_PAGESIZE) / 1e6;
}

static inline double
dk_cpu_ms (const char *process)
{
  return (dk_read_proc (process, "stat", 13) + dk_read_proc (process, "stat", 14)) * 1000 /
         (double) sysconf (_SC_CLK_TCK);
}

/* Watches @process for five seconds, and prints what it takes. */
static inline void
dk_print_idle_cost (const char *name, GSubprocess *process)
{
  const char *id = g_subprocess_get_identifier (process);
  double before = dk_cpu_ms (id);

  g_usleep (5UL * G_USEC_PER_SEC);
  g_print ("%-44s %6.1f %% of a core, %.0f MB\n", name, (dk_cpu_ms (id) - before) / 50,
           dk_resident_mb (id));
}
