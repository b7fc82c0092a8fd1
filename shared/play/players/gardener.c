#include "play/players/gardener.h"

#include "play/players/forecast.h"

#define HORIZON_SECONDS 12
/* The tiles over which a lane's plants get to shoot at a walker. */
#define KILLING_TILES 5
#define BLOOMS_A_LANE 1.6

typedef struct {
  double fire, help, load;
  int front; /* steps from home of its foremost shooter; 0 with none */
  int walls;
  int danger; /* plants further from home than this are already passed */
} Lane;

typedef struct {
  const DkSurvey *survey;
  const DkSim *sim;
  const DkStyle *style;
  DkForecast forecast;
  Lane *lanes;
  DkWorth *worths; /* by kind */
  int blooms;
} Garden;

static gboolean
is_wall (const DkTowerStats *stats)
{
  return stats->reach == 0 && stats->income == 0 && stats->hp > 0;
}

static double
strength (double fire, double help)
{
  return fire * (1 + help);
}

/* The lane that a site stands in or, beside the lanes, the first that it covers. */
static int
lane_of (const DkBoard *board, DkCell cell, int covered_node, int *steps)
{
  int node = dk_board_node_at (board, cell.x, cell.y);
  const DkNode *at = &board->nodes[node >= 0 ? node : covered_node];

  *steps = node >= 0 ? at->steps : 0;
  const DkRoute *owner = dk_routes_owner (board->routes, at->y * board->width + at->x);
  return owner != NULL ? (int) (owner - dk_routes_get (board->routes, 0)) : 0;
}

static void
look_at_lanes (Garden *garden)
{
  const DkSim *sim = garden->sim;

  for (int route = 0; route < garden->survey->n_routes; route++)
    garden->lanes[route] = (Lane){.load = garden->forecast.by_route[DK_GROUND][route] +
                                          garden->forecast.by_route[DK_AIR][route],
                                  .danger = G_MAXINT};
  for (int slot = 0; slot < dk_enemy_count (sim); slot++) {
    const DkEnemy *enemy = dk_enemy (sim, slot);
    Lane *lane = &garden->lanes[enemy->route];

    if (enemy->alive)
      lane->danger = MIN (lane->danger, (int) (dk_enemy_way_left (sim, enemy) / DK_TILE));
  }
  for (int slot = 0; slot < dk_tower_count (sim); slot++) {
    const DkTower *tower = dk_tower (sim, slot);
    int steps;

    if (tower->kind < 0)
      continue;

    const DkTowerStats *stats = dk_tower_stats (sim, tower->kind);
    int covered = tower->n_covers > 0 ? dk_cover (sim, tower->first_cover)->node : 0;
    Lane *lane =
        &garden->lanes[lane_of (dk_board_of (sim), (DkCell){tower->x, tower->y}, covered, &steps)];
    garden->blooms += stats->income > 0;
    if (steps > lane->danger)
      continue;
    lane->fire += garden->worths[tower->kind].fire;
    lane->help = MAX (lane->help, garden->worths[tower->kind].help);
    lane->walls += is_wall (stats);
    lane->front = MAX (lane->front, stats->shoots ? steps : 0);
  }
}

/* Over 1 when the lane is expected to fall. */
static double
pressure (const Garden *garden, const Lane *lane)
{
  double tiles = KILLING_TILES + 3 * MIN (lane->walls, 1);

  return garden->style->traits[DK_TRAIT_CAUTION] * lane->load /
         (tiles * (strength (lane->fire, lane->help) + 1));
}

/* The site for @kind nearest to @wanted steps from home, in @route or, for -1, in the calmest
 * lane. It is free, or with @replace holds a much weaker tower. */
static gboolean
find_site (const Garden *garden, const DkSurveyKind *kind, int route, int wanted, gboolean replace,
           DkStep *step)
{
  const DkSim *sim = garden->sim;
  double fire = garden->worths[kind->kind].fire, least = G_MAXDOUBLE;

  for (guint i = 0; i < kind->sites->len; i++) {
    const DkSurveySite *site = dk_survey_site (kind, i);
    int covered = g_array_index (garden->survey->stretches, DkStretch, site->first).node;
    int steps, its_route = lane_of (dk_board_of (sim), site->cell, covered, &steps);
    const Lane *lane = &garden->lanes[its_route];

    if ((route >= 0 && its_route != route) || steps > lane->danger ||
        dk_maze_needs (garden->survey->maze, site->cell) ||
        (dk_board_of (sim)->events.count > 0 &&
         (dk_sim_site_at (sim, site->cell) == DK_SITE_NONE ||
          !dk_sim_offers (sim, DK_SECTION_TOWER, kind->kind))))
      continue;

    int there = dk_kind_at (sim, site->cell);
    const DkTowerStats *old = there < 0 ? NULL : dk_tower_stats (sim, there);
    if (old != NULL && (!replace || is_wall (old) || 1.5 * garden->worths[there].fire > fire ||
                        dk_style_spares (garden->style, dk_board_of (sim), site->cell)))
      continue;

    /* Too far back is better than too far forward, and any free cell better than selling. */
    double cost = (steps > wanted ? steps - wanted : 0.9 * (wanted - steps) + (steps < wanted)) +
                  (old != NULL ? 4 + (old->income > 0) : 0) + MIN (0.5, pressure (garden, lane));
    cost += 6 * (1 - dk_style_misjudge (garden->style, kind->kind, site->cell));
    if (cost < least) {
      least = cost;
      *step = (DkStep){old != NULL ? DK_STEP_REPLACE : DK_STEP_BUILD, kind->kind, site->cell};
    }
  }
  return least < G_MAXDOUBLE;
}

