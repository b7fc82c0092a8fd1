/* A save is all or nothing. The linker sends the system calls that change the disk through the
 * wrappers here, which fail or kill the process at a chosen step. */
#include "levels.h"

#include "base/paths.h"
#include "format/io/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/syscall.h>
#include <sys/wait.h>

typedef enum {
  FAULT_ONCE,
  FAULT_FROM_THEN_ON,
  FAULT_KILL,
} Fault;

static Fault fault;
static int steps_left = G_MAXINT; /* until the fault; negative once it has struck */
static int syncs;

static gboolean
strikes (void)
{
  if (--steps_left >= 0 || (steps_left < -1 && fault == FAULT_ONCE))
    return FALSE;
  if (fault == FAULT_KILL)
    raise (SIGKILL);
  errno = ENOSPC;
  return TRUE;
}

#define WRAP(type, name, parameters, arguments)                                                    \
  type __real_##name parameters;                                                                   \
  type __wrap_##name parameters;                                                                   \
  type __wrap_##name parameters                                                                    \
  {                                                                                                \
    return strikes () ? -1 : __real_##name arguments;                                              \
  }

/* Short writes leave files half written. */
WRAP (gssize, write, (int fd, const void *data, gsize size), (fd, data, MIN (size, 100)))
WRAP (int, open64, (const char *path, int flags, int mode), (path, flags, mode))
WRAP (int, fsync, (int fd), ((syncs++, fd)))
WRAP (int, rename, (const char *from, const char *to), (from, to))
WRAP (int, unlink, (const char *path), (path))
WRAP (int, mkdir, (const char *path, int mode), (path, mode))

/* Changes all three files, and adds an image in a new folder. */
static void
edit (DkLevel *level)
{
  g_autoptr (GBytes) image = bytes_of ("image");

  dk_map_edit (level->map, DK_LAYER_TERRAIN)[0]++;
  dk_waves_get (level->waves, 0)->rewards++;
  dk_level_add_asset (level, "art/new.png", image);
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "tileset", g_variant_new_string ("art/new.png"));
}

/* Returns whether the save got through without meeting the fault. */
static gboolean
save_until (DkLevelStore *store, const DkLevel *level, int step, gboolean *saved)
{
  g_autoptr (GError) error = NULL;
  const pid_t child = fault == FAULT_KILL ? fork () : 0;
  int status = 0;

  if (child != 0) {
    g_assert_cmpint (waitpid (child, &status, 0), ==, child);
    return *saved = WIFEXITED (status);
  }
  steps_left = step;
  *saved = dk_level_store_save (store, level, DK_SAVE_DEFAULT, &error);
  if (fault == FAULT_KILL)
    _exit (0);

  const gboolean spared = steps_left >= 0;
  steps_left = G_MAXINT;
  if (!*saved)
    g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
  return spared;
}

static void
assert_tidy (const char *name)
{
  g_autofree char *folder = dk_test_path (name);
  g_autoptr (GPtrArray) names = dk_folder_list (folder);

  for (guint i = 0; i < names->len; i++)
    g_assert_false (g_str_has_prefix (names->pdata[i], "."));
}

static void
test_each_step (gconstpointer data)
{
  int outcomes[2] = {0};
  gboolean through = FALSE;

  fault = GPOINTER_TO_INT (data);
  for (int step = 0; !through; step++) {
    g_autofree char *name = g_strdup_printf ("level-%d", step);
    g_autofree char *waves = g_strdup_printf ("%s/level.json", name);
    g_autofree char *path = dk_test_path (waves);
    g_autofree char *twin = g_strconcat (path, ".twin", NULL);
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevelStore) reopened = NULL;
    gboolean saved = FALSE;

    /* A file with two names is written in place, which takes other steps. */
    put_level (name, SMALL_MAP, SMALL_WAVES, NULL);
    g_assert_no_errno (link (path, twin));
    g_autoptr (DkLevel) old = open_level (name, &store);
    g_autoptr (DkLevel) new = dk_level_copy (old);
    edit (new);
    through = save_until (store, new, step, &saved);

    g_autoptr (DkLevel) found = open_level (name, &reopened);
    const gboolean is_new = dk_map_equal (found->map, new->map);
    assert_same_level (found, is_new ? new : old);
    g_assert_true (is_new || !saved);
    outcomes[is_new]++;

    /* The next save works, from the editor that failed or from a new one. */
    edit (new);
    save (fault == FAULT_KILL ? reopened : store, new);
    g_autoptr (DkLevel) last = open_level (name, NULL);
    assert_same_level (last, new);
    assert_tidy (name);
  }
  g_assert_cmpint (outcomes[FALSE], >, 10);
  g_assert_cmpint (outcomes[TRUE], >, 10);
}

