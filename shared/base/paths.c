#include "base/paths.h"

#include "base/names.h"
#include "base/system.h"

#include <glib/gi18n.h>

static const char *
program_folder (void)
{
  static char *folder;

  if (g_once_init_enter (&folder)) {
    const char *given = g_getenv ("DRAGONKEEP_BINDIR");
    g_autofree char *self = dk_system_dup_program ();
    g_autofree char *parent = g_path_get_dirname (self != NULL ? self : ".");

    g_once_init_leave (&folder, dk_path_absolute (given != NULL ? given : parent, NULL));
  }
  return folder;
}

static char *
beside_programs (const char *in_build_tree, const char *installed)
{
  g_autofree char *marker = dk_path_by_programs ("build.ninja");

  return dk_path_absolute (g_file_test (marker, G_FILE_TEST_EXISTS) ? in_build_tree : installed,
                           program_folder ());
}

void
dk_init (void)
{
  g_autofree char *locale_folder = beside_programs ("po", BIN_TO_LOCALE);

  dk_system_init ();
  bindtextdomain (GETTEXT_PACKAGE, locale_folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
dk_path_by_programs (const char *relative)
{
  return dk_path_absolute (relative, program_folder ());
}

char *
dk_program_path (const char *name)
{
  g_autofree char *file = dk_system_name_program (name);

  return dk_path_by_programs (file);
}

char *
dk_data_path (const char *first, ...)
{
  g_autofree char *folder = beside_programs ("data", BIN_TO_DATA);
  va_list args;

  va_start (args, first);
  g_autofree char *rest = g_build_filename_valist (first, &args);
  va_end (args);
  return dk_path_absolute (rest, folder);
}

static gpointer
read_exported_title (gpointer unused)
{
  g_autofree char *path = dk_data_path (DK_EXPORTED_TITLE_FILE, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? g_strstrip (g_utf8_make_valid (text, -1))
                                                       : NULL;
}

const char *
dk_exported_title (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_exported_title, NULL);
}

const char *
dk_game_title (void)
{
  return dk_exported_title () != NULL ? dk_exported_title () : _ ("Dragonkeep");
}

char *
dk_user_path (const char *xdg_folder, ...)
{
  const char *title = dk_exported_title ();
  g_autofree char *name = title != NULL ? dk_name_make_portable (title) : NULL;
  g_autofree char *own =
      g_build_filename (name != NULL ? "dragonkeep-games" : "dragonkeep", name, NULL);
  va_list args;

  va_start (args, xdg_folder);
  g_autofree char *rest = g_build_filename_valist (own, &args);
  va_end (args);
  return dk_path_absolute (rest, xdg_folder);
}

char *
dk_path_from_uri (const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);

  return path != NULL ? dk_path_absolute (path, NULL) : NULL;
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
  g_autoptr (GPtrArray) names = dk_path_is_link (folder) ? NULL : dk_folder_list (folder);

  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    dk_folder_remove (path);
  }
  dk_file_remove (folder);
}
