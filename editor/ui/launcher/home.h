/* The start page: play or continue, recovered drafts, campaigns and recent levels.
 * The game and other editors change what it lists, so it looks again whenever it comes on screen
 * and whenever its window becomes active. */
#pragma once

#include <gtk/gtk.h>

#define DK_TYPE_HOME (dk_home_get_type ())
G_DECLARE_FINAL_TYPE (DkHome, dk_home, DK, HOME, GtkBox)