static void
test_durable (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, NULL, NULL);
  g_autoptr (DkLevel) level = open_level ("a", &store);
  dk_map_edit (level->map, DK_LAYER_TERRAIN)[0]++;
  syncs = 0;
  g_assert_true (dk_level_store_save (store, level, DK_SAVE_DEFAULT, NULL));
  g_assert_cmpint (syncs, ==, 2); /* the file and its folder */
}

static void
test_links_and_permissions (void)
{
  g_autofree char *map = dk_test_path ("a/map.csv");
  g_autofree char *waves = dk_test_path ("a/level.json");
  g_autofree char *twin = dk_test_path ("twin.json");
  g_autoptr (DkLevelStore) store = NULL;
  GStatBuf status;

  put ("game/map.csv", SMALL_MAP);
  put_link ("a/map.csv", "../game/map.csv");
  put ("a/level.json", SMALL_WAVES);
  g_assert_no_errno (link (waves, twin));
  g_assert_no_errno (g_chmod (map, 0640));
  g_autoptr (DkLevel) level = open_level ("a", &store);
  edit (level);
  save (store, level);

  g_assert_true (g_file_test (map, G_FILE_TEST_IS_SYMLINK));
  assert_file_has ("game/map.csv", "4\\-1\\4\\1");
  assert_file_has ("twin.json", "101");
  g_assert_no_errno (g_stat (map, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_read_only (void)
{
  static const char *const names[] = {"a", "a/map.csv"};
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  g_autoptr (DkLevel) old = open_level ("a", &store);
  g_autoptr (DkLevel) new = dk_level_copy (old);
  edit (new);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = dk_test_path (names[i]);
    g_autoptr (GError) error = NULL;

    g_assert_no_errno (g_chmod (path, 0500));
    g_assert_false (dk_level_store_save (store, new, DK_SAVE_DEFAULT, &error));
    g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
    g_assert_no_errno (g_chmod (path, 0700));

    g_autoptr (DkLevel) found = open_level ("a", NULL);
    assert_same_level (found, old);
    assert_tidy ("a");
  }
}

static void
test_foreign_marker (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put ("mine.txt", "mine");
  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  put ("a/.dragonkeep-commit", "format 1\n-../mine.txt\n+../mine.txt\n");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  edit (level);
  save (store, level);
  assert_file ("mine.txt", "mine");
}

int
main (int argc, char **argv)
{
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};

  dk_test_init (&argc, &argv);
  /* Permissions bind root only once it has given up its privileges. */
  g_assert_no_errno ((int) syscall (SYS_capset, &header, none));
  g_test_add_data_func ("/commit/one-failure", GINT_TO_POINTER (FAULT_ONCE), test_each_step);
  g_test_add_data_func ("/commit/dead-disk", GINT_TO_POINTER (FAULT_FROM_THEN_ON), test_each_step);
  g_test_add_data_func ("/commit/kill", GINT_TO_POINTER (FAULT_KILL), test_each_step);
  g_test_add_func ("/commit/durable", test_durable);
  g_test_add_func ("/commit/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/commit/read-only", test_read_only);
  g_test_add_func ("/commit/foreign-marker", test_foreign_marker);
  return g_test_run ();
}
