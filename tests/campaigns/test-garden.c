/* The gardens can be won as people play them: by planting one layout, and keeping it up. */
#include "shipped.h"

#include "format/level/plan-csv.h"
#include "sim/inspect.h"
#include "support/support.h"

#include <math.h>

#define SHIPPED "data/campaigns/garden"
#define FORMAT_1 "tests/campaigns/format-1/garden"
#define CAREFUL "tests/campaigns/three-stars"

typedef struct {
  int column; /* from the crystals */
  const char *plant;
} Bed;

/* In the order of planting, each in every lane. A later one may replace an earlier. */
static const Bed layout[] = {{1, "bloom"},        {3, "shooter"},       {2, "bloom"},
                             {4, "twin_shooter"}, {5, "frost_shooter"}, {7, "wall"},
                             {3, "twin_shooter"}, {6, "twin_shooter"},  {2, "twin_shooter"}};

static const char *
plant_at (const DkSim *sim, DkCell cell)
{
  const int slot = dk_sim_tower_at (sim, cell);
  DkTowerInfo tower;

  return slot >= 0 && dk_sim_get_tower (sim, slot, &tower)
             ? dk_board_get_level (dk_sim_get_board (sim))->rules->towers[tower.kind].kind.key
             : NULL;
}

/* The steps from home of the foremost walker in the lane along row @y. */
static double
find_walker (const DkSim *sim, int y)
{
  double least = G_MAXINT;
  DkEnemyInfo enemy;

  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++)
    if (dk_sim_get_enemy (sim, slot, 0, &enemy) && (int) enemy.y == y)
      least = MIN (least, enemy.way_left);
  return least;
}

/* Returns whether it had to, or is saving up to. Nothing is planted under a walker's nose. */
static gboolean
tend (DkMatch *match, DkCell home, Bed bed)
{
  const DkSim *sim = dk_match_get_sim (match);
  const DkRules *rules = dk_board_get_level (dk_sim_get_board (sim))->rules;
  const DkCell cell = {home.x + bed.column, home.y};
  const char *there = plant_at (sim, cell);

  if (dk_sim_site_at (sim, cell) == DK_SITE_NONE || find_walker (sim, home.y) < bed.column + 1 ||
      (there != NULL &&
       (g_str_equal (there, "twin_shooter") || !g_str_equal (bed.plant, "twin_shooter"))))
    return FALSE;
  if (dk_sim_get_kind (sim, dk_rules_find_tower (rules, bed.plant)).price <=
      dk_sim_status (sim)->coins) {
    dk_match_send (match, (DkCommand){0, DK_ACTION_SELL, NULL, cell.x, cell.y});
    dk_match_send (match, (DkCommand){0, DK_ACTION_BUILD, bed.plant, cell.x, cell.y});
  }
  return TRUE;
}

/* A Puffball goes beside a crowd that has reached the beds. */
static gboolean
bomb (DkMatch *match, DkCell home)
{
  const DkSim *sim = dk_match_get_sim (match);
  const double front = find_walker (sim, home.y);
  double health = 0;
  DkEnemyInfo enemy;

  if (front > 8 ||
      dk_sim_get_kind (
          sim, dk_rules_find_tower (dk_board_get_level (dk_sim_get_board (sim))->rules, "puffball"))
              .wait > 0)
    return FALSE;

  const DkCell cell = {home.x + (int) front + 1, home.y};
  for (int slot = 0; slot < dk_sim_enemy_slots (sim); slot++)
    if (dk_sim_get_enemy (sim, slot, 0, &enemy) &&
        hypot (enemy.x - cell.x - 0.5, enemy.y - cell.y - 0.5) < 1.5)
      health += enemy.hp;
  return health > 500 && dk_match_send (match, (DkCommand){0, DK_ACTION_BUILD, "puffball", cell.x,
                                                           cell.y}) != DK_REFUSED_SITE;
}

static void
make_a_move (DkMatch *match)
{
  const DkSim *sim = dk_match_get_sim (match);
  const DkRoutes *routes = dk_board_get_routes (dk_sim_get_board (sim));

  for (guint lane = 0; lane < routes->routes->len; lane++) {
    const DkCell home = dk_routes_get (routes, lane)->last;

    if (bomb (match, home) ||
        (find_walker (sim, home.y) < G_MAXINT && tend (match, home, layout[1])))
      return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (layout); i++)
    for (guint lane = 0; lane < routes->routes->len; lane++)
      if (tend (match, dk_routes_get (routes, lane)->last, layout[i]))
        return;
}

static void
test_one_layout_wins_the_later_gardens (void)
{
  static const char *const names[] = {"garden/04-lily-pond", "garden/05-first-frost",
                                      "garden/06-churchyard"};

  for (guint i = 0; i < 3 * G_N_ELEMENTS (names); i++) {
    g_autoptr (DkBoard) board = dk_shipped_open (names[i / 3]);
    g_autoptr (DkPlan) plan = dk_plan_new ();

    plan->setup.seed = 1 + i % 3;
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_GATHER, .value = TRUE});

    g_autoptr (DkMatch) match = dk_match_new (board, plan);
    const DkStatus *status = dk_sim_status (dk_match_get_sim (match));
    while (!dk_match_is_over (match)) {
      make_a_move (match);
      dk_match_advance (match, DK_TICKS_PER_SECOND);
    }
    g_test_message ("%s: wave %d, %d lost, %d guards, %d stars", names[i / 3],
                    status->waves_started, status->towers_lost, status->guards_used, status->stars);
    if (status->outcome != DK_OUTCOME_WON)
      g_test_fail ();
  }
}

/* How the garden called @name ends by its plan in @folder. */
static DkStatus
play (const char *name, const char *folder)
{
  g_autofree char *level = g_build_filename ("garden", name, NULL),
                  *relative = g_build_filename (folder, name, "solution.csv", NULL),
                  *path = dk_test_source (relative);
  g_autoptr (DkBoard) board = dk_shipped_open (level);
  g_autoptr (DkPlan) plan = dk_plan_load (path, NULL);
  g_autoptr (DkMatch) match = dk_match_new (board, plan);

  dk_match_finish (match);
  return *dk_sim_status (dk_match_get_sim (match));
}

static void
test_heavy_losses_cost_stars (void)
{
  const DkStatus end = play ("05-first-frost", FORMAT_1);

  g_assert_cmpint (end.towers_lost, ==, 95);
  g_assert_cmpint (end.stars, ==, 1);
}

static void
test_three_stars_can_be_won (void)
{
  static const char *const plans[][2] = {
      {"01-front-lawn", SHIPPED}, {"02-vegetable-patch", FORMAT_1}, {"03-orchard", SHIPPED},
      {"04-lily-pond", SHIPPED},  {"05-first-frost", CAREFUL},      {"06-churchyard", CAREFUL}};

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++)
    g_assert_cmpint (play (plans[i][0], plans[i][1]).stars, ==, 3);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/garden/one-layout-wins-the-later-gardens",
                   test_one_layout_wins_the_later_gardens);
  g_test_add_func ("/garden/heavy-losses-cost-stars", test_heavy_losses_cost_stars);
  g_test_add_func ("/garden/three-stars-can-be-won", test_three_stars_can_be_won);
  return g_test_run ();
}
