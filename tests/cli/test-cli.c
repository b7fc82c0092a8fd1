#include "support/support.h"

#include "base/paths.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

static char *out, *err;
static JsonNode *result;

static void
copy_case (const char *name)
{
  g_autofree char *relative = g_strconcat ("tests/", name, NULL),
                  *source = dk_test_source (relative);
  g_autoptr (GPtrArray) names = dk_folder_list (source);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *from = g_build_filename (source, names->pdata[i], NULL),
                    *text = dk_test_read (from);
    g_autofree char *to = g_build_filename (name, names->pdata[i], NULL);

    g_free (dk_test_write (to, text));
  }
}

/* Runs the command line in the test's own folder, where "cases" has levels of tests/cases. */
static void
expect (int status, const char *words)
{
  g_autofree char *program = dk_program_path ("dragonkeep-cli"), *quoted = g_shell_quote (program);
  g_autofree char *line = g_strconcat (quoted, " ", words, NULL), *folder = dk_test_path ("");
  g_auto (GStrv) argv = NULL;

  g_assert_cmpint (g_chdir (folder), ==, 0);
  if (!g_file_test ("cases", G_FILE_TEST_EXISTS)) {
    copy_case ("cases/classic/cost");
    copy_case ("cases/s-bend");
    copy_case ("cases/s-bend-no-arrows");
  }
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_clear_pointer (&out, g_free);
  g_clear_pointer (&err, g_free);
  g_clear_pointer (&result, json_node_unref);

  int got = dk_test_run ((const char *const *) argv, &out, &err);
  if (got != status)
    g_error ("“%s” ended with %d, not %d:\n%s%s", words, got, status, out, err);
  if (strstr (words, "--json") != NULL && status != 2) {
    result = json_from_string (out, NULL);
    g_assert_true (JSON_NODE_HOLDS_OBJECT (result));
  }
}

/* What @path matches in the last result, as JSON. */
static char *
find (const char *path)
{
  g_autoptr (JsonNode) matches = json_path_query (path, result, NULL);

  return json_to_string (matches, FALSE);
}

#define ASSERT_FOUND(path, wanted)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = find (path);                                                          \
    g_assert_cmpstr (found, ==, wanted);                                                           \
  }                                                                                                \
  G_STMT_END

#define ASSERT_HAS(text, part)                                                                     \
  g_assert_cmpstr (strstr (text, part) != NULL ? (part) : (text), ==, part)

static void
assert_same_file (const char *one, const char *other)
{
  g_autofree char *first = dk_test_read (one), *second = dk_test_read (other);

  g_assert_cmpstr (first, ==, second);
}

static void
test_usage (void)
{
  static const char *const wrong[][2] = {
      {"", "simulate"},
      {"frobnicate", "frobnicate"},
      {"check", "LEVEL"},
      {"check a b", "LEVEL"},
      {"check cases/s-bend --colour", "--colour"},
      {"new x --size 9", "--size"},
      {"new x --size 5000x9", "2048"},
      {"new x --template castle", "castle"},
      {"simulate cases/s-bend --ticks -1", "--ticks"},
      {"simulate cases/s-bend --dragon yes", "off, auto"},
      {"simulate cases/s-bend --plan gone.csv", "gone.csv"},
      {"advise cases/s-bend --budget 9", "--tower"},
      {"advise cases/s-bend --budget 9 --tower moat", "archer"},
      {"solve cases/s-bend --seconds 0", "--seconds"},
      {"tune cases/s-bend x", "--difficulty"},
      {"tune cases/s-bend x --curve 40-200", "--curve"},
      {"balance cases/s-bend --apply 1", "--to"},
      {"convert cases/s-bend x.tmx --classic", "--classic"},
      {"render cases/s-bend no/such/folder.png", "folder.png"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++) {
    expect (2, wrong[i][0]);
    ASSERT_HAS (err, wrong[i][1]);
    g_assert_cmpstr (out, ==, "");
  }
  expect (0, "--version");
  ASSERT_HAS (out, DK_VERSION);
  expect (0, "solve --help");
  ASSERT_HAS (out, "--save-plan");
}

static void
test_new_needs_force_to_overwrite (void)
{
  expect (0, "new '新 level' --size 20x12");
  expect (2, "new '新 level'");
  ASSERT_HAS (err, "--force");
  expect (0, "check '新 level' --json");
  ASSERT_FOUND ("$.width", "[20]");
  ASSERT_FOUND ("$.problems", "[[]]");
  expect (0, "new '新 level' --size 21x12 --force");
  expect (0, "check '新 level/map.csv' --json");
  ASSERT_FOUND ("$.width", "[21]");
}

static void
test_errors_in_a_level (void)
{
  expect (1, "check cases/s-bend-no-arrows --json");
  ASSERT_FOUND ("$.problems[*].code", "[\"dead-end\"]");
  ASSERT_FOUND ("$.problems[0].y", "[2]");
  ASSERT_FOUND ("$.routes[0].reaches_home", "[false]");
  expect (1, "check cases/s-bend-no-arrows");
  g_assert_true (g_regex_match_simple ("map\\.csv:0,2: error: .* \\[dead-end\\]\n$", out, 0, 0));
  expect (1, "simulate cases/s-bend-no-arrows");
  ASSERT_HAS (err, "dead-end");
}

static void
test_unreadable_files (void)
{
  static const char *const cases[][3] = {
      {"", "[]", "map.csv"},
      {"0,0\n0,grass\n", "[]", "grass"},
      {"0,0\n", "", "level.json"},
      {"0,0\n", "[{\"spawn_list\": [{\"point\": \"left\"}]}]", "left"},
  };

  expect (2, "check nowhere");
  ASSERT_HAS (err, "nowhere");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_free (dk_test_write ("bad/map.csv", cases[i][0]));
    g_free (dk_test_write ("bad/level.json", cases[i][1]));
    expect (2, "simulate bad");
    ASSERT_HAS (err, cases[i][2]);
  }
}

