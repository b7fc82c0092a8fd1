/* Runs a fuzz target on each file in the folder that is given, and on each start of that file. */
#include "fuzz.h"

#include "base/paths.h"
#include "format/io/disk.h"
#include "support/support.h"

#define MAX_SEED_BYTES (1024 * 1024)

static void
replay (gconstpointer folder)
{
  g_autoptr (GPtrArray) names = dk_folder_list (folder);

  g_assert_cmpuint (names->len, >, 0);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    g_autoptr (GBytes) bytes = dk_file_read (path, MAX_SEED_BYTES, NULL);

    for (gsize size = 0; size <= g_bytes_get_size (bytes); size++)
      LLVMFuzzerTestOneInput (g_bytes_get_data (bytes, NULL), size);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  g_test_add_data_func ("/fuzz/seeds", argv[1], replay);
  return g_test_run ();
}
