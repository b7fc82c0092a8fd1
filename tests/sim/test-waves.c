#include "support/sketch.h"
#include "support/support.h"

/* Skeletons cross this road in 2 s. The second wave waits 5 s. */
static DkSim *
two_waves (gboolean timed, int first_wave)
{
  DkLevel *level = dk_sketch_road (4, "Skeleton+1 Skeleton+0.5|Skeleton", NULL);

  *dk_waves_get (level->waves, 0) =
      (DkWave){3, 40, 1, FALSE, dk_waves_get (level->waves, 0)->spawns};
  *dk_waves_get (level->waves, 1) =
      (DkWave){5, 0, 2.5, timed, dk_waves_get (level->waves, 1)->spawns};

  g_autoptr (DkBoard) board = dk_sketch_board (level);
  return dk_sim_new (board, (DkSetup){1, DK_DIFFICULTY_NORMAL, first_wave}, 1);
}

static void
test_timing (void)
{
  for (gboolean timed = FALSE; timed <= TRUE; timed++) {
    g_autoptr (DkSim) sim = two_waves (timed, 0);
    g_autoptr (GArray) spawns = dk_sketch_watch (sim, 12 - 2 * timed, DK_EVENT_ENEMY_SPAWNED);

    g_assert_cmpint (EVENT (spawns, 0)->tick, ==, 240);
    g_assert_cmpint (EVENT (spawns, 1)->tick, ==, 270);
    g_assert_cmpint (EVENT (spawns, 2)->tick, ==, 270 + (timed ? 0 : 120) + 300);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 3).max_hp, ==, 500);
  }
}

static void
test_gaps_shorter_than_a_tick_add_up (void)
{
  DkLevel *level = dk_sketch_road (30, "Slim", NULL);

  for (int i = 0; i < 500; i++)
    dk_wave_add_spawn (dk_waves_get (level->waves, 0), 0.004, 1, "Slim");

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  g_autoptr (GArray) spawns = dk_sketch_watch (sim, 3, DK_EVENT_ENEMY_SPAWNED);
  g_assert_cmpint (EVENT (spawns, 500)->tick, ==, 120);
}

static void
test_calling_early (void)
{
  g_autoptr (DkSim) early = two_waves (FALSE, 0), late = two_waves (FALSE, 0);
  const DkCommand call = {.action = DK_ACTION_CALL};

  dk_sketch_play (late, 2);
  dk_sketch_send (early, call);
  dk_sketch_send (late, call);
  g_assert_cmpint (dk_sim_status (late)->coins, >, 100);
  g_assert_cmpint (dk_sim_status (early)->coins - 100, ==, 3 * (dk_sim_status (late)->coins - 100));
  g_assert_cmpint (dk_sim_command (early, &call), ==, DK_REFUSED_NO_WAVE);
  dk_sketch_play (early, 1);
  g_assert_cmpint (dk_sim_status (early)->enemies, ==, 1);
}

static void
test_starting_later_pays_the_earlier_waves (void)
{
  g_autoptr (DkSim) sim = two_waves (FALSE, 1);
  const DkRules *rules = dk_board_get_level (dk_sim_get_board (sim))->rules;

  g_assert_cmpint (dk_sim_status (sim)->coins, ==,
                   100 + 40 + 2 * rules->enemies[dk_rules_find_enemy (rules, "skeleton")].bounty);
  dk_sketch_play (sim, 60);
  g_assert_cmpint (dk_sim_status (sim)->leaks, ==, 1);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_WON);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/waves/timing", test_timing);
  g_test_add_func ("/waves/gaps-shorter-than-a-tick-add-up", test_gaps_shorter_than_a_tick_add_up);
  g_test_add_func ("/waves/calling-early", test_calling_early);
  g_test_add_func ("/waves/starting-later-pays-the-earlier-waves",
                   test_starting_later_pays_the_earlier_waves);
  return g_test_run ();
}
