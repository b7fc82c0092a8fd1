#include "format/io/disk.h"

#include "base/error.h"
#include "format/io/text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#define MAX_LINK_HOPS 40

static gboolean
set_system_error (GError **error, int number, const char *sentence, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), sentence, name,
               g_strerror (number));
  return FALSE;
}

gboolean
dk_read_error (GError **error, const char *path)
{
  const int number = errno;

  return set_system_error (error, number, _ ("%s cannot be read: %s."), path);
}

gboolean
dk_write_error (GError **error, const char *path)
{
  const int number = errno;

  return set_system_error (error, number, _ ("%s cannot be written: %s."), path);
}

gboolean
dk_file_check_size (guint64 size, gsize limit, const char *path, GError **error)
{
  return size <= limit ||
         dk_file_error (error, DK_ERROR_LIMIT, path,
                        _ ("The file is larger than the limit of %d MiB."), (int) (limit >> 20));
}

gboolean
dk_file_read_optional (const char *path, gsize limit, GBytes **bytes, GError **error)
{
  struct stat status;
  char *data = NULL;
  gsize size = 0;

  *bytes = NULL;
  if (stat (path, &status) != 0)
    return errno == ENOENT || errno == ENOTDIR || dk_read_error (error, path);
  /* A pipe or a device might never end. */
  if (!S_ISREG (status.st_mode))
    return dk_file_error (error, DK_ERROR_INVALID, path, _ ("This is not an ordinary file."));
  if (!dk_file_check_size (status.st_size, limit, path, error) ||
      !g_file_get_contents (path, &data, &size, error))
    return FALSE;
  *bytes = g_bytes_new_take (data, size);
  return TRUE;
}

GBytes *
dk_file_read (const char *path, gsize limit, GError **error)
{
  GBytes *bytes = NULL;

  if (dk_file_read_optional (path, limit, &bytes, error) && bytes == NULL)
    dk_file_error (error, DK_ERROR_NOT_FOUND, path, _ ("There is no such file."));
  return bytes;
}

gboolean
dk_bytes_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

static char *
resolve (const char *path, int hops_left)
{
  char *real = realpath (path, NULL);

  if (real != NULL)
    return real;

  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autofree char *name = g_path_get_basename (absolute);
  if (strcmp (parent, absolute) == 0)
    return g_steal_pointer (&absolute);

  /* Writing through a link whose target is missing would make that target. */
  g_autofree char *real_parent = resolve (parent, hops_left);
  g_autofree char *target = hops_left > 0 ? g_file_read_link (absolute, NULL) : NULL;
  g_autofree char *next = g_canonicalize_filename (target != NULL ? target : name, real_parent);
  return target != NULL ? resolve (next, hops_left / 2) : g_steal_pointer (&next);
}

char *
dk_path_resolve (const char *path)
{
  return strlen (path) < PATH_MAX ? resolve (path, MAX_LINK_HOPS)
                                  : g_canonicalize_filename (path, NULL);
}

const char *
dk_path_below (const char *folder, const char *path)
{
  const gsize length = strcmp (folder, "/") == 0 ? 0 : strlen (folder);

  if (strncmp (path, folder, length) != 0 || (path[length] != '/' && path[length] != '\0'))
    return NULL;
  return path + length + (path[length] == '/');
}

gboolean
dk_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}
