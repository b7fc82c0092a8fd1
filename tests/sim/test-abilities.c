#include "support/sketch.h"
#include "support/support.h"

#include "sim/proving.h"

/* Slimes have 1000 health and walk a tile a second. The tower "t" at 3,3 reaches far, and attacks
 * once; its shots take one tick. */
#define RULES(tower, slime, more)                                                                  \
  "{'level': {'coins': 1000, 'home_hp': 1000}, 'enemy': {'slim': {'speed': 1, 'hp': 1000" slime    \
  "}, 'imp': {'hp': 50, 'speed': 2}}, 'tower': {'t': {'cost': 10, 'damage': 10, 'view_range': 8, " \
  "'interval': 1000, 'projectile_speed': 1000" tower "}, 'u': {'cost': 30, 'damage': 7, "          \
  "'view_range': 9, 'interval': 1}}" more "}"
#define EFFECT(text) ", 'effect': {'e': {" text "}}"
#define HITS ", 'effects': 'e'"
#define THREE "Slim Slim+1 Slim+1"

static DkSim *
play (const char *waves, const char *rules, double seconds)
{
  DkSim *sim = dk_sketch_sim (dk_sketch_road (40, waves, rules));

  dk_sketch_build (sim, "t", 3, 3);
  dk_sketch_play (sim, seconds);
  return sim;
}

static void
test_what_a_slime_loses (void)
{
  static const struct {
    const char *rules;
    double lost;
  } cases[] = {
      {RULES ("", "", EFFECT ("")), 10},
      {RULES (HITS, "", EFFECT ("'damage': 5, 'seconds': 2")), 20.5},
      {RULES (HITS, ", 'immune_to': 'e'", EFFECT ("'damage': 5")), 10},
      {RULES (", 'damage_type': 'fire'", ", 'resists': {'type': 'fire', 'share': 0.25}", ""), 7.5},
      {RULES (", 'damage_type': 'fire'", ", 'resists': {'type': 'fire', 'share': -1}", ""), 20},
      {RULES ("", ", 'resists': {'type': 'fire', 'share': 1}", ""), 10},
      {RULES ("", HITS, EFFECT ("'shield': 4")), 6},
      {RULES ("", HITS, EFFECT ("'armour': 3, 'damage_taken': 2")), 14},
      {RULES (", 'bonuses': {'against': 'e', 'factor': 3}", HITS, EFFECT ("")), 30},
      {RULES (", 'bonuses': {'against': 'e', 'factor': 3}" HITS, "", EFFECT ("")), 10},
      {RULES ("", HITS, EFFECT ("'hides': true, 'seconds': 100")), 0},
      {RULES ("", HITS, EFFECT ("'hides': true, 'seconds': 1")), 10},
      {RULES (", 'auras': {'radius': 9, 'effects': 'r'}", HITS,
              ", 'effect': {'e': {'hides': true, 'seconds': 100}, 'r': {'reveals': true}}"),
       10},
      {RULES (", 'delivery': 'beam', 'projectile_speed': 0.1", "", ""), 10},
      {RULES (", 'delivery': 'straight', 'projectile_speed': 2", "", ""), 0},
      {RULES (", 'delivery': 'straight'", "", ""), 10},
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkSim) sim = play ("Slim", cases[i].rules, 5);

    g_test_message ("%s", cases[i].rules);
    g_assert_cmpfloat (1000 - dk_sketch_enemy (sim, 1).hp, ==, cases[i].lost);
  }
}

static void
test_stacking (void)
{
#define AGAIN(stacking)                                                                            \
  RULES (HITS ", 'interval': 0.5", "",                                                             \
         EFFECT ("'speed': 0.5, 'seconds': 2, 'most': 2, 'stacking': '" stacking "'"))
  static const struct {
    const char *rules;
    double speed, time_left;
  } cases[] = {{AGAIN ("refresh"), 0.5, 2}, {AGAIN ("extend"), 0.5, 4}, {AGAIN ("stack"), 0.25, 2}};

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (DkSim) sim = play ("Slim", cases[i].rules, 3.1);

    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, cases[i].speed);
    g_assert_cmpfloat_with_epsilon (dk_sim_get_effects (sim, DK_SIDE_ENEMIES, 0).items[0].time_left,
                                    cases[i].time_left, 0.1);
  }
}

static void
test_a_stun_passes (void)
{
  g_autoptr (DkSim) sim =
      play ("Slim", RULES (HITS, "", EFFECT ("'stuns': true, 'seconds': 2")), 5);

  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).x, 3.5, 0.15);
  g_assert_cmpint (dk_sim_get_effects (sim, DK_SIDE_ENEMIES, 0).count, ==, 0);
}

static void
test_a_stalemate_is_lost (void)
{
  g_autoptr (DkSim) sim = play (
      "Slim", RULES (", 'damage': 0, 'auras': {'effects': 'e'}", "", EFFECT ("'stuns': true")),
      100000);

  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_LOST);
  g_assert_cmpint (dk_sim_status (sim)->tick, ==, 2 * 3600 * DK_TICKS_PER_SECOND);
}

