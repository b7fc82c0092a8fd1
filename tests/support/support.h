/* What tests of every part share: scratch folders, fixtures, child programs and waiting. */
#pragma once

#include <gio/gio.h>

/* Starts GLib's test framework in English, with a home and XDG folders that this process's tests
 * and their child programs share. */
void dk_test_init (int *argc, char ***argv);

/* A path called @name in the running test's own scratch folder, which is removed at exit. */
char *dk_test_path (const char *name);

/* Writes @text to dk_test_path (@name), making the folders, and returns that path. */
char *dk_test_write (const char *name, const char *text);
char *dk_test_read (const char *path);

/* A path in the source tree, such as "tests/cases/s-bend". */
char *dk_test_source (const char *relative);

/* Runs @argv to its end and returns its exit status. @out and @err may be NULL. */
int dk_test_run (const char *const *argv, char **out, char **err);

/* Runs xdotool with the words of the formatted command line, and returns what it printed. */
char *dk_test_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Gives the display's keyboard a layout, such as "fr". A number for xdotool is a key's place. */
void dk_test_set_layout (const char *layout);

/* Runs the main loop briefly; aborts, naming @what, once @started is five minutes ago. */
void dk_test_spin (gint64 started, const char *what);

#define DK_TEST_WAIT_UNTIL(condition)                                                              \
  for (gint64 wait_started = g_get_monotonic_time (); !(condition);)                               \
  dk_test_spin (wait_started, G_STRLOC ": " #condition)
