/* For widgets that implement GtkScrollable. */
#pragma once

#include <gtk/gtk.h>

/* Makes @slot hold @adjustment, or an idle one for NULL, and calls @scrolled with @widget whenever
 * its value changes. */
static inline void
dk_adjustment_adopt (GtkAdjustment **slot, GtkAdjustment *adjustment, GCallback scrolled,
                     gpointer widget)
{
  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, widget);
  g_clear_object (slot);
  *slot =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", scrolled, widget, G_CONNECT_SWAPPED);
}
