#include "format/io/named-path.h"

#include "base/error.h"
#include "base/system.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/text.h"

#include <glib/gi18n.h>

static char *
join (const char *base, const char *name)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (name), "\\", '/');

  return dk_path_absolute (slashed, base);
}

static char *
find_steps (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  if (dk_path_exists_as_spelled (path) || strlen (path) >= DK_PATH_MAX || dk_path_is_root (path))
    return g_strdup (path);

  g_autofree char *folder = find_steps (parent);
  char *found = dk_committed_find (folder, name);
  return found != NULL ? found : g_build_filename (folder, name, NULL);
}

char *
dk_path_find (const char *base, const char *name)
{
  g_autofree char *path = join (base, name);

  return find_steps (path);
}

char *
dk_path_confine (const char *root, const char *base, const char *name, const char *file_name,
                 GError **error)
{
  g_autofree char *written = join (base, name);

  if (*name != '\\' && !g_path_is_absolute (name) && dk_path_below (root, written) != NULL) {
    g_autofree char *path = find_steps (written);
    g_autofree char *real = dk_path_resolve (path);

    if (dk_path_below (root, real) != NULL)
      return g_steal_pointer (&path);
  }

  g_autofree char *folder = g_filename_display_name (root);
  g_autofree char *shown = g_utf8_make_valid (name, -1);
  dk_file_error (error, DK_ERROR_INVALID, file_name,
                 _ ("The path “%s” leads outside the folder %s. Copy the file into that folder "
                    "and name it by a relative path."),
                 shown, folder);
  return NULL;
}
