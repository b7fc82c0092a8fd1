#include "format/classic/classic.h"

#include "base/error.h"
#include "check/classic-ways.h"
#include "format/classic/classic-json.h"
#include "format/classic/dialect.h"
#include "format/classic/target.h"
#include "format/io/disk.h"
#include "format/io/image.h"
#include "format/io/text.h"
#include "format/json/json-edit.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/game-folder.h"
#include "format/level/implied-engine.h"
#include "format/level/waves-json.h"
#include "format/tiled/tiled.h"

#include <glib/gi18n.h>

#define TILESET_NAME "resources/tileset.png"

/* The level's tiles at the classic size, or the stand-in ones where its image cannot be used. */
static GBytes *
classic_tileset (const DkLevel *level, GError **error)
{
  const DkAsset *own = dk_level_tileset (level);
  const DkSheetGrid grid = dk_level_sheet_grid (level);

  if (grid.count == 0)
    return dk_image_builtin_tileset (error);
  if (grid.size == DK_CLASSIC_TILE_SIZE && grid.margin + grid.spacing == 0 &&
      own->width % grid.size == 0 && dk_image_is_png (own->bytes))
    return g_bytes_ref (own->bytes);

  g_autoptr (GdkPixbuf) sheet =
      dk_sheet_new (grid.columns, grid.count, DK_CLASSIC_TILE_SIZE, TILESET_NAME, error);
  g_autoptr (GdkPixbuf) image =
      sheet != NULL ? dk_image_decode (own->bytes, own->name, error) : NULL;
  if (image == NULL)
    return NULL;
  for (int id = 0; id < grid.count; id++)
    dk_sheet_put (sheet, DK_CLASSIC_TILE_SIZE, id, image, dk_sheet_grid_square (grid, id));
  return dk_image_to_png (sheet);
}

static gboolean
is_blank (GdkPixbuf *sheet, int id)
{
  const int size = DK_CLASSIC_TILE_SIZE, columns = gdk_pixbuf_get_width (sheet) / size;

  if (id >= columns * (gdk_pixbuf_get_height (sheet) / size))
    return TRUE;
  for (int y = id / columns * size, end = y + size; y < end; y++)
    for (int x = id % columns * size, last = x + size; x < last; x++)
      if (!gdk_pixbuf_get_has_alpha (sheet) ||
          gdk_pixbuf_read_pixels (sheet)[y * gdk_pixbuf_get_rowstride (sheet) + 4 * x + 3] != 0)
        return FALSE;
  return TRUE;
}

/* Warns of the tiles on @map for which the game's @sheet has no picture. */
static void
check_sheet (const DkMap *map, GdkPixbuf *sheet, GPtrArray *problems)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int count = 0, first = 0, tile = 0;

  for (int index = 0; index < map->width * map->height; index++)
    for (DkLayer layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++) {
      const int id = map->layers[layer][index];

      if (id >= 0 && g_hash_table_add (seen, GINT_TO_POINTER (id)) && is_blank (sheet, id) &&
          count++ == 0) {
        first = index;
        tile = id;
      }
    }
  if (count > 0)
    dk_problems_add (
        problems, DK_PROBLEM_UNKNOWN_TILE, DK_FILE_MAP,
        ngettext (
            "The game’s tileset lacks %d tile of this map, number %d. Paint over it.",
            "The game’s tileset lacks %d tiles of this map, such as number %d. Paint over them.",
            count),
        count, tile)
        ->cell = dk_map_cell (map, first);
}

static gboolean
add_tileset (const DkLevel *level, const DkClassicTarget *target, GHashTable *files,
             GPtrArray *problems, GError **error)
{
  g_autoptr (GBytes) theirs = target->has_tileset && dk_level_tileset (level) == NULL
                                  ? dk_file_read (target->tileset, DK_MAX_MAP_BYTES, NULL)
                                  : NULL;
  g_autoptr (GdkPixbuf) sheet =
      theirs != NULL ? dk_image_decode (theirs, TILESET_NAME, NULL) : NULL;
  GBytes *tileset = sheet != NULL ? g_bytes_ref (theirs) : classic_tileset (level, error);

  if (tileset == NULL)
    return FALSE;
  g_hash_table_insert (files, g_strdup (target->tileset), tileset);
  if (sheet != NULL && problems != NULL)
    check_sheet (level->map, sheet, problems);
  return TRUE;
}