static void
test_campaign (void)
{
  expect (0, "convert cases/s-bend tale/one");
  expect (0, "convert cases/s-bend-no-arrows tale/two");
  g_free (dk_test_write ("tale/campaign.json",
                         "{\"format\": 1, \"title\": \"Tale\", \"levels\": [\"one\", \"two\"]}"));
  expect (1, "check tale --json");
  ASSERT_FOUND ("$.levels[*].level", "[\"one\",\"two\"]");
  ASSERT_FOUND ("$.errors", "[1]");
}

static void
test_route_and_convert (void)
{
  expect (0, "route cases/s-bend-no-arrows routed");
  assert_same_file ("routed/map.csv", "cases/s-bend/map.csv");
  expect (0, "convert routed bend.tmx --encoding zstd");
  expect (0, "convert bend.tmx back --classic");
  assert_same_file ("back/map.csv", "cases/s-bend/map.csv");
  expect (0, "check back --classic --json");
  ASSERT_FOUND ("$.routes[0].length", "[24]");
}

static void
test_render (void)
{
  expect (0, "render cases/s-bend map.png --tile-size 10 --routes");

  g_autofree char *png = dk_test_read ("map.png");
  g_assert_cmpmem (png + 12, 12, "IHDR\0\0\0\144\0\0\0\120", 12);
}

static void
test_advise (void)
{
  expect (0, "advise cases/s-bend --tower Archer --budget 150 --favour start --json");
  ASSERT_FOUND ("$.towers[*].x", "[8,1,4,6,8]");
}

static void
test_simulate (void)
{
  g_free (dk_test_write ("plan.csv", "time,action,tower,x,y\n0,build,archer,1,3\n1,sell,,9,9\n"));
  expect (0, "simulate cases/s-bend --plan plan.csv --ticks 090 --json");
  ASSERT_FOUND ("$.outcome", "[\"running\"]");
  ASSERT_FOUND ("$.ticks", "[90]");
  ASSERT_FOUND ("$.towers", "[1]");
  ASSERT_FOUND ("$.refused", "[1]");
  expect (
      0,
      "simulate cases/s-bend --guardian auto --dragon auto --seed 7 --save-plan game.csv --json");

  g_autofree char *hash = find ("$.state_hash");
  expect (0, "simulate cases/s-bend --plan game.csv --json");
  ASSERT_FOUND ("$.state_hash", hash);
}

