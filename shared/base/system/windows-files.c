#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#define LOCK_NAME ".dragonkeep-lock"
#define BLOCK_BYTES (1 << 24)
/* Virus scanners, indexers and readers hold files for a moment, which is worth waiting for. */
#define PATIENCE_MS 1000
#define GLANCE_MS 200
#define PAUSE_MS 10

/* Text that is not UTF-8 becomes a name that no file has. */
static wchar_t *
widen (const char *path)
{
  g_autofree char *native = dk_path_to_native (path);

  return g_utf8_to_utf16 (g_utf8_validate (native, -1, NULL) ? native : "?", -1, NULL, NULL, NULL);
}

/* Sets errno from the last error, and returns FALSE. */
static gboolean
fail (void)
{
  switch (GetLastError ()) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
    errno = ENOENT;
    break;
  case ERROR_SHARING_VIOLATION:
  case ERROR_LOCK_VIOLATION:
  case ERROR_USER_MAPPED_FILE:
    errno = EBUSY;
    break;
  case ERROR_ACCESS_DENIED:
  case ERROR_WRITE_PROTECT:
    errno = EACCES;
    break;
  case ERROR_FILE_EXISTS:
  case ERROR_ALREADY_EXISTS:
    errno = EEXIST;
    break;
  case ERROR_DISK_FULL:
  case ERROR_HANDLE_DISK_FULL:
    errno = ENOSPC;
    break;
  case ERROR_FILENAME_EXCED_RANGE:
    errno = ENAMETOOLONG;
    break;
  case ERROR_INVALID_NAME:
    errno = EINVAL;
    break;
  default:
    errno = EIO;
  }
  return FALSE;
}

/* After a call that failed: sets errno, and pauses if the call is worth repeating. Access is also
 * denied to a file that is open and about to be replaced or deleted. */
static gboolean
should_retry (int *patience_ms)
{
  fail ();
  if ((errno != EBUSY && errno != EACCES) || *patience_ms <= 0)
    return FALSE;
  Sleep (PAUSE_MS);
  *patience_ms -= PAUSE_MS;
  return TRUE;
}

/* NULL if it fails. */
static HANDLE
open_file (const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags,
           int patience_ms)
{
  g_autofree wchar_t *wide = widen (path);

  do {
    HANDLE file = CreateFileW (wide, access, sharing, NULL, creation, flags, NULL);

    if (file != INVALID_HANDLE_VALUE)
      return file;
  } while (should_retry (&patience_ms));
  return NULL;
}

static HANDLE
open_existing (const char *path, DWORD access)
{
  return open_file (path, access, FILE_SHARE_VALID_FLAGS, OPEN_EXISTING, 0, PATIENCE_MS);
}

/* Closes @file and returns @ok, which is the result of the last call. */
static gboolean
close_after (HANDLE file, gboolean ok)
{
  if (!ok)
    fail ();
  CloseHandle (file);
  return ok;
}

gboolean
dk_file_load (const char *path, char **data, gsize *size)
{
  HANDLE file = open_existing (path, GENERIC_READ);
  LARGE_INTEGER length = {0};
  DWORD count = 1;

  if (file == NULL)
    return FALSE;

  gboolean ok = GetFileSizeEx (file, &length);
  const gsize whole = length.QuadPart;
  g_autofree char *text = g_malloc0 (whole + 1);
  for (*size = 0; ok && count > 0 && *size < whole; *size += count)
    ok = ReadFile (file, text + *size, MIN (whole - *size, BLOCK_BYTES), &count, NULL);
  *data = close_after (file, ok) ? g_steal_pointer (&text) : NULL;
  return ok;
}

/* Windows would take some names for devices or streams, and trim others, without a word. */
static gboolean
check_name (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const gboolean allowed = dk_name_is_allowed (name);

  errno = EINVAL;
  return allowed;
}

gboolean
dk_file_check_writable (const char *path)
{
  if (!check_name (path))
    return FALSE;

  g_autofree wchar_t *wide = widen (path);
  const DWORD attributes = GetFileAttributesW (wide);
  if (attributes != INVALID_FILE_ATTRIBUTES &&
      (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) != 0) {
    errno = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR : EACCES;
    return FALSE;
  }

  HANDLE file = open_existing (path, GENERIC_WRITE);
  return file != NULL ? close_after (file, TRUE) : errno == ENOENT;
}