/* Adds the other images and music, and takes the keys that choose a tileset out of @config. */
static void
add_assets (const DkLevel *level, DkLevelStore *store, DkConfig *config, GHashTable *files)
{
  g_autoptr (DkLevel) owner = dk_level_new (NULL);
  static const char *const keys[] = {"tileset", "tile_size", "tile_margin", "tile_spacing"};

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, keys[i]), NULL, NULL);
  dk_level_set_config (owner, dk_config_copy (config));
  for (guint i = 0; i < level->assets->len; i++) {
    const DkAsset *asset = level->assets->pdata[i];

    if (!g_strv_contains (dk_default_tileset_names, asset->name))
      dk_level_add_asset (owner, asset->name, asset->bytes);
  }
  dk_assets_collect (owner, store, config, files);
  if (dk_rules_are_classic (level->rules))
    dk_level_keep_engine (level, NULL, config);
}

static gboolean
add_file (DkLevelStore *store, DkLevelFile file, GBytes *bytes, GHashTable *files, GError **error)
{
  char *path = g_strdup (store->paths[file]);

  g_hash_table_insert (files, path, bytes);
  return dk_file_check_size (g_bytes_get_size (bytes), dk_level_file_limit (file), path, error);
}

static gboolean
add_level_files (const DkLevel *level, const DkConfig *config, const DkSources *sources,
                 const DkClassicTarget *target, GHashTable *files, GError **error)
{
  DkLevelStore *store = target->store;
  JsonNode *const *models = target->models;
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
  dk_dialect_respell_waves (waves, models[DK_FILE_WAVES], models[DK_FILE_CONFIG]);
  if (models[DK_FILE_CONFIG] != NULL)
    dk_dialect_respell_config (rules, models[DK_FILE_CONFIG], target->is_foreign);
  else
    dk_dialect_add_names (rules, saved_config, saved_waves);
  return add_file (store, DK_FILE_WAVES, dk_json_print (waves), files, error) &&
         add_file (store, DK_FILE_CONFIG, dk_json_print (rules), files, error) &&
         add_file (store, DK_FILE_MAP, dk_map_csv_write (level->map, plain, &sources->layout),
                   files, error);
}

/* @folder is @game, or a mirror of it. */
static gboolean export(const DkLevel *level, DkLevelStore *origin, const char *game,
                       const char *folder, DkSaveFlags flags, GPtrArray *problems, GError **error)
{
  if (dk_tiled_is_name (folder))
    return dk_file_error (error, DK_ERROR_INVALID, folder,
                          _ ("Classic games cannot read a Tiled map. Export to a folder."));

  DkCell at;
  const char *strange = dk_classic_find_strange_way (level->map, &at);
  if (strange != NULL)
    return dk_file_error (error, DK_ERROR_UNPLAYABLE, folder, _ ("Cell %d,%d: %s"), at.x, at.y,
                          strange);

  g_auto (DkClassicTarget) target = {0};
  g_auto (DkSources) sources = dk_level_store_dup_sources (origin);
  g_autoptr (DkConfig) config = dk_config_merge (level->inherited, level->config);
  g_autoptr (GHashTable) files = dk_file_table_new ();

  if (!dk_classic_target_find (&target, origin, game, folder, flags, error) ||
      !dk_level_check_limits (level, target.store, error) ||
      !add_tileset (level, &target, files, problems, error))
    return FALSE;
  add_assets (level, target.store, config, files);
  if (problems != NULL)
    dk_classic_check_export (level, problems);
  return add_level_files (level, config, &sources, &target, files, error) &&
         dk_level_store_commit (target.store, files, flags, error);
}

gboolean
dk_classic_export (const DkLevel *level, DkLevelStore *origin, const char *folder,
                   DkSaveFlags flags, GPtrArray *problems, GError **error)
{
  return export(level, origin, folder, folder, flags, problems, error);
}

gboolean
dk_classic_mirror (const DkLevel *level, DkLevelStore *origin, const char *game, const char *mirror,
                   GError **error)
{
  return dk_game_mirror (game, mirror, error) &&
         export(level, origin, game, mirror, DK_SAVE_SCRATCH | DK_SAVE_FORCE | DK_SAVE_NO_COPIES,
                NULL, error);
}