static void
test_solve (void)
{
  expect (0, "new level");
  expect (0, "solve level --games 150 --seed 3 --save-plan win.csv --json");
  ASSERT_FOUND ("$.outcome", "[\"won\"]");

  g_autofree char *health = find ("$.home_hp");
  expect (0, "simulate level --plan win.csv --json");
  ASSERT_FOUND ("$.outcome", "[\"won\"]");
  ASSERT_FOUND ("$.home_hp", health);
  expect (0, "balance level --games 60");
  ASSERT_HAS (out, "Win rates");
  g_free (dk_test_write ("level/config.json",
                         "{\"enemy\": {\"slim\": {\"hp\": 1e6, \"damage\": 10}}}"));
  expect (1, "solve level --games 40 --json");
  ASSERT_FOUND ("$.outcome", "[\"no-win-found\"]");
  ASSERT_FOUND ("$.stopped_by_wave", "[1]");
}

static void
test_tune (void)
{
  expect (1, "tune cases/s-bend tuned --difficulty hard");
  ASSERT_HAS (err, "--grow");
  expect (0, "tune cases/s-bend tuned --difficulty hard --grow --json");

  g_autofree char *difficulty = find ("$.difficulty");
  assert_same_file ("tuned/map.csv", "cases/s-bend/map.csv");
  expect (0, "solve tuned --json");
  ASSERT_FOUND ("$.difficulty", difficulty);
  ASSERT_FOUND ("$.grade", "[\"hard\"]");
}

static void
test_outputs_spare_the_level (void)
{
  expect (0, "new a");
  expect (0, "new b");
  expect (2, "render a a/map.csv");
  expect (2, "simulate a --save-plan a/level.json");
  expect (2, "solve a --save-plan b/map.csv");
  assert_same_file ("a/map.csv", "b/map.csv");
  assert_same_file ("a/level.json", "b/level.json");
  expect (0, "render a a/picture.png --tile-size 2");
  expect (0, "render a a/picture.png --tile-size 3");
  g_assert_false (g_file_test ("a/picture.png~", G_FILE_TEST_EXISTS));
}

static void
test_misspelt_tower_is_named (void)
{
  g_free (dk_test_write ("plan.csv", "0,sell,,0,0\n1,build,acher,1,1\n"));
  expect (0, "simulate cases/s-bend --plan plan.csv --json");
  ASSERT_FOUND ("$.unknown_towers[*]", "[\"acher\"]");
  ASSERT_FOUND ("$.first_refused.reason", "[\"There is no tower here.\"]");
}

static void
test_short_search_gives_a_bound (void)
{
  expect (0, "new a");
  expect (0, "solve a --games 2 --json");
  ASSERT_FOUND ("$.difficulty_is_bound", "[true]");
  ASSERT_FOUND ("$.grade", "[]");
  expect (0, "solve a --games 2");
  ASSERT_HAS (out, "not graded");
  ASSERT_HAS (out, "at most 100");
}

static void
test_a_plan_names_its_rules (void)
{
  expect (0, "simulate cases/classic/cost --json");
  ASSERT_FOUND ("$.engine", "[\"classic\"]");
  expect (0, "simulate cases/classic/cost --plan cases/classic/cost/plan.csv");
  ASSERT_HAS (out, "Add --classic");
  expect (0, "simulate cases/classic/cost --plan cases/classic/cost/plan.csv --classic --save-plan "
             "p.csv --json");
  ASSERT_FOUND ("$.ticks", "[6152]");
  expect (0, "simulate cases/classic/cost --plan p.csv --json");
  ASSERT_FOUND ("$.ticks", "[6152]");
  expect (0, "solve cases/classic/cost --games 30 --save-plan q.csv --json");
  ASSERT_FOUND ("$.engine", "[\"classic\"]");
  expect (0, "simulate cases/classic/cost --plan q.csv --json");
  ASSERT_FOUND ("$.outcome", "[\"won\"]");
}

static void
test_new_for_a_classic_game (void)
{
  expect (0, "new a --classic");
  expect (0, "check a --classic --json");
  ASSERT_FOUND ("$.warnings", "[0]");
  expect (2, "new b --classic --template maze");
  ASSERT_HAS (err, "cannot play");
  expect (2, "generate b --classic --size 40x20");
  ASSERT_HAS (err, "28x17");
}

static void
test_tuned_for_a_classic_game (void)
{
  expect (0, "new ours");
  expect (0, "tune ours tuned --classic --difficulty hard --json");

  g_autofree char *difficulty = find ("$.difficulty");
  expect (0, "convert tuned game --classic");
  expect (0, "solve game --json");
  ASSERT_FOUND ("$.engine", "[\"classic\"]");
  ASSERT_FOUND ("$.difficulty", difficulty);
}

