/* From a level to a Tiled map's tree, and the files that go with it. */
#include "format/tiled/tiled-looks.h"
#include "format/tiled/tiled-private.h"

#include "base/error.h"
#include "format/io/disk.h"
#include "format/io/image.h"
#include "format/level/assets.h"
#include "format/level/config-file.h"
#include "format/level/implied-engine.h"
#include "format/level/waves-json.h"
#include "model/tiles.h"
#include "model/way.h"

#include <glib/gi18n.h>

#define MAX_MARK_SIZE 128
#define FEWEST_FLAGS 20
#define MOST_FLAGS 300

typedef struct {
  const DkLevel *level;
  const DkMap *cells; /* its map, with bare codes */
  DkLevelStore *store;
  GHashTable *files;
  JsonObject *map;
  const char *folder; /* for images and music; its name */
  int tile_size;
  gint32 highest[DK_N_LAYERS];
  gint64 first_gid[DK_N_LAYERS], next_gid;
} Export;

JsonObject *
dk_tiled_append_object (JsonObject *parent, const char *list)
{
  JsonObject *object = json_object_new ();

  if (!json_object_has_member (parent, list))
    json_object_set_array_member (parent, list, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, list), object);
  return object;
}

static void
add_property (JsonObject *owner, const char *name, const char *type, const char *value)
{
  JsonObject *property = dk_tiled_append_object (owner, "properties");

  json_object_set_string_member (property, "name", name);
  json_object_set_string_member (property, "type", type);
  json_object_set_string_member (property, "value", value);
}

static void
add_json_property (JsonObject *map, const char *name, GBytes *bytes)
{
  g_autofree char *text = dk_text_dup (dk_text_skip_bom (dk_text_of_bytes (bytes)));

  add_property (map, name, "string", text);
}

/* Adds a tileset whose @image is in the files' folder, with room for the ids up to @highest. */
static JsonObject *
add_tileset (Export *job, const char *name, const DkAsset *image, DkSheetGrid grid, gint32 highest)
{
  JsonObject *tileset = dk_tiled_append_object (job->map, "tilesets");
  g_autofree char *source = g_build_filename (job->folder, image->name, NULL);

  json_object_set_int_member (tileset, "firstgid", job->next_gid);
  json_object_set_string_member (tileset, "name", name);
  json_object_set_int_member (tileset, "tilewidth", grid.size);
  json_object_set_int_member (tileset, "tileheight", grid.size);
  json_object_set_int_member (tileset, "tilecount", grid.count);
  json_object_set_int_member (tileset, "columns", grid.columns);
  json_object_set_int_member (tileset, "margin", grid.margin);
  json_object_set_int_member (tileset, "spacing", grid.spacing);
  json_object_set_string_member (tileset, "image", g_strdelimit (source, "\\", '/'));
  json_object_set_int_member (tileset, "imagewidth", image->width);
  json_object_set_int_member (tileset, "imageheight", image->height);
  job->next_gid += MAX (grid.count, (gint64) highest + 1);
  return tileset;
}

/* Takes the bytes of @image, which is one of our own. */
static JsonObject *
add_own_tileset (Export *job, const char *name, DkAsset image, int size, gint32 highest)
{
  g_autofree char *file_name = g_strdup_printf ("dragonkeep-%s.png", name);

  image.name = file_name;
  g_hash_table_insert (
      job->files, g_build_filename (job->store->folder, job->folder, file_name, NULL), image.bytes);
  return add_tileset (job, name, &image, dk_sheet_grid_fit (image.width, image.height, size, 0, 0),
                      highest);
}

/* @config has the names that the level's files get in their folder. */
static gboolean
add_art (Export *job, const DkConfig *config, GError **error)
{
  const DkLevel *level = job->level;
  const gint32 highest = MAX (job->highest[DK_LAYER_TERRAIN], job->highest[DK_LAYER_DECORATION]);
  GVariant *name = dk_config_get (config, dk_property_find (DK_SECTION_LEVEL, "tileset"), NULL);

  job->first_gid[DK_LAYER_TERRAIN] = job->first_gid[DK_LAYER_DECORATION] = job->next_gid;
  if (dk_level_tileset (level) != NULL && dk_level_count_tiles (level) > 0) {
    DkAsset image = *dk_level_tileset (level);

    if (name != NULL && *g_variant_get_string (name, NULL) != '\0')
      image.name = (char *) g_variant_get_string (name, NULL);
    const DkSheetGrid grid = dk_level_sheet_grid (level);

    job->tile_size = grid.size;
    dk_tiled_looks_write (&level->rules->level, add_tileset (job, "tiles", &image, grid, highest),
                          grid.count);
    return TRUE;
  }

  const int size = job->tile_size = DK_CLASSIC_TILE_SIZE;
  const DkAsset image = {NULL, dk_image_builtin_tileset (error), DK_TILESET_COLUMNS * size,
                         DK_TILESET_ROWS * size};
  if (image.bytes == NULL)
    return FALSE;

  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, image.bytes);
  JsonObject *tileset = add_own_tileset (job, "tiles", image, size, highest);

  add_property (tileset, DK_TILED_BUILT_IN, "string", sum);
  dk_tiled_looks_write (&level->rules->level, tileset, dk_level_count_tiles (level));
  return TRUE;
}

