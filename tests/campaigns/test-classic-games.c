/* Games whose results were measured in a classic engine end the same under classic rules. */
#include "format/level/level-store.h"
#include "format/level/plan-csv.h"
#include "play/match/match.h"
#include "sim/tables.h"
#include "support/support.h"

static DkMatch *
play (const char *name, gboolean shots_sleep)
{
  g_autofree char *root = dk_test_source ("tests/cases/classic");
  g_autofree char *folder = g_build_filename (root, name, NULL);
  g_autofree char *path = g_build_filename (folder, "plan.csv", NULL);
  g_autoptr (DkLevel) level = dk_level_open (folder, NULL, NULL, NULL, NULL);
  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  g_autoptr (DkPlan) plan = dk_plan_load (path, NULL);

  g_assert_true (dk_rules_are_classic (level->rules));
  if (!shots_sleep)
    board->top_speed = DK_NEVER;

  DkMatch *match = dk_match_new (board, plan);
  dk_match_finish (match);
  return match;
}

static void
check_game (JsonObject *all, const char *name, JsonNode *node, gpointer unused)
{
  JsonObject *expected = json_node_get_object (node);
  g_autoptr (DkMatch) match = play (name, TRUE), polled = play (name, FALSE);
  const DkStatus *end = dk_sim_status (dk_match_get_sim (match));

  g_test_message ("%s", name);
  g_assert_cmpstr (dk_outcome_name (end->outcome), ==,
                   json_object_get_string_member (expected, "outcome"));
  g_assert_cmpint (end->kills, ==, json_object_get_int_member (expected, "kills"));
  g_assert_cmpint (end->leaks, ==, json_object_get_int_member (expected, "leaks"));
  g_assert_cmpint (end->home_hp, ==, json_object_get_int_member (expected, "home_hp"));
  /* That engine rounds in pixels, which can cost a tick. */
  g_assert_cmpfloat_with_epsilon (
      end->tick, json_object_get_double_member (expected, "seconds") * DK_TICKS_PER_SECOND, 1.5);
  g_assert_cmpuint (dk_sim_hash (dk_match_get_sim (match)), ==,
                    dk_sim_hash (dk_match_get_sim (polled)));
}

static void
test_they_end_as_measured (void)
{
  g_autofree char *path = dk_test_source ("tests/cases/classic/expected.json"),
                  *text = dk_test_read (path);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  g_assert_cmpuint (json_object_get_size (json_node_get_object (root)), ==, 36);
  json_object_foreach_member (json_node_get_object (root), check_game, NULL);
}

static void
test_a_recording_names_its_rules (void)
{
  g_autoptr (DkMatch) match = play ("game-01", TRUE);
  g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
  g_autofree char *text = dk_plan_to_text (recording);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (DkPlan) read = dk_plan_parse (bytes, "", NULL);
  g_autoptr (DkLevel) ours =
      dk_level_copy (dk_board_get_level (dk_sim_get_board (dk_match_get_sim (match))));

  g_assert_nonnull (strstr (text, "0,rules,,,,classic-1\n"));
  g_assert_cmpint (read->engine, ==, DK_ENGINE_CLASSIC);
  dk_level_set_engine (ours, DK_ENGINE_DRAGONKEEP);

  g_autoptr (DkBoard) board = dk_board_new (ours, NULL);
  g_autoptr (DkMatch) other = dk_match_new (board, read);
  g_assert_nonnull (dk_match_get_departure (other));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/classic-games/they-end-as-measured", test_they_end_as_measured);
  g_test_add_func ("/classic-games/a-recording-names-its-rules", test_a_recording_names_its_rules);
  return g_test_run ();
}
