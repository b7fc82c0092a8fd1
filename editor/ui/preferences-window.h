/* The preferences: light or dark, and the game that F5 runs. */
#pragma once

#include <gtk/gtk.h>

void dk_preferences_window_present (GtkWindow *parent);
