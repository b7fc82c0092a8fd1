/* The window that lists the keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

void dk_shortcuts_present (GtkWindow *parent);
