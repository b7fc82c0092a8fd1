#include "play/players/survey.h"

#include "check/sites.h"
#include "play/players/flow.h"
#include "sim/query.h"

/* On a very large map only the sites nearest to home are looked at: as many as this many looks at
 * a cell allow. */
#define MAX_LOOKS 1000000
#define MAX_SITES 6000
#define ALWAYS_NEAR_STEPS 1000

static double *
measure_traffic (const DkSurvey *survey)
{
  const DkBoard *board = survey->board;
  double *traffic = g_new0 (double, board->n_nodes);

  for (int route = 0; route < survey->n_routes; route++)
    traffic[dk_board_start_node (board, route)] = 1;
  for (int w = 0; w < board->n_waves; w++)
    for (int i = 0; i < board->waves[w].count; i++)
      traffic[dk_board_start_node (board, board->spawns[board->waves[w].first + i].route)]++;
  dk_flow_down (&survey->maze->flow, survey->maze->flow.count, traffic);
  return traffic;
}

static DkSurveySite
measure_site (DkSurvey *survey, int kind, DkCell cell, gint32 range, const double *traffic)
{
  const DkBoard *board = survey->board;
  DkRegion near = dk_board_around (board, cell, range / DK_TILE + 1);
  DkSurveySite site = {cell, (int) survey->stretches->len};

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      DK_FOR_NODES (node, board, dk_board_node_at (board, x, y)) {
        DkCover cover;

        if (!dk_cover_find (board, kind, cell, range, node, &cover))
          continue;

        DkStretch stretch = {node, (float) (cover.high - cover.low) / DK_TILE};
        g_array_append_val (survey->stretches, stretch);
        site.count++;
        site.length += stretch.length;
        site.traffic += stretch.length * (float) traffic[node];
      }
  return site;
}

static int
busier_first (gconstpointer a, gconstpointer b)
{
  float one = ((const DkSurveySite *) a)->traffic, other = ((const DkSurveySite *) b)->traffic;

  return (one < other) - (one > other);
}

static GArray *
find_sites (DkSurvey *survey, int kind, const double *traffic)
{
  const DkBoard *board = survey->board;
  const DkTowerStats *stats = &board->towers[kind][0];
  /* Towers that do nothing to enemies are placed near the routes too. */
  gint32 range = stats->shoots ? stats->range : stats->reach > 0 ? stats->reach : 3 * DK_TILE;
  int reach = range / DK_TILE + 1;
  const DkFlow *flow = &survey->maze->flow;
  gint64 window = MIN (dk_square (2 * reach + 1, 0), (gint64) board->width * board->height) *
                  (board->has_open_ground ? 4 : 1);
  guint most = CLAMP (MAX_LOOKS / window, 16, MAX_SITES);
  g_autofree guint8 *seen = g_new0 (guint8, board->width * board->height);
  GArray *sites = g_array_new (FALSE, FALSE, sizeof (DkSurveySite));

  for (int i = 0; i < flow->count && i * window < 20 * MAX_LOOKS; i++) {
    DkRegion near = dk_board_around (board, dk_node_cell (&board->nodes[flow->order[i]]), reach);

    for (int y = near.y; y < near.y + near.height; y++)
      for (int x = near.x; x < near.x + near.width && sites->len < most; x++) {
        DkCell cell = {x, y};

        if (seen[y * board->width + x])
          continue;
        seen[y * board->width + x] = TRUE;
        if (!dk_site_takes (dk_site_at_best (board->level, cell), &board->rules->towers[kind]))
          continue;

        DkSurveySite site = measure_site (survey, kind, cell, range, traffic);
        if (site.length > 0)
          g_array_append_val (sites, site);
      }
  }
  g_array_sort (sites, busier_first);
  return sites;
}

static void
find_entries (DkSurvey *survey)
{
  const DkBoard *board = survey->board;
  g_autofree int *entry = g_new (int, board->n_nodes);
  int furthest = board->has_ways ? G_MAXINT : ALWAYS_NEAR_STEPS;

  for (guint i = 0; i < survey->stretches->len; i++)
    furthest =
        MAX (furthest, board->nodes[g_array_index (survey->stretches, DkStretch, i).node].steps);
  for (int i = 0; i < survey->maze->flow.count; i++) {
    int node = survey->maze->flow.order[i];
    gboolean near = board->nodes[node].steps <= furthest;

    survey->n_near += near;
    entry[node] = near ? node : entry[board->nodes[node].next];
  }
  survey->entries = g_new (int, survey->n_routes);
  for (int route = 0; route < survey->n_routes; route++)
    survey->entries[route] = entry[dk_board_start_node (board, route)];
}

DkSurvey *
dk_survey_new (const DkBoard *board)
{
  DkSurvey *survey = g_new0 (DkSurvey, 1);

  survey->board = dk_board_ref (board);
  survey->maze = dk_maze_new (board);
  survey->n_routes = board->routes->routes->len;
  survey->stretches = g_array_new (FALSE, FALSE, sizeof (DkStretch));
  survey->kinds = g_new (DkSurveyKind, board->rules->n_towers);
  survey->worths = dk_worths_new (board);
  survey->has_chores = board->rules->level.sky_income > 0 || board->rules->n_spells > 0;
  survey->cheapest = (int) board->rules->player.upgrade_cost[0];

  g_autofree double *traffic = measure_traffic (survey);
  for (int kind = 0; kind < board->rules->n_towers; kind++) {
    survey->has_chores |=
        board->rules->towers[kind].kind.obtainable && board->towers[kind][0].income > 0;
    if (!dk_rules_ever_offer (board->rules, DK_SECTION_TOWER, kind))
      continue;

    GArray *sites = find_sites (survey, kind, traffic);
    survey->cheapest = MIN (survey->cheapest, board->towers[kind][0].price);
    survey->effort +=
        (20.0 +
         2 * (sites->len > 0 ? dk_survey_site (&(DkSurveyKind){kind, sites}, 0)->count : 0)) *
        MIN (sites->len, DK_SITES_WEIGHED);
    if (sites->len > 0)
      survey->kinds[survey->n_kinds++] = (DkSurveyKind){kind, sites};
    else
      g_array_unref (sites);
  }
  find_entries (survey);
  survey->effort += 2000 + 20.0 * survey->n_near + 0.5 * (board->n_nodes - survey->n_near);
  /* A gardener weighs lanes, and not every stretch of every site. */
  if (board->rules->level.mode == DK_MODE_GARDEN)
    survey->effort /= 3;
  return survey;
}

void
dk_survey_keep_only (DkSurvey *survey, int index)
{
  for (int i = 0; i < survey->n_kinds; i++)
    if (i != index)
      g_array_unref (survey->kinds[i].sites);
  survey->kinds[0] = survey->kinds[index];
  survey->n_kinds = 1;
}

void
dk_survey_free (DkSurvey *survey)
{
  if (survey == NULL)
    return;
  for (int i = 0; i < survey->n_kinds; i++)
    g_array_unref (survey->kinds[i].sites);
  g_array_unref (survey->stretches);
  dk_board_unref (survey->board);
  g_free (survey->kinds);
  g_free (survey->entries);
  dk_maze_free (survey->maze);
  dk_worths_free (survey->worths);
  g_free (survey);
}
