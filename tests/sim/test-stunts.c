/* The Dragon's aim, charge and combinations, and what it has to dodge and chase. */
#include "support/sketch.h"
#include "support/support.h"

#define STILL "'enemy': {'slim': {'speed': 0.01, 'hp': 1000"
#define VOLLEY                                                                                     \
  "'volleys': [{'at': '%s', 'every': 2, 'range': 9, 'blasts': [{'on': 'towers', 'radius': 1, "     \
  "'damage': 50, 'delay': 1}]}]"

/* A slime at 0,4 that hardly moves, and the Dragon at 2,2. */
static DkSim *
meet (const char *player, const char *enemy)
{
  g_autofree char *config =
      g_strdup_printf ("{'player': {%s}, " STILL
                       "%s}}, 'effect': {'zap': {'rate': 2}}, 'tower': {'archer': {'hp': 100}}}",
                       player, enemy);
  DkSim *sim = dk_sketch_sim (dk_sketch_road (3, "Slim", config));

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_FLY, .y = -100});
  dk_sketch_play (sim, 0.4);
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_FLY});
  return sim;
}

static DkDragonInfo
get_dragon (const DkSim *sim)
{
  DkDragonInfo dragon;

  g_assert_true (dk_sim_get_dragon (sim, 0, &dragon));
  return dragon;
}

static void
hold (DkSim *sim, DkAttacks attacks, double seconds)
{
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_FLY, .value = (int) attacks});
  dk_sketch_play (sim, seconds);
}

static void
test_aim_is_apart_from_flight (void)
{
  g_autoptr (DkSim) sim = meet ("'aims': true", "");
  g_autoptr (DkSim) plain = meet ("", "");
  const DkCommand aim = {.action = DK_ACTION_AIM, .x = -1, .y = 1};

  g_assert_cmpint (dk_sim_command (plain, &aim), ==, DK_REFUSED_NO_DRAGON);
  hold (sim, DK_ATTACK_LIGHTNING, 1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 1000);
  dk_sketch_send (sim, aim);
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_FLY, .y = 1, .value = DK_ATTACK_LIGHTNING});
  dk_sketch_play (sim, 0.5);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 990);
}

static void
test_dash_follows_the_flight (void)
{
  g_autoptr (DkSim) sim = meet ("'aims': true, 'move': {'dash': 2}", "");

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_AIM, .x = 1});
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_FLY, .x = -60, .y = 80});
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_MOVE});
  g_assert_cmpfloat_with_epsilon (get_dragon (sim).x, 2.5 - 1.2, 0.01);
  g_assert_cmpfloat_with_epsilon (get_dragon (sim).y, 2.5 + 1.6, 0.01);
}

static void
test_a_charge_must_be_full (void)
{
  g_autoptr (DkSim) sim =
      meet ("'aims': true, 'charge': {'reach': 2.8, 'cooldown': 5, 'blasts': {'damage': 300}}", "");

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_AIM, .x = -1, .y = 1});
  hold (sim, DK_ATTACK_CHARGE | DK_ATTACK_LIGHTNING, 0.5);
  hold (sim, 0, 0.1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 1000);
  for (int i = 0; i < 2; i++) {
    hold (sim, DK_ATTACK_CHARGE, 1.5);
    hold (sim, 0, 0.1);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 700);
  }
  g_assert_cmpfloat (get_dragon (sim).charge, <, 1);
}

static void
test_lightning_boosts_towers (void)
{
  g_autoptr (DkSim) sim = meet ("'lightning_boosts': 'zap'", "");

  dk_sketch_build (sim, "archer", 2, 0);
  dk_sketch_build (sim, "archer", 0, 0);
  hold (sim, DK_ATTACK_LIGHTNING, 0.1);
  g_assert_cmpint (dk_sim_get_effects (sim, DK_SIDE_TOWERS, 0).count, ==, 1);
  g_assert_cmpint (dk_sim_get_effects (sim, DK_SIDE_TOWERS, 1).count, ==, 0);
}

static void
test_volleys_can_be_dodged (void)
{
  g_autofree char *enemy = g_strdup_printf (", " VOLLEY, "dragon");
  g_autoptr (DkSim) sim = meet ("", enemy);
  g_autoptr (GArray) volleys = dk_sketch_watch (sim, 1.5, DK_EVENT_VOLLEY);
  g_autoptr (DkSim) dodger = dk_sim_copy (sim);

  g_assert_cmpuint (volleys->len, ==, 1);
  dk_sketch_send (dodger, (DkCommand){.action = DK_ACTION_FLY, .y = -100});
  dk_sketch_play (dodger, 1);
  dk_sketch_play (sim, 1);
  g_assert_cmpfloat (get_dragon (sim).hp, ==, 350);
  g_assert_cmpfloat (get_dragon (dodger).hp, ==, 400);
}