gboolean
dk_file_is_shared (const char *path)
{
  HANDLE file = open_file (path, GENERIC_READ, 0, OPEN_EXISTING, 0, GLANCE_MS);
  BY_HANDLE_FILE_INFORMATION about;

  if (file == NULL)
    return errno == EBUSY;
  return close_after (file, GetFileInformationByHandle (file, &about)) && about.nNumberOfLinks > 1;
}

static gboolean
write_and_close (HANDLE file, GBytes *bytes, gboolean durable)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean ok = TRUE;
  DWORD count = 0;

  if (file == NULL)
    return FALSE;
  for (gsize done = 0; ok && done < size; done += count)
    ok = WriteFile (file, data + done, MIN (size - done, BLOCK_BYTES), &count, NULL);
  return close_after (file, ok && SetEndOfFile (file) && (!durable || FlushFileBuffers (file)));
}

/* Best effort: not every user or file system may set them. */
static void
copy_permissions (const char *model, const char *path)
{
  g_autofree wchar_t *from = widen (model), *to = widen (path);
  DWORD size = 0;

  GetFileSecurityW (from, DACL_SECURITY_INFORMATION, NULL, 0, &size);
  g_autofree void *permissions = g_malloc (size);
  if (size > 0 && GetFileSecurityW (from, DACL_SECURITY_INFORMATION, permissions, size, &size))
    SetFileSecurityW (to, DACL_SECURITY_INFORMATION, permissions);
}

gboolean
dk_file_create (const char *path, const char *model, GBytes *bytes, gboolean durable)
{
  HANDLE file = open_file (path, GENERIC_WRITE, FILE_SHARE_VALID_FLAGS, CREATE_NEW, 0, GLANCE_MS);

  if (file != NULL)
    copy_permissions (model, path);
  return write_and_close (file, bytes, durable);
}

gboolean
dk_file_overwrite (const char *path, GBytes *bytes, gboolean durable)
{
  return write_and_close (open_existing (path, GENERIC_WRITE), bytes, durable);
}

gboolean
dk_file_rename (const char *from, const char *to)
{
  g_autofree wchar_t *old = widen (from), *new = widen (to);
  const gboolean is_folder = g_file_test (from, G_FILE_TEST_IS_DIR);
  int patience_ms = PATIENCE_MS;

  if (g_file_test (to, is_folder ? G_FILE_TEST_EXISTS : G_FILE_TEST_IS_DIR)) {
    errno = EEXIST;
    return FALSE;
  }
  while (!MoveFileExW (old, new, is_folder ? 0 : MOVEFILE_REPLACE_EXISTING))
    if (!should_retry (&patience_ms))
      return FALSE;
  return TRUE;
}

gboolean
dk_file_remove (const char *path)
{
  g_autofree wchar_t *wide = widen (path);
  const DWORD attributes = GetFileAttributesW (wide);
  int patience_ms = GLANCE_MS;

  if (attributes == INVALID_FILE_ATTRIBUTES)
    return fail ();
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW (wide, attributes & ~FILE_ATTRIBUTE_READONLY);
  while (!((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RemoveDirectoryW (wide)
                                                        : DeleteFileW (wide)))
    if (!should_retry (&patience_ms))
      return FALSE;
  return TRUE;
}

gboolean
dk_folder_make (const char *folder)
{
  g_autofree wchar_t *wide = widen (folder);

  return check_name (folder) && (CreateDirectoryW (wide, NULL) || fail ());
}

/* Network and FAT drives refuse in several ways, so only a full disk counts as a failure. */
gboolean
dk_folder_sync (const char *folder)
{
  HANDLE file = open_file (folder, GENERIC_WRITE, FILE_SHARE_VALID_FLAGS, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, 0);

  return file == NULL || close_after (file, FlushFileBuffers (file)) || errno != ENOSPC;
}

/* A lock is a file that nobody else may read or write, and goes when it is closed. */
static int
lock_within (const char *path, int patience_ms)
{
  HANDLE file = open_file (path, GENERIC_WRITE, FILE_SHARE_DELETE, OPEN_ALWAYS,
                           FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, patience_ms);

  return file != NULL ? _open_osfhandle ((intptr_t) file, _O_NOINHERIT) : -1;
}

int
dk_lock_folder (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, LOCK_NAME, NULL);

  /* Denied twice running, the folder is read-only: it is not a lock on its way out. */
  for (int denials = 0; denials < 2; denials = errno == EBUSY ? 0 : denials + 1) {
    const int lock = lock_within (path, GLANCE_MS);

    if (lock >= 0)
      return lock;
  }
  return -1;
}

int
dk_lock_file (const char *path)
{
  return lock_within (path, 0);
}

void
dk_unlock (int lock)
{
  _close (lock);
}
