#include "base/names.h"
#include "base/system.h"

#include <wchar.h>
#include <windows.h>

char *
dk_path_absolute (const char *path, const char *base)
{
  g_autofree char *folder = base != NULL ? dk_path_absolute (base, NULL) : g_get_current_dir ();
  const gboolean has_drive = g_ascii_isalpha (path[0]) && path[1] == ':';
  const gboolean is_rooted = G_IS_DIR_SEPARATOR (path[0]) && !G_IS_DIR_SEPARATOR (path[1]);
  g_autofree char *root = g_strndup (folder, g_path_skip_root (folder) - folder);
  /* \a lies on the folder's drive, and D:a is taken to lie at the top of its own. */
  g_autofree char *whole = has_drive   ? g_strdup_printf ("%c:/%s", g_ascii_toupper (*path),
                                                          path + 2 + strspn (path + 2, "/\\"))
                           : is_rooted ? g_build_filename (root, path, NULL)
                                       : g_strdup (path);

  return g_strdelimit (g_canonicalize_filename (whole, folder), "\\", '/');
}

/* The linker sends our calls of g_build_filename () here, since GLib's joins with backslashes. */
char *__wrap_g_build_filename (const char *first, ...);

char *
__wrap_g_build_filename (const char *first, ...)
{
  va_list args;

  va_start (args, first);
  char *path = g_build_filename_valist (first, &args);
  va_end (args);
  return g_strdelimit (path, "\\", '/');
}

char *
dk_path_to_native (const char *path)
{
  return g_strdelimit (g_strdup (path), "/", '\\');
}

/* The absolute @path, with each step in the letter case that it has on disk. */
static char *
respell (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  const char *steps = g_path_skip_root (path);

  if (steps == NULL || *steps == '\0')
    return g_strdup (path);

  g_autofree char *folder = respell (parent);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  WIN32_FIND_DATAW found;
  HANDLE search = wide != NULL ? FindFirstFileW (wide, &found) : INVALID_HANDLE_VALUE;
  g_autofree char *stored = NULL;

  if (search != INVALID_HANDLE_VALUE) {
    stored = g_utf16_to_utf8 (found.cFileName, -1, NULL, NULL, NULL);
    FindClose (search);
  }
  return g_build_path ("/", folder, stored != NULL ? stored : name, NULL);
}

char *
dk_path_real (const char *path)
{
  g_autofree char *absolute = dk_path_absolute (path, NULL);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (absolute, -1, NULL, NULL, NULL);
  HANDLE file = wide != NULL ? CreateFileW (wide, 0, FILE_SHARE_VALID_FLAGS, NULL, OPEN_EXISTING,
                                            FILE_FLAG_BACKUP_SEMANTICS, NULL)
                             : INVALID_HANDLE_VALUE;
  wchar_t final[DK_PATH_MAX];

  if (file == INVALID_HANDLE_VALUE)
    return NULL;

  const DWORD length = GetFinalPathNameByHandleW (file, final, DK_PATH_MAX, VOLUME_NAME_DOS);
  g_autofree char *text =
      length > 0 && length < DK_PATH_MAX ? g_utf16_to_utf8 (final, -1, NULL, NULL, NULL) : NULL;
  CloseHandle (file);

  /* It is \\?\C:\a or \\?\UNC\server\a. Some virtual drives give neither, and some the letter case
   * that they were asked for. */
  if (text != NULL && g_str_has_prefix (text, "\\\\?\\")) {
    const gboolean is_share = g_str_has_prefix (text + 4, "UNC\\");

    if (is_share)
      text[6] = '\\';
    g_free (absolute);
    absolute = dk_path_absolute (text + (is_share ? 6 : 4), NULL);
  }
  return respell (absolute);
}

static gunichar
fold (const char *at)
{
  const gunichar letter = g_utf8_get_char_validated (at, -1);

  return letter == '\\' ? '/' : g_unichar_toupper (letter);
}

const char *
dk_path_skip (const char *path, const char *start, gsize length)
{
  for (const char *at = start; at < start + length; at = g_utf8_find_next_char (at, NULL)) {
    if (*path == '\0' || fold (path) != fold (at))
      return NULL;
    path = g_utf8_find_next_char (path, NULL);
  }
  return path;
}

gboolean
dk_path_exists_as_spelled (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  g_autofree char *absolute = dk_path_absolute (path, NULL);
  g_autofree char *stored = respell (absolute);
  return g_str_equal (stored, absolute);
}

/* Junctions count, but not the other reparse points, such as files that are kept in a cloud. */
gboolean
dk_path_is_link (const char *path)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  WIN32_FIND_DATAW found;
  HANDLE search = wide != NULL ? FindFirstFileW (wide, &found) : INVALID_HANDLE_VALUE;

  if (search == INVALID_HANDLE_VALUE)
    return FALSE;
  FindClose (search);
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate (found.dwReserved0);
}

gboolean
dk_name_is_allowed (const char *name)
{
  return dk_name_is_portable (name);
}
