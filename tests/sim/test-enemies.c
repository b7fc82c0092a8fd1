#include "support/sketch.h"
#include "support/support.h"

static void
test_table (void)
{
  static const struct {
    const char *name;
    double hp, speed;
    int damage;
  } rows[] = {{"Slim", 100, 0.8, 1},
              {"KingSlim", 200, 0.6, 2},
              {"Skeleton", 200, 1.5, 1},
              {"Goblin", 400, 1.5, 1},
              {"GoblinPriest", 500, 0.6, 2}};

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (13, rows[i].name, NULL));

    dk_sim_advance (sim, 1);
    dk_sketch_play (sim, 5);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, rows[i].hp);
    g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).x, 0.5 + 5 * rows[i].speed, 1e-9);
    dk_sketch_play (sim, 60);
    g_assert_cmpfloat_with_epsilon (dk_sim_status (sim)->tick, 1 + 60 * 12 / rows[i].speed, 0.01);
    g_assert_cmpint (dk_sim_status (sim)->home_hp, ==, 10 - rows[i].damage);
    g_assert_cmpint (dk_sim_status (sim)->enemies, ==, 0);
  }
}

static void
test_follows_corners (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level ("1>v\n..v\nH<<", "Skeleton", NULL));

  dk_sim_advance (sim, 1 + 120);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).x, ==, 2.5);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).y, ==, 1.5);
  g_assert_cmpint (dk_sketch_enemy (sim, 1).facing, ==, DK_DIRECTION_DOWN);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).way_left, ==, 3);
}

static void
test_difficulties (void)
{
  g_autoptr (DkBoard) board = dk_sketch_board (dk_sketch_road (9, "Slim", NULL));
  const double health[] = {75, 100, 130};

  for (DkDifficulty grade = 0; grade < DK_N_DIFFICULTIES; grade++) {
    g_autoptr (DkSim) sim = dk_sim_new (board, (DkSetup){1, grade}, 1);

    dk_sim_advance (sim, 1);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).max_hp, ==, health[grade]);
  }
}

/* One arrow wounds a king that walks @gap tiles ahead of a priest. Returns its health at @seconds.
 */
static double
health_near_priest (double gap, int arrow, double seconds)
{
  g_autofree char *waves = g_strdup_printf ("KingSlim GoblinPriest+%f", gap / 0.6);
  g_autofree char *config =
      g_strdup_printf ("{'tower': {'archer': {'damage': %d, 'interval': 600}}}", arrow);
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (30, waves, config));

  dk_sketch_build (sim, "archer", 0, 3);
  dk_sketch_play (sim, gap / 0.6 + seconds);
  return dk_sketch_enemy (sim, 1).hp;
}

static void
test_priest_heals (void)
{
  g_assert_cmpfloat (health_near_priest (3.9, 90, 4.9), ==, 110);
  g_assert_cmpfloat (health_near_priest (3.9, 90, 5.1), ==, 130);
  g_assert_cmpfloat (health_near_priest (3.9, 90, 10.1), ==, 150);
  g_assert_cmpfloat (health_near_priest (4.1, 90, 10.1), ==, 110);
  g_assert_cmpfloat (health_near_priest (1, 5, 5.1), ==, 200);
}

static void
test_armour (void)
{
  for (int armour = 4; armour <= 40; armour += 36) {
    g_autofree char *config = g_strdup_printf ("{'enemy': {'slim': {'armour': %d}}}", armour);
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (9, "Slim", config));

    dk_sketch_build (sim, "archer", 1, 3);

    g_autoptr (GArray) hits = dk_sketch_watch (sim, 1, DK_EVENT_ENEMY_HIT);
    g_assert_cmpfloat (EVENT (hits, 0)->amount, ==, armour == 4 ? 6 : 1);
  }
}

static void
test_only_arrows_reach_fliers (void)
{
  const char *const towers[] = {"archer", "axeman", "gunner"};

  for (guint i = 0; i < G_N_ELEMENTS (towers); i++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (
        dk_sketch_road (9, "Slim KingSlim", "{'enemy': {'slim': {'flying': true}}}"));

    dk_sketch_build (sim, towers[i], 1, 3);
    dk_sketch_play (sim, 1);
    g_assert_cmpint (dk_sketch_enemy (sim, 1).hp < 100, ==, i == 0);
    g_assert_true (i == 0 || dk_sketch_enemy (sim, 2).hp < 200);
  }
}

static void
test_splitting (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (
      dk_sketch_road (9, "Ooze",
                      "{'enemy': {'ooze': {'hp': 10, 'splits_into': ['slim', 'slim']}},"
                      " 'tower': {'archer': {'interval': 600}}}"));

  dk_sketch_build (sim, "archer", 1, 3);
  dk_sketch_play (sim, 1);
  g_assert_cmpint (dk_sim_status (sim)->kills, ==, 1);
  g_assert_cmpint (dk_sim_status (sim)->enemies, ==, 2);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_RUNNING);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 3).hp, ==, 100);
}

static void
test_children_start_at_their_parent (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      20, "egg",
      "{'enemy': {'egg': {'hp': 1, 'speed': 0.1, 'splits_into': ['slim', 'slim', 'slim']}}}"));

  dk_sketch_build (sim, "archer", 0, 3);
  while (dk_sim_status (sim)->kills == 0)
    dk_sim_advance (sim, 1);
  for (guint32 child = 3; child <= 4; child++)
    g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, child).x, dk_sketch_enemy (sim, 2).x,
                                    1e-9);
}

static gboolean
after_three_questions (gconstpointer asked)
{
  return ++*(int *) asked > 3;
}

static void
test_abandoned_inside_a_tick (void)
{
  DkLevel *level = dk_sketch_road (20, "Slim", NULL);
  int asked = 0;

  for (int i = 0; i < 20000; i++)
    dk_wave_add_spawn (dk_waves_get (level->waves, 0), 0, 1, "Slim");

  g_autoptr (DkSim) sim = dk_sketch_sim (level);
  dk_sim_advance (sim, 1);
  dk_sim_watch (sim, after_three_questions, &asked);
  dk_sim_advance (sim, 10000);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_LOST);
  /* They all reach the second cell in one tick, which was not played to its end. */
  g_assert_cmpint (dk_sim_status (sim)->tick, <=, 76);
  g_assert_cmpint (asked, ==, 4);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/enemies/table", test_table);
  g_test_add_func ("/enemies/follows-corners", test_follows_corners);
  g_test_add_func ("/enemies/difficulties", test_difficulties);
  g_test_add_func ("/enemies/priest-heals", test_priest_heals);
  g_test_add_func ("/enemies/armour", test_armour);
  g_test_add_func ("/enemies/only-arrows-reach-fliers", test_only_arrows_reach_fliers);
  g_test_add_func ("/enemies/splitting", test_splitting);
  g_test_add_func ("/enemies/children-start-at-their-parent", test_children_start_at_their_parent);
  g_test_add_func ("/enemies/abandoned-inside-a-tick", test_abandoned_inside_a_tick);
  return g_test_run ();
}
