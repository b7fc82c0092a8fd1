#include "play/solver/search.h"

#include "play/trials/breed.h"
#include "play/trials/mutate.h"

#define BATCH 12
#define GENERATION 24
#define FEWEST_GENERATIONS 5
#define PATIENCE 5 /* batches without a gain */
/* The default budgets, in games and in DkTrial's work. Whichever runs out first counts. */
#define DEFAULT_GAMES 5000
#define DEFAULT_WORK 1.5e9
#define QUICK_SHARE 0.11
/* The work of a game beyond which the full search's budget grows, and by how much at most. */
#define LONG_GAME 5e6
#define MOST_STRETCH 8
#define RECHECK_GAMES 14
/* The shares of the budget by which each phase ends. Without a win the margin's goes on, and so
 * does the last where the margin says that one is near. */
#define STYLES_END 0.3
#define MARGIN_END 0.7
#define LAST_CHANCE 0.9
#define OVERTIME 2
#define NEARLY 0.9
/* Each climb is to enemies this much tougher than the toughest beaten. */
#define RUNG 1.025
#define TOUGHNESS_RANGE 64.0
#define CLEARLY_EASY 4
#define CLEARLY_HOPELESS 16

typedef struct {
  const DkArena *arena;
  const DkJob *job;
  DkSolveOptions options;
  double max_games, max_work, work;
  double whole_game; /* the most work that a won game took, luck aside */
  gint64 started;
  DkRandom random;
  gboolean users_budget, margin_only;
  gboolean proving; /* it has the margin, and looks for a win with the luck of the seed */
  int stalled;      /* batches since the climber last gained */
  DkFindings found;
  DkTrial *climber; /* the best on the rung being climbed */
} Search;

/* Of the budget that the user set, and then of the whole. */
static double
hard_spent (const Search *search)
{
  double seconds = (double) (g_get_monotonic_time () - search->started) / G_USEC_PER_SEC;

  if (dk_job_is_over (search->job) ||
      (search->options.first_win && search->found.best != NULL && search->found.best->won))
    return OVERTIME;
  return MAX (search->found.games / search->max_games,
              search->options.seconds > 0 ? seconds / search->options.seconds : 0);
}

static double
spent (const Search *search)
{
  return MAX (hard_spent (search), search->work / search->max_work);
}

/* Feeling for the margin may overrun the default budget, until the level is known to be easy. */
static gboolean
may_climb (const Search *search)
{
  return (search->found.margin >= CLEARLY_EASY ? spent (search) : hard_spent (search)) < 1;
}

/* The games that @work would pay for, going by those so far; from 2 to @most. */
static int
games_for (const Search *search, double work, int most)
{
  return (int) CLAMP (work * search->found.games / MAX (1, search->work), 2, most);
}

/* Smaller when a few games would use up what is left. */
static int
batch_size (const Search *search)
{
  return games_for (search, search->max_work - search->work, BATCH);
}

static void
keep (DkTrial **place, const DkTrial *trial)
{
  DkTrial *old = *place;

  *place = dk_trial_copy (trial);
  dk_trial_free (old);
}

static GPtrArray *
batch_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) dk_trial_free);
}

/* Plays as much of @batch as the budget has games for, and returns its best trial, or NULL. */
static const DkTrial *
play (Search *search, GPtrArray *batch)
{
  DkFindings *found = &search->found;
  const DkTrial *best = NULL;

  g_ptr_array_set_size (
      batch, (int) MIN (batch->len,
                        search->max_games * (search->users_budget ? 1 : OVERTIME) - found->games));
  dk_trials_play (search->arena, batch, search->job);
  for (guint i = 0; i < batch->len; i++) {
    const DkTrial *trial = g_ptr_array_index (batch, i);

    found->games++;
    search->work += trial->work;
    if (trial->won && trial->even_luck)
      search->whole_game = MAX (search->whole_game, trial->work);
    if (best == NULL || trial->score > best->score)
      best = trial;
  }
  if (best != NULL && !best->even_luck &&
      (found->best == NULL || best->score >= found->best->score))
    keep (&found->best, best);
  if (best != NULL && best->even_luck && best->won &&
      (found->proof == NULL || best->toughness >= found->margin)) {
    keep (&found->proof, best);
    found->margin = best->toughness;
  }
  return best;
}

