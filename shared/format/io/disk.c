#include "format/io/disk.h"

#include "base/error.h"
#include "base/system.h"
#include "format/io/text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINK_HOPS 40

static gboolean
set_system_error (GError **error, int number, const char *sentence, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), sentence, name,
               number == EBUSY ? _ ("Another program has it open") : g_strerror (number));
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
  GStatBuf status;
  char *data = NULL;
  gsize size = 0;

  *bytes = NULL;
  if (g_stat (path, &status) != 0)
    return errno == ENOENT || errno == ENOTDIR || dk_read_error (error, path);
  /* A pipe or a device might never end. */
  if (!S_ISREG (status.st_mode))
    return dk_file_error (error, DK_ERROR_INVALID, path, _ ("This is not an ordinary file."));
  if (!dk_file_check_size (status.st_size, limit, path, error))
    return FALSE;
  if (!dk_file_load (path, &data, &size))
    return dk_read_error (error, path);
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

gboolean
dk_path_is_root (const char *path)
{
  const char *steps = g_path_skip_root (path);

  return steps == NULL || *steps == '\0';
}

static char *
resolve (const char *path, int hops_left)
{
  char *real = dk_path_real (path);

  if (real != NULL)
    return real;

  g_autofree char *absolute = dk_path_absolute (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autofree char *name = g_path_get_basename (absolute);
  if (dk_path_is_root (absolute))
    return g_steal_pointer (&absolute);

  /* Writing through a link whose target is missing would make that target. */
  g_autofree char *real_parent = resolve (parent, hops_left);
  g_autofree char *target = hops_left > 0 ? g_file_read_link (absolute, NULL) : NULL;
  g_autofree char *next = dk_path_absolute (target != NULL ? target : name, real_parent);
  return target != NULL ? resolve (next, hops_left / 2) : g_steal_pointer (&next);
}

char *
dk_path_resolve (const char *path)
{
  return strlen (path) < DK_PATH_MAX ? resolve (path, MAX_LINK_HOPS)
                                     : dk_path_absolute (path, NULL);
}

const char *
dk_path_below (const char *folder, const char *path)
{
  const char *rest = dk_path_skip (path, folder, strlen (folder) - g_str_has_suffix (folder, "/"));

  if (rest == NULL || (!G_IS_DIR_SEPARATOR (*rest) && *rest != '\0'))
    return NULL;
  return rest + (*rest != '\0');
}

gboolean
dk_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}