static void
test_a_chain_leaps_to_each_once (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      40, THREE " Slim+3", RULES (", 'chain': 5, 'chain_range': 1.5, 'chain_share': 0.5", "", "")));
  const double left[] = {990, 995, 997.5, 1000};

  dk_sketch_play (sim, 6);
  dk_sketch_build (sim, "t", 3, 3);
  dk_sketch_play (sim, 1);
  for (guint i = 0; i < G_N_ELEMENTS (left); i++)
    g_assert_cmpfloat (dk_sketch_enemy (sim, i + 1).hp, ==, left[i]);
}

/* Two banners give each other, and the tower between them, no more than one does. */
static void
test_auras_do_not_feed_each_other (void)
{
  g_autoptr (DkSim) sim =
      play ("Slim+3",
            RULES (", 'damage': 0, 'auras': {'on': 'towers', 'radius': 2, 'effects': 'e'}", "",
                   EFFECT ("'damage_dealt': 2, 'range': 2, 'rate': 2, 'seconds': 1")),
            0);
  DkTowerInfo tower;

  dk_sketch_build (sim, "t", 5, 3);
  dk_sketch_build (sim, "u", 4, 3);
  dk_sketch_play (sim, 3);
  g_assert_true (dk_sim_get_tower (sim, 2, &tower));
  g_assert_cmpfloat (tower.range, ==, 18);

  g_autoptr (GArray) hits = dk_sketch_watch (sim, 3, DK_EVENT_ENEMY_HIT);
  g_assert_cmpuint (hits->len, ==, 6);
  g_assert_cmpfloat (EVENT (hits, 0)->amount, ==, 14);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_SELL, NULL, 3, 3});
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_SELL, NULL, 5, 3});
  dk_sketch_play (sim, 1.2);
  g_assert_true (dk_sim_get_tower (sim, 2, &tower));
  g_assert_cmpfloat (tower.range, ==, 9);
}

static void
test_promotion (void)
{
  g_autoptr (DkSim) sim = play ("Slim+5", RULES (", 'promotions': 'u'", "", ""), 0);
  DkTowerInfo tower;

  g_assert_cmpint (dk_sim_allows (sim, &(DkCommand){0, DK_ACTION_BUILD, "u", 5, 3}), ==,
                   DK_REFUSED_KIND);
  g_assert_cmpint (dk_sim_allows (sim, &(DkCommand){0, DK_ACTION_PROMOTE, "archer", 3, 3}), ==,
                   DK_REFUSED_PROMOTION);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_PROMOTE, "u", 3, 3});
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 960);
  g_assert_true (dk_sim_get_tower (sim, 0, &tower));
  g_assert_cmpint (tower.refund, ==, 28);
  dk_sketch_play (sim, 6);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 993);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_UPGRADE, "u"});
}

static void
test_a_soldier_stops_one_walker_dies_and_returns (void)
{
  g_autoptr (DkSim) sim = play (
      "Slim Slim+1",
      RULES (", 'interval': 1, 'soldiers': {'count': 1, 'hp': 50, 'respawn_time': 4}", "", ""), 6);
  DkSoldierInfo soldier;

  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 0);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 960);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).speed, ==, 1);
  dk_sketch_play (sim, 2);
  g_assert_false (dk_sim_get_soldier (sim, 0, 0, &soldier));
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 1);
  g_assert_cmpint (dk_sim_allows (sim, &(DkCommand){0, DK_ACTION_RALLY, NULL, 3, 3, .to = {12, 4}}),
                   ==, DK_REFUSED_RALLY);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_RALLY, NULL, 3, 3, .to = {1, 4}});
  dk_sketch_play (sim, 6);
  g_assert_true (dk_sim_get_soldier (sim, 0, 0, &soldier));
  g_assert_cmpfloat_with_epsilon (soldier.x, 1.5, 0.3);
  g_assert_cmpfloat (soldier.hp, ==, 50);
}

static void
test_no_hit_skips_a_phase (void)
{
  g_autoptr (DkSim) sim = play ("Slim",
                                RULES (", 'damage': 100000, 'interval': 2",
                                       ", 'phases': [{'at': 0, 'becomes': 'imp'}, {'at': 0.5, "
                                       "'summons': ['king_slim', 'king_slim']}]",
                                       ""),
                                1);

  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 500);
  g_assert_cmpint (dk_sim_status (sim)->enemies, ==, 3);
  dk_sketch_play (sim, 2);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 50);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 2);
  dk_sketch_play (sim, 6);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 3);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_WON);
}

static void
test_an_attack_is_announced (void)
{
  g_autoptr (DkSim) sim = play ("Slim",
                                RULES (", 'hp': 40",
                                       ", 'phases': {'at': 1, 'attacks': {'on': 'towers', "
                                       "'radius': 5, 'damage': 50, 'delay': 2}}",
                                       ""),
                                1);
  DkWarningInfo warning;

  g_assert_true (dk_sim_get_warning (sim, 0, &warning));
  g_assert_cmpfloat_with_epsilon (warning.progress, 0.5, 0.05);
  g_assert_cmpint (dk_sim_status (sim)->towers, ==, 1);
  dk_sketch_play (sim, 1.2);
  g_assert_cmpint (dk_sim_status (sim)->towers_lost, ==, 1);
}

