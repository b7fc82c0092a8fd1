#include "ui/tooltip.h"

/* For each tooltip of a visible widget, in a window or not, GTK 4.8 asks the X server where the
 * pointer is, and waits for several answers. */
GtkWidget *
dk_ui_set_tooltip (GtkWidget *widget, const char *text)
{
  gboolean hide = gtk_widget_get_visible (widget) && gtk_widget_get_root (widget) == NULL;

  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) == 0)
    return widget;
  if (hide)
    gtk_widget_hide (widget);
  gtk_widget_set_tooltip_text (widget, text);
  if (hide)
    gtk_widget_show (widget);
  return widget;
}

void
dk_ui_name_control (GtkWidget *control, const char *name)
{
  dk_ui_set_tooltip (control, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}
