#include "play/players/guardian.h"

#include "play/players/bomber.h"
#include "play/players/flow.h"
#include "play/players/forecast.h"
#include "play/players/gardener.h"

#define HORIZON_SECONDS 45
/* The tiles of route that the Dragon is worth, as a tower: it follows enemies, and hits several. */
#define DRAGON_TILES 22

typedef struct {
  double at[DK_N_HEIGHTS];
  double help; /* see DkWorth */
} Fire;        /* damage a second */

typedef struct {
  const DkSurvey *survey;
  const DkSim *sim;
  const DkStyle *style;
  DkForecast forecast;
  DkFlow flows[DK_N_HEIGHTS];    /* on open ground, as they are now */
  int heights;                   /* 1 while nothing flies */
  double *weights[DK_N_HEIGHTS]; /* by node: what a little more fire there is worth */
  double route_weight;           /* the same, summed over the routes */
  int *counts;                   /* of towers, by kind */
  double usual_fire;             /* the mean of the towers that stand */
  DkStep best;
  double best_gain; /* per coin */
} Choice;

DkStyle
dk_style_plain (const DkSurvey *survey)
{
  static const double usual[2][DK_TRAIT_INCOME] = {{0.4, 1.1, 0.5, 1.5, 0.55, 2},
                                                   {0.25, 1, 1, 0.5, 1, 1}};
  DkStyle style = {0};

  for (int trait = 0; trait < DK_N_TRAITS; trait++)
    style.traits[trait] =
        trait < DK_TRAIT_INCOME ? usual[dk_guardian_is_fickle (survey)][trait] : 1;
  return style;
}

static Fire
tower_fire (const Choice *choice, int kind, int level)
{
  Fire fire = {{0}};

  for (int height = 0; height < choice->heights; height++) {
    const DkWorth worth =
        dk_worths_weigh (choice->survey->worths, &choice->forecast, height, kind, level);

    fire.at[height] = worth.fire;
    fire.help = MAX (fire.help, worth.help);
  }
  return fire;
}

static int
level_of (const Choice *choice, int kind)
{
  return dk_sim_get_kind (choice->sim, kind).level;
}

/* With what one more tower of @kind adds to the others. That seldom adds up over several. */
static Fire
with_help (const Choice *choice, int kind, Fire fire)
{
  const int count = choice->counts[kind], others = dk_status (choice->sim)->towers - count;

  for (int height = 0; height < choice->heights; height++)
    fire.at[height] += choice->style->traits[DK_TRAIT_HELPERS] * fire.help * choice->usual_fire *
                       others / (2 + 2 * count * count);
  return fire;
}

static double
dragon_fire (const Choice *choice, int level)
{
  const DkPlayerRules *rules = &dk_board_of (choice->sim)->rules->player;
  double lightning = dk_forecast_hit (&choice->forecast, dk_board_of (choice->sim), DK_GROUND,
                                      dk_thousandths (rules->normal_attack_damage[level]));

  return DRAGON_TILES * (lightning / MAX (0.1, rules->normal_attack_interval) +
                         2 * rules->skill_damage[level] / MAX (0.1, rules->skill_interval));
}

static double
cover_length (const DkCover *cover)
{
  return (double) (cover->high - cover->low) / DK_TILE;
}

/* The risk on a route is taken as its load over the fire along it; a node's weight is how fast
 * that falls with more fire, over all the routes that pass it. */
