/* Whether a flaw holds. */
#include "play/solver/flaws.h"

#include "check/legs.h"

#define NEAR_AIM 1.3
#define SOLO_GAMES 24
#define LEAST_DRAGON 0.12
#define MOST_DRAGON 0.5
#define CLUMPED 0.85
/* A shorter way has no room for a second place to fight. */
#define LONG_WAY (10 * DK_CLUMP_REACH)
#define TRICKLE 0.005

gboolean
dk_flaw_is_lost (const DkReading *reading, const DkFlaw *flaw)
{
  return !reading->findings->best->won;
}

gboolean
dk_flaw_is_thoughtless (const DkReading *reading, const DkFlaw *flaw)
{
  return dk_win_rate (reading->arena, reading->findings, DK_PLAYER_CARELESS, reading->job) >=
         DK_MOSTLY;
}

gboolean
dk_flaw_advisor_wins (const DkReading *reading, const DkFlaw *flaw)
{
  return reading->findings->greedy_won;
}

gboolean
dk_flaw_needs_luck (const DkReading *reading, const DkFlaw *flaw)
{
  return dk_win_rate (reading->arena, reading->findings, DK_PLAYER_EXPERT, reading->job) <
         DK_MOSTLY;
}

static gboolean
finds_win (const DkArena *arena, const DkReading *reading, int games, const DkLessons *lessons)
{
  const DkSolveOptions options = {games, .seed = reading->findings->best->seed,
                                  .dragon = arena->dragon, .first_win = TRUE, .lessons = lessons};
  g_auto (DkFindings) findings = dk_search (arena, options, TRUE, reading->job);

  return findings.best->won;
}

gboolean
dk_flaw_needs_dragon (const DkReading *reading, const DkFlaw *flaw)
{
  const DkArena grounded = dk_arena_borrow (reading->arena->survey, FALSE);

  return !finds_win (&grounded, reading, DK_SOLVE_QUICK, reading->findings->lessons);
}

gboolean
dk_flaw_wave_misses_aim (const DkReading *reading, const DkFlaw *flaw)
{
  g_autofree double *limits =
      dk_findings_wave_limits (reading->findings, reading->arena, flaw->subject, reading->job);
  const double demand = 100 / limits[flaw->subject];

  return flaw->factor < 1 ? demand > flaw->aim * NEAR_AIM : demand < flaw->aim / NEAR_AIM;
}

gboolean
dk_flaw_boss_walks (const DkReading *reading, const DkFlaw *flaw)
{
  return dk_findings_boss_wave (reading->findings, reading->arena, reading->job) == flaw->subject;
}

static gboolean
builds_kind (const DkTrial *trial, int kind)
{
  for (guint i = 0; trial != NULL && i < trial->steps->len; i++) {
    const DkStep *step = &g_array_index (trial->steps, DkStep, i);

    if (step->kind == kind && (step->type == DK_STEP_BUILD || step->type == DK_STEP_REPLACE))
      return TRUE;
  }
  return FALSE;
}

gboolean
dk_flaw_tower_is_unused (const DkReading *reading, const DkFlaw *flaw)
{
  return !builds_kind (reading->findings->proof, flaw->subject) &&
         !builds_kind (reading->findings->best, flaw->subject);
}

gboolean
dk_flaw_tower_wins_alone (const DkReading *reading, const DkFlaw *flaw)
{
  const DkSurvey *survey = reading->arena->survey;

  for (int i = 0; survey->n_kinds > 1 && i < survey->n_kinds; i++)
    if (survey->kinds[i].kind == flaw->subject) {
      g_auto (DkArena) alone = dk_arena_make (survey->board, reading->arena->dragon);

      dk_survey_keep_only (alone.survey, i);
      return finds_win (&alone, reading, SOLO_GAMES, NULL);
    }
  return FALSE;
}

double
dk_dragon_share (const DkAnalysis *analysis)
{
  return analysis->dragon_damage / MAX (1, analysis->total_damage);
}

gboolean
dk_flaw_dragon_is_off_share (const DkReading *reading, const DkFlaw *flaw)
{
  const double share = dk_dragon_share (reading->analysis);

  return reading->arena->dragon && (share < LEAST_DRAGON || share > MOST_DRAGON);
}

gboolean
dk_flaw_coins_pile_up (const DkReading *reading, const DkFlaw *flaw)
{
  const DkStatus *status = &reading->analysis->status;

  return status->coins > 2 * MAX (status->coins_spent, 200);
}

double
dk_find_clump (const DkAnalysis *analysis, DkCell *middle)
{
  const DkCellAnalysis *cells = (const DkCellAnalysis *) analysis->cells->data;
  int total = 0, most = 0, top = 0;

  for (guint i = 0; i < analysis->cells->len; i++) {
    total += cells[i].deaths;
    top = cells[i].deaths > cells[top].deaths ? (int) i : top;
  }
  /* A clump with most of the deaths has the deadliest cell in it. */
  for (int dy = -DK_CLUMP_REACH; total > 0 && dy <= DK_CLUMP_REACH; dy++)
    for (int dx = -DK_CLUMP_REACH; dx <= DK_CLUMP_REACH; dx++) {
      const DkCell at = {cells[top].cell.x + dx, cells[top].cell.y + dy};
      int deaths = 0;

      for (guint i = 0; i < analysis->cells->len; i++)
        if (MAX (ABS (cells[i].cell.x - at.x), ABS (cells[i].cell.y - at.y)) <= DK_CLUMP_REACH)
          deaths += cells[i].deaths;
      if (deaths > most && at.x >= 0 && at.y >= 0) {
        most = deaths;
        *middle = at;
      }
    }
  return (double) most / MAX (1, total);
}

gboolean
dk_flaw_has_clump (const DkReading *reading, const DkFlaw *flaw)
{
  const DkRoutes *routes = reading->arena->survey->board->routes;
  int longest = 0;

  for (guint i = 0; i < routes->routes->len; i++)
    longest = MAX (longest, dk_routes_get (routes, i)->longest);
  return longest >= LONG_WAY && dk_find_clump (reading->analysis, &(DkCell){0}) >= CLUMPED;
}

int
dk_find_unused_leg (const DkBoard *board)
{
  const DkLevel *level = dk_board_get_level (board);
  g_autofree double *traffic = dk_legs_measure_traffic (board->routes, level->map, level->waves);

  for (guint i = 0; i < board->routes->legs->len; i++) {
    const DkLeg *fork = &g_array_index (board->routes->legs, DkLeg, i);

    for (int leg = fork->next;
         fork->n_next > 1 && traffic[i] >= TRICKLE && leg < fork->next + fork->n_next; leg++)
      if (traffic[leg] < TRICKLE * traffic[i])
        return leg;
  }
  return -1;
}

gboolean
dk_flaw_leg_is_unused (const DkReading *reading, const DkFlaw *flaw)
{
  return dk_find_unused_leg (reading->arena->survey->board) == flaw->subject;
}
