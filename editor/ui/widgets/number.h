/* Number fields: a spin button or an entry that reports each number as it is typed, so that saving
 * or play-testing never misses one. Merely showing or visiting a value never changes it, however
 * many digits it has and even if it is out of range. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  double min, max, step;
  gboolean whole;
} DkNumberRange;

typedef void (*DkNumberEdited) (gpointer user_data, double value, GtkWidget *field);

/* Makes @field, a GtkSpinButton or a GtkEntry, a number field called @name, and returns it. */
GtkWidget *dk_number_bind (GtkWidget *field, const char *name, DkNumberRange range,
                           DkNumberEdited edited, gpointer user_data);

/* Does not call `edited`, and leaves the text alone if it already means @value. */
void dk_number_show (GtkWidget *field, double value);
double dk_number_get (GtkWidget *field);

/* @value as people read it, in their locale. */
char *dk_number_format (double value);
