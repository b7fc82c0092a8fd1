/* The inside of a level store, for the files of this library that open and save. */
#pragma once

#include "base/bounds.h"
#include "format/level/level-store.h"
#include "format/level/map-csv.h"
#include "format/tiled/tiled.h"

/* The files as they were first read; NULL where there was none. Every save starts from these, so
 * origins stay valid, and undoing an edit brings back the same bytes. */
typedef struct {
  GBytes *files[DK_N_FILES];
  DkMapLayout layout;
} DkSources;

void dk_sources_clear (DkSources *sources);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSources, dk_sources_clear)

struct DkLevelStore {
  char *folder, *campaign;
  char *paths[DK_N_FILES];
  gboolean is_tiled;
  gboolean in_game; /* it was opened where it lies, which may be in a classic game's folder */
  DkTiledEncoding encoding;
  gboolean is_copy;     /* it came from saving as, so the level's assets may not be here */
  gboolean other_rules; /* it is also outside the campaign that the level inherits from */
  char *exported_from; /* of a Tiled map: the name of the folder of its level's campaign, or NULL */
  GPtrArray *losses;   /* NULL-terminated */

  GRecMutex lock; /* guards what follows */
  DkSources sources;
  GHashTable *seen; /* each path that the level depends on, to its bytes on disk or NULL */
};

DkLevelStore *dk_level_store_new (void);

/* Makes the new @store that of the Tiled map at @path. */
void dk_level_store_point_at_map (DkLevelStore *store, const char *path);

/* Gives @level the waves and the rules in @store's sources. */
gboolean dk_level_read_json_sources (DkLevel *level, const DkLevelStore *store, GError **error);

/* Gives @level the rules of @store's campaign, if it has one. */
gboolean dk_level_read_inherited (DkLevel *level, DkLevelStore *store, GError **error);

/* Whether @path is the map's, the waves' or the level's own rules'. */
gboolean dk_level_store_is_own (const DkLevelStore *store, const char *path);

/* The campaign's folder, or else the level's: what paths must stay inside. */
const char *dk_level_store_get_root (const DkLevelStore *store);

/* A copy of the sources of @store, which may be NULL. */
DkSources dk_level_store_dup_sources (DkLevelStore *store);

/* What is at @path now, or NULL in @bytes. */
gboolean dk_level_store_read (const DkLevelStore *store, const char *path, gsize limit,
                              GBytes **bytes, GError **error);
/* The same, read once and remembered. @bytes is borrowed. */
gboolean dk_level_store_track (DkLevelStore *store, const char *path, gsize limit, GBytes **bytes,
                               GError **error);
void dk_level_store_remember (DkLevelStore *store, const char *path, GBytes *bytes);

static inline gsize
dk_level_file_limit (DkLevelFile file)
{
  return file == DK_FILE_MAP ? DK_MAX_MAP_BYTES : DK_MAX_JSON_BYTES;
}

/* Files to be written: a table from each path to its bytes, or to NULL to put it aside. */
GHashTable *dk_file_table_new (void);

/* Commits @files over what the store has seen of them. */
gboolean dk_level_store_commit (DkLevelStore *store, GHashTable *files, DkSaveFlags flags,
                                GError **error);

/* Fails if @level has more cells or enemies than could be read back from @store. */
gboolean dk_level_check_limits (const DkLevel *level, const DkLevelStore *store, GError **error);

/* Fails if @bytes, which may be NULL, could not be opened again as @file. */
gboolean dk_level_check_readable (const DkLevelStore *store, DkLevelFile file, GBytes *bytes,
                                  GError **error);

/* A store for writing a level to the folder @destination. Fails if one is there, unless forced,
 * and if a campaign is, whose config.json the level's would replace. */
DkLevelStore *dk_level_store_for_folder (const char *destination, DkSaveFlags flags,
                                         GError **error);