/* Tries @trial's order and its bare style at @toughness, and climbs from the better. */
static gboolean
retry (Search *search, const DkTrial *trial, double toughness)
{
  g_autoptr (GPtrArray) batch = batch_new ();

  for (int i = 0; i < 2; i++) {
    DkTrial *again = dk_trial_branch (trial, 0);

    again->player = DK_PLAYER_EXPERT;
    again->toughness = toughness;
    again->even_luck = !search->proving;
    again->seed = search->proving ? search->options.seed : 1;
    g_array_set_size (again->steps, i == 0 ? again->steps->len : 0);
    g_ptr_array_add (batch, again);
  }

  const DkTrial *best = play (search, batch);
  if (best != NULL)
    keep (&search->climber, best);
  return best != NULL && best->won;
}

/* Finds, to within a few rungs, where the climber stops winning. Its steps grow from @stride to 2.
 */
static void
bracket (Search *search, double stride)
{
  double lost_at = search->climber->won ? 0 : search->climber->toughness;

  for (; may_climb (search); stride = MIN (2, stride * stride)) {
    const DkTrial *proof = search->found.proof;
    double won_at = proof != NULL ? search->found.margin : 0;

    if (won_at >= TOUGHNESS_RANGE || (lost_at > 0 && lost_at <= 1 / TOUGHNESS_RANGE) ||
        (lost_at > 0 && lost_at < won_at * 1.1))
      return;

    double next = lost_at == 0  ? MIN (TOUGHNESS_RANGE, stride * won_at)
                  : won_at == 0 ? lost_at / stride
                                : sqrt (won_at * lost_at);
    if (!retry (search, proof != NULL ? proof : search->climber, next))
      lost_at = next;
  }
}

/* Goes up in growing strides until the proof loses. The level as it is always gets a rung. */
static void
raise_the_bar (Search *search)
{
  double stride = RUNG, margin;

  do {
    margin = search->found.margin;
    if (margin >= TOUGHNESS_RANGE || !may_climb (search))
      return;
    if (retry (search, search->found.proof,
               margin < 1 ? MIN (1, margin * stride) : margin * stride))
      stride *= stride;
    else if (stride > RUNG)
      stride = RUNG;
    else
      return;
  } while (TRUE);
}

static DkTrial *
vary (Search *search)
{
  return dk_board_has_action (search->arena->survey->board, DK_ACTION_CALL) &&
                 dk_random_below (&search->random, 40) == 0
             ? dk_mutate_call (search->climber, &search->random)
             : dk_mutate (search->arena, search->climber, 0, &search->random);
}

static void
try_variants (Search *search)
{
  g_autoptr (GPtrArray) batch = batch_new ();

  for (int i = batch_size (search); i > 0; i--)
    g_ptr_array_add (batch, vary (search));

  const DkTrial *best = play (search, batch);
  if (best == NULL)
    return;
  search->stalled = best->score > search->climber->score ? 0 : search->stalled + 1;
  if (best->score >= search->climber->score)
    keep (&search->climber, best);
}

static void
breed (Search *search, DkStyle *mean)
{
  g_autoptr (GPtrArray) batch = batch_new ();
  const double progress = spent (search) / STYLES_END;
  const double work = search->max_work * STYLES_END / FEWEST_GENERATIONS;

  for (int i = games_for (search, work, GENERATION); i > 0; i--)
    g_ptr_array_add (batch, dk_breed_child (search->climber, mean, progress, &search->random));

  const DkTrial *best = play (search, batch);
  if (best == NULL)
    return;
  if (best->score >= search->climber->score)
    keep (&search->climber, best);
  *mean = dk_breed_mean (batch);
}

/* Gets off a peak that is not the top: goes on from the best of some bold variants, though worse.
 */
static void
leap (Search *search)
{
  g_autoptr (GPtrArray) batch = batch_new ();

  for (int i = batch_size (search); i > 0; i--)
    g_ptr_array_add (batch, dk_mutate_style (search->climber, 0, 4, &search->random));

  const DkTrial *best = play (search, batch);
  if (best != NULL)
    keep (&search->climber, best);
  search->stalled = 0;
}