static void
add_marks (Export *job)
{
  const int size = MIN (job->tile_size, MAX_MARK_SIZE);
  const int width = DK_MARK_COLUMNS * size;
  const gint32 highest_flag = job->highest[DK_LAYER_FLAG];
  const int rows = CLAMP (highest_flag, FEWEST_FLAGS - 1, MOST_FLAGS - 1) / DK_MARK_COLUMNS + 1;

  job->first_gid[DK_LAYER_DIRECTION] = job->next_gid - dk_tiled_layer_offset (DK_LAYER_DIRECTION);
  job->first_gid[DK_LAYER_NO_BUILD] = job->next_gid + DK_MARK_CROSS - 1;
  add_own_tileset (
      job, "arrows",
      (DkAsset){NULL, dk_tiled_draw_arrows (size), width, DK_ARROW_MARKS / DK_MARK_COLUMNS * size},
      size, job->highest[DK_LAYER_DIRECTION] - 1);
  job->first_gid[DK_LAYER_FLAG] = job->next_gid;
  add_own_tileset (
      job, "flags",
      (DkAsset){NULL, dk_tiled_draw_flags (size, rows * DK_MARK_COLUMNS), width, rows * size}, size,
      highest_flag);
}

static void
add_layer (const Export *job, DkLayer layer)
{
  const DkMap *map = job->cells;
  const DkTiledEncoding encoding = job->store->encoding;
  const gint32 *cells = map->layers[layer];
  const guint32 first = job->first_gid[layer];
  const guint32 empty = layer == DK_LAYER_TERRAIN ? first : 0;
  g_autofree guint32 *gids = g_new (guint32, map->width * map->height);
  JsonObject *object = dk_tiled_append_object (job->map, "layers");

  for (int i = 0; i < map->width * map->height; i++)
    gids[i] = cells[i] > dk_layer_blank (layer) ? first + cells[i] : empty;
  json_object_set_int_member (object, "id", layer + 1);
  json_object_set_string_member (object, "name", dk_tiled_layers[layer].key);
  json_object_set_string_member (object, "type", "tilelayer");
  json_object_set_int_member (object, "x", 0);
  json_object_set_int_member (object, "y", 0);
  json_object_set_int_member (object, "width", map->width);
  json_object_set_int_member (object, "height", map->height);
  json_object_set_int_member (object, "opacity", 1);
  json_object_set_boolean_member (object, "visible", TRUE);
  json_object_set_string_member (object, "encoding", encoding == DK_TILED_CSV ? "csv" : "base64");
  if (encoding > DK_TILED_BASE64)
    json_object_set_string_member (object, "compression", dk_tiled_encodings[encoding].key);

  g_autofree char *data = dk_tiled_encode (gids, map->width, map->height, encoding);
  json_object_set_string_member (object, "data", data);
}

static void
add_head (const Export *job)
{
  JsonObject *map = job->map;

  json_object_set_string_member (map, "type", "map");
  json_object_set_string_member (map, "version", "1.8");
  json_object_set_string_member (map, "orientation", "orthogonal");
  json_object_set_string_member (map, "renderorder", "right-down");
  json_object_set_int_member (map, "width", job->level->map->width);
  json_object_set_int_member (map, "height", job->level->map->height);
  json_object_set_int_member (map, "tilewidth", job->tile_size);
  json_object_set_int_member (map, "tileheight", job->tile_size);
  json_object_set_boolean_member (map, "infinite", FALSE);
  json_object_set_int_member (map, "nextlayerid", DK_N_LAYERS + 1);
  json_object_set_int_member (map, "nextobjectid", 1);
}

