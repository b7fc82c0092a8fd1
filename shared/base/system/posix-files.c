#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

char *
dk_path_absolute (const char *path, const char *base)
{
  return g_canonicalize_filename (path, base);
}

char *
dk_path_real (const char *path)
{
  return realpath (path, NULL);
}

char *
dk_path_to_native (const char *path)
{
  return g_strdup (path);
}

const char *
dk_path_skip (const char *path, const char *start, gsize length)
{
  return strncmp (path, start, length) == 0 ? path + length : NULL;
}

gboolean
dk_path_exists_as_spelled (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
dk_path_is_link (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

gboolean
dk_name_is_allowed (const char *name)
{
  return strchr (name, '/') == NULL;
}

/* Closes @fd, which may be -1, and returns FALSE with errno as it was. */
static gboolean
give_up (int fd)
{
  const int number = errno;

  if (fd >= 0)
    close (fd);
  errno = number;
  return FALSE;
}

gboolean
dk_file_load (const char *path, char **data, gsize *size)
{
  g_autoptr (GError) error = NULL;

  if (access (path, R_OK) != 0)
    return FALSE;
  if (!g_file_get_contents (path, data, size, &error))
    errno = error->code == G_FILE_ERROR_NOENT ? ENOENT : EIO;
  return error == NULL;
}

gboolean
dk_file_check_writable (const char *path)
{
  struct stat status;

  if (stat (path, &status) != 0)
    return TRUE;
  if (S_ISREG (status.st_mode))
    return access (path, W_OK) == 0;
  errno = S_ISDIR (status.st_mode) ? EISDIR : EINVAL;
  return FALSE;
}

gboolean
dk_file_is_shared (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 && status.st_nlink > 1;
}

/* Writes all of @bytes to @fd, which is -1 if opening it failed, and closes it. */
static gboolean
write_and_close (int fd, GBytes *bytes, gboolean durable)
{
  gsize left = 0;
  const char *data = g_bytes_get_data (bytes, &left);
  gboolean ok = fd >= 0;

  while (ok && left > 0) {
    const gssize written = TEMP_FAILURE_RETRY (write (fd, data, left));

    ok = written > 0;
    data += ok ? written : 0;
    left -= ok ? written : 0;
  }
  return ok && (!durable || fsync (fd) == 0) ? close (fd) == 0 : give_up (fd);
}

gboolean
dk_file_create (const char *path, const char *model, GBytes *bytes, gboolean durable)
{
  struct stat old;
  const gboolean exists = stat (model, &old) == 0;
  const int fd = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);

  /* Best effort: not every user or file system may set these. */
  if (fd >= 0 && exists) {
    if (fchown (fd, old.st_uid, old.st_gid) != 0 && fchown (fd, -1, old.st_gid) != 0)
      g_debug ("%s gets a new group", model);
    fchmod (fd, old.st_mode & 07777);
  }
  return write_and_close (fd, bytes, durable);
}

gboolean
dk_file_overwrite (const char *path, GBytes *bytes, gboolean durable)
{
  return write_and_close (open (path, O_WRONLY | O_TRUNC | O_CLOEXEC), bytes, durable);
}

gboolean
dk_file_rename (const char *from, const char *to)
{
  if (rename (from, to) == 0)
    return TRUE;
  if (errno == ENOTEMPTY || errno == ENOTDIR)
    errno = EEXIST;
  return FALSE;
}

gboolean
dk_file_remove (const char *path)
{
  return unlink (path) == 0 || ((errno == EISDIR || errno == EPERM) && rmdir (path) == 0);
}

gboolean
dk_folder_make (const char *folder)
{
  return mkdir (folder, 0777) == 0;
}

/* A file system that cannot says so with EINVAL. */
gboolean
dk_folder_sync (const char *folder)
{
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return TRUE;
  if (fsync (fd) != 0 && errno != EINVAL)
    return give_up (fd);
  close (fd);
  return TRUE;
}

int
dk_lock_folder (const char *folder)
{
  const int lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (lock >= 0)
    TEMP_FAILURE_RETRY (flock (lock, LOCK_EX));
  return lock;
}

int
dk_lock_file (const char *path)
{
  const int lock = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return lock;
  close (lock);
  errno = EBUSY;
  return -1;
}

/* A child that is being started has the descriptor too, so closing it is not enough. */
void
dk_unlock (int lock)
{
  flock (lock, LOCK_UN);
  close (lock);
}