/* Takes @trial, and plays it on the level as it is. Returns whether it won. */
static gboolean
try_as_it_is (Search *search, DkTrial *trial)
{
  g_autoptr (GPtrArray) batch = batch_new ();

  trial->seed = search->options.seed;
  trial->toughness = 1;
  g_ptr_array_add (batch, trial);
  return play (search, batch) != NULL && ((DkTrial *) batch->pdata[0])->won;
}

static void
open_with_known_players (Search *search)
{
  const DkArena *arena = search->arena;
  const DkLessons *lessons = search->options.lessons;

  search->found.greedy_won = try_as_it_is (search, dk_trial_new (arena, DK_PLAYER_GREEDY, 0, 1));
  try_as_it_is (search, lessons != NULL ? dk_lessons_recall_best (lessons, arena)
                                        : dk_trial_new (arena, DK_PLAYER_EXPERT, 0, 1));
  /* The seed must not change what is left for the margin. */
  search->work = 0;
}

/* Returns whether the lessons still hold, so that there is no need to look for a style. */
static gboolean
start_climbing (Search *search)
{
  const DkLessons *lessons = search->options.lessons;
  g_autoptr (DkTrial) first = lessons != NULL
                                  ? dk_lessons_recall_proof (lessons, search->arena)
                                  : dk_trial_new (search->arena, DK_PLAYER_GREEDY, 1, 1);

  /* In a garden the wait brings more sun than the call pays. */
  if (lessons == NULL && !dk_guardian_is_fickle (search->arena->survey))
    first->style.calls = G_MAXUINT64;
  retry (search, first, first->toughness);
  if (search->climber == NULL)
    return FALSE;
  bracket (search, lessons != NULL ? 1.06 : 2);
  return lessons != NULL && search->found.margin > 0.8 * first->toughness;
}

/* A longer game costs more to play and has more choices to get right, so it counts twice. A level
 * that is plainly easy or hopeless is not worth the wait. */
static void
stretch_for_long_games (Search *search)
{
  const double length = search->whole_game / LONG_GAME;

  if (search->found.margin >= 1.0 / CLEARLY_HOPELESS && search->found.margin < CLEARLY_EASY)
    search->max_work *= CLAMP (length * length, 1, MOST_STRETCH);
}

static void
find_margin (Search *search)
{
  const double styles_end = start_climbing (search) ? 0 : STYLES_END;
  double shown = 0;

  if (search->climber == NULL || search->options.games == DK_SOLVE_RECHECK)
    return;
  if (search->options.games == DK_SOLVE_DEFAULT)
    stretch_for_long_games (search);
  if (search->found.proof != NULL)
    raise_the_bar (search);

  DkStyle mean = search->climber->style;
  while (search->found.margin < (search->options.first_win ? RUNG : TOUGHNESS_RANGE) &&
         search->arena->survey->n_kinds > 0 &&
         spent (search) < (search->found.margin >= 1 ? MARGIN_END : LAST_CHANCE)) {
    if (spent (search) < styles_end)
      breed (search, &mean);
    else
      try_variants (search);
    if (search->climber->won)
      raise_the_bar (search);
    /* Most searches end with the margin, so that takes up most of the bar. */
    shown = MAX (shown, MIN (0.9, 0.9 * spent (search) / MARGIN_END));
    dk_job_report (search->job, shown);
  }
}

static gboolean
is_good_enough (const Search *search)
{
  return search->margin_only ? search->found.best->won
                             : dk_trial_is_perfect (search->arena, search->found.best);
}

static void
find_best_win (Search *search)
{
  const DkTrial *known =
      search->found.margin >= 1 || search->climber == NULL ? search->found.proof : search->climber;

  search->proving = TRUE;
  if (known != NULL && !is_good_enough (search) && !dk_job_is_over (search->job))
    retry (search, known, 1);
  keep (&search->climber, search->found.best);
  search->climber->player = DK_PLAYER_EXPERT;
  while (!is_good_enough (search) && search->arena->survey->n_kinds > 0 &&
         search->options.games != DK_SOLVE_RECHECK &&
         hard_spent (search) < (search->users_budget ? 1 : OVERTIME) &&
         spent (search) <
             (search->found.best->won || search->found.margin < NEARLY ? 1 : OVERTIME)) {
    if (search->stalled >= PATIENCE && !search->found.best->won)
      leap (search);
    else
      try_variants (search);
    dk_job_report (search->job, MIN (0.99, 0.9 + 0.1 * spent (search)));
  }
}

