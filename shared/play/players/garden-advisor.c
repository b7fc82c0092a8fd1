#include "play/players/garden-advisor.h"

#include "check/sites.h"
#include "sim/query.h"

enum {
  BLOOM,
  SHOOTER,
  TWIN,
  FROST,
  WALL,
  N_PLANTS
};

typedef struct {
  int kinds[N_PLANTS];
  gboolean affordable[N_PLANTS];
} Packets;

static Packets
find_packets (const DkRules *rules, gint64 sun)
{
  static const char *const names[] = {"bloom", "shooter", "twin_shooter", "frost_shooter", "wall"};
  Packets packets;

  for (int plant = 0; plant < N_PLANTS; plant++) {
    int kind = packets.kinds[plant] = dk_rules_find_tower (rules, names[plant]);

    packets.affordable[plant] =
        rules->towers[kind].kind.allowed && rules->towers[kind].cost[0] <= sun;
  }
  return packets;
}

/* -1 for none. */
static int
plant_for (const Packets *packets, gint64 sun, int x, double threat)
{
  const gboolean *affordable = packets->affordable;

  if (sun >= 150 || x >= 3) {
    if (threat > 30 && (affordable[TWIN] || affordable[SHOOTER]))
      return affordable[TWIN] ? TWIN : SHOOTER;
    if (threat > 10 && (affordable[FROST] || affordable[SHOOTER]))
      return affordable[FROST] ? FROST : SHOOTER;
  }
  return affordable[BLOOM] ? BLOOM : -1;
}

gboolean
dk_garden_advise (const DkRules *rules, gint64 sun, const GArray *plots, const GArray *walkers,
                  DkGardenAdvice *advice)
{
  const DkPlot *all = (const DkPlot *) plots->data;
  Packets packets = find_packets (rules, sun);
  int lanes = 0, columns = 0;

  for (guint i = 0; i < plots->len; i++) {
    lanes = MAX (lanes, all[i].lane + 1);
    columns = MAX (columns, all[i].x + 1);
  }

  g_autofree double *threats = g_new0 (double, lanes);
  g_autofree gboolean *has_wall = g_new0 (gboolean, lanes);
  g_autofree gboolean *has_shooter = g_new0 (gboolean, columns);
  for (guint i = 0; i < walkers->len; i++) {
    const DkWalker *walker = &g_array_index (walkers, DkWalker, i);

    if (walker->lane < lanes)
      threats[walker->lane] += walker->hp / (0.5 * MAX (1, walker->x) + 1) * walker->speed;
  }
  for (guint i = 0; i < plots->len; i++) {
    has_wall[all[i].lane] |= all[i].kind == packets.kinds[WALL];
    has_shooter[all[i].x] |=
        all[i].kind == packets.kinds[SHOOTER] || all[i].kind == packets.kinds[TWIN];
  }

  *advice = (DkGardenAdvice){.plot = -1};
  for (guint i = 0; i < plots->len; i++) {
    int x = all[i].x, lane = all[i].lane, plant = plant_for (&packets, sun, x, threats[lane]);

    if (all[i].kind >= 0 || plant < 0)
      continue;

    double value = 2 * threats[lane] +
                   (x > 6    ? 5
                    : x >= 2 ? 10
                             : 0) +
                   (plant == BLOOM ? 8 * has_shooter[x] : 15 * has_wall[lane]);
    value *= 100 / MAX (1, rules->towers[packets.kinds[plant]].cost[0]);
    if (advice->plot < 0 || value > advice->value)
      *advice = (DkGardenAdvice){(int) i, packets.kinds[plant], value};
  }
  return advice->plot >= 0;
}

static int
in_reading_order (gconstpointer a, gconstpointer b)
{
  DkCell one = ((const DkPlot *) a)->cell, other = ((const DkPlot *) b)->cell;

  return one.y != other.y ? one.y - other.y : one.x - other.x;
}

gboolean
dk_garden_advise_game (const DkSim *sim, DkStep *step)
{
  const DkBoard *board = dk_board_of (sim);
  g_autoptr (GArray) plots = g_array_new (FALSE, FALSE, sizeof (DkPlot));
  g_autoptr (GArray) walkers = g_array_new (FALSE, FALSE, sizeof (DkWalker));
  DkGardenAdvice advice;

  for (guint r = 0; r < board->routes->routes->len; r++) {
    const DkRoute *route = dk_routes_get (board->routes, r);

    for (int place = route->first; place < route->first + route->n_owned; place++) {
      const int node = board->first_node[g_array_index (board->routes->cells, gint32, place)];
      DkCell cell = dk_node_cell (&board->nodes[node]);
      DkPlot plot = {board->nodes[node].steps - 1, (int) r, dk_kind_at (sim, cell), cell};

      if (dk_site_at (board->level, cell) == DK_SITE_ROAD)
        g_array_append_val (plots, plot);
    }
  }
  g_array_sort (plots, in_reading_order);
  for (int slot = 0; slot < dk_enemy_count (sim); slot++) {
    const DkEnemy *enemy = dk_enemy (sim, slot);
    DkWalker walker = {(double) dk_enemy_way_left (sim, enemy) / DK_TILE - 1, enemy->route,
                       (double) enemy->hp / DK_ONE, 1 - (double) enemy->slow / DK_ONE};

    if (enemy->alive)
      g_array_append_val (walkers, walker);
  }
  if (!dk_garden_advise (board->rules, dk_status (sim)->coins, plots, walkers, &advice))
    return FALSE;
  *step = (DkStep){DK_STEP_BUILD, advice.kind, g_array_index (plots, DkPlot, advice.plot).cell};
  return TRUE;
}
