/* Opening and saving levels.
 * A store remembers where a level came from and the bytes that it was read from, so that saving
 * keeps everything that was not edited. It may be used from any thread. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

typedef struct DkLevelStore DkLevelStore;

DkLevelStore *dk_level_store_ref (DkLevelStore *store);
void dk_level_store_unref (DkLevelStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkLevelStore, dk_level_store_unref)

/* Opens a level's folder, one of its files, or a .tmx or .tmj map, with the rules of its campaign
 * and its assets. @waves and @config name those files where they have other names or places, and
 * may be NULL, as may @store; "" says that the level has no such file. Fails with
 * DK_ERROR_AMBIGUOUS when the user has to pick the files. */
DkLevel *dk_level_open (const char *path, const char *waves, const char *config,
                        DkLevelStore **store, GError **error);

const char *dk_level_store_get_folder (DkLevelStore *store);
/* Where @file is, or would be written. */
const char *dk_level_store_get_path (DkLevelStore *store, DkLevelFile file);
/* The folder of its campaign, or NULL. */
const char *dk_level_store_get_campaign (DkLevelStore *store);
/* Whether it came from a Tiled map; such a level is saved with dk_level_save_as (). */
gboolean dk_level_store_is_import (DkLevelStore *store);
/* Translated sentences on what an import could not carry. NULL-terminated. */
const char *const *dk_level_store_get_losses (DkLevelStore *store);

/* Every path whose change would change the level, for watching. */
GStrv dk_level_store_list_paths (DkLevelStore *store);
/* Whether any of them differs from what was last read or saved. */
gboolean dk_level_store_changed_on_disk (DkLevelStore *store);

/* Has @store save with the spellings, layout and unknown keys of @from, for a level that was opened
 * through @from, such as a draft. Where it saves, and what it takes for a change, stay. */
void dk_level_store_take_spellings (DkLevelStore *store, DkLevelStore *from);

typedef enum {
  DK_SAVE_DEFAULT = 0,
  DK_SAVE_FORCE = 1 << 0,   /* over outside changes, or over another level */
  DK_SAVE_SCRATCH = 1 << 1, /* a throw-away snapshot: nothing is synced to disk */
} DkSaveFlags;

/* Saves in place, all or nothing. Fails with DK_ERROR_CHANGED after an outside change. */
gboolean dk_level_store_save (DkLevelStore *store, const DkLevel *level, DkSaveFlags flags,
                              GError **error);

/* Saves to @destination (a folder, .tmx or .tmj) with inherited rules and assets carried along,
 * and with the spellings and unknown keys of @origin, which may be NULL. Fails with
 * DK_ERROR_EXISTS if a level is there. Returns the store for saving @level there again. */
DkLevelStore *dk_level_save_as (const DkLevel *level, DkLevelStore *origin, const char *destination,
                                DkSaveFlags flags, GError **error);

/* Reads the image or music at @path into @level's assets, to be saved with it. Returns the name
 * for a config key to use. */
char *dk_level_import_asset (DkLevel *level, const char *path, GError **error);
