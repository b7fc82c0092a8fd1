/* What base/system.h and base/names.h promise on every system. */
#include "support/support.h"

#include "base/names.h"
#include "base/paths.h"
#include "base/system.h"

#include <errno.h>

static char *self;

static void
test_names (void)
{
  static const char *const changed[][2] = {
      {"a:b?.png", "a-b-.png"},
      {"a\\b/c", "a-b-c"},
      {"end. ", "end"},
      {"CON", "CON_"},
      {"aux.tar.gz", "aux_.tar.gz"},
      {"com1 .txt", "com1 _.txt"},
      {"..", "_"},
      {"", "_"},
      {"a\tb", "a b"},
  };
  static const char *const kept[] = {"第 1 关", "console", "com10", "a.con", ".hidden", "问：答？"};

  for (guint i = 0; i < G_N_ELEMENTS (changed); i++) {
    g_autofree char *portable = dk_name_make_portable (changed[i][0]);

    g_assert_false (dk_name_is_portable (changed[i][0]));
    g_assert_cmpstr (portable, ==, changed[i][1]);
    g_assert_true (dk_name_is_portable (portable));
  }
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_assert_true (dk_name_is_portable (kept[i]));
}

static void
test_spelling (void)
{
  g_autofree char *path = dk_test_write ("龙 Vale/Map.csv", "0");
  g_autofree char *native = dk_path_to_native (path), *real = dk_path_real (native);
  g_autofree char *other_folder = dk_test_path ("龙 vale/Map.csv");

  g_assert_true (g_str_has_suffix (real, "/龙 Vale/Map.csv"));
  g_assert_true (dk_path_exists_as_spelled (path));
  g_assert_false (dk_path_exists_as_spelled (other_folder));
}

static void
test_rename (void)
{
  g_autofree char *one = dk_test_write ("a/一", "1"), *two = dk_test_write ("b/二", "2");
  g_autofree char *a = dk_test_path ("a"), *b = dk_test_path ("b");

  g_assert_false (dk_file_rename (a, b));
  g_assert_cmpint (errno, ==, EEXIST);
  g_assert_true (dk_file_rename (one, two));

  g_autofree char *text = dk_test_read (two);
  g_assert_cmpstr (text, ==, "1");
  g_assert_true (dk_file_remove (a));
  g_assert_false (dk_file_remove (a));
  g_assert_cmpint (errno, ==, ENOENT);
}

/* The child's part: it says that it has the lock, and keeps it until it is killed. */
static int
hold (const char *kind, const char *path)
{
  if ((g_str_equal (kind, "--folder") ? dk_lock_folder (path) : dk_lock_file (path)) < 0)
    return 1;
  g_print ("+");
  g_usleep (100 * G_TIME_SPAN_SECOND);
  return 0;
}

static GSubprocess *
start_holder (const char *kind, const char *path)
{
  GSubprocess *holder =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, self, kind, path, NULL);
  guchar said = 0;

  g_input_stream_read (g_subprocess_get_stdout_pipe (holder), &said, 1, NULL, NULL);
  g_assert_cmpint (said, ==, '+');
  return holder;
}

static void
test_file_lock (void)
{
  g_autofree char *path = dk_test_path ("锁");
  g_autoptr (GSubprocess) holder = start_holder ("--file", path);

  g_assert_cmpint (dk_lock_file (path), ==, -1);
  g_assert_cmpint (errno, ==, EBUSY);
  g_subprocess_force_exit (holder);
  g_subprocess_wait (holder, NULL, NULL);

  int lock = -1;
  DK_TEST_WAIT_UNTIL ((lock = dk_lock_file (path)) >= 0);
  g_assert_cmpint (dk_lock_file (path), ==, -1);
  dk_unlock (lock);
}

static int killed;

static gpointer
kill_later (gpointer holder)
{
  g_usleep (G_USEC_PER_SEC);
  g_atomic_int_set (&killed, TRUE);
  g_subprocess_force_exit (holder);
  return NULL;
}

static void
test_folder_lock (void)
{
  g_autofree char *folder = dk_test_path (NULL);
  g_autoptr (GSubprocess) holder = start_holder ("--folder", folder);
  GThread *killer = g_thread_new ("killer", kill_later, holder);
  const int lock = dk_lock_folder (folder);

  g_assert_cmpint (lock, >=, 0);
  g_assert_true (g_atomic_int_get (&killed));
  dk_unlock (lock);
  g_thread_join (killer);

  g_autoptr (GPtrArray) names = dk_folder_list (folder);
  g_assert_cmpuint (names->len, ==, 0);
}

int
main (int argc, char **argv)
{
  dk_system_init ();
  if (argc == 3 && (g_str_equal (argv[1], "--folder") || g_str_equal (argv[1], "--file")))
    return hold (argv[1], argv[2]);
  self = dk_system_dup_program ();
  dk_test_init (&argc, &argv);
  g_test_add_func ("/system/names", test_names);
  g_test_add_func ("/system/spelling", test_spelling);
  g_test_add_func ("/system/rename", test_rename);
  g_test_add_func ("/system/file-lock", test_file_lock);
  g_test_add_func ("/system/folder-lock", test_folder_lock);
  return g_test_run ();
}
