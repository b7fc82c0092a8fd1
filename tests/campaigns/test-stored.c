/* What earlier formats stored ends as it did. format-1 has the campaigns of commit cd7e959, what
 * that release wrote for a user, and in ends.txt how its games ended there. Never renew them. */
#include "check/check.h"
#include "format/level/level-store.h"
#include "format/level/plan-csv.h"
#include "make/template.h"
#include "play/match/match.h"
#include "support/support.h"

#define AS_THE_GAME_NAMES_IT "2027-01-02_10-30-03.719077.csv"

/* The plan is read as if its file had @plan_alias as its name. */
static DkMatch *
play_as (const char *folder, const char *level_name, const char *plan_name, const char *plan_alias)
{
  g_autofree char *root = dk_test_source (folder);
  g_autofree char *level_path = g_build_filename (root, level_name, NULL);
  g_autofree char *plan_path = g_build_filename (root, plan_name, NULL);
  g_autoptr (DkLevel) level = dk_level_open (level_path, NULL, NULL, NULL, NULL);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autofree char *text = dk_test_read (plan_path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (DkPlan) plan = dk_plan_parse (bytes, plan_alias, NULL);
  DkMatch *match = dk_match_new (board, plan);

  dk_match_finish (match);
  return match;
}

static DkMatch *
play (const char *folder, const char *level_name, const char *plan_name)
{
  return play_as (folder, level_name, plan_name, plan_name);
}

/* @levels is the folder of campaigns that they are played on. */
static void
test_format_1_games_end_as_they_did (gconstpointer levels)
{
  g_autofree char *path = dk_test_source ("tests/campaigns/format-1/ends.txt");
  g_autofree char *text = dk_test_read (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 22);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) words = g_strsplit (*line, " ", 3);
    g_autofree char *level = g_build_filename (levels, words[0], NULL),
                    *plan = g_build_filename ("tests/campaigns/format-1", words[1], NULL);

    g_autoptr (DkMatch) match = play_as (".", level, plan, AS_THE_GAME_NAMES_IT);
    const DkStatus *end = dk_sim_status (dk_match_get_sim (match));
    g_autofree char *found =
        g_strdup_printf ("%s %d %d %d %d %d", dk_outcome_name (end->outcome), end->tick, end->kills,
                         end->leaks, end->home_hp, (int) end->coins);

    g_assert_cmpstr (found, ==, words[2]);
  }
}

/* A game that format 1 lost stays without guards once it is recorded again. */
static void
test_only_written_plans_meet_the_guards (void)
{
  const char *level = "data/campaigns/garden/endless",
             *plan = "tests/campaigns/format-1/garden/endless/solution.csv";
  g_autoptr (DkMatch) written = play (".", level, plan);
  g_autoptr (DkMatch) recorded = play_as (".", level, plan, AS_THE_GAME_NAMES_IT);
  g_autoptr (DkPlan) recording = dk_match_dup_recording (recorded);
  g_autofree char *text = dk_plan_to_text (recording), *path = dk_test_write ("again.csv", text);
  g_autoptr (DkPlan) read = dk_plan_load (path, NULL);
  g_autoptr (DkMatch) again = dk_match_new (dk_sim_get_board (dk_match_get_sim (written)), read);

  dk_match_finish (again);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (written))->guards_used, >, 0);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (recorded))->guards_used, ==, 0);
  g_assert_cmpstr (dk_match_get_departure (again), ==, NULL);
  g_assert_cmpuint (dk_sim_hash (dk_match_get_sim (again)), ==,
                    dk_sim_hash (dk_match_get_sim (recorded)));
}

/* Their solutions are recordings of format 2, so every check value in them has to hold. */
static void
test_example (gconstpointer name)
{
  g_autofree char *folder = g_build_filename ("data/examples", name, NULL),
                  *path = dk_test_source (folder);
  g_autoptr (DkMatch) match = play (folder, ".", "solution.csv");
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, NULL, NULL);
  g_autoptr (DkLevel) template = dk_template_make (name, 0, 0, NULL);

  g_assert_cmpstr (dk_match_get_departure (match), ==, NULL);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->outcome, ==, DK_OUTCOME_WON);
  g_assert_true (dk_map_equal (level->map, template->map));
  g_assert_true (dk_waves_equal (level->waves, template->waves));
}

/* Each is free of problems, lost by building nothing, and won by a plan that has its idea in it. */
static void
test_invention (gconstpointer data)
{
  const char *const *example = data;
  g_autofree char *folder = g_build_filename ("data/examples", example[0], NULL);
  g_autoptr (DkMatch) match = play (folder, ".", "solution.csv");
  const DkBoard *board = dk_sim_get_board (dk_match_get_sim (match));
  g_autoptr (GPtrArray) problems =
      dk_check_level (dk_board_get_level (board), dk_board_get_routes (board));
  g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
  g_autofree char *text = dk_plan_to_text (recording);
  g_autoptr (DkSim) idle = dk_sim_new (board, DK_SETUP_DEFAULT, 1);

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpstr (dk_match_get_departure (match), ==, NULL);
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (match))->outcome, ==, DK_OUTCOME_WON);
  g_assert_true (g_regex_match_simple (example[1], text, 0, 0));
  dk_sim_advance (idle, G_MAXINT);
  g_assert_cmpint (dk_sim_status (idle)->outcome, ==, DK_OUTCOME_LOST);
}

int
main (int argc, char **argv)
{
  static const char *const examples[] = {"figure-eight", "fork", "tunnel", "maze", "pads"};

  static const char *const inventions[][2] = {
      {"gate", "build,\\w+,\\d+,([89]|1\\d),"},
      {"boss", "build"},
      {"promotions", "promote"},
      {"poison", "build,alchemist"},
      {"aura", "build,banner"},
      {"barracks", "build,barracks"},
      {"spells", "cast,meteor"},
  };

  dk_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (inventions); i++) {
    g_autofree char *name = g_strconcat ("/stored/examples/", inventions[i][0], NULL);

    g_test_add_data_func (name, inventions[i], test_invention);
  }
  g_test_add_data_func ("/stored/format-1-games-end-as-they-did", "tests/campaigns/format-1",
                        test_format_1_games_end_as_they_did);
  g_test_add_data_func ("/stored/format-1-games-end-so-on-the-shipped-levels", "data/campaigns",
                        test_format_1_games_end_as_they_did);
  g_test_add_func ("/stored/only-written-plans-meet-the-guards",
                   test_only_written_plans_meet_the_guards);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autofree char *name = g_strconcat ("/stored/examples/", examples[i], NULL);

    g_test_add_data_func (name, examples[i], test_example);
  }
  return g_test_run ();
}
