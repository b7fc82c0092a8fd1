/* Imports the input as a map that lies beside the seeds' tileset and image. */
#include "fuzz.h"

#include "format/io/disk.h"
#include "format/tiled/tiled-private.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *given =
      g_canonicalize_filename ("tests/fuzz/seeds/tiled/input.tmx", g_getenv ("DK_SOURCE_ROOT"));
  g_autofree char *path = dk_path_resolve (given);
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (DkLevelStore) store = dk_level_store_new ();
  g_autoptr (GError) error = NULL;

  dk_level_store_remember (store, path, bytes);
  g_autoptr (DkLevel) level = dk_tiled_import (store, path, NULL, NULL, &error);
  if (was_read (level, error))
    g_assert_true (dk_map_check_size (level->map->width, level->map->height, path, NULL));
  return 0;
}
