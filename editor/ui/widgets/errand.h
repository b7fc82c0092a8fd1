/* Slow work on files, done on a thread and reported in a window. The editor does not end before the
 * work does, even if the window is closed. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  /* Runs on the thread. Returns the path of what it made, or NULL. */
  char *(*work) (char **order, GError **error);
  /* Called only if the work succeeded and the window is still open. */
  void (*done) (GtkWidget *window, const char *made);
  const char *failure; /* the heading of an error, not yet translated */
} DkErrand;

/* @errand must be static. @order ends with NULL, and is copied. */
void dk_ui_run_errand (GtkWidget *widget, const DkErrand *errand, const char *const *order);
