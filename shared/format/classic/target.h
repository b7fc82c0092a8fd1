/* Where a classic export goes: to the files that the game in a folder reads, or to the usual ones.
 */
#pragma once

#include "format/level/store-private.h"

#include <json-glib/json-glib.h>

typedef struct {
  DkLevelStore *store;
  char *tileset;
  gboolean has_tileset;         /* the game has its own there */
  gboolean is_foreign;          /* its rules are a classic game's, and not the level's own */
  JsonNode *models[DK_N_FILES]; /* its JSON files as they are now; NULL where it has none */
} DkClassicTarget;

/* @folder is @game, or a mirror of it. @origin may be NULL. Fails as dk_level_store_for_folder ()
 * does. */
gboolean dk_classic_target_find (DkClassicTarget *target, DkLevelStore *origin, const char *game,
                                 const char *folder, DkSaveFlags flags, GError **error);
void dk_classic_target_clear (DkClassicTarget *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkClassicTarget, dk_classic_target_clear)