static void
weigh_nodes (Choice *choice, const Fire *fire_by_kind, int height)
{
  const DkSurvey *survey = choice->survey;
  const DkSim *sim = choice->sim;
  const DkBoard *board = dk_board_of (sim);
  g_autofree double *fire = g_new0 (double, board->n_nodes);
  double *weights = choice->weights[height];
  const DkFlow *flow = board->has_open_ground ? &choice->flows[height] : &survey->maze->flow;
  const int count = board->has_open_ground ? flow->count : survey->n_near;
  double base = 50, longest = dk_flow_steps (flow, flow->order[count - 1]);

  if (dk_dragon (sim)->mode != DK_DRAGON_OFF)
    base += dragon_fire (choice, dk_dragon (sim)->level) / 2;
  for (int slot = 0; slot < dk_tower_count (sim); slot++) {
    const DkTower *tower = dk_tower (sim, slot);

    for (int i = 0; tower->kind >= 0 && i < tower->n_covers; i++) {
      const DkCover *cover = dk_cover (sim, tower->first_cover + i);

      fire[cover->node] += fire_by_kind[tower->kind].at[height] * cover_length (cover);
    }
  }
  dk_flow_up (flow, count, fire, base);
  for (int route = 0; route < survey->n_routes; route++) {
    int node = survey->entries[route];
    double weight =
        choice->forecast.by_route[height][route] / ((base + fire[node]) * (base + fire[node]));

    weights[node] += weight;
    choice->route_weight += weight;
  }
  dk_flow_down_risk (flow, count, weights, fire, base);

  double homeward = choice->style->traits[DK_TRAIT_HOMEWARD];
  for (int i = 0; i < count; i++) {
    int node = flow->order[i];
    double far = dk_flow_steps (flow, node) / longest;

    weights[node] *= 2 * (homeward * (1 - far) + far) / (homeward + 1);
  }
}

/* A tower that sees twice the road does not fire twice as often: it is busy anyway in a crowd. */
static double
busy_factor (const Choice *choice, double length)
{
  double crowd = 2 * choice->style->traits[DK_TRAIT_CROWD];

  return (crowd + length) / (length + 0.5) * 8 / (crowd + 8);
}

static void
consider (Choice *choice, DkStep step, double gain)
{
  int price = dk_step_price (choice->sim, &step);

  gain /= MAX (1, price);
  if (price != DK_STEP_IMPOSSIBLE && gain > choice->best_gain) {
    choice->best = step;
    choice->best_gain = gain;
  }
}

/* On open ground most of what is in range is not walked on. */
static gboolean
is_walked (const Choice *choice, int node)
{
  return !choice->survey->board->has_open_ground || choice->weights[DK_GROUND][node] > 0 ||
         choice->weights[DK_AIR][node] > 0;
}

static double
walked_length (const Choice *choice, const DkSurveySite *site)
{
  const DkStretch *stretches = (const DkStretch *) choice->survey->stretches->data;
  double length = 0;

  if (!choice->survey->board->has_open_ground)
    return site->length;
  for (int s = site->first; s < site->first + site->count; s++)
    length += is_walked (choice, stretches[s].node) ? stretches[s].length : 0;
  return length;
}

/* The fire that the price of a new tower of @kind buys, as the style likes it. A promotion may give
 * more for each coin, with the tower as the way to it. */
static Fire
promise (const Choice *choice, int kind, const Fire *fire)
{
  const DkReferences promotions = choice->survey->board->rules->towers[kind].promotions;
  const DkTowerStats *stats = dk_tower_stats (choice->sim, kind);
  Fire best = with_help (choice, kind, fire[kind]);

  for (int height = 0; height < choice->heights; height++)
    best.at[height] *= dk_style_liking (choice->style, kind);
  for (int i = 0; i < promotions.count; i++) {
    const int later = promotions.kinds[i];
    const DkTowerStats *its = dk_tower_stats (choice->sim, later);
    const Fire then = with_help (choice, later, fire[later]);
    const double share = dk_style_liking (choice->style, later) * its->reach /
                         MAX (1, stats->reach) * stats->price / MAX (1, stats->price + its->price);

    for (int height = 0; height < choice->heights; height++)
      best.at[height] = MAX (best.at[height], share * then.at[height]);
  }
  return best;
}

