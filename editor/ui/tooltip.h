/* Tooltips. Set them here, not with GTK's own call or property, wherever there may be many. */
#pragma once

#include <gtk/gtk.h>

/* @text may be NULL. Returns @widget. */
GtkWidget *dk_ui_set_tooltip (GtkWidget *widget, const char *text);

/* Gives a control that shows only an icon its tooltip and its accessible name. */
void dk_ui_name_control (GtkWidget *control, const char *name);