/* Adds the level's images and music, and the properties with its waves and rules. */
static gboolean
add_rules (const Export *job, DkConfig *config, GError **error)
{
  const DkLevel *level = job->level;
  GBytes *const *sources = job->store->sources.files;
  g_autofree char *folder = g_build_filename (job->store->folder, job->folder, NULL);
  g_autoptr (DkLevelStore) parts = dk_level_store_for_folder (folder, DK_SAVE_FORCE, error);
  g_autofree char *inherited = dk_tiled_describe_inherited (level, job->store->exported_from);
  g_autofree char *negatives = dk_tiled_list_negatives (level->map);

  if (parts == NULL)
    return FALSE;
  dk_assets_collect (level, parts, config, job->files);
  dk_level_keep_engine (level, NULL, config);
  if (inherited != NULL)
    add_property (job->map, DK_TILED_CAMPAIGN, "string", inherited);
  if (level->assets->len > 0)
    add_property (job->map, DK_TILED_FILES, "file", job->folder);
  if (*negatives != '\0')
    add_property (job->map, DK_TILED_NEGATIVES, "string", negatives);

  /* Closed cells and pads go out as a layer; shares and tunnels go with the rules. */
  g_autoptr (DkMap) ways = dk_map_copy (level->map);
  if (job->highest[DK_LAYER_NO_BUILD] > 0)
    memset (dk_map_edit (ways, DK_LAYER_NO_BUILD), 0, sizeof (gint32) * ways->width * ways->height);

  g_autoptr (GBytes) rules = dk_config_file_write (config, ways, sources[DK_FILE_CONFIG]);
  g_autoptr (GBytes) waves =
      dk_waves_json_write (level->waves, level->rules, sources[DK_FILE_WAVES]);
  if (rules != NULL)
    add_json_property (job->map, DK_TILED_RULES, rules);
  add_json_property (job->map, DK_TILED_WAVES, waves);
  return dk_level_check_readable (job->store, DK_FILE_WAVES, waves, error) &&
         dk_level_check_readable (job->store, DK_FILE_CONFIG, rules, error);
}

gboolean
dk_tiled_collect (DkLevelStore *store, const DkLevel *level, GHashTable *files, GError **error)
{
  const char *path = store->paths[DK_FILE_MAP];
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder =
      g_strdup_printf ("%.*s-files", (int) (strrchr (name, '.') - name), name);
  g_autoptr (DkConfig) config = dk_config_merge (level->inherited, level->config);
  g_autoptr (JsonObject) map = json_object_new ();
  g_autoptr (DkMap) cells = dk_map_copy_bare (level->map);
  Export job = {.level = level,
                .cells = cells,
                .store = store,
                .files = files,
                .map = map,
                .folder = folder,
                .next_gid = 1};

  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    for (int i = 0; i < level->map->width * level->map->height; i++)
      job.highest[layer] = MAX (job.highest[layer], cells->layers[layer][i]);
  if (!add_rules (&job, config, error) || !add_art (&job, config, error))
    return FALSE;
  add_marks (&job);
  if (job.next_gid > DK_GID_MASK)
    return dk_file_error (error, DK_ERROR_LIMIT, path,
                          _ ("The map has a number past Tiled’s limit of %d tiles."), DK_GID_MASK);
  add_head (&job);
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    if (layer < DK_N_FILE_LAYERS || job.highest[layer] > 0)
      add_layer (&job, layer);

  GBytes *bytes =
      dk_path_has_extension (path, ".tmx") ? dk_tiled_print_xml (map) : dk_tiled_print_json (map);
  g_hash_table_insert (files, g_strdup (path), bytes);
  return dk_level_check_readable (store, DK_FILE_MAP, bytes, error);
}

DkLevelStore *
dk_tiled_export (const DkLevel *level, DkLevelStore *origin, const char *path,
                 DkTiledEncoding encoding, DkSaveFlags flags, GError **error)
{
  g_autoptr (DkLevelStore) store = dk_level_store_new ();

  if (!dk_tiled_is_name (path)) {
    dk_file_error (error, DK_ERROR_INVALID, path, _ ("A Tiled map’s name ends in .tmx or .tmj."));
    return NULL;
  }
  if ((flags & DK_SAVE_FORCE) == 0 && g_file_test (path, G_FILE_TEST_EXISTS)) {
    dk_file_error (error, DK_ERROR_EXISTS, path, _ ("A map of this name is already there."));
    return NULL;
  }
  dk_level_store_point_at_map (store, path);
  store->is_copy = TRUE;
  store->encoding = encoding;
  if (origin != NULL && !origin->other_rules)
    store->exported_from = origin->campaign != NULL ? g_filename_display_basename (origin->campaign)
                                                    : g_strdup (origin->exported_from);
  store->sources = dk_level_store_dup_sources (origin);
  return dk_level_store_save (store, level, flags, error) ? g_steal_pointer (&store) : NULL;
}
