#include "format/level/store-private.h"

#include "base/error.h"
#include "format/campaign/campaign-store.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/text.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/implied-engine.h"
#include "format/level/level-files.h"
#include "format/level/waves-json.h"
#include "format/tiled/tiled-private.h"

#include <glib/gi18n.h>

/* What a level inherits in the folder of @store. */
static DkConfig *
config_around (const DkLevel *level, const DkLevelStore *store, GError **error)
{
  if (!store->other_rules)
    return dk_config_copy (level->inherited);

  g_autoptr (DkCampaign) campaign = store->campaign != NULL
                                        ? dk_campaign_open (store->campaign, NULL, error)
                                        : dk_campaign_new ();
  return campaign != NULL ? dk_config_copy (campaign->config) : NULL;
}

/* The level's own keys, and those that it inherits but would not from @around. */
static DkConfig *
config_to_write (const DkLevel *level, const DkConfig *around)
{
  g_autoptr (DkConfig) merged = dk_config_merge (level->inherited, level->config);
  DkConfig *config = dk_config_copy (level->config);
  DK_FOR_SETTINGS (setting, merged)
    if (!dk_config_has_setting (around, setting, TRUE))
      dk_config_add_setting (config, setting);
  return config;
}

gboolean
dk_level_check_readable (const DkLevelStore *store, DkLevelFile file, GBytes *bytes, GError **error)
{
  const char *path = store->paths[file];

  if (bytes == NULL || bytes == store->sources.files[file])
    return TRUE;
  if (!dk_file_check_size (g_bytes_get_size (bytes), dk_level_file_limit (file), path, error))
    return FALSE;
  if (file == DK_FILE_WAVES) {
    g_autoptr (DkWaves) waves = dk_waves_json_read (bytes, path, NULL, error);

    return waves != NULL;
  }

  g_autoptr (DkConfig) config =
      file == DK_FILE_CONFIG ? dk_config_file_read (bytes, path, NULL, error) : dk_config_new ();
  return config != NULL;
}

/* Sets @out to the level's two JSON files; NULL for one that it did not have and does not need. */
static gboolean
write_json_files (const DkLevelStore *store, const DkLevel *level, const DkConfig *config,
                  DkSources *out, GError **error)
{
  GBytes *const *sources = store->sources.files;
  const gboolean map_alone = sources[DK_FILE_MAP] != NULL && sources[DK_FILE_WAVES] == NULL;

  if (!map_alone || level->waves->len > 0)
    out->files[DK_FILE_WAVES] =
        dk_waves_json_write (level->waves, level->rules, sources[DK_FILE_WAVES]);
  out->files[DK_FILE_CONFIG] = dk_config_file_write (config, level->map, sources[DK_FILE_CONFIG]);
  return dk_level_check_readable (store, DK_FILE_WAVES, out->files[DK_FILE_WAVES], error) &&
         dk_level_check_readable (store, DK_FILE_CONFIG, out->files[DK_FILE_CONFIG], error);
}

