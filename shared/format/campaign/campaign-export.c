#include "format/campaign/campaign-export.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/names.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/io/staging.h"
#include "format/io/text.h"

#include <glib/gi18n.h>

#define LIST_NAME "game-files.txt"
#define MAX_NAME_LETTERS 60

gboolean
dk_campaign_can_export (void)
{
  g_autofree char *list = dk_data_path (LIST_NAME, NULL);

  return g_file_test (list, G_FILE_TEST_IS_REGULAR);
}

static gboolean
make_parent (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, 0777) == 0 || dk_write_error (error, parent);
}

static gboolean
copy_tree (const char *from, const char *to, GError **error)
{
  if (!g_file_test (from, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GBytes) bytes = dk_file_read (from, DK_MAX_MAP_BYTES, error);

    return bytes != NULL && make_parent (to, error) &&
           (dk_file_create (to, to, bytes, FALSE) || dk_write_error (error, to));
  }

  g_autoptr (GPtrArray) names = dk_folder_list (from);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *source = g_build_filename (from, names->pdata[i], NULL);
    g_autofree char *copy = g_build_filename (to, names->pdata[i], NULL);

    if (!copy_tree (source, copy, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
copy_game (const char *top, const char *staged, const char *name, GError **error)
{
  g_autofree char *list = dk_data_path (LIST_NAME, NULL);
  g_autoptr (GBytes) bytes = dk_file_read (list, DK_MAX_JSON_BYTES, error);

  if (bytes == NULL)
    return FALSE;

  g_autofree char *text = dk_text_dup (dk_text_of_bytes (bytes));
  g_autofree char *program = dk_system_name_program (name);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *from = g_build_filename (top, *line, NULL);
    g_autofree char *to = g_build_filename (staged, line == lines ? program : *line, NULL);

    if (**line != '\0' && !copy_tree (from, to, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fill (const char *staged, const char *folder, const char *title, const char *name, GError **error)
{
  g_autofree char *top = dk_path_by_programs (".."), *own_data = dk_data_path (".", NULL);
  g_autofree char *data = g_build_filename (staged, dk_path_below (top, own_data), NULL);
  g_autofree char *campaign = g_build_filename (data, DK_EXPORTED_CAMPAIGN, NULL);
  g_autofree char *title_file = g_build_filename (data, DK_EXPORTED_TITLE_FILE, NULL);

  return dk_campaign_copy (folder, campaign, error) &&
         g_file_set_contents (title_file, title, -1, error) && copy_game (top, staged, name, error);
}

char *
dk_campaign_export (const char *folder, const char *title, const char *parent, GError **error)
{
  g_autofree char *source = dk_path_resolve (folder), *place = dk_path_resolve (parent);
  const char *visible = title + strspn (title, ". ");
  g_autofree char *short_title =
      g_utf8_substring (visible, 0, MIN (g_utf8_strlen (visible, -1), MAX_NAME_LETTERS));
  g_autofree char *name = dk_name_make_portable (short_title);

  /* The game would become part of the campaign, and of each later export. */
  if (dk_path_below (source, place) != NULL) {
    dk_file_error (error, DK_ERROR_INVALID, place, _ ("Choose a folder outside the campaign."));
    return NULL;
  }

  g_autofree char *staged = dk_staging_begin (place, error);
  char *game = staged != NULL && fill (staged, source, title, name, error)
                   ? dk_staging_publish (staged, name, error)
                   : NULL;
  if (staged != NULL && game == NULL)
    dk_folder_remove (staged);
  return game;
}
