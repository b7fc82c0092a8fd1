/* The editor as an application: its command line, its look, and the actions of all windows.
 * Each start is a process of its own, so one level's crash cannot take another along. */
#pragma once

#include "core/preferences.h"

#include <adwaita.h>

#define DK_RESOURCES "/org/dragonkeep/Editor/"

GtkApplication *dk_app_new (void);

void dk_app_set_theme (DkTheme theme);