static void
consider_building (Choice *choice, const DkSurveyKind *kind, Fire fire)
{
  const DkStretch *stretches = (const DkStretch *) choice->survey->stretches->data;
  double best = 0;
  DkCell cell = {0, 0};

  for (guint i = 0, weighed = 0; i < kind->sites->len && weighed < DK_SITES_WEIGHED; i++) {
    const DkSurveySite *site = dk_survey_site (kind, i);
    double gain = 0;

    if (dk_sim_tower_at (choice->sim, site->cell) >= 0 ||
        dk_maze_needs (choice->survey->maze, site->cell) ||
        (choice->survey->board->events.count > 0 &&
         dk_sim_site_at (choice->sim, site->cell) == DK_SITE_NONE))
      continue;
    weighed++;
    for (int height = 0; height < choice->heights; height++) {
      double weight = 0;

      for (int s = site->first; s < site->first + site->count; s++)
        weight += choice->weights[height][stretches[s].node] * stretches[s].length;
      gain += weight * fire.at[height];
    }
    if (gain > 0)
      gain *= busy_factor (choice, walked_length (choice, site)) *
              dk_style_misjudge (choice->style, kind->kind, site->cell);
    if (gain > best) {
      best = gain;
      cell = site->cell;
    }
  }
  consider (choice, (DkStep){DK_STEP_BUILD, kind->kind, cell}, best);
}

/* What it is worth that @tower has @after in place of @before, with @stats in place of its own. */
static double
weigh_change (const Choice *choice, const DkTower *tower, Fire before, Fire after,
              const DkTowerStats *stats)
{
  const double wider =
      (double) stats->reach / MAX (1, dk_tower_stats (choice->sim, tower->kind)->reach);
  double gain = 0, length = 0;

  for (int i = 0; i < tower->n_covers; i++) {
    const DkCover *cover = dk_cover (choice->sim, tower->first_cover + i);

    length += is_walked (choice, cover->node) ? cover_length (cover) : 0;
    for (int height = 0; height < choice->heights; height++)
      gain += choice->weights[height][cover->node] * cover_length (cover) *
              (after.at[height] * wider - before.at[height]);
  }
  return gain * busy_factor (choice, length);
}

static void
consider_upgrading (Choice *choice, int kind, Fire fire)
{
  const DkSim *sim = choice->sim;
  const DkTowerStats *stats = dk_tower_stats (sim, kind);
  double gain = 0;

  if (stats->upgrade_price < 0 || choice->counts[kind] == 0)
    return;

  Fire after = tower_fire (choice, kind, level_of (choice, kind) + 1);
  for (int slot = 0; slot < dk_tower_count (sim); slot++)
    if (dk_tower (sim, slot)->kind == kind)
      gain += weigh_change (choice, dk_tower (sim, slot), fire, after, stats + 1);
  consider (choice, (DkStep){DK_STEP_UPGRADE, kind},
            gain * dk_style_liking (choice->style, kind) * 1.2 *
                choice->style->traits[DK_TRAIT_UPGRADES]);
}

static void
consider_promoting (Choice *choice, const DkTower *tower, const Fire *fire)
{
  const DkReferences promotions = choice->survey->board->rules->towers[tower->kind].promotions;

  for (int i = 0; i < promotions.count; i++) {
    const int kind = promotions.kinds[i];

    consider (choice, (DkStep){DK_STEP_PROMOTE, kind, {tower->x, tower->y}},
              weigh_change (choice, tower, with_help (choice, tower->kind, fire[tower->kind]),
                            with_help (choice, kind, fire[kind]),
                            dk_tower_stats (choice->sim, kind)) *
                  dk_style_liking (choice->style, kind) * choice->style->traits[DK_TRAIT_UPGRADES]);
  }
}

/* The fire of the towers that reach @cell. */
static double
fire_on (const Choice *choice, const Fire *fire, DkCell cell)
{
  double sum = 0;

  for (int slot = 0; slot < dk_tower_count (choice->sim); slot++) {
    const DkTower *tower = dk_tower (choice->sim, slot);

    if (tower->kind >= 0 && dk_tower_stats (choice->sim, tower->kind)->shoots &&
        dk_square (cell.x - tower->x, cell.y - tower->y) * DK_TILE * DK_TILE <=
            dk_square (dk_tower_stats (choice->sim, tower->kind)->range, 0))
      sum += fire[tower->kind].at[DK_GROUND];
  }
  return sum;
}

