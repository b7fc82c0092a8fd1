/* The classic rules that the measured games do not show: the Dragon, coins, and what varies. */
#include "check/check.h"
#include "support/sketch.h"
#include "support/support.h"

/* @level and @more are members of JSON objects, each starting with a comma. */
static DkLevel *
road (const char *waves, const char *level, const char *more)
{
  g_autofree char *config = g_strdup_printf ("{'level': {'engine': 'classic' %s} %s}", level, more);

  return dk_sketch_road (20, waves, config);
}

static int
play_out (DkLevel *level)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (level);

  dk_sim_advance (sim, G_MAXINT);
  return dk_sim_status (sim)->tick;
}

static DkDragonInfo
dragon (const DkSim *sim)
{
  DkDragonInfo info;

  g_assert_true (dk_sim_get_dragon (sim, 0, &info));
  return info;
}

static void
fly (DkSim *sim, int x, int y, int attacks)
{
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_FLY, NULL, x, y, attacks});
}

static void
test_our_keys_are_ignored (void)
{
  DkLevel *level =
      road ("Slim bat", ", 'towers': ['wall']",
            ", 'enemy': {'slim': {'armour': 9, 'bounty': 50, 'hp': 10, 'reward_ratio': 0},"
            " 'bat': {'hp': 999, 'flying': true}}");

  dk_waves_get (level->waves, 0)->hp_scale = 5;

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_build (sim, "archer", 1, 3);
  dk_sim_advance (sim, G_MAXINT);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 2);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 50);
}

static void
test_a_games_own_enemy_counts (void)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (road ("ogre", "", ", 'enemy': {'ogre': {'hp': 321, 'attack_damage': 3}}"));

  dk_sketch_play (sim, 1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 321);
}

static void
test_what_it_cannot_do (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (
      road ("Slim+9", "", ", 'tower': {'archer': {'cost': 20.9, 'upgrade_cost': [1.9, 0.9]}}"));
  const DkCommand upgrade = {.action = DK_ACTION_UPGRADE, .tower = "archer"};

  fly (sim, 0, 0, 0);
  dk_sketch_build (sim, "archer", 1, 3);
  dk_sketch_send (sim, upgrade);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 79);
  g_assert_cmpint (dk_sim_allows (sim, &upgrade), ==, DK_REFUSED_TOP_LEVEL);
  for (const DkAction *action = (const DkAction[]){DK_ACTION_SELL, DK_ACTION_TARGET, DK_ACTION_CALL,
                                                   DK_ACTION_UPGRADE_DRAGON, 0};
       *action != 0; action++)
    g_assert_cmpint (dk_sim_allows (sim, &(DkCommand){.action = *action, .x = 1, .y = 3}), ==,
                     DK_REFUSED_CLASSIC);
}

static void
test_the_dragon_flies_by_keys (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (road ("Slim+99", "", ""));
  const DkMap *map = dk_board_get_level (dk_sim_get_board (sim))->map;

  fly (sim, 0, 0, 0);
  g_assert_cmpint (dragon (sim).facing, ==, DK_DIRECTION_LEFT);
  fly (sim, 70, 20, 0);
  dk_sketch_play (sim, 1);
  g_assert_cmpfloat_with_epsilon (dragon (sim).x, map->width / 2.0 + 5, 0.01);
  g_assert_cmpfloat (dragon (sim).y, ==, map->height / 2.0);
}

static void
test_lightning_lasts_and_holds_it_still (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (road ("Slim", "", ", 'enemy': {'slim': {'speed': 1}}"));

  dk_sketch_play (sim, 5);
  fly (sim, 0, 0, DK_ATTACK_LIGHTNING);
  dk_sim_advance (sim, 1);
  fly (sim, 100, 0, 0);

  const double x = dragon (sim).x;
  dk_sim_advance (sim, 30);
  g_assert_cmpfloat (dragon (sim).x, ==, x);
  dk_sketch_play (sim, 1);
  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).hp, 100 - 10 * 31 / 60.0, 0.02);
}

