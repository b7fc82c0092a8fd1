/* A classic game as it lies on disk: levels in folders below it, and rules and a tileset that may
 * lie apart from them. Every search is bounded, passes over hidden and linked folders, and stops
 * below the home folder, the temporary one and any campaign. */
#pragma once

#include "model/problem.h"

/* The folders in or below @folder that hold a map, nearest first. */
GPtrArray *dk_game_list_levels (const char *folder);

/* Those of the game around the level in @folder that could be its waves or rules, nearest first. */
GPtrArray *dk_game_list_files (const char *folder, DkLevelFile file);

/* The same for its tileset. It looks in @folder's own resources too. */
GPtrArray *dk_game_list_tilesets (const char *folder);

/* The nearest folder, from @folder outward, that has a game's resources in it; else NULL. */
char *dk_game_find_root (const char *folder);

/* Copies the game in @folder to @mirror, which must not exist. Links become copies. Fails with
 * DK_ERROR_LIMIT, before it copies anything, if that is too much to be a game. */
gboolean dk_game_mirror (const char *folder, const char *mirror, GError **error);
