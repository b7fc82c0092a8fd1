#include "support/sketch.h"
#include "support/support.h"

#include <math.h>

/* The Dragon starts on the crystal, at the right end of the road. */
static DkSim *
start (int length, const char *waves, const char *config)
{
  DkSim *sim = dk_sketch_sim (dk_sketch_road (length, waves, config));

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
  return sim;
}

static void
steer (DkSim *sim, int x, int y, int attacks)
{
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_FLY, NULL, x, y, attacks});
}

static DkDragonInfo
dragon (const DkSim *sim)
{
  DkDragonInfo info;

  g_assert_true (dk_sim_get_dragon (sim, 0, &info));
  return info;
}

/* It faces an enemy that all but stands still, one cell away. */
static DkSim *
face_enemy (const char *extra, int attacks)
{
  g_autofree char *config = g_strdup_printf (
      "{'level': {'coins': 1000}, 'enemy': {'slim': {'hp': 10000, 'speed': 0.01 %s}}}", extra);
  DkSim *sim = start (2, "Slim", config);

  steer (sim, -1, 0, 0);
  steer (sim, 0, 0, attacks);
  return sim;
}

static void
test_flight (void)
{
  g_autoptr (DkSim) sim = start (20, "Slim+99", NULL);

  g_assert_cmpfloat (dragon (sim).hp, ==, 400);
  steer (sim, -100, 0, 0);
  dk_sketch_play (sim, 2);
  g_assert_cmpfloat (dragon (sim).x, ==, 9.5);
  steer (sim, -100, -100, 0);
  dk_sketch_play (sim, 1);
  g_assert_cmpfloat_with_epsilon (hypot (dragon (sim).x - 9.5, dragon (sim).y - 4.5), 5, 0.01);
  dk_sketch_play (sim, 9);
  g_assert_cmpfloat (dragon (sim).x, ==, 0.5);
  g_assert_cmpfloat (dragon (sim).y, ==, 0.5);
}

static void
test_lightning (void)
{
  g_autoptr (DkSim) sim = face_enemy (", 'flying': true", DK_ATTACK_LIGHTNING);
  g_autoptr (GArray) hits = dk_sketch_watch (sim, 2, DK_EVENT_ENEMY_HIT);

  g_assert_cmpuint (hits->len, ==, 4);
  g_assert_cmpfloat (EVENT (hits, 0)->amount, ==, 10);
  g_assert_cmpint (EVENT (hits, 1)->tick - EVENT (hits, 0)->tick, ==, 30);
}

static void
test_fire_ignores_armour_and_burns (void)
{
  g_autoptr (DkSim) sim = face_enemy (", 'armour': 15", DK_ATTACK_FIRE);
  g_autoptr (GArray) hits = dk_sketch_watch (sim, 4, DK_EVENT_ENEMY_HIT);
  g_autoptr (GArray) breaths = dk_sketch_watch (sim, 2, DK_EVENT_FIRE);

  g_assert_cmpfloat (EVENT (hits, 0)->amount, ==, 20);
  g_assert_cmpuint (hits->len, >, 1);
  g_assert_cmpint (EVENT (hits, 1)->kind, ==, DK_SOURCE_BURN);
  g_assert_cmpint (EVENT (breaths, 0)->tick - EVENT (hits, 0)->tick, ==, 300);
}

static void
test_lightning_is_long_and_fire_wide (void)
{
  for (int attack = DK_ATTACK_LIGHTNING; attack <= DK_ATTACK_FIRE; attack++) {
    g_autoptr (DkSim) sim =
        dk_sketch_sim (dk_sketch_level ("1>2H\n..3^", "Slim Slim@2 Slim@3", NULL));

    dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
    steer (sim, -1, 0, attack);
    dk_sim_advance (sim, 2);
    g_assert_cmpint (dk_sketch_enemy (sim, 1).hp < 100, ==, attack == DK_ATTACK_LIGHTNING);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, <, 100);
    g_assert_cmpint (dk_sketch_enemy (sim, 3).hp < 100, ==, attack == DK_ATTACK_FIRE);
  }
}

static void
test_never_both_at_once (void)
{
  g_autoptr (DkSim) sim = face_enemy ("", DK_ATTACK_LIGHTNING | DK_ATTACK_FIRE);
  g_autoptr (GArray) hits = dk_sketch_watch (sim, 20, DK_EVENT_ENEMY_HIT);
  int last = -99, breaths = 0;

  for (guint i = 0; i < hits->len; i++)
    if (EVENT (hits, i)->kind == DK_SOURCE_DRAGON) {
      g_assert_cmpint (EVENT (hits, i)->tick - last, >=, 20);
      last = EVENT (hits, i)->tick;
      breaths += EVENT (hits, i)->amount == 20;
    }
  g_assert_cmpint (breaths, ==, 4);
}

static void
test_priests_bring_it_down_for_ten_seconds (void)
{
  g_autoptr (DkSim) sim =
      start (9, "GoblinPriest", "{'enemy': {'goblin_priest': {'speed': 0.01}}}");

  steer (sim, -100, 0, 0);
  while (dragon (sim).back_in == 0 && dk_sim_status (sim)->outcome == DK_OUTCOME_RUNNING)
    dk_sim_advance (sim, 1);
  g_assert_cmpfloat (dragon (sim).back_in, ==, 10);
  dk_sketch_play (sim, 9.9);
  g_assert_cmpfloat (dragon (sim).x, ==, 8.5);
  dk_sketch_play (sim, 0.2);
  g_assert_cmpfloat (dragon (sim).x, <, 8.5);
  g_assert_cmpfloat (dragon (sim).hp, ==, 400);
}

static void
test_upgrade_from_the_shared_purse (void)
{
  g_autoptr (DkSim) sim = face_enemy ("", DK_ATTACK_LIGHTNING);
  int price = dragon (sim).upgrade_price;

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_UPGRADE_DRAGON});
  g_assert_cmpint (price, >, 0);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 1000 - price);

  g_autoptr (GArray) hits = dk_sketch_watch (sim, 1, DK_EVENT_ENEMY_HIT);
  g_assert_cmpfloat (EVENT (hits, 0)->amount, >, 10);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/dragon/flight", test_flight);
  g_test_add_func ("/dragon/lightning", test_lightning);
  g_test_add_func ("/dragon/fire-ignores-armour-and-burns", test_fire_ignores_armour_and_burns);
  g_test_add_func ("/dragon/lightning-is-long-and-fire-wide", test_lightning_is_long_and_fire_wide);
  g_test_add_func ("/dragon/never-both-at-once", test_never_both_at_once);
  g_test_add_func ("/dragon/priests-bring-it-down-for-ten-seconds",
                   test_priests_bring_it_down_for_ten_seconds);
  g_test_add_func ("/dragon/upgrade-from-the-shared-purse", test_upgrade_from_the_shared_purse);
  return g_test_run ();
}
