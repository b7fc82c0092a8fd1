#include "format/level/level-files.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/json/json-read.h"
#include "format/level/game-folder.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 12

char *
dk_level_file_path (const char *folder, DkLevelFile file)
{
  char *found = dk_committed_find (folder, dk_level_file_name (file));

  return found != NULL ? found : g_build_filename (folder, dk_level_file_name (file), NULL);
}

char *
dk_path_in_resolved_folder (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = dk_path_resolve (parent);
  g_autofree char *name = g_path_get_basename (path);

  return dk_path_absolute (name, folder);
}

/* Waves are a list, and a config is an object. */
static gboolean
holds_list (const char *path)
{
  g_autoptr (GBytes) bytes = dk_file_read (path, DK_MAX_JSON_BYTES, NULL);

  if (bytes == NULL)
    return FALSE;

  DkText rest = dk_text_skip_bom (dk_text_of_bytes (bytes));
  const DkText token = dk_json_next_token (&rest, NULL);
  return dk_text_length (token) > 0 && *token.start == '[';
}

static gboolean
name_has (const char *path, const char *word)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return strstr (lower, word) != NULL;
}

/* Which of a level's files the one at @path is meant to be. */
static DkLevelFile
role_of (const char *path)
{
  if (!dk_path_has_extension (path, ".json"))
    return DK_FILE_MAP;
  if (holds_list (path))
    return DK_FILE_WAVES;
  return !name_has (path, "config") && (name_has (path, "level") || name_has (path, "wave"))
             ? DK_FILE_WAVES
             : DK_FILE_CONFIG;
}

static gboolean
could_be (const char *path, DkLevelFile file)
{
  if (file == DK_FILE_MAP)
    return dk_path_has_extension (path, ".csv") && !name_has (path, "plan");
  return dk_path_has_extension (path, ".json") && role_of (path) == file &&
         (file == DK_FILE_WAVES || name_has (path, "config"));
}

/* Fails where @file is missing under its usual name but another could be it, since going on
 * without would give a different level than the user has in mind. */
static gboolean
check_no_candidates (const char *folder, DkLevelFile file, GError **error)
{
  static const char *const sentences[] = {
      [DK_FILE_MAP] =
          N_ ("There is no map.csv, but “%s” could be the map. Pick the level’s files."),
      [DK_FILE_WAVES] = N_ ("There is no level.json, but “%s” could hold the waves. Pick the "
                            "level’s files, or name it with --waves."),
      [DK_FILE_CONFIG] = N_ ("There is no config.json, but “%s” could hold the rules. Pick the "
                             "level’s files, or name it with --config."),
  };
  g_autoptr (GPtrArray) names = dk_folder_list (folder);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    g_autofree char *name = g_filename_display_name (names->pdata[i]);

    if (*name != '.' && could_be (path, file))
      return dk_file_error (error, DK_ERROR_AMBIGUOUS, folder, _ (sentences[file]), name);
  }
  return file != DK_FILE_MAP ||
         dk_file_error (error, DK_ERROR_NOT_FOUND, folder,
                        _ ("This folder holds no level: it has no map.csv."));
}

/* The first few of @paths, a line each. */
static char *
list_choices (const char *folder, GPtrArray *paths)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (paths->len, MAX_CHOICES); i++) {
    const char *below = dk_path_below (folder, paths->pdata[i]);
    g_autofree char *name = g_filename_display_name (below != NULL ? below : paths->pdata[i]);

    g_string_append_printf (list, "\n%s", name);
  }
  return g_string_free (g_string_append (list, paths->len > MAX_CHOICES ? "\n…" : ""), FALSE);
}

/* Goes on from a game's *@folder to that of its level. */
static gboolean
enter_game (char **folder, GError **error)
{
  g_autofree char *map = dk_committed_find (*folder, dk_level_file_name (DK_FILE_MAP));
  g_autoptr (GPtrArray) levels = map == NULL ? dk_game_list_levels (*folder) : g_ptr_array_new ();

  if (levels->len == 0 || g_str_equal (levels->pdata[0], *folder))
    return TRUE;
  if (levels->len > 1) {
    g_autofree char *list = list_choices (*folder, levels);

    return dk_file_error (error, DK_ERROR_SEVERAL_LEVELS, *folder,
                          _ ("This folder holds several levels. Choose one of these:%s"), list);
  }
  g_free (*folder);
  *folder = g_strdup (levels->pdata[0]);
  return TRUE;
}

/* Points *@path at the @file that the game around @folder has for its levels, if it has one. */
static gboolean
look_in_game (const char *folder, DkLevelFile file, char **path, GError **error)
{
  g_autoptr (GPtrArray) found = dk_game_list_files (folder, file);

  if (found->len > 1) {
    g_autofree char *list = list_choices (folder, found);

    return dk_file_error (error, DK_ERROR_AMBIGUOUS, folder,
                          _ ("There is no %s here, and the game has several:%s"),
                          dk_level_file_name (file), list);
  }
  if (found->len == 1) {
    g_free (*path);
    *path = g_strdup (found->pdata[0]);
  }
  return TRUE;
}

gboolean
dk_level_files_find (const char *path, const char *waves, const char *config, char **folder,
                     char *paths[DK_N_FILES], gboolean declined[DK_N_FILES], GError **error)
{
  const char *named[DK_N_FILES] = {NULL, waves, config};
  const gboolean picked = waves != NULL || config != NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return dk_file_error (error, DK_ERROR_NOT_FOUND, path, _ ("There is no such file or folder."));
  if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
    *folder = dk_path_resolve (path);
    if (!enter_game (folder, error))
      return FALSE;
  } else {
    g_autofree char *file = dk_path_in_resolved_folder (path);
    const DkLevelFile role = role_of (path);

    *folder = g_path_get_dirname (file);
    if (named[role] == NULL)
      named[role] = path;
  }

  for (int file = 0; file < DK_N_FILES; file++) {
    declined[file] = named[file] != NULL && *named[file] == '\0';
    if (named[file] != NULL && !declined[file]) {
      paths[file] = dk_path_in_resolved_folder (named[file]);
      if (!g_file_test (paths[file], G_FILE_TEST_EXISTS))
        return dk_file_error (error, DK_ERROR_NOT_FOUND, named[file], _ ("There is no such file."));
      continue;
    }

    g_autofree char *found = dk_committed_find (*folder, dk_level_file_name (file));
    paths[file] = dk_level_file_path (*folder, file);
    if (found == NULL && (file == DK_FILE_MAP || !picked) &&
        !check_no_candidates (*folder, file, error))
      return FALSE;
    if (found == NULL && !declined[file] && !look_in_game (*folder, file, &paths[file], error))
      return FALSE;
  }
  return TRUE;
}
