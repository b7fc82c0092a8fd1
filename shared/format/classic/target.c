#include "format/classic/target.h"

#include "format/io/disk.h"
#include "format/json/json-read.h"
#include "format/level/game-folder.h"
#include "format/level/level-files.h"
#include "model/config-json.h"

/* Whether the level in @folder belongs to the game in @game, and does not merely lie below it. */
static gboolean
belongs_to (const char *folder, const char *config, const char *game)
{
  g_autofree char *root = dk_game_find_root (folder), *rules = g_path_get_dirname (config);

  return g_str_equal (folder, game) || g_strcmp0 (root, game) == 0 ||
         (g_str_equal (rules, game) && dk_path_below (game, folder) != NULL);
}

/* The level of @game that is to be replaced: @origin's, or else its only one. */
static DkLevelStore *
find_level (DkLevelStore *origin, const char *game)
{
  g_autoptr (DkLevelStore) found = dk_level_store_new ();
  gboolean declined[DK_N_FILES];

  if (origin != NULL && !origin->is_tiled &&
      belongs_to (origin->folder, origin->paths[DK_FILE_CONFIG], game))
    return dk_level_store_ref (origin);
  return dk_level_files_find (game, NULL, NULL, &found->folder, found->paths, declined, NULL) &&
                 belongs_to (found->folder, found->paths[DK_FILE_CONFIG], game)
             ? g_steal_pointer (&found)
             : NULL;
}

/* Where @path of @game is in @folder. NULL if that is a mirror, and has no such place. */
static char *
place_in (const char *path, const char *game, const char *folder)
{
  const char *below = g_str_equal (path, game) ? "" : dk_path_below (game, path);

  return g_str_equal (game, folder) ? g_strdup (path)
         : below != NULL            ? g_build_filename (folder, below, NULL)
                                    : NULL;
}

static gboolean
read_models (DkClassicTarget *target, gboolean is_own)
{
  for (DkLevelFile file = DK_FILE_WAVES; file < DK_N_FILES; file++) {
    g_autoptr (GBytes) bytes = dk_file_read (target->store->paths[file], DK_MAX_JSON_BYTES, NULL);

    target->models[file] = bytes != NULL ? dk_json_read (bytes, "", NULL) : NULL;
  }

  JsonNode *model = target->models[DK_FILE_CONFIG];
  g_autoptr (DkConfig) config = model != NULL ? dk_config_from_json (model, "", NULL, NULL) : NULL;
  target->is_foreign = !is_own && config != NULL && !dk_config_has_ours (config);
  return config != NULL && dk_config_has_classic_sections (config);
}

static void
find_tileset (DkClassicTarget *target, const char *folder, gboolean is_game)
{
  const char *level = target->store->folder;
  g_autoptr (GPtrArray) found = dk_game_list_tilesets (level);
  g_autofree char *beside = is_game ? dk_committed_find (level, dk_default_tileset_names[0]) : NULL;

  /* A new folder gets its own, even inside a game. */
  if (beside == NULL && found->len > 0 &&
      (is_game || dk_path_below (folder, found->pdata[0]) != NULL))
    beside = g_strdup (found->pdata[0]);
  target->has_tileset = beside != NULL;
  target->tileset = beside != NULL ? g_steal_pointer (&beside)
                                   : g_build_filename (folder, dk_default_tileset_names[1], NULL);
}

gboolean
dk_classic_target_find (DkClassicTarget *target, DkLevelStore *origin, const char *game,
                        const char *folder, DkSaveFlags flags, GError **error)
{
  g_autofree char *from = dk_path_resolve (game), *to = dk_path_resolve (folder);
  g_autoptr (DkLevelStore) level = find_level (origin, from);
  g_autofree char *home = level != NULL ? place_in (level->folder, from, to) : NULL;

  target->store = dk_level_store_for_folder (
      home != NULL && !g_str_equal (home, to) ? home : folder, flags, error);
  if (target->store == NULL)
    return FALSE;
  for (int file = 0; level != NULL && file < DK_N_FILES; file++) {
    char *path = place_in (level->paths[file], from, to);

    if (path != NULL) {
      g_free (target->store->paths[file]);
      target->store->paths[file] = path;
    }
  }
  find_tileset (target, to, read_models (target, level != NULL && level == origin));
  return TRUE;
}

void
dk_classic_target_clear (DkClassicTarget *target)
{
  g_clear_pointer (&target->store, dk_level_store_unref);
  g_clear_pointer (&target->tileset, g_free);
  for (int file = 0; file < DK_N_FILES; file++)
    g_clear_pointer (&target->models[file], json_node_unref);
}