static void
test_a_coin_hops_aside (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (
      road ("Slim Slim+50", "", ", 'enemy': {'slim': {'hp': 1, 'reward_ratio': 0.99}}"));
  DkDropInfo coin;

  dk_sketch_build (sim, "archer", 2, 3);

  g_autoptr (GArray) deaths = dk_sketch_watch (sim, 3, DK_EVENT_ENEMY_DIED);
  g_assert_cmpint (dk_sim_drop_slots (sim), ==, 1);
  dk_sim_get_drop (sim, 0, &coin);
  g_assert_cmpfloat_with_epsilon (ABS (coin.x - EVENT (deaths, 0)->x), 1.5, 0.001);
  g_assert_cmpfloat_with_epsilon (coin.y - EVENT (deaths, 0)->y, 0.62, 0.01);
}

static double
slowed_speed (const char *level)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (road ("Slim", level, ", 'enemy': {'slim': {'speed': 0.4}}"));

  dk_sketch_build (sim, "axeman", 1, 3);
  dk_sketch_play (sim, 0.5);
  return dk_sketch_enemy (sim, 1).speed;
}

static void
test_what_varies_can_be_set (void)
{
  g_autoptr (DkSim) rich = dk_sketch_sim (road ("Slim", ", 'coins': 600", ""));
  DkLevel *waits = road ("Slim|Slim", "", ""),
          *hurries = road ("Slim|Slim", ", 'waves_wait': false", "");

  g_assert_cmpint (dk_sim_status (rich)->coins, ==, 600);
  g_assert_cmpfloat_with_epsilon (slowed_speed (""), -0.1, 0.001);
  g_assert_cmpfloat_with_epsilon (slowed_speed (", 'slowing': 'multiply'"), 0.2, 0.001);
  dk_waves_get (waits->waves, 1)->interval = dk_waves_get (hurries->waves, 1)->interval = 0.5;
  g_assert_cmpint (play_out (waits) - play_out (hurries), ==, 31);
}

static void
test_an_enemy_held_for_good_ends_the_game (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (road (
      "Slim", "",
      ", 'enemy': {'slim': {'speed': 0.3}}, 'tower': {'axeman': {'damage': 0, 'interval': 0.5}}"));

  dk_sketch_build (sim, "axeman", 8, 3);
  dk_sim_advance (sim, 4 * 3600 * DK_TICKS_PER_SECOND);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_LOST);
  g_assert_cmpint (dk_sim_status (sim)->leaks, ==, 0);
}

static void
test_strange_ways_are_errors (void)
{
  static const char *const maps[] = {"1F>>H\n.>>>^", "1>H\n...\n2>H"};

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++) {
    g_autoptr (DkLevel) level =
        dk_sketch_level (maps[i], "Slim", "{'level': {'engine': 'classic'}}");
    g_autoptr (GError) error = NULL;

    g_assert_null (dk_board_new (level, &error));
    g_assert_nonnull (strstr (error->message, "[classic-way]"));
  }
}

static void
test_a_loose_shot_under_our_rules (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (
      dk_sketch_road (20, "Slim Slim+1",
                      "{'tower': {'archer': {'delivery': 'loose', 'projectile_speed': 3, "
                      "'interval': 99}}, 'enemy': {'slim': {'speed': 1}}}"));

  dk_sketch_play (sim, 5);
  dk_sketch_build (sim, "archer", 5, 1);
  dk_sketch_play (sim, 3);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 100);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, ==, 90);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/classic/our-keys-are-ignored", test_our_keys_are_ignored);
  g_test_add_func ("/classic/a-games-own-enemy-counts", test_a_games_own_enemy_counts);
  g_test_add_func ("/classic/what-it-cannot-do", test_what_it_cannot_do);
  g_test_add_func ("/classic/the-dragon-flies-by-keys", test_the_dragon_flies_by_keys);
  g_test_add_func ("/classic/lightning-lasts-and-holds-it-still",
                   test_lightning_lasts_and_holds_it_still);
  g_test_add_func ("/classic/a-coin-hops-aside", test_a_coin_hops_aside);
  g_test_add_func ("/classic/what-varies-can-be-set", test_what_varies_can_be_set);
  g_test_add_func ("/classic/an-enemy-held-for-good-ends-the-game",
                   test_an_enemy_held_for_good_ends_the_game);
  g_test_add_func ("/classic/strange-ways-are-errors", test_strange_ways_are_errors);
  g_test_add_func ("/classic/a-loose-shot-under-our-rules", test_a_loose_shot_under_our_rules);
  return g_test_run ();
}
