#include "support/support.h"

#include "base/paths.h"
#include "base/system.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>

static char *scratch;

static void
remove_scratch (void)
{
  g_chdir (g_get_tmp_dir ());
  dk_folder_remove (scratch);
}

/* On Windows it gains a drive letter, and so stays right when a test changes its folder. */
static void
make_absolute (const char *variable)
{
  g_autofree char *path = g_getenv (variable) != NULL ? dk_path_real (g_getenv (variable)) : NULL;

  if (path != NULL)
    g_setenv (variable, path, TRUE);
}

#ifdef G_OS_WIN32
/* Pango complains of each of wine's fonts that it cannot describe, and goes on. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !g_str_has_prefix (message, "pango_font_description_get_family:");
}

static void
on_pango_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_error ("%s", message);
  /* GLib forgets this before each test. */
  g_test_log_set_fatal_handler (is_fatal, NULL);
}
#endif

/* G_TEST_OPTION_ISOLATE_DIRS would also hide the system's icons and MIME types, and leave child
 * programs with no folders at all. */
void
dk_test_init (int *argc, char ***argv)
{
  static const char *const variables[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                          "XDG_STATE_HOME", "XDG_CACHE_HOME"};

  g_autofree char *made = g_dir_make_tmp ("dragonkeep-test-XXXXXX", NULL);

  g_assert_nonnull (made);
  scratch = dk_path_real (made);
  make_absolute ("DK_SOURCE_ROOT");
  make_absolute ("DRAGONKEEP_BINDIR");
  g_assert_cmpint (atexit (remove_scratch), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++) {
    g_autofree char *folder = g_build_filename (scratch, variables[i], NULL);

    g_mkdir (folder, 0700);
    g_setenv (variables[i], folder, TRUE);
  }
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LANGUAGE");
  /* Not even a monkey can reach another machine. */
  g_setenv ("DRAGONKEEP_LOOPBACK_ONLY", "1", TRUE);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
#ifdef G_OS_WIN32
  g_log_set_handler ("Pango", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, on_pango_message, NULL);
#endif
}

char *
dk_test_path (const char *name)
{
  g_autofree char *folder = g_build_filename (scratch, "tests", g_test_get_path (), NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_build_filename (folder, name, NULL);
}

char *
dk_test_write (const char *name, const char *text)
{
  char *path = dk_test_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
dk_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

char *
dk_test_source (const char *relative)
{
  return g_build_filename (g_getenv ("DK_SOURCE_ROOT"), relative, NULL);
}

int
dk_test_run (const char *const *argv, char **out, char **err)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **) argv, NULL,
                G_SPAWN_SEARCH_PATH | (out == NULL ? G_SPAWN_STDOUT_TO_DEV_NULL : 0), NULL, NULL,
                out, err, &status, &error);
  g_assert_no_error (error);
  if (g_spawn_check_wait_status (status, &error))
    return 0;
  g_assert_true (error->domain == G_SPAWN_EXIT_ERROR);
  return error->code;
}

char *
dk_test_xdotool (const char *format, ...)
{
  g_auto (GStrv) argv = NULL;
  char *out = NULL;
  va_list args;

  va_start (args, format);
  g_autofree char *words = g_strdup_vprintf (format, args);
  va_end (args);
  g_autofree char *line = g_strconcat ("xdotool ", words, NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  dk_test_run ((const char *const *) argv, &out, NULL);
  return out;
}

void
dk_test_set_layout (const char *layout)
{
  /* X takes the layout from the keyboard that was last used, which must already be xdotool's. */
  g_free (dk_test_xdotool ("key Shift_L"));
  g_assert_cmpint (dk_test_run ((const char *[]){"setxkbmap", layout, NULL}, NULL, NULL), ==, 0);
}

void
dk_test_spin (gint64 started, const char *what)
{
  const char *patience = g_getenv ("DK_TEST_PATIENCE");

  if (g_get_monotonic_time () - started >
      (patience != NULL ? g_ascii_strtoll (patience, NULL, 10) : 300) * G_TIME_SPAN_SECOND)
    g_error ("Gave up waiting at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (5000);
}
