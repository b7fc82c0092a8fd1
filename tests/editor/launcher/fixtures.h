/* Levels and campaigns on disk, for the launcher's tests. */
#pragma once

#include "editor/driver.h"
#include "format/campaign/campaign-store.h"

/* Adds a test that starts with no campaigns, progress, drafts or preferences of the user's. */
void fixture_add_test (const char *path, GTestFunc test);

/* Writes the default template with @title into the scratch folder @name, and returns its path. */
char *fixture_level (const char *name, const char *title);

/* Writes "Saga" among the user's campaigns, with the levels One, Two and Three in folders "one",
 * "two" and "three", and a shared rule of 777 coins. Returns its folder. */
char *fixture_campaign (void);

/* Whether the campaign in @folder lists the space-separated @entries. */
gboolean fixture_lists (const char *folder, const char *entries);

DkLevel *fixture_open_level (const char *folder, const char *entry);

/* The card titled @title, once it is on screen and scrolled into view. */
GtkWidget *fixture_card (const char *title);

/* Picks @item from the menu of the card titled @title. */
void fixture_card_menu (const char *title, const char *item);

/* The first widget inside @parent that has @tooltip, or NULL. */
GtkWidget *fixture_find_inside (GtkWidget *parent, const char *tooltip);

/* Hands the file at @path to the nearest drop target for files around @widget. */
void fixture_drop (GtkWidget *widget, const char *path);

/* Waits for this process to start the game, ends that, and returns its last argument. */
char *fixture_catch_game (void);
