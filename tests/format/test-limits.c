/* Input past a limit is refused by name, input at it is read, and paths stay in their folder. */
#include "levels.h"

#include "base/bounds.h"
#include "format/campaign/campaign-store.h"

#include <sys/stat.h>
#include <unistd.h>

static void
put_repeated (const char *name, const char *head, const char *item, int count, const char *tail)
{
  g_autoptr (GString) text = g_string_new (head);

  for (int i = 0; i < count; i++)
    g_string_append (text, item);
  put (name, g_string_append (text, tail)->str);
}

static void
assert_opens (const char *name)
{
  dk_level_free (open_level (name, NULL));
}

static void
test_cells (void)
{
  put_repeated ("a/map.csv", "", "0,", DK_MAX_MAP_SIDE, ",,\n");
  assert_opens ("a");
  put_repeated ("a/map.csv", "", "0\n", DK_MAX_MAP_SIDE, "\n");
  assert_opens ("a");

  put_repeated ("a/map.csv", "0\n", "0\\-1\\0\\-1,", DK_MAX_MAP_SIDE, "0\n");
  assert_refused ("a", DK_ERROR_LIMIT, "2048x2048 cells");
  put_repeated ("a/map.csv", "", "0\n", DK_MAX_MAP_SIDE + 1, "");
  assert_refused ("a", DK_ERROR_LIMIT, "2048x2048 cells");
  put ("big.tmx", "<map width='2049' height='1'/>");
  assert_refused ("big.tmx", DK_ERROR_LIMIT, "2048x2048 cells");
}

static void
test_bytes (void)
{
  g_autofree char *map = dk_test_write ("a/map.csv", "0");
  g_autofree char *waves = dk_test_write ("a/level.json", "[]");

  g_assert_no_errno (truncate (waves, DK_MAX_JSON_BYTES + 1));
  assert_refused ("a", DK_ERROR_LIMIT, "level.json: The file is larger than the limit of 16 MiB");
  g_assert_no_errno (truncate (map, DK_MAX_MAP_BYTES + 1));
  assert_refused ("a", DK_ERROR_LIMIT, "map.csv: The file is larger than the limit of 128 MiB");

#ifdef G_OS_UNIX
  g_assert_no_errno (unlink (map));
  g_assert_no_errno (mkfifo (map, 0600));
  assert_refused ("a", DK_ERROR_INVALID, "not an ordinary file");
#endif
}

static void
test_nesting (void)
{
  g_autofree char *closers = g_strnfill (DK_MAX_JSON_DEPTH - 1, ']');
  g_autofree char *tail = g_strconcat (closers, "}", NULL);

  put ("a/map.csv", SMALL_MAP);
  put_repeated ("a/config.json", "{'x':", "[", DK_MAX_JSON_DEPTH - 1, tail);
  assert_opens ("a");
  put_repeated ("a/config.json", "{'x':", "[", 100000, "");
  assert_refused ("a", DK_ERROR_LIMIT, "64 levels of nesting");
  put_repeated ("deep.tmx", "<map>", "<group>", 100000, "");
  assert_refused ("deep.tmx", DK_ERROR_LIMIT, "64 levels of nesting");
}

static void
test_enemies (void)
{
  g_autoptr (DkLevelStore) store = NULL;
  GError *error = NULL;

  put ("a/map.csv", SMALL_MAP);
  put_repeated ("a/level.json", "[{'spawn_list': [{}", ",{}", DK_MAX_ENEMIES - 1, "]}]");
  g_autoptr (DkLevel) level = open_level ("a", &store);
  dk_wave_add_spawn (dk_waves_get (level->waves, 0), 0, 1, "Slim");
  g_assert_false (dk_level_store_save (store, level, DK_SAVE_DEFAULT, &error));
  assert_error (&error, DK_ERROR_LIMIT, "100,000 enemies");

  put_repeated ("a/level.json", "[{'spawn_list': [{}", ",{}", DK_MAX_ENEMIES, "]}]");
  assert_refused ("a", DK_ERROR_LIMIT, "100,000 enemies");
  put_repeated ("a/level.json", "[{}", ",{}", DK_MAX_ENEMIES, "]");
  assert_refused ("a", DK_ERROR_LIMIT, "100,000 waves");
}

static void
test_image (void)
{
  put ("a/map.csv", SMALL_MAP);
  put_tileset ("a/tileset.png", DK_MAX_IMAGE_SIDE, 1, 1, 0, 0, 0);
  assert_opens ("a");
  put_tileset ("a/tileset.png", 1, DK_MAX_IMAGE_SIDE + 1, 1, 0, 0, 0);
  assert_refused ("a", DK_ERROR_LIMIT, "8192 px");
}

static void
test_paths_leading_out (void)
{
  g_autofree char *outside = dk_test_path ("outside.png");
  const char *const names[] = {"../outside.png", "art/../../outside.png", "..\\\\outside.png",
                               outside,

#ifdef G_OS_UNIX
                               "link.png",       "up/outside.png"
#else
                               "C:outside.png",  "\\\\outside.png"
#endif
  };

  put_tileset ("outside.png", 1, 1, 48, 0, 0, 0);
#ifdef G_OS_UNIX
  put_link ("a/link.png", "../outside.png");
  put_link ("a/up", "..");
#endif
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *config = g_strdup_printf (
        i % 2 ? "{'level': {'tileset': '%s'}}" : "{'enemy': {'slim': {'sprite': '%s'}}}", names[i]);

    put_level ("a", SMALL_MAP, NULL, config);
    assert_refused ("a", DK_ERROR_INVALID, "leads outside");
  }
}

static void
test_campaign_paths_leading_out (void)
{
  static const char *const texts[] = {"{'levels': ['../a']}", "{'story_video': '../a.mp4'}",

#ifdef G_OS_UNIX
                                      "{'endless': 'up/a'}"
#endif
  };
  g_autofree char *folder = dk_test_path ("c");
  GError *error = NULL;

#ifdef G_OS_UNIX
  put_link ("c/up", "..");
#endif
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    put ("c/campaign.json", texts[i]);
    g_assert_null (dk_campaign_open (folder, NULL, &error));
    assert_error (&error, DK_ERROR_INVALID, "leads outside");
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/limits/cells", test_cells);
  g_test_add_func ("/limits/bytes", test_bytes);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/enemies", test_enemies);
  g_test_add_func ("/limits/image", test_image);
  g_test_add_func ("/limits/paths-leading-out", test_paths_leading_out);
  g_test_add_func ("/limits/campaign-paths-leading-out", test_campaign_paths_leading_out);
  return g_test_run ();
}
