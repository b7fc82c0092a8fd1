/* Paths and whole files: reading within a limit, and following links. */
#pragma once

#include <glib.h>

/* Sets @error from errno, to say that @path cannot be read or written, and returns FALSE. */
gboolean dk_read_error (GError **error, const char *path);
gboolean dk_write_error (GError **error, const char *path);

/* Fails with DK_ERROR_LIMIT if @size is more than @limit, a whole number of MiB. */
gboolean dk_file_check_size (guint64 size, gsize limit, const char *path, GError **error);

/* Reads a regular file of at most @limit bytes. @bytes is set to NULL if there is no such file. */
gboolean dk_file_read_optional (const char *path, gsize limit, GBytes **bytes, GError **error);
GBytes *dk_file_read (const char *path, gsize limit, GError **error);

/* Whether both are NULL or hold the same. */
gboolean dk_bytes_equal (GBytes *a, GBytes *b);

/* @path made absolute, with its links followed as far as it exists. */
char *dk_path_resolve (const char *path);

/* Whether the absolute @path has no parent, like /, C:/ and //server/share. */
gboolean dk_path_is_root (const char *path);

/* What follows @folder in @path, or NULL if @path lies outside it. Both are resolved. */
const char *dk_path_below (const char *folder, const char *path);

/* Whether @path ends in @extension, such as ".tmx", in any letter case. */
gboolean dk_path_has_extension (const char *path, const char *extension);
