#include "play/solver/search.h"

#include "play/solver/mutate.h"

#define BATCH 12
#define PATIENCE 10 /* batches without a gain */
/* The default budgets, in games and in DkTrial's work. Whichever runs out first counts. */
#define DEFAULT_GAMES 12000
#define DEFAULT_WORK 8e9
#define QUICK_SHARE 0.1
/* The shares of the budget by which each phase ends. Without a win the margin's goes on. */
#define STYLES_END 0.1
#define MARGIN_END 0.33
#define LAST_CHANCE 0.85
/* Each climb is to enemies this much tougher than the toughest beaten. */
#define RUNG 1.025
#define TOUGHNESS_RANGE 64.0
#define CLEARLY_EASY 4
#define MAX_PROBED_WAVES 200

typedef struct {
  const DkArena *arena;
  const DkJob *job;
  DkSolveOptions options;
  double max_games, max_work, work;
  gint64 started;
  DkRandom random;
  int stalled; /* batches since the climber last gained */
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
    return 1;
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

/* Smaller when a few games would use up what is left. */
static int
batch_size (const Search *search)
{
  double games_left =
      (search->max_work - search->work) * search->found.games / MAX (1, search->work);

  return (int) CLAMP (games_left, 2, BATCH);
}

/* A played copy. */
static DkTrial *
copy (const DkTrial *trial)
{
  DkTrial *twin = dk_trial_branch (trial, G_MAXUINT);

  twin->won = trial->won;
  twin->status = trial->status;
  twin->score = trial->score;
  return twin;
}

static void
keep (DkTrial **place, const DkTrial *trial)
{
  DkTrial *old = *place;

  *place = copy (trial);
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

  g_ptr_array_set_size (batch, (int) MIN (batch->len, search->max_games - found->games));
  dk_trials_play (search->arena, batch, search->job);
  for (guint i = 0; i < batch->len; i++) {
    const DkTrial *trial = g_ptr_array_index (batch, i);

    found->games++;
    search->work += trial->work;
    if (best == NULL || trial->score > best->score)
      best = trial;
  }
  if (best != NULL && best->toughness == 1 &&
      (found->best == NULL || best->score >= found->best->score))
    keep (&found->best, best);
  if (best != NULL && best->won && (found->proof == NULL || best->toughness >= found->margin)) {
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
    g_array_set_size (again->steps, i == 0 ? again->steps->len : 0);
    g_ptr_array_add (batch, again);
  }

  const DkTrial *best = play (search, batch);
  if (best != NULL)
    keep (&search->climber, best);
  return best != NULL && best->won;
}

/* Finds, to within a few rungs, where the climber stops winning. */
static void
bracket (Search *search)
{
  double lost_at = search->climber->won ? 0 : 1;

  while (may_climb (search)) {
    const DkTrial *proof = search->found.proof;
    double won_at = proof != NULL ? search->found.margin : 0;

    if (won_at >= TOUGHNESS_RANGE || (lost_at > 0 && lost_at <= 1 / TOUGHNESS_RANGE) ||
        (lost_at > 0 && lost_at < won_at * 1.1))
      return;

    double next = lost_at == 0 ? 2 * won_at : won_at == 0 ? lost_at / 2 : sqrt (won_at * lost_at);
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

static void
try_variants (Search *search, gboolean styles_only)
{
  g_autoptr (GPtrArray) batch = batch_new ();

  for (int i = batch_size (search); i > 0; i--)
    g_ptr_array_add (
        batch, styles_only ? dk_mutate_style (search->climber, i % 2 ? 0.6 : 2.5, &search->random)
                           : dk_mutate (search->arena, search->climber, &search->random));

  const DkTrial *best = play (search, batch);
  if (best == NULL)
    return;
  search->stalled = best->score > search->climber->score ? 0 : search->stalled + 1;
  if (best->score >= search->climber->score)
    keep (&search->climber, best);
}

/* Gets off a peak that is not the top: goes on from the best of some bold variants, though worse.
 */
static void
leap (Search *search)
{
  g_autoptr (GPtrArray) batch = batch_new ();
  const DkTrial *from = search->found.proof != NULL ? search->found.proof : search->climber;

  for (int i = batch_size (search); i > 0; i--) {
    DkTrial *variant = dk_mutate_style (from, 4, &search->random);

    variant->player = DK_PLAYER_EXPERT;
    variant->toughness = search->climber->toughness;
    g_ptr_array_add (batch, variant);
  }

  const DkTrial *best = play (search, batch);
  if (best != NULL)
    keep (&search->climber, best);
  search->stalled = 0;
}

static gboolean
is_perfect (const Search *search, const DkTrial *trial)
{
  const DkLevelRules *rules = &search->arena->survey->board->rules->level;

  return trial->won && trial->status.home_hp == rules->home_hp &&
         (trial->status.stars == 3 || rules->endless);
}

static void
open_with_plain_players (Search *search)
{
  for (DkPlayer player = DK_PLAYER_GREEDY; player <= DK_PLAYER_EXPERT; player++) {
    g_autoptr (GPtrArray) batch = batch_new ();

    g_ptr_array_add (batch, dk_trial_new (search->arena, player, search->options.seed, 1));

    const DkTrial *trial = play (search, batch);
    if (trial != NULL && player == DK_PLAYER_GREEDY)
      search->found.greedy_won = trial->won;
  }
  keep (&search->climber, search->found.best);
  search->climber->player = DK_PLAYER_EXPERT;
}

static void
find_margin (Search *search, gboolean margin_only)
{
  double shown = 0;

  bracket (search);
  if (search->found.proof != NULL)
    raise_the_bar (search);
  while (search->found.margin < TOUGHNESS_RANGE && search->arena->survey->n_kinds > 0 &&
         spent (search) < (search->found.margin >= 1 || margin_only ? MARGIN_END : LAST_CHANCE)) {
    if (search->stalled >= PATIENCE && spent (search) >= STYLES_END)
      leap (search);
    else
      try_variants (search, spent (search) < STYLES_END);
    if (search->climber->won)
      raise_the_bar (search);
    /* Most searches end with the margin, so that takes up most of the bar. */
    shown = MAX (shown, MIN (0.9, 0.9 * spent (search) / MARGIN_END));
    dk_job_report (search->job, shown);
  }
}

static void
find_best_win (Search *search)
{
  if (search->found.proof != NULL && !is_perfect (search, search->found.best))
    retry (search, search->found.proof, 1);
  keep (&search->climber, search->found.best);
  search->climber->player = DK_PLAYER_EXPERT;
  while (!is_perfect (search, search->found.best) && search->arena->survey->n_kinds > 0 &&
         spent (search) < 1) {
    try_variants (search, FALSE);
    dk_job_report (search->job, 0.9 + 0.1 * spent (search));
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
  double share = options.games == DK_SOLVE_QUICK ? QUICK_SHARE : 1;
  gboolean users_budget = options.games > 0 || (options.seconds > 0 && share == 1);
  const DkJob timed = dk_job_limit (job, options.seconds);
  Search search = {
      .arena = arena,
      .job = &timed,
      .options = options,
      .max_games = options.games > 0 ? options.games
                   : users_budget    ? G_MAXINT
                                     : (int) (share * DEFAULT_GAMES),
      .max_work = users_budget ? 1e30 : share * DEFAULT_WORK,
      .started = g_get_monotonic_time (),
      .random = dk_random_seeded (options.seed, 2),
  };

  open_with_plain_players (&search);
  find_margin (&search, margin_only);
  search.found.cut_short = users_budget && was_cut_short (&search);
  if (!margin_only)
    find_best_win (&search);
  if (search.found.proof == NULL)
    search.found.margin = 1 / TOUGHNESS_RANGE;
  /* Luck can make tougher enemies easier; the verdict on the level as it is decides. */
  if (!margin_only && !search.found.best->won)
    search.found.margin = MIN (search.found.margin, 1 / RUNG);
  dk_trial_free (search.climber);
  dk_job_report (job, 1);
  return search.found;
}

void
dk_findings_clear (DkFindings *findings)
{
  g_clear_pointer (&findings->best, dk_trial_free);
  g_clear_pointer (&findings->proof, dk_trial_free);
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
  };
  return solution;
}

typedef struct {
  const DkArena *arena;
  const DkTrial *trial;
  const DkJob *job;
  double *limits;
  int stride;
} Probing;

static void
bisect_wave (int index, gpointer data)
{
  const Probing *probing = data;
  int wave = index * probing->stride;
  double low = probing->trial->toughness / 4, high = probing->trial->toughness * 16;

  for (int i = 0; i < 7 && !dk_job_is_over (probing->job); i++) {
    double middle = sqrt (low * high);
    g_autoptr (DkTrial) probe = dk_trial_probe (probing->trial, wave, middle);

    dk_trial_play (probing->arena, probe, probing->job);
    *(probe->won ? &low : &high) = middle;
  }
  probing->limits[wave] = sqrt (low * high);
}

double *
dk_findings_wave_limits (const DkFindings *findings, const DkArena *arena, const DkJob *job)
{
  const DkTrial *base = findings->proof != NULL ? findings->proof : findings->best;
  g_autoptr (DkTrial) calm = dk_trial_branch (base, 0);
  int count = arena->survey->board->n_waves;
  Probing probing = {arena, calm, job, g_new (double, count), 1 + count / MAX_PROBED_WAVES};

  /* With health to spare, so that a probe is not lost to the leaks of other waves. */
  calm->player = DK_PLAYER_EXPERT;
  calm->toughness *= 0.7;
  dk_trial_play (arena, calm, job);
  if (!calm->won)
    probing.trial = base;
  dk_job_for_each (job, (count + probing.stride - 1) / probing.stride, bisect_wave, &probing);
  for (int wave = 0; wave < count; wave++)
    probing.limits[wave] = probing.limits[wave - wave % probing.stride];
  return probing.limits;
}