/* Soldiers are to hold enemies where clearly more fire falls on them. */
static gboolean
choose_rally (const Choice *choice, const DkTower *tower, const Fire *fire, DkStep *step)
{
  const DkBoard *board = choice->survey->board;
  gboolean found = FALSE;

  if (board->rules->towers[tower->kind].soldiers.count == 0)
    return FALSE;

  double best = 1.3 * fire_on (choice, fire, tower->rally);
  for (int i = 0; i < MIN (tower->n_covers, DK_SITES_WEIGHED); i++) {
    const int node = dk_cover (choice->sim, tower->first_cover + i)->node;
    const DkStep rally = {DK_STEP_RALLY, .cell = {tower->x, tower->y},
                          .to = dk_node_cell (&board->nodes[node])};
    const double there =
        choice->weights[DK_GROUND][node] > 0 ? fire_on (choice, fire, rally.to) : 0;

    if (there > best && dk_step_price (choice->sim, &rally) == 0) {
      best = there;
      *step = rally;
      found = TRUE;
    }
  }
  return found;
}

/* A tower with an income goes on the worst site, while it has time to pay for itself. */
static gboolean
choose_income (const Choice *choice, const DkSurveyKind *kind, DkStep *step)
{
  const DkSim *sim = choice->sim;
  const DkBoard *board = dk_board_of (sim);
  double wanted = choice->style->traits[DK_TRAIT_INCOME] * 0.3 * dk_status (sim)->towers;

  if (dk_tower_stats (sim, kind->kind)->income == 0 || choice->counts[kind->kind] + 1 > wanted ||
      (!board->rules->level.endless && 3 * dk_cursor (sim)->wave > 2 * board->n_waves))
    return FALSE;
  for (guint i = kind->sites->len; i-- > 0;) {
    *step = (DkStep){DK_STEP_BUILD, kind->kind, dk_survey_site (kind, i)->cell};
    if (!dk_maze_needs (choice->survey->maze, step->cell) &&
        dk_step_price (sim, step) != DK_STEP_IMPOSSIBLE)
      return TRUE;
  }
  return FALSE;
}

/* The strongest kind that leaves coins for the @towers of the maze that are still to come, or else
 * the cheapest. -1 while too few of its towers shoot. */
static int
choose_brick (const Choice *choice, const Fire *fire, int towers)
{
  const gint64 share = dk_status (choice->sim)->coins / towers;
  int best = -1, shooters = 0;
  double best_worth = 0;

  for (int i = 0; i < choice->survey->n_kinds; i++) {
    const int kind = choice->survey->kinds[i].kind;
    const DkTowerStats *stats = dk_tower_stats (choice->sim, kind);
    const double liking = dk_style_liking (choice->style, kind);
    const double worth = stats->price <= share ? 1 + liking * fire[kind].at[DK_GROUND]
                                               : liking / 20 / (1 + stats->price);

    shooters += stats->shoots * choice->counts[kind];
    if (worth > best_worth && dk_sim_offers (choice->sim, DK_SECTION_TOWER, kind)) {
      best_worth = worth;
      best = kind;
    }
  }
  return best < 0 || dk_tower_stats (choice->sim, best)->shoots ||
                 4 * shooters > dk_status (choice->sim)->towers
             ? best
             : -1;
}

