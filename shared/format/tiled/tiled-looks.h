/* Terrain sets and animations, between a level's rules and a Tiled tileset's Wang sets and tiles.
 */
#pragma once

#include "model/level.h"

#include <json-glib/json-glib.h>

/* What has been read from tilesets. Start from {0}. */
typedef struct {
  GPtrArray *sets, *animations; /* of GVariant: records as the rules have them */
} DkTiledLooks;

void dk_tiled_looks_clear (DkTiledLooks *looks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTiledLooks, dk_tiled_looks_clear)

/* Adds those of @tileset, whose first tile gets @first_id. Returns how many of its sets are
 * left out, as malformed or too large. */
int dk_tiled_looks_read (DkTiledLooks *looks, JsonObject *tileset, int first_id);

/* Adds an animation of @tile, with @seconds for each of its @frames, of which there is one or more.
 */
void dk_tiled_looks_animate (DkTiledLooks *looks, int tile, DkTiles frames, const double *seconds);

/* Puts them into @level's rules, unless those say the same already. */
void dk_tiled_looks_give (const DkTiledLooks *looks, DkLevel *level);

/* Adds those of @rules to @tileset, for its @count tiles. */
void dk_tiled_looks_write (const DkLevelRules *rules, JsonObject *tileset, int count);