static void
test_a_chain_of_blasts_takes_its_turns (void)
{
  DkLevel *level = dk_sketch_road (
      40, "Slim", RULES (", 'damage': 5000", ", 'on_death': {'radius': 0.02, 'damage': 5000}", ""));

  for (int i = 1; i < 600; i++)
    dk_wave_add_spawn (dk_waves_get (level->waves, 0), 1.0 / DK_TICKS_PER_SECOND, 1, "Slim");

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sketch_play (sim, 10.1);
  dk_sketch_build (sim, "t", 9, 3);
  dk_sim_advance (sim, 2);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 257);
  dk_sim_advance (sim, 2);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 600);
}

static void
test_spell (void)
{
  g_autoptr (DkSim) sim = play (THREE,
                                RULES (", 'damage': 0", "",
                                       ", 'spell': {'s': {'cost': 90, 'cooldown': 5, 'blasts': "
                                       "{'radius': 1.2, 'damage': 100}}}"),
                                5);
  const DkCommand cast = {0, DK_ACTION_CAST, "s", 5, 4};

  dk_sketch_send (sim, cast);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 900);
  dk_sketch_play (sim, 4.9);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, ==, 900);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 3).hp, ==, 1000);
  g_assert_cmpint (dk_sim_allows (sim, &cast), ==, DK_REFUSED_NOT_READY);
  dk_sketch_play (sim, 0.1);
  dk_sketch_send (sim, cast);
}

static void
test_dragon_move (void)
{
  g_autoptr (DkSim) sim = play (
      "Slim",
      RULES (", 'damage': 0", "", ", 'player': {'move': {'dash': 35, 'blasts': {'damage': 70}}}"),
      4);
  DkDragonInfo dragon;

  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_MANUAL});
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_FLY, NULL, -1, 0});
  dk_sketch_send (sim, (DkCommand){.action = DK_ACTION_MOVE});
  dk_sim_advance (sim, 1);
  g_assert_true (dk_sim_get_dragon (sim, 0, &dragon));
  g_assert_cmpfloat (dragon.damage, ==, 70);
  g_assert_cmpint (dk_sim_allows (sim, &(DkCommand){.action = DK_ACTION_MOVE}), ==,
                   DK_REFUSED_NOT_READY);
}

static DkWorth
measure (const char *rules)
{
  g_autoptr (DkLevel) level = dk_sketch_road (9, "Slim", rules);
  g_autoptr (DkBoard) ground = dk_proving_new (level);

  return dk_proving_measure (ground, dk_rules_find_tower (level->rules, "t"), 0, 0);
}

static void
test_the_proving_ground (void)
{
  const DkWorth plain = measure (RULES (", 'interval': 0.5", "", ""));
  const DkWorth banner = measure (RULES (", 'damage': 0, 'auras': {'on': 'towers', 'effects': 'e'}",
                                         "", EFFECT ("'damage_dealt': 1.5")));

  g_assert_cmpfloat_with_epsilon (plain.fire, 20, 0.01);
  g_assert_cmpfloat_with_epsilon (plain.help, 0, 0.001);
  g_assert_cmpfloat (banner.fire, ==, 0);
  g_assert_cmpfloat_with_epsilon (banner.help, 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (measure (RULES (", 'interval': 0.5", ", 'armour': 4", "")).fire,
                                  12, 0.01);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/abilities/what-a-slime-loses", test_what_a_slime_loses);
  g_test_add_func ("/abilities/stacking", test_stacking);
  g_test_add_func ("/abilities/a-stun-passes", test_a_stun_passes);
  g_test_add_func ("/abilities/a-chain-leaps-to-each-once", test_a_chain_leaps_to_each_once);
  g_test_add_func ("/abilities/auras-do-not-feed-each-other", test_auras_do_not_feed_each_other);
  g_test_add_func ("/abilities/a-stalemate-is-lost", test_a_stalemate_is_lost);
  g_test_add_func ("/abilities/promotion", test_promotion);
  g_test_add_func ("/abilities/soldier", test_a_soldier_stops_one_walker_dies_and_returns);
  g_test_add_func ("/abilities/no-hit-skips-a-phase", test_no_hit_skips_a_phase);
  g_test_add_func ("/abilities/an-attack-is-announced", test_an_attack_is_announced);
  g_test_add_func ("/abilities/a-chain-of-blasts-takes-its-turns",
                   test_a_chain_of_blasts_takes_its_turns);
  g_test_add_func ("/abilities/spell", test_spell);
  g_test_add_func ("/abilities/dragon-move", test_dragon_move);
  g_test_add_func ("/abilities/the-proving-ground", test_the_proving_ground);
  return g_test_run ();
}