static void
test_a_fix_is_applied (void)
{
  expect (0, "convert cases/s-bend lost");
  g_assert_true (
      g_file_set_contents ("lost/config.json", "{\"level\": {\"home_hp\": 1}}", -1, NULL));
  g_assert_true (g_file_set_contents (
      "lost/level.json", "[{\"hp_scale\": 25, \"spawn_list\": [{}, {}, {}]}]", -1, NULL));
  expect (0, "balance lost --games 300 --apply 1 --to fixed --json");
  ASSERT_FOUND ("$.outcome", "[\"no-win-found\"]");
  ASSERT_FOUND ("$.skill_curve[0].win_rate", "[0.0]");
  ASSERT_FOUND ("$.fixes[0].remark", "[1]");
  expect (0, "solve fixed --games 300");
}

static void
test_campaign_curve (void)
{
  expect (0, "convert cases/s-bend saga/a");
  expect (0, "convert cases/s-bend saga/b");
  g_assert_true (
      g_file_set_contents ("saga/campaign.json", "{\"levels\": [\"a\", \"b\"]}", -1, NULL));
  expect (1, "tune saga tuned --curve 40-85");
  g_assert_false (g_file_test ("tuned", G_FILE_TEST_EXISTS));
  expect (0, "tune saga tuned --curve 40-86 --grow --json");

  g_autofree char *difficulties = find ("$.levels[*].difficulty");
  assert_same_file ("saga/b/level.json", "saga/a/level.json");
  expect (0, "balance tuned --json");
  ASSERT_FOUND ("$.levels[*].difficulty", difficulties);
  ASSERT_FOUND ("$.levels[*].grade", "[\"easy\",\"hard\"]");
  expect (2, "tune saga tuned --curve 40-85 --grow");
}

static void
test_wave_table (void)
{
  expect (0, "new a");
  expect (0, "table a waves.csv");
  expect (0, "convert a same --table waves.csv");
  assert_same_file ("same/level.json", "a/level.json");
  expect (2, "table a a/map.csv");

  g_free (dk_test_write (
      "typed.csv",
      "sep=;\r\nMy waves\r\nEnemy;Wave;note;Count;Every;Health;tune\r\nGoblin;2;x;3;0,5;"
      "1,5;Locked\r\n\r\n\"Slim\";;;2\r\nSlim;1\r\n"));
  expect (0, "convert a typed --table typed.csv");
  expect (0, "table typed waves.csv");

  g_autofree char *text = dk_test_read ("waves.csv");
  g_assert_cmpstr (strchr (text, '\n') + 1, ==,
                   "1,0,cleared,0,1,,Slim,1,1,1,1,,\n"
                   "2,0,cleared,0,1.5,,Goblin,1,3,1,0.5,,locked\n"
                   "2,,,,,,Slim,1,2,3,1,,\n");
  g_free (dk_test_write ("bad.csv", "wave,enemy,count\n1,Slim,many\n"));
  expect (2, "convert a bad --table bad.csv");
  ASSERT_HAS (err, "Line 2: “count” takes a whole number");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/new-needs-force-to-overwrite", test_new_needs_force_to_overwrite);
  g_test_add_func ("/cli/errors-in-a-level", test_errors_in_a_level);
  g_test_add_func ("/cli/unreadable-files", test_unreadable_files);
  g_test_add_func ("/cli/campaign", test_campaign);
  g_test_add_func ("/cli/route-and-convert", test_route_and_convert);
  g_test_add_func ("/cli/render", test_render);
  g_test_add_func ("/cli/advise", test_advise);
  g_test_add_func ("/cli/simulate", test_simulate);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/tune", test_tune);
  g_test_add_func ("/cli/outputs-spare-the-level", test_outputs_spare_the_level);
  g_test_add_func ("/cli/misspelt-tower-is-named", test_misspelt_tower_is_named);
  g_test_add_func ("/cli/short-search-gives-a-bound", test_short_search_gives_a_bound);
  g_test_add_func ("/cli/a-plan-names-its-rules", test_a_plan_names_its_rules);
  g_test_add_func ("/cli/new-for-a-classic-game", test_new_for_a_classic_game);
  g_test_add_func ("/cli/tuned-for-a-classic-game", test_tuned_for_a_classic_game);
  g_test_add_func ("/cli/a-fix-is-applied", test_a_fix_is_applied);
  g_test_add_func ("/cli/campaign-curve", test_campaign_curve);
  g_test_add_func ("/cli/wave-table", test_wave_table);
  return g_test_run ();
}