static void
test_volleys_go_for_the_nearest_tower (void)
{
  g_autofree char *enemy = g_strdup_printf (", " VOLLEY, "tower");
  g_autoptr (DkSim) sim = meet ("", enemy);

  dk_sketch_build (sim, "archer", 0, 0);
  dk_sketch_build (sim, "archer", 0, 6);
  dk_sketch_play (sim, 4.5);
  g_assert_cmpint (dk_sim_tower_at (sim, (DkCell){0, 6}), ==, -1);
  g_assert_cmpint (dk_sim_tower_at (sim, (DkCell){0, 0}), ==, 0);
}

static void
test_thieves_take_what_there_is (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (
      dk_sketch_road (3, "Slim Slim+1", "{'enemy': {'slim': {'steals': 70, 'damage': 0}}}"));
  g_autoptr (GArray) thefts = dk_sketch_watch (sim, 9, DK_EVENT_STOLEN);

  g_assert_cmpfloat (EVENT (thefts, 0)->amount, ==, 70);
  g_assert_cmpfloat (EVENT (thefts, 1)->amount, ==, 30);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 0);
}

static void
test_a_guard_clears_its_route_once (void)
{
  const char *map = "1>>>>>>H\n2>>>>>>H", *config = "{'level': {'guards': true, 'home_hp': 1}}";
  g_autoptr (DkSim) saved =
      dk_sketch_sim (dk_sketch_level (map, "Slim Slim+2 Slim+2 Slim@2", config));
  g_autoptr (DkSim) lost = dk_sketch_sim (dk_sketch_level (map, "Slim|Slim+5", config));
  DkGuardInfo guard;

  g_assert_true (dk_sim_get_guard (saved, 1, 0, &guard));
  g_assert_cmpfloat_with_epsilon (guard.x, 6.9, 0.01);
  g_assert_cmpfloat (guard.y, ==, 1.5);
  dk_sketch_play (saved, 11);
  g_assert_cmpint (dk_sim_status (saved)->kills, ==, 3);
  g_assert_false (dk_sim_get_guard (saved, 0, 0, &guard));
  dk_sketch_play (saved, 11);
  g_assert_cmpint (dk_sim_status (saved)->outcome, ==, DK_OUTCOME_WON);
  g_assert_cmpint (dk_sim_status (saved)->stars, ==, 2);
  dk_sketch_play (lost, 40);
  g_assert_cmpint (dk_sim_status (lost)->outcome, ==, DK_OUTCOME_LOST);
}

static void
test_a_bomb_is_used_up (void)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (dk_sketch_road (9, "Slim",
                                     "{" STILL "}}, 'tower': {'bomb': {'damage': 0, 'restock': 5, "
                                     "'blasts': {'damage': 400, 'delay': 1}}}}"));
  DkTowerInfo bomb;

  dk_sketch_build (sim, "bomb", 0, 3);
  g_assert_true (dk_sim_get_tower (sim, 0, &bomb));
  g_assert_cmpint (bomb.refund, ==, 0);
  dk_sketch_play (sim, 1.1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 600);
  g_assert_cmpint (dk_sim_status (sim)->towers, ==, 0);
  g_assert_cmpint (dk_sim_status (sim)->towers_lost, ==, 0);
  g_assert_cmpint (dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, "bomb", 0, 3}), ==,
                   DK_REFUSED_NOT_READY);
  dk_sketch_play (sim, 4);
  dk_sketch_build (sim, "bomb", 0, 3);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/stunts/aim-is-apart-from-flight", test_aim_is_apart_from_flight);
  g_test_add_func ("/stunts/dash-follows-the-flight", test_dash_follows_the_flight);
  g_test_add_func ("/stunts/a-charge-must-be-full", test_a_charge_must_be_full);
  g_test_add_func ("/stunts/lightning-boosts-towers", test_lightning_boosts_towers);
  g_test_add_func ("/stunts/volleys-can-be-dodged", test_volleys_can_be_dodged);
  g_test_add_func ("/stunts/volleys-go-for-the-nearest-tower",
                   test_volleys_go_for_the_nearest_tower);
  g_test_add_func ("/stunts/thieves-take-what-there-is", test_thieves_take_what_there_is);
  g_test_add_func ("/stunts/a-guard-clears-its-route-once", test_a_guard_clears_its_route_once);
  g_test_add_func ("/stunts/a-bomb-is-used-up", test_a_bomb_is_used_up);
  return g_test_run ();
}
