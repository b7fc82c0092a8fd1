/* Starting the game for the player. Unlike a play-test, it outlives the editor. */
#pragma once

#include <gtk/gtk.h>

/* On a level or a campaign, or on its opening for NULL. Failures are reported over @widget. */
void dk_ui_launch_game (GtkWidget *widget, const char *path);
