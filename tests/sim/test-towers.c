#include "support/sketch.h"
#include "support/support.h"

#define RICH "{'level': {'coins': 100000}}"

static DkRefusal
try_archer (DkSim *sim, int x, int y)
{
  return dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, "archer", x, y});
}

static void
upgrade (DkSim *sim, const char *tower, int times)
{
  for (int i = 0; i < times; i++)
    dk_sketch_send (sim, (DkCommand){0, DK_ACTION_UPGRADE, tower});
}

static void
test_table (void)
{
  static const struct {
    const char *name;
    int cost, damage;
    gboolean rate_rises;
  } rows[] = {{"archer", 50, 10, TRUE}, {"axeman", 70, 25, FALSE}, {"gunner", 70, 20, TRUE}};

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
        9, "Slim", "{'level': {'coins': 100000}, 'enemy': {'slim': {'hp': 1e6, 'speed': 0.05}}}"));

    dk_sketch_build (sim, rows[i].name, 1, 3);
    g_assert_cmpint (dk_sim_status (sim)->coins, ==, 100000 - rows[i].cost);

    g_autoptr (GArray) before = dk_sketch_watch (sim, 20, DK_EVENT_ENEMY_HIT);
    upgrade (sim, rows[i].name, 9);

    g_autoptr (GArray) after = dk_sketch_watch (sim, 20, DK_EVENT_ENEMY_HIT);
    g_assert_cmpfloat (EVENT (before, 0)->amount, ==, rows[i].damage);
    g_assert_cmpfloat (EVENT (after, after->len - 1)->amount, >, rows[i].damage);
    g_assert_cmpint (after->len > before->len + 1, ==, rows[i].rate_rises);
  }
}

static void
test_sites (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_level (
      "1>H\nT~=\n...", "Slim", "{'level': {'coins': 149, 'unbuildable_terrain': [1]}}"));
  const DkCell refused[] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {-1, 0}, {3, 2}};

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_cmpint (try_archer (sim, refused[i].x, refused[i].y), ==, DK_REFUSED_SITE);
  g_assert_cmpint (try_archer (sim, 2, 1), ==, DK_ACCEPTED);
  g_assert_cmpint (try_archer (sim, 2, 1), ==, DK_REFUSED_SITE);
  g_assert_cmpint (try_archer (sim, 0, 2), ==, DK_ACCEPTED);
  g_assert_cmpint (try_archer (sim, 1, 2), ==, DK_REFUSED_PRICE);
  g_assert_cmpint (dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, "wall", 1, 0}), ==,
                   DK_REFUSED_KIND);
}

static void
test_ten_levels_for_every_tower_of_a_kind (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (9, "Goblin", RICH));
  int last_price = 0;

  dk_sketch_build (sim, "archer", 1, 3);
  for (int level = 1; level < 10; level++) {
    gint64 coins = dk_sim_status (sim)->coins;

    upgrade (sim, "archer", 1);
    g_assert_cmpint (coins - dk_sim_status (sim)->coins, >, last_price);
    last_price = (int) (coins - dk_sim_status (sim)->coins);
  }
  g_assert_cmpint (dk_sim_command (sim, &(DkCommand){0, DK_ACTION_UPGRADE, "archer"}), ==,
                   DK_REFUSED_TOP_LEVEL);
  dk_sketch_build (sim, "archer", 1, 5);

  g_autoptr (GArray) hits = dk_sketch_watch (sim, 0.25, DK_EVENT_ENEMY_HIT);
  g_assert_cmpuint (hits->len, ==, 2);
  g_assert_cmpfloat (EVENT (hits, 0)->amount, >, 10);
  g_assert_cmpfloat (EVENT (hits, 0)->amount, ==, EVENT (hits, 1)->amount);
  g_assert_cmpint (dk_sim_get_kind (sim, 1).level, ==, 0);
}

static void
test_range_is_a_circle (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      20, "Skeleton",
      "{'tower': {'archer': {'view_range': 5, 'interval': 0.017, 'damage': 0.1}}}"));

  /* Three rows off the road, it reaches 4 cells each way: from 6 to 14, at 40 ticks a cell. */
  dk_sketch_build (sim, "archer", 10, 1);

  g_autoptr (GArray) shots = dk_sketch_watch (sim, 20, DK_EVENT_TOWER_FIRED);
  g_assert_cmpfloat_with_epsilon (EVENT (shots, 0)->tick, 1 + 6 * 40, 1.5);
  g_assert_cmpint (EVENT (shots, shots->len - 1)->tick, ==, 1 + 14 * 40);
  g_assert_cmpuint (shots->len, >=, 8 * 40);
}

