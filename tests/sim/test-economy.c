#include "support/sketch.h"
#include "support/support.h"

static void
test_start_and_selling (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (9, "Slim", NULL));
  const DkCommand sell = {0, DK_ACTION_SELL, NULL, 1, 3};

  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 100);
  g_assert_cmpint (dk_sim_status (sim)->home_hp, ==, 10);
  dk_sketch_build (sim, "gunner", 1, 3);
  dk_sketch_send (sim, sell);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 30 + 49);
  g_assert_cmpint (dk_sim_command (sim, &sell), ==, DK_REFUSED_NO_TOWER);
  dk_sketch_play (sim, 3);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 100);
}

static void
test_bounty_and_rewards (void)
{
  DkLevel *level =
      dk_sketch_road (9, "Slim Slim+3|Slim+50", "{'enemy': {'slim': {'hp': 10, 'bounty': 7}}}");

  dk_waves_get (level->waves, 0)->rewards = 33;

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_build (sim, "archer", 1, 3);
  dk_sketch_play (sim, 2);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 50 + 7);
  dk_sketch_play (sim, 2);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 50 + 14 + 33);
}

static void
test_drop_chance (void)
{
  DkLevel *level =
      dk_sketch_road (9, "Slim", "{'enemy': {'slim': {'hp': 1, 'reward_ratio': 0.3}}}");

  for (int i = 1; i < 1000; i++)
    dk_wave_add_spawn (dk_waves_get (level->waves, 0), 1, 1, "Slim");

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_build (sim, "archer", 1, 3);

  g_autoptr (GArray) drops = dk_sketch_watch (sim, 2000, DK_EVENT_DROPPED);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 1000);
  g_assert_cmpfloat_with_epsilon (drops->len, 300, 45);
}

/* Puts a coin by the crystal, and lets the Dragon in @seconds later. Returns what it collects. */
static gint64
collected_after (double seconds)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      2, "Slim|Slim+99",
      "{'enemy': {'slim': {'hp': 10, 'reward_ratio': 1}}, 'player': {'pickup_range': 2}}"));

  dk_sketch_build (sim, "archer", 0, 3);
  while (dk_sim_drop_slots (sim) == 0)
    dk_sim_advance (sim, 1);
  dk_sketch_play (sim, seconds);

  gint64 before = dk_sim_status (sim)->coins;
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
  dk_sketch_play (sim, 1);
  return dk_sim_status (sim)->coins - before;
}

static void
test_coin_is_worth_ten_for_ten_seconds (void)
{
  g_assert_cmpint (collected_after (9.9), ==, 10);
  g_assert_cmpint (collected_after (10), ==, 0);
}

static void
test_stars (void)
{
  const int stars_by_leaks[] = {3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 0};

  for (int leaks = 0; leaks <= 10; leaks++) {
    g_autofree char *config = g_strdup_printf ("{'enemy': {'slim': {'damage': %d}}}", leaks);
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (3, "Slim", config));

    dk_sketch_play (sim, 10);
    g_assert_cmpint (dk_sim_status (sim)->stars, ==, stars_by_leaks[leaks]);
    g_assert_cmpint (dk_sim_status (sim)->outcome, ==,
                     leaks < 10 ? DK_OUTCOME_WON : DK_OUTCOME_LOST);
    g_assert_cmpint (dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, "archer", 0, 0}), ==,
                     DK_REFUSED_GAME_OVER);
  }
}

static void
test_homes_share_their_health (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level ("1H\n2H", "Slim KingSlim@2", NULL));

  dk_sketch_play (sim, 10);
  g_assert_cmpint (dk_sim_status (sim)->home_hp, ==, 7);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/economy/start-and-selling", test_start_and_selling);
  g_test_add_func ("/economy/bounty-and-rewards", test_bounty_and_rewards);
  g_test_add_func ("/economy/drop-chance", test_drop_chance);
  g_test_add_func ("/economy/coin-is-worth-ten-for-ten-seconds",
                   test_coin_is_worth_ten_for_ten_seconds);
  g_test_add_func ("/economy/stars", test_stars);
  g_test_add_func ("/economy/homes-share-their-health", test_homes_share_their_health);
  return g_test_run ();
}
