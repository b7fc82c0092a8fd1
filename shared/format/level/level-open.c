#include "format/level/store-private.h"

#include "format/campaign/campaign-store.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/implied-engine.h"
#include "format/level/level-files.h"
#include "format/level/map-keys.h"
#include "format/level/waves-json.h"
#include "format/tiled/tiled-private.h"

gboolean
dk_level_read_inherited (DkLevel *level, DkLevelStore *store, GError **error)
{
  GBytes *bytes = NULL;

  if (store->campaign == NULL)
    return TRUE;

  g_autofree char *path = dk_level_file_path (store->campaign, DK_FILE_CONFIG);
  if (!dk_level_store_track (store, path, DK_MAX_JSON_BYTES, &bytes, error))
    return FALSE;
  DkConfig *config =
      bytes != NULL ? dk_config_file_read (bytes, path, level->notes, error) : dk_config_new ();
  if (config != NULL)
    dk_level_set_inherited (level, config);
  return config != NULL;
}

gboolean
dk_level_read_json_sources (DkLevel *level, const DkLevelStore *store, GError **error)
{
  GBytes *const *files = store->sources.files;

  if (files[DK_FILE_WAVES] != NULL) {
    DkWaves *waves =
        dk_waves_json_read (files[DK_FILE_WAVES], store->paths[DK_FILE_WAVES], level->notes, error);

    if (waves == NULL)
      return FALSE;
    dk_level_set_waves (level, waves);
  }
  if (files[DK_FILE_CONFIG] != NULL) {
    DkConfig *config = dk_config_file_read (files[DK_FILE_CONFIG], store->paths[DK_FILE_CONFIG],
                                            level->notes, error);

    if (config == NULL)
      return FALSE;
    dk_map_keys_take (config, level->map);
    dk_level_set_config (level, config);
  }
  return TRUE;
}

static DkLevel *
open_files (DkLevelStore *store, const char *path, const char *waves, const char *config,
            GError **error)
{
  g_autoptr (GPtrArray) notes = dk_problems_new ();
  gboolean declined[DK_N_FILES];
  GBytes **sources = store->sources.files;

  store->in_game = TRUE;

  if (!dk_level_files_find (path, waves, config, &store->folder, store->paths, declined, error))
    return NULL;
  for (int file = 0; file < DK_N_FILES; file++) {
    GBytes *bytes = NULL;

    if (!declined[file] && !dk_level_store_track (store, store->paths[file],
                                                  dk_level_file_limit (file), &bytes, error))
      return NULL;
    sources[file] = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  }
  /* A link that leads nowhere reads as an empty map, and so is refused. */
  if (sources[DK_FILE_MAP] == NULL)
    sources[DK_FILE_MAP] = g_bytes_new (NULL, 0);

  DkMap *map = dk_map_csv_read (sources[DK_FILE_MAP], store->paths[DK_FILE_MAP],
                                &store->sources.layout, notes, error);
  if (map == NULL)
    return NULL;

  g_autoptr (DkLevel) level = dk_level_new (map);
  dk_problems_add_copies (level->notes, notes);
  if (!dk_level_read_json_sources (level, store, error) ||
      !dk_campaign_find_for_level (store->folder, &store->campaign, error) ||
      !dk_level_read_inherited (level, store, error) || !dk_assets_load (level, store, error))
    return NULL;
  return g_steal_pointer (&level);
}

DkLevel *
dk_level_open (const char *path, const char *waves, const char *config, DkLevelStore **store,
               GError **error)
{
  g_autoptr (DkLevelStore) opened = dk_level_store_new ();
  DkLevel *level = dk_tiled_is_map (path) ? dk_tiled_import (opened, path, waves, config, error)
                                          : open_files (opened, path, waves, config, error);

  if (level != NULL)
    dk_level_imply_engine (level);
  if (store != NULL)
    *store = level != NULL ? g_steal_pointer (&opened) : NULL;
  return level;
}