/* Whether the margin got under half of what the quickest of the default budgets gives it. */
static gboolean
was_cut_short (const Search *search)
{
  const double least = QUICK_SHARE * MARGIN_END / 2;

  return search->found.margin < TOUGHNESS_RANGE && search->arena->survey->n_kinds > 0 &&
         ((search->found.games < least * DEFAULT_GAMES && search->work < least * DEFAULT_WORK) ||
          (hard_spent (search) >= 1 && search->found.games < 2 * BATCH));
}

DkFindings
dk_search (const DkArena *arena, DkSolveOptions options, gboolean margin_only, const DkJob *job)
{
  double share = options.games < 0 ? QUICK_SHARE : 1;
  gboolean users_budget = options.games > 0 || (options.seconds > 0 && share == 1);
  const DkJob timed = dk_job_limit (job, options.seconds);
  Search search = {
      .arena = arena,
      .job = &timed,
      .options = options,
      .max_games = options.games > 0                   ? options.games
                   : options.games == DK_SOLVE_RECHECK ? RECHECK_GAMES
                   : users_budget                      ? G_MAXINT
                                                       : (int) (share * DEFAULT_GAMES),
      .max_work = users_budget ? 1e30 : share * DEFAULT_WORK,
      .started = g_get_monotonic_time (),
      .random = dk_random_seeded (options.stream, 2),
      .users_budget = users_budget,
      .margin_only = margin_only,
  };

  open_with_known_players (&search);
  find_margin (&search);
  search.found.cut_short = users_budget && was_cut_short (&search);
  find_best_win (&search);
  if (search.found.proof == NULL)
    search.found.margin = 1 / TOUGHNESS_RANGE;
  /* Luck can turn a close game; the verdict on the level as it is decides. */
  search.found.margin =
      search.found.best->won ? MAX (search.found.margin, 1) : MIN (search.found.margin, 1 / RUNG);
  search.found.lessons = dk_lessons_new (arena, search.found.best, search.found.proof);
  dk_trial_free (search.climber);
  dk_job_report (job, 1);
  return search.found;
}

void
dk_findings_clear (DkFindings *findings)
{
  g_clear_pointer (&findings->best, dk_trial_free);
  g_clear_pointer (&findings->proof, dk_trial_free);
  g_clear_pointer (&findings->lessons, dk_lessons_unref);
}

int
dk_findings_difficulty (const DkFindings *findings)
{
  return MAX (1, (int) lround (100 / findings->margin));
}

DkSolution *
dk_findings_to_solution (const DkFindings *findings, const DkArena *arena)
{
  const DkStatus *status = &findings->best->status;
  DkSolution *solution = g_new (DkSolution, 1);

  *solution = (DkSolution){
      .won = findings->best->won,
      .engine = arena->survey->board->rules->level.engine,
      .home_hp = status->home_hp,
      .stars = status->stars,
      .stopped_by = findings->best->won ? -1 : MAX (0, status->waves_started - 1),
      .greedy_won = findings->greedy_won,
      .games = findings->games,
      .ticks = status->tick,
      .plan = dk_trial_to_plan (arena, findings->best),
      .margin = findings->margin,
      .difficulty = dk_findings_difficulty (findings),
      .cut_short = findings->cut_short,
      .lessons = dk_lessons_ref (findings->lessons),
  };
  return solution;
}

gboolean
dk_measurement_take (DkMeasurement *measurement, const DkLevel *level, DkSolveOptions options,
                     gboolean margin_only, const DkJob *job, GError **error)
{
  g_autoptr (DkBoard) board = dk_board_new (level, error);

  if (board == NULL)
    return FALSE;

  DkMeasurement fresh = {dk_arena_make (board, options.dragon)};
  fresh.findings = dk_search (&fresh.arena, options, margin_only, job);
  dk_measurement_clear (measurement);
  *measurement = fresh;
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

void
dk_measurement_clear (DkMeasurement *measurement)
{
  dk_findings_clear (&measurement->findings);
  dk_arena_clear (&measurement->arena);
}
