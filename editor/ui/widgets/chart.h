/* A bar chart of one number for each wave. The title and one value stand above the bars: the
 * value under the pointer, or else the marked wave's. Its properties are "title", "colour" (a name
 * from the theme), "percent" (values are shares from 0 to 1), "by-level" (the bars are levels)
 * and "compact" (no axes). It emits
 *
 *   void picked (DkChart *chart, int wave, gpointer data)
 *
 * on a click, and for the arrow keys. */
#pragma once

#include <gtk/gtk.h>

#define DK_TYPE_CHART (dk_chart_get_type ())
G_DECLARE_FINAL_TYPE (DkChart, dk_chart, DK, CHART, GtkWidget)

void dk_chart_set_values (DkChart *self, const double *values, guint count);
/* Grey bars to compare with, beside the others. */
void dk_chart_set_earlier (DkChart *self, const double *values, guint count);
/* -1 for none. */
void dk_chart_mark (DkChart *self, int wave);

/* Of double. */
const GArray *dk_chart_get_values (DkChart *self);
