#include "format/level/output.h"

#include "base/bounds.h"
#include "base/error.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/io/text.h"
#include "format/level/level-files.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* The same text for all names of one file, also if it is yet to be made. */
static char *
identify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE))
                      : dk_path_resolve (path);
}

static gboolean
is_among (const char *id, GStrv paths)
{
  gboolean found = FALSE;

  for (char **path = paths; *path != NULL && !found; path++) {
    g_autofree char *other = identify (*path);

    found = g_strcmp0 (id, other) == 0;
  }
  g_strfreev (paths);
  return found;
}

/* A level that does not open still owns its three files. */
static gboolean
level_owns (const char *folder, const char *id)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autofree char *map = dk_committed_find (folder, dk_level_file_name (DK_FILE_MAP));
  g_autoptr (DkLevel) level = map != NULL ? dk_level_open (map, NULL, NULL, &store, NULL) : NULL;

  if (map == NULL || store != NULL)
    return store != NULL && is_among (id, dk_level_store_list_paths (store));

  GStrv paths = g_new0 (char *, DK_N_FILES + 1);
  for (int file = 0; file < DK_N_FILES; file++)
    paths[file] = dk_level_file_path (folder, file);
  return is_among (id, paths);
}

static gboolean
campaign_owns (const char *folder, const char *id)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  gboolean owned = dk_campaign_is_at (folder) && is_among (id, dk_campaign_list_paths (folder));

  for (guint i = 0; campaign != NULL && !owned && i <= campaign->levels->len; i++) {
    g_autofree char *level = g_build_filename (
        folder, i < campaign->levels->len ? campaign->levels->pdata[i] : campaign->endless, NULL);

    owned = level_owns (level, id);
  }
  return owned;
}

gboolean
dk_output_check (const char *path, DkLevelStore *source, GError **error)
{
  g_autofree char *id = identify (path);
  g_autofree char *folder = dk_path_resolve (path);
  gboolean owned = source != NULL && is_among (id, dk_level_store_list_paths (source));

  while (!owned && g_file_test (path, G_FILE_TEST_EXISTS)) {
    g_autofree char *child = folder;

    folder = g_path_get_dirname (child);
    if (strcmp (folder, child) == 0)
      break;
    owned = level_owns (folder, id) || campaign_owns (folder, id);
  }
  return !owned || dk_file_error (error, DK_ERROR_INVALID, path,
                                  _ ("A level uses the file of this name. Choose another name."));
}

gboolean
dk_output_save (const char *path, GBytes *bytes, DkOutputTest is_same_sort, DkLevelStore *source,
                GError **error)
{
  g_autoptr (GBytes) old = dk_file_read (path, DK_MAX_REPLACED_BYTES, NULL);
  const gboolean foreign = old != NULL && g_bytes_get_size (old) > 0 && !is_same_sort (old);

  return dk_output_check (path, source, error) &&
         dk_file_save (path, old, bytes, foreign ? DK_SAVE_FORCE : DK_SAVE_DEFAULT, error);
}
