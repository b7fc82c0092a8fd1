#include "format/io/staging.h"

#include "base/system.h"
#include "format/io/disk.h"

#include <errno.h>

char *
dk_staging_begin (const char *parent, GError **error)
{
  g_autofree char *staged = dk_path_absolute (".installing-XXXXXX", parent);

  if (g_mkdir_with_parents (parent, 0777) == 0 && g_mkdtemp_full (staged, 0777) != NULL)
    return g_steal_pointer (&staged);
  dk_write_error (error, parent);
  return NULL;
}

char *
dk_staging_publish (const char *staged, const char *name, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (staged);
  g_autofree char *first = g_build_filename (parent, name, NULL);

  for (int n = 1;; n++) {
    g_autofree char *folder = n == 1 ? g_strdup (first) : g_strdup_printf ("%s-%d", first, n);

    if (dk_file_rename (staged, folder))
      return g_steal_pointer (&folder);
    if (errno != EEXIST) {
      dk_write_error (error, folder);
      return NULL;
    }
  }
}
