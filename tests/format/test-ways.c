/* Forks, tunnels, open ground and pads in files. */
#include "format/levels.h"

#include "format/classic/classic.h"
#include "model/way.h"

#define MAP                                                                                        \
  "3\\-1\\4\\1,3\\-1\\26\\-1,3\\-1\\6\\-1,3\\-1\\0\\0\n"                                           \
  "0\\-1\\0\\-1,0\\-1\\7\\-1,3\\-1\\5\\-1,3\\-1\\1\\-1\n"
#define WAVES "[{'spawn_list': [{'enemy': 'Slim', 'branch': ' Down', 'tune': 'Locked'}]}]"
#define RULES                                                                                      \
  "{'level': {'Sites': [[0, 1], [9, 9]],\n"                                                        \
  "  'forks': [{'at': [1, 0], 'shares': {'Right': '2'}, 'note': 'mine'}, {'at': [7, 7]}],\n"       \
  "  'tunnels': {'from': [2, 0], 'to': [3, 0]}}}"

static DkWay
way_at (const DkLevel *level, int x, int y)
{
  return dk_way_unpack (dk_map_get (level->map, DK_LAYER_DIRECTION, (DkCell){x, y}));
}

static void
test_untouched_files_stay (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("level", MAP, WAVES, RULES);

  g_autoptr (DkLevel) level = open_level ("level", &store);
  g_assert_cmpfloat (way_at (level, 1, 0).shares[DK_DIRECTION_RIGHT], ==, 2);
  g_assert_cmpfloat (way_at (level, 1, 0).shares[DK_DIRECTION_DOWN], ==, 1);
  g_assert_cmpfloat (way_at (level, 2, 0).seconds, ==, 1);
  g_assert_true (dk_map_has_pads (level->map));
  g_assert_cmpint (dk_wave_spawn (dk_waves_get (level->waves, 0), 0)->branch, ==,
                   DK_DIRECTION_DOWN);
  g_assert_true (dk_wave_spawn (dk_waves_get (level->waves, 0), 0)->locked);
  save (store, level);
  assert_file ("level/map.csv", MAP);
  assert_file ("level/config.json", RULES);
  assert_file ("level/level.json", WAVES);
}

static void
test_an_edit_keeps_the_rest (void)
{
  g_autoptr (DkLevelStore) store = NULL;

  put_level ("level", MAP, WAVES, RULES);

  g_autoptr (DkLevel) level = open_level ("level", &store);
  DkWay fork = way_at (level, 1, 0);
  fork.shares[DK_DIRECTION_DOWN] = 0.5;
  dk_map_set (level->map, DK_LAYER_DIRECTION, (DkCell){1, 0}, dk_way_pack (fork));
  save (store, level);
  assert_file ("level/map.csv", MAP);
  assert_file_has ("level/config.json", "'mine'");
  assert_file_has ("level/config.json", "[7, 7]");
  assert_file_has ("level/config.json", "'tunnels': {'from': [2, 0], 'to': [3, 0]}");

  g_autoptr (DkLevel) again = open_level ("level", NULL);
  g_assert_true (dk_map_equal (again->map, level->map));
}

static void
test_through_tiled_and_back (void)
{
  put_level ("level", MAP, WAVES, RULES);
  for (int i = 0; i < 2; i++) {
    g_autoptr (DkLevelStore) store = NULL;
    g_autoptr (DkLevel) level = open_level ("level", &store);

    save_as (level, store, i == 0 ? "out.tmx" : "out.tmj");

    g_autoptr (DkLevel) back = open_level (i == 0 ? "out.tmx" : "out.tmj", NULL);
    assert_same_level (level, back);
  }
}

static void
test_no_classic_export (void)
{
  g_autofree char *folder = dk_test_path ("classic");
  g_autoptr (GPtrArray) problems = dk_problems_new ();
  GError *error = NULL;

  put_level ("level", MAP, WAVES, RULES);

  g_autoptr (DkLevel) level = open_level ("level", NULL);
  dk_classic_check (level, NULL, problems);
  g_assert_true (dk_cell_equal (((DkProblem *) problems->pdata[0])->cell, (DkCell){1, 0}));
  g_assert_false (dk_classic_export (level, NULL, folder, 0, NULL, &error));
  assert_error (&error, DK_ERROR_UNPLAYABLE, "Cell 1,0: Classic games follow only the four arrows");
  g_assert_false (exists ("classic/map.csv"));
}

static void
test_bad_records_are_named (void)
{
  put_level ("a", MAP, WAVES, "{'level': {'tunnels': [{'from': [2, 0]}]}}");
  assert_refused ("a", DK_ERROR_INVALID, "level.tunnels.1: “to” is missing");
  put_level ("b", MAP, WAVES, "{'level': {'forks': [{'at': [1, 0], 'shares': {'up': 'half'}}]}}");
  assert_refused ("b", DK_ERROR_INVALID, "level.forks.1.shares.up: expected a number");
  put_level ("c", MAP, "[{'spawn_list': [{'branch': 'north'}]}]", NULL);
  assert_refused ("c", DK_ERROR_INVALID, "north");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/ways/untouched-files-stay", test_untouched_files_stay);
  g_test_add_func ("/ways/an-edit-keeps-the-rest", test_an_edit_keeps_the_rest);
  g_test_add_func ("/ways/through-tiled-and-back", test_through_tiled_and_back);
  g_test_add_func ("/ways/no-classic-export", test_no_classic_export);
  g_test_add_func ("/ways/bad-records-are-named", test_bad_records_are_named);
  return g_test_run ();
}
