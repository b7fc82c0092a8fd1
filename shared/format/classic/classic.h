/* Going back to a classic game.
 * Its loader is strict: commas between cells, plain JSON, one spelling of each key and kind, every
 * rule written out, and tiles of 48 px in resources/tileset.png. */
#pragma once

#include "format/level/level-store.h"

/* Writes files that a classic loader reads with the same meaning, and the tileset image. Where
 * @folder holds a game, they get its places and spellings, and a level without a tileset of its own
 * leaves the game's. Unknown keys come along from @origin, which may be NULL. Fails with
 * DK_ERROR_EXISTS if a level is there. Appends to @problems, if given, what that game will get
 * wrong. */
gboolean dk_classic_export (const DkLevel *level, DkLevelStore *origin, const char *folder,
                            DkSaveFlags flags, GPtrArray *problems, GError **error);

/* Makes a throwaway @mirror of the game in @game, with @level laid over it. */
gboolean dk_classic_mirror (const DkLevel *level, DkLevelStore *origin, const char *game,
                            const char *mirror, GError **error);

/* Whether a classic game's window shows enough of @level's map. */
gboolean dk_classic_map_fits (const DkLevel *level);

/* Appends to @problems what a classic game would get wrong even in an export. */
void dk_classic_check_export (const DkLevel *level, GPtrArray *problems);

/* The same, and what it would misread in the files as saving through @origin writes them. @origin
 * may be NULL. */
void dk_classic_check (const DkLevel *level, DkLevelStore *origin, GPtrArray *problems);
