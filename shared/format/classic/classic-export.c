#include "format/classic/classic.h"

#include "base/error.h"
#include "format/classic/classic-json.h"
#include "format/io/disk.h"
#include "format/io/image.h"
#include "format/io/text.h"
#include "format/json/json-edit.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/waves-json.h"
#include "format/tiled/tiled.h"

#include <glib/gi18n.h>

#define TILESET_NAME "resources/tileset.png"

/* The level's tiles at the classic size, or the stand-in ones where its image cannot be used. */
static GBytes *
classic_tileset (const DkLevel *level, GError **error)
{
  const DkAsset *own = dk_level_tileset (level);
  const int size = MAX (1, level->rules->level.tile_size);

  if (own == NULL || dk_level_count_tiles (level) == 0)
    return dk_image_builtin_tileset (error);
  if (size == DK_CLASSIC_TILE_SIZE && own->width % size == 0 && dk_image_is_png (own->bytes))
    return g_bytes_ref (own->bytes);

  const int columns = own->width / size;
  const int count = dk_level_count_tiles (level);
  g_autoptr (GdkPixbuf) sheet =
      dk_sheet_new (columns, count, DK_CLASSIC_TILE_SIZE, TILESET_NAME, error);
  g_autoptr (GdkPixbuf) image =
      sheet != NULL ? dk_image_decode (own->bytes, own->name, error) : NULL;
  if (image == NULL)
    return NULL;
  for (int id = 0; id < count; id++)
    dk_sheet_put (sheet, DK_CLASSIC_TILE_SIZE, id, image,
                  (DkRegion){id % columns * size, id / columns * size, size, size});
  return dk_image_to_png (sheet);
}

/* Adds the images and music, and takes the keys that choose a tileset out of @config. */
static gboolean
add_assets (const DkLevel *level, DkLevelStore *store, DkConfig *config, GHashTable *files,
            GError **error)
{
  g_autoptr (GBytes) tileset = classic_tileset (level, error);
  g_autoptr (DkLevel) owner = dk_level_new (NULL);

  if (tileset == NULL)
    return FALSE;
  dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "tileset"), NULL, NULL);
  dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "tile_size"), NULL, NULL);
  dk_level_set_config (owner, dk_config_copy (config));
  for (guint i = 0; i < level->assets->len; i++) {
    const DkAsset *asset = level->assets->pdata[i];

    if (!g_strv_contains (dk_default_tileset_names, asset->name))
      dk_level_add_asset (owner, asset->name, asset->bytes);
  }
  dk_level_add_asset (owner, TILESET_NAME, tileset);
  dk_assets_collect (owner, store, config, files);

  return TRUE;
}

static gboolean
add_file (DkLevelStore *store, DkLevelFile file, GBytes *bytes, GHashTable *files, GError **error)
{
  char *path = g_build_filename (store->folder, dk_level_file_name (file), NULL);

  g_hash_table_insert (files, path, bytes);
  return dk_file_check_size (g_bytes_get_size (bytes), dk_level_file_limit (file), path, error);
}

static gboolean
add_level_files (const DkLevel *level, const DkConfig *config, const DkSources *sources,
                 DkLevelStore *store, GHashTable *files, GError **error)
{
  g_autoptr (JsonNode) saved_waves = dk_classic_parse_saved (
      dk_waves_json_write (level->waves, level->rules, sources->files[DK_FILE_WAVES]),
      store->paths[DK_FILE_WAVES], error);
  if (saved_waves == NULL)
    return FALSE;
  g_autoptr (JsonNode) saved_config = dk_classic_parse_saved (
      dk_config_file_write (config, level->map, sources->files[DK_FILE_CONFIG]),
      store->paths[DK_FILE_CONFIG], error);
  if (saved_config == NULL)
    return FALSE;

  g_autoptr (JsonNode) waves = dk_classic_waves (level, saved_waves);
  g_autoptr (JsonNode) rules = dk_classic_config (level->rules, saved_config);
  GBytes *plain = sources->layout.plain ? sources->files[DK_FILE_MAP] : NULL;
  return add_file (store, DK_FILE_WAVES, dk_json_print (waves), files, error) &&
         add_file (store, DK_FILE_CONFIG, dk_json_print (rules), files, error) &&
         add_file (store, DK_FILE_MAP, dk_map_csv_write (level->map, plain, &sources->layout),
                   files, error);
}

gboolean
dk_classic_export (const DkLevel *level, DkLevelStore *origin, const char *folder,
                   DkSaveFlags flags, GError **error)
{
  if (dk_tiled_is_name (folder))
    return dk_file_error (error, DK_ERROR_INVALID, folder,
                          _ ("Classic games cannot read a Tiled map. Export to a folder."));

  DkCell at;
  const char *strange = dk_classic_find_strange_way (level->map, &at);
  if (strange != NULL)
    return dk_file_error (error, DK_ERROR_UNPLAYABLE, folder, _ ("Cell %d,%d: %s"), at.x, at.y,
                          strange);

  g_autoptr (DkLevelStore) store = dk_level_store_for_folder (folder, flags, error);
  g_auto (DkSources) sources = dk_level_store_dup_sources (origin);
  g_autoptr (DkConfig) config = dk_config_merge (level->inherited, level->config);
  g_autoptr (GHashTable) files = dk_file_table_new ();

  return store != NULL && dk_level_check_limits (level, store, error) &&
         add_assets (level, store, config, files, error) &&
         add_level_files (level, config, &sources, store, files, error) &&
         dk_level_store_commit (store, files, flags, error);
}