static gboolean
add_level_files (DkLevelStore *store, const DkLevel *level, DkSources *out, GHashTable *files,
                 GError **error)
{
  out->files[DK_FILE_MAP] =
      dk_map_csv_write (level->map, store->sources.files[DK_FILE_MAP], &store->sources.layout);
  if (!dk_level_check_readable (store, DK_FILE_MAP, out->files[DK_FILE_MAP], error))
    return FALSE;

  for (int file = 0; file < DK_N_FILES; file++) {
    const char *path = store->paths[file];
    GBytes *bytes = g_steal_pointer (&out->files[file]);

    /* One that the user chose to open the level without is none of its business. */
    if (bytes == NULL && !store->is_copy && !g_hash_table_contains (store->seen, path))
      continue;
    if (bytes == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
      bytes = g_bytes_new_static (file == DK_FILE_WAVES ? "[]\n" : "{}\n", 3);
    g_hash_table_insert (files, g_strdup (path), bytes);
  }
  return TRUE;
}

gboolean
dk_level_check_limits (const DkLevel *level, const DkLevelStore *store, GError **error)
{
  return dk_map_check_size (level->map->width, level->map->height, store->paths[DK_FILE_MAP],
                            error) &&
         dk_waves_check_count (dk_waves_count_enemies (level->waves), store->paths[DK_FILE_WAVES],
                               error);
}

static gboolean
collect_files (DkLevelStore *store, const DkLevel *level, GHashTable *files, GError **error)
{
  g_autoptr (DkConfig) around = config_around (level, store, error);
  g_auto (DkSources) out = {0};

  if (around == NULL)
    return FALSE;

  g_autoptr (DkConfig) config = config_to_write (level, around);
  dk_assets_collect (level, store, config, files);
  dk_level_keep_engine (level, around, config);
  return write_json_files (store, level, config, &out, error) &&
         add_level_files (store, level, &out, files, error);
}

gboolean
dk_level_store_save (DkLevelStore *store, const DkLevel *level, DkSaveFlags flags, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&store->lock);
  g_autoptr (GHashTable) files = dk_file_table_new ();

  /* Saving over it would drop what the import could not carry. */
  if (store->is_tiled && !store->is_copy)
    return dk_file_error (error, DK_ERROR_EXISTS, store->paths[DK_FILE_MAP],
                          _ ("An imported map is left as it is. Save the level to a folder."));
  return dk_level_check_limits (level, store, error) &&
         (store->is_tiled ? dk_tiled_collect (store, level, files, error)
                          : collect_files (store, level, files, error)) &&
         dk_level_store_commit (store, files, flags, error);
}

DkLevelStore *
dk_level_store_for_folder (const char *destination, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkLevelStore) store = dk_level_store_new ();

  store->folder = dk_path_resolve (destination);
  store->is_copy = TRUE;
  if (dk_campaign_is_at (store->folder)) {
    dk_file_error (error, DK_ERROR_INVALID, destination,
                   _ ("This folder holds a campaign. Give the level a folder of its own."));
    return NULL;
  }
  for (int file = 0; file < DK_N_FILES; file++) {
    g_autofree char *found = dk_committed_find (store->folder, dk_level_file_name (file));

    store->paths[file] = dk_level_file_path (store->folder, file);
    if (found != NULL && (flags & DK_SAVE_FORCE) == 0) {
      dk_file_error (error, DK_ERROR_EXISTS, destination, _ ("This folder already holds a level."));
      return NULL;
    }
  }
  return g_steal_pointer (&store);
}

/* Whether a level that came through @origin inherits from the campaign in @folder. */
static gboolean
belongs_to (const DkLevelStore *origin, const char *folder)
{
  g_autofree char *name = g_filename_display_basename (folder);

  return origin != NULL && !origin->other_rules &&
         (g_strcmp0 (origin->campaign, folder) == 0 ||
          g_strcmp0 (origin->exported_from, name) == 0);
}

DkLevelStore *
dk_level_save_as (const DkLevel *level, DkLevelStore *origin, const char *destination,
                  DkSaveFlags flags, GError **error)
{
  if (dk_tiled_is_name (destination))
    return dk_tiled_export (level, origin, destination, DK_TILED_CSV, flags, error);

  g_autoptr (DkLevelStore) store = dk_level_store_for_folder (destination, flags, error);
  if (store == NULL || !dk_campaign_find_for_level (store->folder, &store->campaign, error))
    return NULL;
  store->sources = dk_level_store_dup_sources (origin);
  store->other_rules = store->campaign == NULL || !belongs_to (origin, store->campaign);
  if (store->campaign != NULL) {
    g_autofree char *rules = dk_level_file_path (store->campaign, DK_FILE_CONFIG);
    GBytes *bytes = NULL;

    if (!dk_level_store_track (store, rules, DK_MAX_JSON_BYTES, &bytes, error))
      return NULL;
  }
  return dk_level_store_save (store, level, flags, error) ? g_steal_pointer (&store) : NULL;
}