/* Whether one in the lane of @route gains more for each coin than *@best, which it then raises. */
static gboolean
choose_promotion (const Garden *garden, int route, double *best, DkStep *step)
{
  const DkSim *sim = garden->sim;
  const double before = *best;

  for (int slot = 0; slot < dk_tower_count (sim); slot++) {
    const DkTower *tower = dk_tower (sim, slot);
    int steps = 0;

    if (tower->kind < 0 || tower->n_covers == 0)
      continue;

    const DkReferences promotions = dk_board_of (sim)->rules->towers[tower->kind].promotions;
    const DkCell cell = {tower->x, tower->y};
    for (int i = 0; i < promotions.count; i++) {
      const int kind = promotions.kinds[i];
      const double gain = garden->style->traits[DK_TRAIT_UPGRADES] *
                          (garden->worths[kind].fire - garden->worths[tower->kind].fire) /
                          (dk_tower_stats (sim, kind)->price + 1);

      if (gain > *best &&
          lane_of (dk_board_of (sim), cell, dk_cover (sim, tower->first_cover)->node, &steps) ==
              route &&
          steps <= garden->lanes[route].danger) {
        *best = gain;
        *step = (DkStep){DK_STEP_PROMOTE, kind, cell};
      }
    }
  }
  return *best > before;
}

static gboolean
arm_lane (const Garden *garden, int route, gboolean urgent, DkStep *step)
{
  const Lane *lane = &garden->lanes[route];
  const DkStyle *style = garden->style;
  double now = strength (lane->fire, lane->help), best = 0;
  gint64 coins = dk_status (garden->sim)->coins;

  for (int i = 0; i < garden->survey->n_kinds; i++) {
    const DkSurveyKind *kind = &garden->survey->kinds[i];
    const DkTowerStats *stats = dk_tower_stats (garden->sim, kind->kind);
    const DkWorth worth = garden->worths[kind->kind];
    double gain = strength (lane->fire + worth.fire,
                            MAX (lane->help, style->traits[DK_TRAIT_HELPERS] * worth.help)) -
                  now;
    int wanted = (int) (0.5 + 3 / style->traits[DK_TRAIT_HOMEWARD]);
    DkStep its_step;

    if (is_wall (stats)) {
      gain = lane->walls > 0 ? 0 : 0.25 * style->traits[DK_TRAIT_WALLS] * now;
      wanted = lane->front + 2;
    }
    /* Room in a lane is scarce too, so a cell has its price; in a hurry, so has waiting. */
    gain *= dk_style_liking (style, kind->kind) / (stats->price + 10) /
            (urgent && stats->price > coins ? 1 + (double) (stats->price - coins) / 100 : 1);
    if (gain > best && find_site (garden, kind, route, wanted, stats->shoots, &its_step) &&
        (!is_wall (stats) ||
         dk_board_of (garden->sim)
                 ->nodes[MAX (0, dk_board_node_at (dk_board_of (garden->sim), its_step.cell.x,
                                                   its_step.cell.y))]
                 .steps > lane->front)) {
      best = gain;
      *step = its_step;
    }
  }
  return choose_promotion (garden, route, &best, step) || best > 0;
}

static gboolean
grow_income (const Garden *garden, DkStep *step)
{
  if (garden->blooms >=
      BLOOMS_A_LANE * garden->survey->n_routes * garden->style->traits[DK_TRAIT_INCOME])
    return FALSE;
  for (int i = 0; i < garden->survey->n_kinds; i++)
    if (dk_tower_stats (garden->sim, garden->survey->kinds[i].kind)->income > 0 &&
        find_site (garden, &garden->survey->kinds[i], -1, 1, FALSE, step))
      return TRUE;
  return FALSE;
}

gboolean
dk_gardener_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style, DkStep *step)
{
  g_auto (DkForecast) forecast =
      dk_forecast_make (sim, HORIZON_SECONDS * style->traits[DK_TRAIT_HORIZON], style->nearsighted);
  g_autofree Lane *lanes = g_new (Lane, survey->n_routes);
  const DkRules *rules = survey->board->rules;
  g_autofree DkWorth *worths = g_new0 (DkWorth, rules->n_towers);
  Garden garden = {survey, sim, style, forecast, lanes, worths};

  for (int kind = 0; kind < rules->n_towers; kind++)
    if (rules->towers[kind].kind.obtainable)
      worths[kind] = dk_worths_weigh (survey->worths, &forecast,
                                      forecast.total[DK_AIR] > forecast.total[DK_GROUND], kind,
                                      dk_sim_get_kind (sim, kind).level);

  look_at_lanes (&garden);
  /* Lanes are tried from the most pressed on, since one may be full. */
  for (int tries = 0; tries < MIN (survey->n_routes, 8); tries++) {
    int worst = 0;

    for (int route = 1; route < survey->n_routes; route++)
      if (pressure (&garden, &lanes[route]) > pressure (&garden, &lanes[worst]))
        worst = route;

    gboolean urgent = pressure (&garden, &lanes[worst]) > 1 &&
                      (lanes[worst].danger != G_MAXINT || garden.blooms >= survey->n_routes);
    if ((!urgent && grow_income (&garden, step)) ||
        (lanes[worst].load > 0 && arm_lane (&garden, worst, urgent, step)))
      return TRUE;
    lanes[worst].load = 0;
  }
  return FALSE;
}
