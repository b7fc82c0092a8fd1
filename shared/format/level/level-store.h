/* Opening and saving levels.
 * A store remembers where a level came from and the bytes that it was read from, so that saving
 * keeps everything that was not edited. It may be used from any thread. */
#pragma once

#include "format/io/commit.h"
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
/* How the disk differs from what was last read or saved. */
typedef enum {
  DK_DISK_OWN = 1 << 0,     /* in the map, the waves or the level's own rules */
  DK_DISK_AROUND = 1 << 1,  /* in its campaign's rules, an image or music */
  DK_DISK_MISSING = 1 << 2, /* a file is gone */
} DkDiskChanges;

/* @missing, if not NULL, gets the path of a file that is gone. */
DkDiskChanges dk_level_store_compare (DkLevelStore *store, char **missing);

/* Opens a level from the @paths that a store gave earlier. Only the map has to exist. NULL stands
 * for a file that the level is to do without. */
DkLevel *dk_level_reopen (const char *const paths[DK_N_FILES], DkLevelStore **store,
                          GError **error);

/* The path to give that for @file. */
const char *dk_level_store_get_used_path (DkLevelStore *store, DkLevelFile file);

/* Reads @level, which came through @store, afresh through a new one. */
DkLevel *dk_level_store_reload (DkLevelStore *store, const DkLevel *level, DkLevelStore **fresh,
                                GError **error);

/* Gives @level its campaign's rules, its images and its music as they are on disk now. */
gboolean dk_level_store_refresh (DkLevelStore *store, DkLevel *level, GError **error);

/* Has @store save with the spellings, layout and unknown keys of @from, for a level that was opened
 * through @from, such as a draft. Where it saves, and what it takes for a change, stay. */
void dk_level_store_take_spellings (DkLevelStore *store, DkLevelStore *from);

/* A store that has only those; and an exchange of them between two stores. */
DkLevelStore *dk_level_store_dup_spellings (DkLevelStore *store);
void dk_level_store_swap_spellings (DkLevelStore *store, DkLevelStore *other);

/* Saves in place, all or nothing. Fails with DK_ERROR_CHANGED after an outside change. An image or
 * music file that the level was read with is never replaced. */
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
