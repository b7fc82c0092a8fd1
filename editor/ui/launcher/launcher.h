/* The launcher: what a window shows while no level is open.
 * It is a stack of the start page (home.h) and, over that, one campaign (campaign-page.h). Each
 * brings its own header bar. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *dk_launcher_new (void);

/* Shows the campaign at @path: its folder, its campaign.json, or a zip file to install first.
 * Reports its own errors. */
void dk_launcher_open_campaign (GtkWidget *launcher, const char *path);

/* Asks for a template or a generated level, and opens it untitled in @parent. */
void dk_new_level_dialog_present (GtkWindow *parent);
