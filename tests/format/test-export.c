/* Exporting a campaign as a game, from a small installation that each test lays out. */
#include "levels.h"

#include "base/paths.h"
#include "base/system.h"
#include "format/campaign/campaign-export.h"
#include "format/campaign/campaign-store.h"

static void
install (const char *relative, const char *text)
{
  g_autofree char *path = dk_path_by_programs (relative), *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
export_to (const char *place, const char *list, GError **error)
{
  g_autofree char *campaign = dk_test_path ("c"), *parent = dk_test_path (place);
  g_autofree char *list_path = dk_data_path ("game-files.txt", NULL);

  install (list_path, list);
  install ("../start", "starter");
  install ("game", "game");
  install ("editor", "editor");
  install ("../art/deep/a.png", "art");
  put ("c/campaign.json", "{'levels': ['one']}");
  put_level ("c/one", SMALL_MAP, SMALL_WAVES, NULL);
  g_assert_true (dk_campaign_can_export ());
  return dk_campaign_export (campaign, "龙: Why?", parent, error);
}

static void
test_export (void)
{
  g_assert_false (dk_campaign_can_export ());

  g_autofree char *game = export_to ("out", "start\r\nbin/game\r\nart\r\n", NULL);
  g_autofree char *program = dk_system_name_program ("out/龙- Why-/龙- Why-");
  g_assert_true (g_str_has_suffix (game, "/out/龙- Why-"));
  assert_file (program, "starter");
  assert_file ("out/龙- Why-/bin/game", "game");
  assert_file ("out/龙- Why-/art/deep/a.png", "art");
  assert_file ("out/龙- Why-/share/dragonkeep/" DK_EXPORTED_TITLE_FILE, "龙: Why?");
  assert_file ("out/龙- Why-/share/dragonkeep/" DK_EXPORTED_CAMPAIGN "/one/map.csv", SMALL_MAP);
  g_assert_false (exists ("out/龙- Why-/bin/editor"));

  g_autofree char *second = export_to ("out", "start\n", NULL);
  g_assert_true (g_str_has_suffix (second, "/out/龙- Why--2"));
}

static void
test_refusals (void)
{
  g_autofree char *out = dk_test_path ("out");
  GError *error = NULL;

  g_assert_null (export_to ("c/one", "start\n", &error));
  assert_error (&error, DK_ERROR_INVALID, "outside the campaign");
  g_assert_null (export_to ("out", "start\nbin/lost\n", &error));
  assert_error (&error, DK_ERROR_NOT_FOUND, "lost");

  g_autoptr (GPtrArray) names = dk_folder_list (out);
  g_assert_cmpuint (names->len, ==, 0);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);

  g_autofree char *programs = g_build_filename (g_get_home_dir (), "bin", NULL);
  g_setenv ("DRAGONKEEP_BINDIR", programs, TRUE);
  g_test_add_func ("/export/game", test_export);
  g_test_add_func ("/export/refusals", test_refusals);
  return g_test_run ();
}