/* The maze comes before all else, as far as its style has a liking for walls. */
static gboolean
choose_maze (const Choice *choice, const Fire *fire, DkStep *step)
{
  const GArray *cells = choice->survey->maze->cells;
  const int wanted = (int) (cells->len * MIN (1, choice->style->traits[DK_TRAIT_WALLS]));

  for (int i = 0; i < wanted; i++) {
    const DkCell cell = g_array_index (cells, DkCell, i);

    if (dk_sim_tower_at (choice->sim, cell) >= 0 ||
        dk_sim_site_at (choice->sim, cell) == DK_SITE_NONE ||
        dk_ways_judge (choice->sim, cell) != DK_ACCEPTED)
      continue;
    *step = (DkStep){DK_STEP_BUILD, choose_brick (choice, fire, wanted - i), cell};
    return step->kind >= 0;
  }
  return FALSE;
}

static void
weigh_all_nodes (Choice *choice, const Fire *fire)
{
  const DkBoard *board = choice->survey->board;

  for (int height = 0; height < choice->heights; height++) {
    if (board->has_open_ground)
      choice->flows[height] = dk_flow_make (board, dk_steps (choice->sim, height == DK_AIR));
    weigh_nodes (choice, fire, height);
    dk_flow_clear (&choice->flows[height]);
  }
}

gboolean
dk_guardian_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style, DkStep *step)
{
  const DkBoard *board = dk_board_of (sim);

  if (dk_bomber_choose (survey, sim, style, step))
    return TRUE;
  if (board->rules->level.mode == DK_MODE_GARDEN)
    return dk_gardener_choose (survey, sim, style, step);

  g_auto (DkForecast) forecast =
      dk_forecast_make (sim, HORIZON_SECONDS * style->traits[DK_TRAIT_HORIZON], style->nearsighted);
  g_autofree double *weights = g_new0 (double, 2 * board->n_nodes);
  g_autofree int *counts = g_new0 (int, board->rules->n_towers);
  g_autofree Fire *fire = g_new0 (Fire, board->rules->n_towers);
  Choice choice = {.survey = survey,
                   .sim = sim,
                   .style = style,
                   .forecast = forecast,
                   .heights = forecast.total[DK_AIR] > 0 ? 2 : 1,
                   .weights = {weights, weights + board->n_nodes},
                   .counts = counts};

  for (int slot = 0; slot < dk_tower_count (sim); slot++)
    if (dk_tower (sim, slot)->kind >= 0)
      counts[dk_tower (sim, slot)->kind]++;
  for (int kind = 0; kind < board->rules->n_towers; kind++)
    if (board->rules->towers[kind].kind.obtainable) {
      fire[kind] = tower_fire (&choice, kind, level_of (&choice, kind));
      choice.usual_fire +=
          counts[kind] * fire[kind].at[DK_GROUND] / MAX (1, dk_status (sim)->towers);
    }
  if (choose_maze (&choice, fire, step))
    return TRUE;
  weigh_all_nodes (&choice, fire);

  for (int i = 0; i < survey->n_kinds; i++) {
    int kind = survey->kinds[i].kind;
    if (choose_income (&choice, &survey->kinds[i], step))
      return TRUE;
    consider_building (&choice, &survey->kinds[i], promise (&choice, kind, fire));
    consider_upgrading (&choice, kind, fire[kind]);
  }
  for (int kind = 0; kind < board->rules->n_towers; kind++)
    if (counts[kind] > 0 && !dk_rules_ever_offer (board->rules, DK_SECTION_TOWER, kind))
      consider_upgrading (&choice, kind, fire[kind]);
  for (int slot = 0; slot < dk_tower_count (sim); slot++) {
    if (dk_tower (sim, slot)->kind < 0)
      continue;
    if (choose_rally (&choice, dk_tower (sim, slot), fire, step))
      return TRUE;
    consider_promoting (&choice, dk_tower (sim, slot), fire);
  }

  int level = dk_dragon (sim)->level;
  if (level + 1 < DK_N_LEVELS)
    consider (&choice, (DkStep){DK_STEP_UPGRADE_DRAGON},
              (dragon_fire (&choice, level + 1) - dragon_fire (&choice, level)) *
                  choice.route_weight * style->traits[DK_TRAIT_DRAGON]);
  *step = choice.best;
  return choice.best_gain > 0;
}
