#include "fuzz.h"

#include "format/level/map-csv.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) notes = dk_problems_new ();
  g_autoptr (GError) error = NULL;
  DkMapLayout layout;
  g_autoptr (DkMap) map = dk_map_csv_read (bytes, "map.csv", &layout, notes, &error);

  if (!was_read (map, error))
    return 0;

  g_autoptr (GBytes) same = dk_map_csv_write (map, bytes, &layout);
  g_assert_true (g_bytes_equal (same, bytes));

  /* The input's size picks a new size for the map, and a cell to change. */
  g_autoptr (DkMap) changed = dk_map_new (CLAMP (map->width + (int) (size % 3) - 1, 1, 2048),
                                          CLAMP (map->height + (int) (size / 3 % 3) - 1, 1, 2048));
  for (int y = 0; y < MIN (map->height, changed->height); y++)
    for (int layer = 0; layer < DK_N_FILE_LAYERS; layer++)
      memcpy (dk_map_edit (changed, layer) + y * changed->width,
              map->layers[layer] + y * map->width,
              MIN (map->width, changed->width) * sizeof (gint32));
  dk_map_edit (changed, size % DK_N_FILE_LAYERS)[size % (changed->width * changed->height)] ^= 1;

  g_autoptr (GBytes) saved = dk_map_csv_write (changed, bytes, &layout);
  g_autoptr (DkMap) loaded = dk_map_csv_read (saved, "map.csv", NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (dk_map_equal (changed, loaded));
  return 0;
}
