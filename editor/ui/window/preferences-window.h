/* The preferences: light or dark, and the game that F5 runs. */
#pragma once

#include "core/preferences.h"

#include <adwaita.h>

void dk_theme_apply (DkTheme theme);

void dk_preferences_window_present (GtkWindow *parent);
