/* The program itself, in a real window, as the editor and scripts run it. */
#include "base/paths.h"
#include "game/levels.h"

#include <json-glib/json-glib.h>

static char *game, *cli;

static char *
get_hash (const char *output)
{
  g_autoptr (JsonNode) root = json_from_string (output, NULL);

  g_assert_nonnull (root);
  return json_to_string (json_object_get_member (json_node_get_object (root), "state_hash"), FALSE);
}

static void
assert_simulate_agrees (const char *output, const char *level, const char *plan, const char *ticks)
{
  g_autofree char *simulated = NULL;
  const char *argv[] = {cli, "simulate", level, "--plan", plan, "--json", ticks, NULL};

  g_assert_cmpint (dk_test_run (argv, &simulated, NULL), ==, 0);

  g_autofree char *hash = get_hash (output);
  g_autofree char *simulated_hash = get_hash (simulated);
  g_assert_cmpstr (hash, ==, simulated_hash);
}

static void
test_same_hash_as_simulate (void)
{
  g_autofree char *level = dk_test_write_level ("关卡 one", "");
  g_autofree char *plan = dk_test_write ("plan.csv", "time,action,tower,x,y,value\n"
                                                     "0,dragon,,,,auto\n"
                                                     "1.5,build,gunner,4,1,\n"
                                                     "14,sell,,4,1,\n"
                                                     "14,build,archer,6,3,\n");
  const char *argv[] = {game, level, "--plan", plan, "--speed", "64", "--exit-when-over", NULL};
  g_autofree char *output = NULL;

  g_assert_cmpint (dk_test_run (argv, &output, NULL), ==, 0);
  g_assert_nonnull (strstr (output, "\"won\""));
  assert_simulate_agrees (output, level, plan, NULL);
}

static void
test_plays_without_sound_device (void)
{
  g_autofree char *level = dk_test_write_level ("level", "\"home_hp\": 4");
  const char *argv[] = {"env", "SDL_AUDIODRIVER=none", game, level, "--wave", "2", "--speed",
                        "64",  "--exit-when-over",     NULL};
  g_autofree char *output = NULL;

  g_assert_cmpint (dk_test_run (argv, &output, NULL), ==, 0);
  g_assert_nonnull (strstr (output, "\"lost\""));
}

static void
test_record (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autofree char *plan = dk_test_path ("recording.csv");
  g_autofree char *output = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, game,
                                                      level, "--record", plan, "--seed", "7", NULL);

  g_free (dk_test_xdotool (
      "search --sync --onlyvisible --class org.dragonkeep.Game windowactivate --sync"));
  g_free (dk_test_xdotool ("key Up Return 1 a j alt+F4"));
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));

  g_autoptr (JsonNode) summary = json_from_string (output, NULL);
  g_autofree char *ticks =
      g_strdup_printf ("--ticks=%" G_GINT64_FORMAT,
                       json_object_get_int_member (json_node_get_object (summary), "ticks"));
  g_assert_cmpint (json_object_get_int_member (json_node_get_object (summary), "towers"), ==, 1);
  assert_simulate_agrees (output, level, plan, ticks);
}

static void
assert_refused (int status, const char *words, const char *const *argv)
{
  g_autofree char *said = NULL;

  g_assert_cmpint (dk_test_run (argv, NULL, &said), ==, status);
  if (strstr (said, words) == NULL)
    g_error ("“%s” is not in: %s", words, said);
}

static void
test_refusals (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autofree char *broken = dk_test_write_level ("broken", "");
  g_autofree char *plan =
      dk_test_write ("plan.csv", "time,action,tower,x,y\nsoon,build,archer,1,1\n");

  assert_refused (2, "--speed", (const char *[]){game, level, "--speed", "0", NULL});
  assert_refused (2, "from 1 to 2", (const char *[]){game, level, "--wave", "3", NULL});
  assert_refused (2, "need a level", (const char *[]){game, "--exit-when-over", NULL});
  assert_refused (2, "soon", (const char *[]){game, level, "--plan", plan, NULL});
  g_free (dk_test_write ("broken/map.csv", "3\\-1\\4\\1,3,3\\-1\\0\\0\n"));
  assert_refused (1, "dead-end", (const char *[]){game, broken, NULL});
  g_free (dk_test_write ("broken/level.json", "[{"));
  assert_refused (2, "level.json", (const char *[]){game, broken, NULL});
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  game = dk_program_path ("dragonkeep");
  cli = dk_program_path ("dragonkeep-cli");
  g_test_add_func ("/program/same-hash", test_same_hash_as_simulate);
  g_test_add_func ("/program/no-sound-device", test_plays_without_sound_device);
  g_test_add_func ("/program/record", test_record);
  g_test_add_func ("/program/refusals", test_refusals);
  return g_test_run ();
}
