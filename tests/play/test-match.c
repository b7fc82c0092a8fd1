#include "levels.h"

#include "support/support.h"

#include "base/random.h"
#include "format/level/plan-csv.h"
#include "play/match/analysis.h"
#include "play/match/match.h"

static DkMatch *
start (const DkBoard *board, DkDragonMode dragon, gboolean guardian)
{
  g_autoptr (DkPlan) plan = dk_plan_new ();

  if (dragon != DK_DRAGON_OFF)
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = dragon});

  DkMatch *match = dk_match_new (board, plan);
  dk_match_set_auto_guardian (match, guardian);
  return match;
}

static const DkStatus *
status_of (const DkMatch *match)
{
  return dk_sim_status (dk_match_get_sim (match));
}

static DkCommand
random_command (DkRandom *random, const DkRules *rules)
{
  DkCommand command = {0,
                       dk_random_below (random, DK_ACTION_GATHER + 1),
                       rules->towers[dk_random_below (random, rules->n_towers)].kind.key,
                       dk_random_between (random, -1, 12),
                       dk_random_between (random, -1, 6),
                       dk_random_below (random, 2)};

  if (dk_random_below (random, 2) == 0)
    command.action = DK_ACTION_BUILD;
  if (command.action == DK_ACTION_FLY) {
    command.x = dk_random_between (random, -100, 100);
    command.y = dk_random_between (random, -100, 100);
  }
  command.value += command.action == DK_ACTION_DRAGON || command.action == DK_ACTION_FLY;
  return command;
}

static void
test_any_game_repeats_from_its_saved_recording (void)
{
  for (int seed = 0; seed < 60; seed++) {
    g_autoptr (DkBoard) board =
        dk_sketch_board (seed % 3 == 0 ? lawn_level () : bends_level (1, NULL));
    g_autoptr (DkMatch) match = start (board, DK_DRAGON_OFF, seed % 2);
    g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (DkEvent));
    DkRandom random = dk_random_seeded (seed, 0);

    dk_match_listen (match, events);
    while (status_of (match)->outcome == DK_OUTCOME_RUNNING) {
      dk_match_send (match, random_command (&random, dk_board_get_level (board)->rules));
      dk_match_advance (match, dk_random_below (&random, 50));
    }

    g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
    g_autofree char *text = dk_plan_to_text (recording);
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (DkPlan) plan = dk_plan_parse (bytes, "plan.csv", NULL);
    g_autoptr (DkMatch) replay = dk_match_new (board, plan);
    dk_match_finish (replay);
    g_assert_null (dk_match_get_departure (replay));
    g_assert_cmphex (dk_sim_hash (dk_match_get_sim (replay)), ==,
                     dk_sim_hash (dk_match_get_sim (match)));
  }
}

static void
test_a_copy_plays_on_alike (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autoptr (DkMatch) match = start (board, DK_DRAGON_OFF, TRUE);

  dk_match_advance (match, 2000);
  dk_match_set_auto_guardian (match, FALSE);

  g_autoptr (DkSim) copy = dk_sim_copy (dk_match_get_sim (match));
  guint64 before = dk_sim_hash (copy);
  dk_match_advance (match, 1500);
  g_assert_cmphex (dk_sim_hash (copy), ==, before);
  dk_sim_advance (copy, 1500);
  g_assert_cmphex (dk_sim_hash (copy), !=, before);
  g_assert_cmphex (dk_sim_hash (copy), ==, dk_sim_hash (dk_match_get_sim (match)));
}

static void
test_refused_commands_are_counted (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (1, NULL));
  g_autoptr (DkPlan) plan = dk_plan_new ();

  for (int x = 0; x < 3; x++)
    dk_plan_add (plan, (DkCommand){30, DK_ACTION_BUILD, "archer", x, 1});

  g_autoptr (DkMatch) match = dk_match_new (board, plan);
  dk_match_advance (match, 29);
  g_assert_cmpint (status_of (match)->towers, ==, 0);
  dk_match_advance (match, 1);
  g_assert_cmpint (status_of (match)->towers, ==, 2);
  g_assert_cmpint (dk_match_count_refused (match), ==, 1);

  DkCommand refused;
  g_assert_cmpint (dk_match_get_first_refusal (match, &refused), ==, DK_REFUSED_PRICE);
  g_assert_cmpint (refused.x, ==, 2);
}

