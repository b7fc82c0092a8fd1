#include "support/sketch.h"
#include "support/support.h"

#define LANES "1>>>>>>>>>H\n2>>>>>>>>>H"
#define GARDEN "{'level': {'mode': 'garden', 'coins': 1000, 'sky_income': 0}}"

static void
test_start (void)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (dk_sketch_level (LANES, "Walker Walker@2+9", "{'level': {'mode': 'garden'}}"));
  g_autoptr (GArray) sun = NULL;

  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 150);
  g_assert_cmpint (
      dk_sim_command (sim, &(DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO}), ==,
      DK_REFUSED_NO_DRAGON);
  sun = dk_sketch_watch (sim, 99, DK_EVENT_DROPPED);
  g_assert_cmpuint (sun->len, >, 0);
  g_assert_cmpint (dk_sim_status (sim)->tick, ==, 1 + 60 * 40);
  g_assert_cmpint (dk_sim_status (sim)->outcome, ==, DK_OUTCOME_LOST);
}

static void
test_plants (void)
{
  static const struct {
    const char *name;
    int cost, hp, damage;
    double speed;
  } rows[] = {{"bloom", 50, 50, 0, 0.25},
              {"shooter", 100, 50, 20, 0.25},
              {"wall", 50, 300, 0, 0.25},
              {"twin_shooter", 200, 50, 40, 0.25},
              {"frost_shooter", 175, 50, 20, 0.125}};

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (LANES, "Walker Walker@2", GARDEN));
    DkTowerInfo plant;

    dk_sketch_build (sim, rows[i].name, 4, 0);
    g_assert_cmpint (dk_sim_status (sim)->coins, ==, 1000 - rows[i].cost);
    g_assert_true (dk_sim_get_tower (sim, 0, &plant));
    g_assert_cmpfloat (plant.hp, ==, rows[i].hp);
    g_assert_cmpint (dk_sim_command (sim, &(DkCommand){0, DK_ACTION_UPGRADE, rows[i].name}), ==,
                     DK_REFUSED_TOP_LEVEL);
    dk_sketch_play (sim, 2.9);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 100 - 2 * rows[i].damage);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, rows[i].speed);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, ==, 100);
  }
}

static void
test_shooters_see_five_cells_ahead (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (LANES, "Walker", GARDEN));

  dk_sketch_play (sim, 6);
  dk_sketch_build (sim, "shooter", 1, 0);
  dk_sketch_build (sim, "shooter", 7, 0);

  g_autoptr (GArray) shots = dk_sketch_watch (sim, 99, DK_EVENT_TOWER_FIRED);
  g_assert_cmpuint (shots->len, ==, 5);
  g_assert_cmpfloat_with_epsilon (EVENT (shots, 0)->tick, 1 + 60 * 8, 1.5);
  g_assert_cmpint (EVENT (shots, 1)->tick - EVENT (shots, 0)->tick, ==, 90);
  g_assert_cmpint (dk_sim_status (sim)->score, ==, 10);
  g_assert_cmpint (dk_sim_status (sim)->stars, ==, 3);
}

static void
test_walkers_stop_and_bite (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (LANES, "Walker", GARDEN));

  dk_sketch_build (sim, "wall", 2, 0);

  g_autoptr (GArray) bites = dk_sketch_watch (sim, 30, DK_EVENT_TOWER_HURT);
  g_assert_true (dk_sketch_enemy (sim, 1).biting);
  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).x, 2.5 - 0.8, 0.005);
  g_assert_cmpfloat (EVENT (bites, 0)->amount, ==, 10);
  g_assert_cmpint (EVENT (bites, 1)->tick - EVENT (bites, 0)->tick, ==, 60);
  dk_sketch_play (sim, 6);
  g_assert_cmpint (dk_sim_status (sim)->towers_lost, ==, 1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 0.25);
}

static void
test_sun_has_to_be_clicked (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (LANES, "Walker+99", GARDEN));
  const DkCommand click = {0, DK_ACTION_COLLECT, NULL, 8, 0};

  dk_sketch_build (sim, "bloom", 8, 0);
  dk_sketch_play (sim, 4.9);
  g_assert_cmpint (dk_sim_command (sim, &click), ==, DK_REFUSED_NO_DROP);
  dk_sketch_play (sim, 0.1);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 950);
  dk_sketch_send (sim, click);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 975);
  dk_sketch_play (sim, 51);
  dk_sketch_send (sim, click);
  g_assert_cmpint (dk_sim_status (sim)->coins, ==, 1025);
}

static void
test_endless_waves (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (
      LANES, "",
      "{'level': {'mode': 'garden', 'endless': true}, 'enemy': {'walker': {'damage': 0}}}"));
  int began = 0, last = 0, last_wave = 0;

  for (guint32 count = 0; dk_sim_status (sim)->waves_started < 20;) {
    g_autoptr (GArray) batch = dk_sketch_watch (sim, 1.0 / 60, DK_EVENT_ENEMY_SPAWNED);
    int w = dk_sim_status (sim)->waves_started, now = dk_sim_status (sim)->tick;

    if (batch->len == 0)
      continue;
    began = began == 0 ? now : began;
    count += batch->len;
    g_assert_cmpint (w, ==, 1 + (now - began) / 1800);
    g_assert_cmpuint (batch->len, ==, 1 + w / 3);
    g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, count).max_hp, 50 + 20 * w, 0.01);
    if (last > 0)
      g_assert_cmpfloat_with_epsilon (now - last, 60 * MAX (3, 8 - 0.3 * last_wave), 0.5);
    last = now;
    last_wave = w;
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/garden/start", test_start);
  g_test_add_func ("/garden/plants", test_plants);
  g_test_add_func ("/garden/shooters-see-five-cells-ahead", test_shooters_see_five_cells_ahead);
  g_test_add_func ("/garden/walkers-stop-and-bite", test_walkers_stop_and_bite);
  g_test_add_func ("/garden/sun-has-to-be-clicked", test_sun_has_to_be_clicked);
  g_test_add_func ("/garden/endless-waves", test_endless_waves);
  return g_test_run ();
}
