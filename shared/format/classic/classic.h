/* Going back to a classic game.
 * Its loader is strict: commas between cells, plain JSON, one spelling of each key and kind, every
 * rule written out, and tiles of 48 px in resources/tileset.png. */
#pragma once

#include "format/level/level-store.h"

/* Writes files that a classic loader reads with the same meaning, and the tileset image. Unknown
 * keys come along from @origin, which may be NULL. Fails with DK_ERROR_EXISTS if a level is there.
 */
gboolean dk_classic_export (const DkLevel *level, DkLevelStore *origin, const char *folder,
                            DkSaveFlags flags, GError **error);

/* Appends to @problems what a classic game would get wrong even in an export. */
void dk_classic_check_export (const DkLevel *level, GPtrArray *problems);

/* The same, and what it would misread in the files as saving through @origin writes them. @origin
 * may be NULL. */
void dk_classic_check (const DkLevel *level, DkLevelStore *origin, GPtrArray *problems);

/* A sentence on the first direction of @map that a classic game cannot follow, whose @cell it sets;
 * NULL if there is none. Such a map is not exported. */
const char *dk_classic_find_strange_way (const DkMap *map, DkCell *cell);
