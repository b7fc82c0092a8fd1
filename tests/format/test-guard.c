/* What may be written over, and what is kept of it. */
#include "levels.h"

#include "format/classic/classic.h"
#include "format/io/image.h"
#include "format/level/plan-csv.h"

static void
test_forcing_keeps_every_version (void)
{
  g_autofree char *game = dk_test_path ("game");

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  g_autoptr (DkLevel) level = open_level ("a", NULL);
  for (int i = 0; i < 3; i++) {
    put ("game/resources/tileset.png", i == 0 ? "first" : "repainted");
    g_assert_true (dk_classic_export (level, NULL, game, DK_SAVE_FORCE, NULL, NULL));
  }
  assert_file ("game/resources/tileset.png~", "first");
  assert_file ("game/resources/tileset.png.2~", "repainted");
  g_assert_false (exists ("game/resources/tileset.png.3~"));

  put_level ("b", ROW_1 "\n", "[{}]", NULL);
  put ("b/tileset.png", "mine");
  put ("b/tileset.png~", "older");
  save_as (level, NULL, "b");
  assert_file ("b/map.csv", SMALL_MAP);
  assert_file ("b/map.csv~", ROW_1 "\n");
  assert_file ("b/level.json~", "[{}]");
  assert_file ("b/tileset.png~", "older");
  assert_file ("b/tileset.png.2~", "mine");
}

static void
test_a_campaign_is_no_place_for_a_level (void)
{
  g_autofree char *path = dk_test_path ("c");
  g_autoptr (DkLevel) level = dk_level_new (dk_map_new (2, 2));
  GError *error = NULL;

  put ("c/campaign.json", "{}");
  put ("c/config.json", "{'level': {'coins': 7}}");
  g_assert_null (dk_level_save_as (level, NULL, path, DK_SAVE_FORCE, &error));
  assert_error (&error, DK_ERROR_INVALID, "holds a campaign");
  g_assert_false (dk_classic_export (level, NULL, path, DK_SAVE_FORCE, NULL, &error));
  assert_error (&error, DK_ERROR_INVALID, "holds a campaign");
  assert_file ("c/config.json", "{'level': {'coins': 7}}");
}

static void
test_outputs_spare_levels (void)
{
  static const char *const owned[] = {
      "a/map.csv",     "a/level.json",  "a/config.json", "a/tileset.png",     "c/campaign.json",
      "c/config.json", "c/art/bat.png", "c/one/map.csv", "broken/level.json",
#ifdef G_OS_UNIX
      "link.csv",
#endif
  };
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkPlan) plan = dk_plan_new ();
  GError *error = NULL;

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  put_link ("link.csv", "a/map.csv");
  put ("c/campaign.json", "{'levels': ['one']}");
  put ("c/config.json", "{'enemy': {'bat': {'sprite': 'art/bat.png'}}}");
  put_tileset ("c/art/bat.png", 1, 1, 4, 0, 0, 0);
  put_level ("c/one", SMALL_MAP, NULL, NULL);
  put_level ("broken", SMALL_MAP, "[", NULL);

  g_autoptr (DkLevel) level = open_level ("a", &store);
  for (gsize i = 0; i < G_N_ELEMENTS (owned); i++) {
    g_autofree char *path = dk_test_path (owned[i]);

    g_assert_false (dk_plan_save (plan, path, store, &error));
    assert_error (&error, DK_ERROR_INVALID, "A level uses");
  }
  assert_file ("a/map.csv", SMALL_MAP);
}

static void
test_outputs_replace_their_like (void)
{
  g_autofree char *path = dk_test_path ("a/solution.csv");
  g_autoptr (DkPlan) plan = dk_plan_new ();

  put_level ("a", SMALL_MAP, SMALL_WAVES, NULL);
  put ("a/solution.csv", "my notes");
  for (plan->setup.seed = 5; plan->setup.seed <= 6; plan->setup.seed++)
    g_assert_true (dk_plan_save (plan, path, NULL, NULL));
  assert_file_has ("a/solution.csv", "seed,,,,6");
  assert_file ("a/solution.csv~", "my notes");
  g_assert_false (exists ("a/solution.csv.2~"));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/guard/forcing-keeps-every-version", test_forcing_keeps_every_version);
  g_test_add_func ("/guard/a-campaign-is-no-place-for-a-level",
                   test_a_campaign_is_no_place_for_a_level);
  g_test_add_func ("/guard/outputs-spare-levels", test_outputs_spare_levels);
  g_test_add_func ("/guard/outputs-replace-their-like", test_outputs_replace_their_like);
  return g_test_run ();
}
