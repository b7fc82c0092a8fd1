#include "base/paths.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>

static const char *
program_folder (void)
{
  static char *folder;

  if (g_once_init_enter (&folder)) {
    const char *given = g_getenv ("DRAGONKEEP_BINDIR");
    g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);

    g_once_init_leave (&folder, given != NULL ? g_strdup (given)
                                              : g_path_get_dirname (self != NULL ? self : "."));
  }
  return folder;
}

static char *
beside_programs (const char *in_build_tree, const char *installed)
{
  g_autofree char *marker = dk_program_path ("build.ninja");

  return g_canonicalize_filename (
      g_file_test (marker, G_FILE_TEST_EXISTS) ? in_build_tree : installed, program_folder ());
}

void
dk_init (void)
{
  g_autofree char *locale_folder = beside_programs ("po", BIN_TO_LOCALE);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
dk_program_path (const char *name)
{
  return g_build_filename (program_folder (), name, NULL);
}

char *
dk_data_path (const char *first, ...)
{
  g_autofree char *folder = beside_programs ("data", BIN_TO_DATA);
  va_list args;

  va_start (args, first);
  g_autofree char *rest = g_build_filename_valist (first, &args);
  va_end (args);
  return g_build_filename (folder, rest, NULL);
}

char *
dk_user_path (const char *xdg_folder, ...)
{
  va_list args;

  va_start (args, xdg_folder);
  g_autofree char *rest = g_build_filename_valist ("dragonkeep", &args);
  va_end (args);
  return g_build_filename (xdg_folder, rest, NULL);
}

const char *
dk_translate_content (const char *text)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "content", text);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
dk_folder_list (const char *folder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

void
dk_folder_remove (const char *folder)
{
  g_autoptr (GPtrArray) names =
      g_file_test (folder, G_FILE_TEST_IS_SYMLINK) ? NULL : dk_folder_list (folder);

  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    dk_folder_remove (path);
  }
  g_remove (folder);
}
