/* Going back to a classic game. */
#pragma once

#include "format/level-store.h"

/* Writes files that a classic loader reads with the same meaning, and the tileset image. */
gboolean dk_classic_export (const DkLevel *level, DkLevelStore *origin, const char *folder,
                            DkSaveFlags flags, GError **error);

/* Appends to @problems what a classic game would get wrong. @origin may be NULL. */
void dk_classic_check (const DkLevel *level, DkLevelStore *origin, GPtrArray *problems);
