/* A campaign as a game of its own: a folder that runs on a computer with nothing installed.
 * An installation that brings its libraries says which files the game needs in the data file
 * game-files.txt: one path from its top folder on each line. The first is the program to start. */
#pragma once

#include <glib.h>

/* Whether this installation has that list. */
gboolean dk_campaign_can_export (void);

/* Writes the game, the campaign in @folder and its @title to a new folder in @parent, all or
 * nothing, and returns it. That folder and its program are named after the title. */
char *dk_campaign_export (const char *folder, const char *title, const char *parent,
                          GError **error);
