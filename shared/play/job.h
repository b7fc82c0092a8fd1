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
} DkJob;
