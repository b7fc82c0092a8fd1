#include "format/level/game-folder.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/campaign/campaign-store.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/text.h"
#include "format/level/config-file.h"
#include "model/engine.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_STEPS_UP 3
#define MAX_LEVEL_DEPTH 4
#define MAX_ENTRIES 20000
#define MAX_MIRROR_DEPTH 12
#define MAX_MIRROR_MIB 1024

static const char *const art_folders[] = {"resources", "resource", "res",      "assets", "asset",
                                          "images",    "image",    "textures", NULL};
static const char *const data_folders[] = {"data", "config", "configs", "resources",
                                           "res",  "assets", NULL};

static gboolean
is_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR);
}

/* The paths of all that is in @folder, down to @depth folders below, level by level. It stops after
 * MAX_ENTRIES and one. */
static GPtrArray *
list_below (const char *folder, int depth, gboolean follows_links)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (folder));
  for (guint i = 0, end = 1; i < paths->len && depth >= 0; i++) {
    const char *path = paths->pdata[i];
    g_autoptr (GPtrArray) names = i == 0 || follows_links || !dk_path_is_link (path)
                                      ? dk_folder_list (path)
                                      : g_ptr_array_new ();

    for (guint n = 0; n < names->len && paths->len <= MAX_ENTRIES + 1; n++)
      if (*(const char *) names->pdata[n] != '.')
        g_ptr_array_add (paths, g_build_filename (path, names->pdata[n], NULL));
    if (i + 1 == end) {
      end = paths->len;
      depth--;
    }
  }
  g_ptr_array_remove_index (paths, 0);
  return paths;
}

static gboolean
name_is (const char *path, const char *pattern)
{
  g_autofree char *name = g_path_get_basename (path), *folded = g_ascii_strdown (name, -1);

  return g_pattern_match_simple (pattern, folded);
}

static void
add_once (GPtrArray *paths, const char *path)
{
  if (!g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL))
    g_ptr_array_add (paths, g_strdup (path));
}

GPtrArray *
dk_game_list_levels (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_below (folder, MAX_LEVEL_DEPTH, FALSE);
  GPtrArray *levels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->len; i++) {
    if (!name_is (paths->pdata[i], "*map*.csv"))
      continue;

    g_autofree char *parent = g_path_get_dirname (paths->pdata[i]);
    add_once (levels, parent);
  }
  return levels;
}

/* @folder, and the folders around it that could be its game's. */
static GPtrArray *
list_outward (const char *folder)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *home = dk_path_resolve (g_get_home_dir ()),
                  *temporary = dk_path_resolve (g_get_tmp_dir ());
  g_autofree char *at = g_strdup (folder);

  while (folders->len <= MAX_STEPS_UP && dk_path_below (at, home) == NULL &&
         dk_path_below (at, temporary) == NULL && !dk_path_is_root (at)) {
    if (dk_campaign_is_at (at)) {
      g_ptr_array_set_size (folders, 0);
      break;
    }
    g_ptr_array_add (folders, at);
    at = g_path_get_dirname (at);
  }
  return folders;
}

/* The folders in @folder that have one of @names, in the order of those. */
static GPtrArray *
list_named (const char *folder, const char *const *names)
{
  g_autoptr (GPtrArray) entries = dk_folder_list (folder);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (; *names != NULL; names++)
    for (guint i = 0; i < entries->len; i++)
      if (g_ascii_strcasecmp (entries->pdata[i], *names) == 0)
        g_ptr_array_add (found, g_build_filename (folder, entries->pdata[i], NULL));
  return found;
}

/* What lies beside a map is that level's alone, unless it is the rules of a classic game whose
 * folder this is. */
static gboolean
is_shared (const char *path, DkLevelFile file, gboolean in_root)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *map = dk_committed_find (folder, dk_level_file_name (DK_FILE_MAP));

  if (file == DK_FILE_WAVES)
    return map == NULL;

  g_autoptr (GBytes) bytes = dk_file_read (path, DK_MAX_JSON_BYTES, NULL);
  g_autoptr (DkConfig) config =
      bytes != NULL ? dk_config_file_read (bytes, path, NULL, NULL) : NULL;
  if (config == NULL || map != NULL)
    return config != NULL && in_root && dk_config_has_classic_sections (config);
  DK_FOR_SETTINGS (setting, config)
    if (setting->section == DK_SECTION_TOWER || setting->section == DK_SECTION_ENEMY)
      return TRUE;
  return FALSE;
}

GPtrArray *
dk_game_list_files (const char *folder, DkLevelFile file)
{
  g_autoptr (GPtrArray) roots = list_outward (folder);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < roots->len && found->len == 0; i++) {
    g_autoptr (GPtrArray) places = list_named (roots->pdata[i], data_folders);

    g_ptr_array_insert (places, 0, g_strdup (roots->pdata[i]));
    for (guint p = 0; p < places->len; p++) {
      g_autofree char *path = dk_committed_find (places->pdata[p], dk_level_file_name (file));

      if (path != NULL && is_shared (path, file, p == 0))
        add_once (found, path);
    }
  }
  return found;
}

GPtrArray *
dk_game_list_tilesets (const char *folder)
{
  g_autoptr (GPtrArray) roots = list_outward (folder);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < roots->len && found->len == 0; i++) {
    g_autoptr (GPtrArray) places = list_named (roots->pdata[i], art_folders);

    for (guint p = 0; p < places->len; p++) {
      g_autoptr (GPtrArray) paths = list_below (places->pdata[p], 2, FALSE);

      for (guint n = 0; n < paths->len; n++)
        if (name_is (paths->pdata[n], "tileset.png"))
          add_once (found, paths->pdata[n]);
    }
  }
  return found;
}

char *
dk_game_find_root (const char *folder)
{
  g_autoptr (GPtrArray) roots = list_outward (folder);

  for (guint i = 0; i < roots->len; i++) {
    g_autoptr (GPtrArray) places = list_named (roots->pdata[i], art_folders);

    if (places->len > 0)
      return g_strdup (roots->pdata[i]);
  }
  return NULL;
}

gboolean
dk_game_mirror (const char *folder, const char *mirror, GError **error)
{
  g_autoptr (GPtrArray) paths = list_below (folder, MAX_MIRROR_DEPTH, TRUE);
  gint64 size = 0;
  GStatBuf info;

  for (guint i = 0; i < paths->len; i++)
    size += g_stat (paths->pdata[i], &info) == 0 ? info.st_size : 0;
  if (paths->len > MAX_ENTRIES || size >> 20 >= MAX_MIRROR_MIB)
    return dk_file_error (error, DK_ERROR_LIMIT, folder,
                          _ ("A game’s folder may hold %d files and %d MiB. Name the folder that "
                             "the game runs in, in Preferences."),
                          MAX_ENTRIES, MAX_MIRROR_MIB);
  if (g_mkdir_with_parents (mirror, 0700) != 0)
    return dk_write_error (error, mirror);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autoptr (GFile) from = g_file_new_for_path (path);
    g_autoptr (GFile) to = g_file_new_build_filename (mirror, path + strlen (folder), NULL);

    if (is_folder (path) ? !g_file_make_directory (to, NULL, error)
                         : g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
                               !g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
      return FALSE;
  }
  return TRUE;
}