static void
test_pilot_stops_leaks_and_collects_coins (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (dk_sketch_road (
      24, "Slim Slim+4 Slim+4|Slim+12", "{'enemy': {'slim': {'reward_ratio': 1}}}"));
  g_autoptr (DkMatch) match = start (board, DK_DRAGON_AUTO, FALSE);

  dk_match_finish (match);
  g_assert_cmpint (status_of (match)->dragon_kills, ==, 4);
  g_assert_cmpint (status_of (match)->coins_collected, ==, 30);
}

static void
test_guardian_mixes_kinds_and_upgrades (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (2, "{'level': {'coins': 1200}}"));
  g_autoptr (DkMatch) match = start (board, DK_DRAGON_OFF, TRUE);
  DkCommand hint;
  int kinds = 0;

  g_assert_true (dk_match_hint (match, &hint));
  g_assert_cmpint (dk_match_send (match, hint), ==, DK_ACCEPTED);
  dk_match_finish (match);
  for (int kind = 0; kind < 3; kind++)
    kinds += dk_sim_get_kind (dk_match_get_sim (match), kind).damage > 0;
  g_assert_cmpint (status_of (match)->outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (kinds, >=, 2);
  g_assert_cmpint (status_of (match)->upgrades, >, 0);
}

static void
test_guardian_tends_a_garden (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (lawn_level ());
  g_autoptr (DkMatch) match = start (board, DK_DRAGON_OFF, TRUE);

  dk_match_finish (match);
  g_assert_cmpint (status_of (match)->outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (status_of (match)->coins_collected, >, 500);
}

static void
test_analysis_adds_up (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (bends_level (4, NULL));
  g_autoptr (DkMatch) match = start (board, DK_DRAGON_AUTO, TRUE);
  gint64 deaths = 0, leak_marks = 0, leaks = 0, coins = 0;

  dk_match_finish (match);

  g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
  g_autoptr (DkAnalysis) analysis = dk_analysis_new (board, recording, -1, NULL);
  for (guint i = 0; i < analysis->cells->len; i++) {
    deaths += g_array_index (analysis->cells, DkCellAnalysis, i).deaths;
    leak_marks += g_array_index (analysis->cells, DkCellAnalysis, i).leaks;
  }
  for (guint w = 0; w < analysis->waves->len; w++) {
    leaks += g_array_index (analysis->waves, DkWaveAnalysis, w).leaks;
    coins += g_array_index (analysis->waves, DkWaveAnalysis, w).coins;
  }
  g_assert_cmpint (MIN (deaths, leaks), >, 0);
  g_assert_cmpint (deaths, ==, status_of (match)->kills);
  g_assert_cmpint (leaks, ==, status_of (match)->leaks);
  g_assert_cmpint (leak_marks, ==, 2 * leaks);
  g_assert_cmpint (coins, ==, status_of (match)->coins_earned);
  g_assert_cmpfloat (analysis->dragon_damage, >, 0);
  g_assert_cmpfloat (analysis->dragon_damage, <, analysis->total_damage);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/match/any-game-repeats-from-its-saved-recording",
                   test_any_game_repeats_from_its_saved_recording);
  g_test_add_func ("/match/a-copy-plays-on-alike", test_a_copy_plays_on_alike);
  g_test_add_func ("/match/refused-commands-are-counted", test_refused_commands_are_counted);
  g_test_add_func ("/match/pilot-stops-leaks-and-collects-coins",
                   test_pilot_stops_leaks_and_collects_coins);
  g_test_add_func ("/match/guardian-mixes-kinds-and-upgrades",
                   test_guardian_mixes_kinds_and_upgrades);
  g_test_add_func ("/match/guardian-tends-a-garden", test_guardian_tends_a_garden);
  g_test_add_func ("/match/analysis-adds-up", test_analysis_adds_up);
  return g_test_run ();
}
