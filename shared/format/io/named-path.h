/* Paths that users' files name: finding what they mean, and keeping them inside their folder. */
#pragma once

#include <glib.h>

/* Joins @name to the folder @base. It may have backslashes, and each step is found as by
 * dk_committed_find (). A step that is not there stays as it is written. */
char *dk_path_find (const char *base, const char *name);

/* The same, but fails, blaming @file_name, if @name is absolute or the result lies outside the
 * resolved folder @root, also by way of a link. */
char *dk_path_confine (const char *root, const char *base, const char *name, const char *file_name,
                       GError **error);