static void
test_targeting (void)
{
  /* In order of spawning: the first, the weakest, the nearest, the strongest and the last. */
  const guint32 victims[DK_N_TARGETINGS] = {[DK_TARGET_FIRST] = 1,
                                            [DK_TARGET_WEAKEST] = 2,
                                            [DK_TARGET_NEAREST] = 3,
                                            [DK_TARGET_STRONGEST] = 4,
                                            [DK_TARGET_LAST] = 5};

  for (int mode = 0; mode < DK_N_TARGETINGS; mode++) {
    g_autoptr (DkSim) sim = dk_sketch_sim (
        dk_sketch_road (20, "KingSlim Slim+1 KingSlim+1 Goblin+1 KingSlim+1",
                        "{'enemy': {'slim': {'speed': 0.6}, 'goblin': {'speed': 0.6}}}"));

    dk_sketch_play (sim, 7);
    dk_sketch_build (sim, "archer", 3, 3);
    if (mode != DK_TARGET_FIRST)
      dk_sketch_send (sim, (DkCommand){0, DK_ACTION_TARGET, NULL, 3, 3, mode});
    dk_sketch_play (sim, 0.3);
    for (guint32 number = 1; number <= 5; number++) {
      DkEnemyInfo enemy = dk_sketch_enemy (sim, number);

      g_assert_cmpint (enemy.hp < enemy.max_hp, ==, number == victims[mode]);
    }
  }
}

static void
test_shots_never_miss (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      40, "Goblin", "{'tower': {'archer': {'projectile_speed': 0.5, 'interval': 600}}}"));

  dk_sketch_build (sim, "archer", 2, 2);
  dk_sketch_play (sim, 20);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 390);
}

static void
test_axe_goes_through_a_line (void)
{
  g_autoptr (DkSim) sim =
      dk_sketch_sim (dk_sketch_level ("1>v.\n2>vT\n..H.", "KingSlim KingSlim+1 KingSlim@2",
                                      "{'tower': {'axeman': {'view_range': 4, 'interval': 600}}}"));

  dk_sketch_play (sim, 1.5);
  dk_sketch_build (sim, "axeman", 3, 0);
  dk_sketch_send (sim, (DkCommand){0, DK_ACTION_TARGET, NULL, 3, 0, DK_TARGET_NEAREST});
  dk_sketch_play (sim, 1);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 175);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, ==, 175);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 3).hp, ==, 200);
}

static void
test_axe_slows (void)
{
  for (int upgrades = 0; upgrades <= 9; upgrades += 9) {
    g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
        20, "Goblin", "{'level': {'coins': 100000}, 'tower': {'axeman': {'interval': 600}}}"));

    dk_sketch_build (sim, "axeman", 0, 3);
    dk_sketch_build (sim, "axeman", 0, 5);
    upgrade (sim, "axeman", upgrades);
    while (!(dk_sim_status (sim)->enemies > 0 && dk_sketch_enemy (sim, 1).slowed))
      dk_sim_advance (sim, 1);
    dk_sim_advance (sim, 119);
    g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).speed, upgrades == 0 ? 1.05 : 0.75,
                                    1e-9);
    dk_sim_advance (sim, 1);
    g_assert_cmpfloat (dk_sketch_enemy (sim, 1).speed, ==, 1.5);
  }
}

static void
test_strongest_slow_holds (void)
{
  g_autoptr (DkSim) sim = dk_sketch_sim (dk_sketch_road (
      20, "Goblin",
      "{'level': {'coins': 200}, 'tower': {'archer': {'slow': 0.1, 'slow_duration': 9}}}"));

  dk_sketch_build (sim, "axeman", 1, 3);
  dk_sketch_build (sim, "archer", 1, 5);
  dk_sketch_play (sim, 1.2);
  g_assert_cmpfloat_with_epsilon (dk_sketch_enemy (sim, 1).speed, 1.05, 1e-9);
}

static void
test_shell_radius (void)
{
  /* At 0.6 a second, the second king is 1.17 behind the first and the third 1.23. */
  g_autoptr (DkSim) sim =
      dk_sketch_sim (dk_sketch_road (20, "KingSlim KingSlim+1.95 KingSlim+0.1", NULL));

  dk_sketch_play (sim, 4);
  dk_sketch_build (sim, "gunner", 2, 3);
  dk_sketch_play (sim, 0.5);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 1).hp, ==, 180);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 2).hp, ==, 180);
  g_assert_cmpfloat (dk_sketch_enemy (sim, 3).hp, ==, 200);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/towers/table", test_table);
  g_test_add_func ("/towers/sites", test_sites);
  g_test_add_func ("/towers/ten-levels-for-every-tower-of-a-kind",
                   test_ten_levels_for_every_tower_of_a_kind);
  g_test_add_func ("/towers/range-is-a-circle", test_range_is_a_circle);
  g_test_add_func ("/towers/targeting", test_targeting);
  g_test_add_func ("/towers/shots-never-miss", test_shots_never_miss);
  g_test_add_func ("/towers/axe-goes-through-a-line", test_axe_goes_through_a_line);
  g_test_add_func ("/towers/axe-slows", test_axe_slows);
  g_test_add_func ("/towers/strongest-slow-holds", test_strongest_slow_holds);
  g_test_add_func ("/towers/shell-radius", test_shell_radius);
  return g_test_run ();
}
