/* Where things are, and the start-up that all three programs share.
 * Everything is found from the running executable, so a prefix can be moved and the build tree
 * runs as it is. DRAGONKEEP_BINDIR names the programs' folder for executables that live
 * elsewhere, such as tests. The path functions join their NULL-terminated arguments. */
#pragma once

#include <glib.h>

/* Sets the locale and binds the translations. Call it first in main (). */
void dk_init (void);

/* The sibling program called @name, such as "dragonkeep". */
char *dk_program_path (const char *name);

/* The path @relative, taken from the programs' folder. */
char *dk_path_by_programs (const char *relative);

/* Shipped, read-only data: dk_data_path ("art", "sprites", "coin.png", NULL). */
char *dk_data_path (const char *first, ...) G_GNUC_NULL_TERMINATED;

/* What the data folder of a game that was exported from a campaign has besides. */
#define DK_EXPORTED_TITLE_FILE "game-title.txt"
#define DK_EXPORTED_CAMPAIGN "campaigns/game"

/* The title of this exported game, or NULL in Dragonkeep itself. */
const char *dk_exported_title (void);

/* That title, or else "Dragonkeep". */
const char *dk_game_title (void);

/* A path in Dragonkeep's folder below @xdg_folder, such as g_get_user_state_dir (). An exported
 * game has a folder of its own. */
char *dk_user_path (const char *xdg_folder, ...) G_GNUC_NULL_TERMINATED;

/* The path that a stored @uri names, or NULL. */
char *dk_path_from_uri (const char *uri);

/* The sorted names in @folder; none if it cannot be read. */
GPtrArray *dk_folder_list (const char *folder);

/* Removes @folder with all that is in it, as far as it can. Links are not followed. Only for
 * folders that Dragonkeep made. */
void dk_folder_remove (const char *folder);

/* Translates a title, story, prompt, subtitle or kind name if it is one that we ship; users' own
 * text comes back as it is. */
const char *dk_translate_content (const char *text);
