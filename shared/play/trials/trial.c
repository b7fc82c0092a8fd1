#include "play/trials/trial.h"

#include "play/players/garden-advisor.h"
#include "play/players/novices.h"
#include "play/players/pilot.h"
#include "sim/query.h"

#define MOVES_A_LOOK 64
/* How long a player with no idea waits before it thinks again. */
#define IDLE_TICKS (5 * DK_TICKS_PER_SECOND)
/* The longest that the clumsiest player takes over a purchase. */
#define SLOWEST_TICKS (6 * DK_TICKS_PER_SECOND)
#define FORK_TICKS (8 * DK_TICKS_PER_SECOND)
/* The work after which a player buys no more. Only coins for thousands of towers get that far. */
#define MAX_THOUGHT 1.5e8
#define MAX_FORKS 48
#define TOWERS_A_GUARD 50
#define MAX_HURTS 32
/* As a share of the crystal's health. */
#define FAR_BEHIND 0.15
/* A game holds a word for each cell, so on a larger map forks cost more than they save. */
#define MAX_FORK_CELLS 100000

/* The game right after a trial's first `steps` steps. */
typedef struct {
  DkSim *sim;
  guint steps, calls, hurts;
} Fork;

struct DkRun {
  const DkArena *arena;
  DkTrial *trial;
  DkSim *sim;
  GArray *order;
  guint next;
  DkStep step; /* being saved up for */
  gboolean has_step, ordered, behind;
  int cleared;
  int think_at, fork_at, act_at;
  DkRandom random;
};

DkArena
dk_arena_make (const DkBoard *board, gboolean dragon)
{
  return dk_arena_borrow (dk_survey_new (board), dragon);
}

DkArena
dk_arena_borrow (DkSurvey *survey, gboolean dragon)
{
  const DkBoard *board = survey->board;
  const DkLevelRules *rules = &board->rules->level;
  gint32 slowest = G_MAXINT32;
  int longest = 0;
  double underground = 0;

  for (int kind = 0; kind < board->rules->n_enemies; kind++)
    slowest = CLAMP (board->enemies[kind].speed, 1, slowest);
  for (guint route = 0; route < board->routes->routes->len; route++)
    longest = MAX (longest, dk_routes_get (board->routes, route)->longest);
  /* A maze can be as long as the map has cells, and tunnels take their own time. */
  if (board->has_open_ground)
    longest = board->width * board->height;
  for (int node = 0; node < board->n_nodes; node++)
    underground += board->ways[node].ticks;

  double walk = 3.0 * longest * DK_TILE / slowest + underground + dk_ticks (600);
  double ticks = rules->endless * (DK_ENDLESS_WAVES + 1) *
                 ((double) dk_ticks (rules->endless_wave_time) + dk_ticks (rules->endless_gap));
  for (int w = 0; w < board->n_waves; w++) {
    const DkBakedWave *wave = &board->waves[w];

    ticks += walk + wave->wait +
             (wave->count > 0 ? board->spawns[wave->first + wave->count - 1].after : 0);
  }
  return (DkArena){survey, dragon && rules->dragon,
                   (int) MIN (ticks, DK_LAST_TICK - DK_LOOK_TICKS)};
}

void
dk_arena_clear (DkArena *arena)
{
  g_clear_pointer (&arena->survey, dk_survey_free);
}

static void
clear_fork (gpointer fork)
{
  dk_sim_free (((Fork *) fork)->sim);
}

static void
release_fork (gpointer fork)
{
  g_atomic_rc_box_release_full (fork, clear_fork);
}

static DkTrial *
trial_new (DkPlayer player, DkStyle style, guint32 seed, double toughness)
{
  DkTrial *trial = g_new (DkTrial, 1);

  *trial = (DkTrial){player,
                     style,
                     g_array_new (FALSE, FALSE, sizeof (DkStep)),
                     seed,
                     .toughness = toughness,
                     .calls = g_array_new (FALSE, FALSE, sizeof (int)),
                     .hurts = g_array_new (FALSE, FALSE, sizeof (guint)),
                     .probe_wave = -1,
                     .forks = g_ptr_array_new_with_free_func (release_fork)};
  return trial;
}

DkTrial *
dk_trial_new (const DkArena *arena, DkPlayer player, guint32 seed, double toughness)
{
  DkTrial *trial = trial_new (player, dk_style_plain (arena->survey), seed, toughness);

  if (player == DK_PLAYER_GREEDY && !dk_guardian_is_fickle (arena->survey))
    dk_greedy_order (arena->survey, trial->steps);
  return trial;
}

static const Fork *
fork_at (const DkTrial *trial, guint index)
{
  return g_ptr_array_index (trial->forks, index);
}

DkTrial *
dk_trial_branch (const DkTrial *trial, guint same)
{
  DkTrial *branch = trial_new (trial->player, trial->style, trial->seed, trial->toughness);

  branch->even_luck = trial->even_luck;
  g_array_append_vals (branch->hurts, trial->hurts->data, trial->hurts->len);
  g_array_append_vals (branch->calls, trial->calls->data, trial->calls->len);
  g_array_append_vals (branch->steps, trial->steps->data, trial->steps->len);
  for (guint i = 0; i < trial->forks->len && fork_at (trial, i)->steps <= same; i++)
    g_ptr_array_add (branch->forks, g_atomic_rc_box_acquire (trial->forks->pdata[i]));
  return branch;
}

DkTrial *
dk_trial_challenge (const DkTrial *trial, guint same)
{
  DkTrial *variant = dk_trial_branch (trial, same);

  memcpy (variant->healths, trial->healths, sizeof trial->healths);
  return variant;
}

DkTrial *
dk_trial_copy (const DkTrial *trial)
{
  DkTrial *twin = dk_trial_challenge (trial, G_MAXUINT);

  twin->won = trial->won;
  twin->status = trial->status;
  twin->boss_wave = trial->boss_wave;
  twin->score = trial->score;
  return twin;
}

guint
dk_trial_count_steps_before (const DkTrial *trial, int wave)
{
  guint same = 0;

  for (guint i = 0; i < trial->forks->len && dk_cursor (fork_at (trial, i)->sim)->wave < wave; i++)
    same = fork_at (trial, i)->steps;
  return same;
}

DkTrial *
dk_trial_probe (const DkTrial *trial, int wave, double toughness)
{
  DkTrial *probe = dk_trial_branch (trial, dk_trial_count_steps_before (trial, wave));

  probe->probe_wave = wave;
  probe->probe_toughness = toughness;
  return probe;
}

void
dk_trial_free (DkTrial *trial)
{
  if (trial == NULL)
    return;
  g_array_unref (trial->steps);
  g_array_unref (trial->calls);
  g_array_unref (trial->hurts);
  g_ptr_array_unref (trial->forks);
  g_free (trial);
}

/* The commands that every trial starts with. */
static DkPlan *
opening (const DkArena *arena, guint32 seed)
{
  DkPlan *plan = dk_plan_new ();

  plan->setup.seed = seed;
  plan->setup.difficulty += arena->harder;
  plan->setup.terms = arena->survey->board->rules->terms;
  plan->engine = arena->survey->board->rules->level.engine;
  if (arena->dragon)
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_DRAGON, .value = DK_DRAGON_AUTO});
  if (arena->survey->has_chores)
    dk_plan_add (plan, (DkCommand){.action = DK_ACTION_GATHER, .value = TRUE});
  return plan;
}

static DkSim *
start_game (const DkArena *arena, const DkTrial *trial)
{
  g_autoptr (DkPlan) plan = opening (arena, trial->seed);
  DkSim *sim = NULL;

  if (arena->root != NULL) {
    sim = dk_sim_copy (arena->root);
    dk_sim_set_toughness (sim, dk_toughness (sim) * trial->toughness);
  } else {
    sim = dk_sim_new (arena->survey->board, plan->setup, trial->toughness);
  }
  if (trial->even_luck)
    dk_sim_even_out_luck (sim);
  /* Where a person flies the Dragon, the pilot stands in. */
  for (guint i = 0; i < plan->commands->len; i++) {
    const DkCommand *command = &g_array_index (plan->commands, DkCommand, i);

    if (command->action != DK_ACTION_DRAGON || dk_dragon (sim)->mode != DK_DRAGON_AUTO)
      dk_sim_command (sim, command);
  }
  return sim;
}

static gboolean
think (DkRun *run)
{
  const DkSurvey *survey = run->arena->survey;

  const double clumsiness = run->trial->clumsiness;

  if (run->trial->player == DK_PLAYER_CARELESS ||
      (clumsiness > 0 && dk_random_unit (&run->random) < clumsiness * clumsiness * clumsiness))
    return dk_careless_choose (survey, &run->random, &run->step);
  if (run->trial->steps->len * survey->effort > MAX_THOUGHT ||
      !dk_sim_toil (run->sim, (int) MIN (survey->effort, 1e9)))
    return FALSE;
  run->trial->work += survey->effort;
  if (run->trial->player == DK_PLAYER_GREEDY)
    return dk_guardian_is_fickle (survey) && dk_garden_advise_game (run->sim, &run->step);
  return dk_guardian_choose (survey, run->sim, &run->trial->style, &run->step);
}

static gboolean
find_step (DkRun *run)
{
  gboolean fickle = dk_guardian_is_fickle (run->arena->survey);

  if (run->has_step && (run->ordered || !fickle || run->trial->player == DK_PLAYER_CARELESS))
    return TRUE;
  run->ordered = run->next < run->order->len;
  if (run->ordered) {
    run->step = g_array_index (run->order, DkStep, run->next++);
    return run->has_step = TRUE;
  }
  if (dk_now (run->sim) < run->think_at ||
      dk_status (run->sim)->coins < run->arena->survey->cheapest)
    return FALSE;
  run->has_step = think (run);
  run->think_at = dk_now (run->sim) + (fickle ? 2 * DK_LOOK_TICKS : run->has_step ? 0 : IDLE_TICKS);
  return run->has_step;
}

static void
keep_fork (DkRun *run)
{
  const DkBoard *board = dk_board_of (run->sim);
  DkTrial *trial = run->trial;

  if (dk_now (run->sim) < run->fork_at || trial->forks->len >= MAX_FORKS ||
      trial->player != DK_PLAYER_EXPERT || trial->clumsiness > 0 || trial->probe_wave >= 0 ||
      board->width * board->height > MAX_FORK_CELLS)
    return;

  Fork *fork = g_atomic_rc_box_new (Fork);
  *fork = (Fork){dk_sim_copy (run->sim), trial->steps->len, trial->calls->len, trial->hurts->len};
  g_ptr_array_add (trial->forks, fork);
  run->fork_at = dk_now (run->sim) + FORK_TICKS;
}

static void
call_wave (DkRun *run)
{
  const DkWaveCursor *cursor = dk_cursor (run->sim);
  const int now = dk_now (run->sim);

  if (cursor->phase == DK_WAVE_COUNTDOWN && dk_status (run->sim)->enemies == 0 &&
      (run->trial->style.calls >> cursor->wave % 64 & 1) &&
      dk_sim_get_next_wave (run->sim).bonus > 0 &&
      dk_sim_command (run->sim, &(DkCommand){.action = DK_ACTION_CALL}) == DK_ACCEPTED)
    g_array_append_val (run->trial->calls, now);
}

int
dk_trial_price_step (const DkSim *sim, const DkStyle *style, const DkStep *step)
{
  return (step->type == DK_STEP_SELL || step->type == DK_STEP_REPLACE) &&
                 dk_style_spares (style, dk_board_of (sim), step->cell)
             ? DK_STEP_IMPOSSIBLE
             : dk_step_price (sim, step);
}

/* In a garden it also matters when: a plant can be eaten, and its cell needed again. */
gboolean
dk_trial_step_is_early (const DkArena *arena, const DkSim *sim, const DkStep *step)
{
  return dk_guardian_is_fickle (arena->survey) && dk_now (sim) < step->tick;
}

/* A clumsy player takes a while to notice that it can pay. */
static gboolean
is_ready (DkRun *run)
{
  if (run->act_at == 0 && run->trial->clumsiness > 0)
    run->act_at = 1 + dk_now (run->sim) +
                  (int) (SLOWEST_TICKS * run->trial->clumsiness * dk_random_unit (&run->random));
  return dk_now (run->sim) >= MAX (run->act_at, run->step.not_before);
}

static void
make_moves (DkRun *run)
{
  if (dk_now (run->sim) < run->arena->idle_until)
    return;
  call_wave (run);
  for (int moves = 0; moves < MOVES_A_LOOK && find_step (run); moves++) {
    if (run->ordered && dk_trial_step_is_early (run->arena, run->sim, &run->step))
      return;

    const int price = dk_trial_price_step (run->sim, &run->trial->style, &run->step);
    if (price != DK_STEP_IMPOSSIBLE) {
      if (price > dk_status (run->sim)->coins || !is_ready (run))
        return;
      run->step.tick = dk_now (run->sim);
      dk_step_take (run->sim, &run->step);
      g_array_append_val (run->trial->steps, run->step);
      keep_fork (run);
    }
    run->has_step = FALSE;
    run->think_at = run->act_at = 0;
  }
}

/* A probed wave may leak a little, as a winning plan's waves do: a fifth of itself, and a quarter
 * of what the crystal can take. But no boss. */
static gboolean
probe_has_failed (const DkRun *run)
{
  const DkSim *sim = run->sim;
  int wave = run->trial->probe_wave;

  return wave >= 0 && wave < dk_wave_state_count (sim) &&
         (dk_wave_state (sim, wave)->boss_leaks > 0 ||
          dk_wave_state (sim, wave)->leaks >
              MIN (dk_board_of (sim)->waves[wave].count / 5,
                   (dk_board_of (sim)->rules->level.home_hp - 1) / 4));
}

static gboolean
is_won (const DkRun *run)
{
  const DkSim *sim = run->sim;
  int wave = run->trial->probe_wave;

  if (dk_status (sim)->outcome == DK_OUTCOME_LOST)
    return FALSE;
  if (wave >= 0)
    return dk_cursor (sim)->wave > wave && dk_wave_state (sim, wave)->alive == 0 &&
           !probe_has_failed (run);
  return dk_status (sim)->outcome == DK_OUTCOME_WON ||
         dk_status (sim)->waves_started > dk_board_of (sim)->n_waves + DK_ENDLESS_WAVES;
}

static gboolean
is_over (const DkRun *run)
{
  const DkSim *sim = run->sim;

  return dk_status (sim)->outcome != DK_OUTCOME_RUNNING || dk_now (sim) >= run->arena->last_tick ||
         run->behind || probe_has_failed (run) || is_won (run);
}

static int
count_hurts (const DkStatus *status)
{
  return status->leaks + status->guards_used + status->towers_lost;
}

/* A loss scores the health that it took off the enemies, and up to a wave's worth more for what the
 * crystal had left before the last. A win scores its stars, then the crystal's health, then no boss
 * let through, then fewer guards used and towers lost, then how early it stopped the enemies. */
static double
score (const DkRun *run)
{
  const DkSim *sim = run->sim;
  const DkStatus *status = dk_status (sim);
  double taken = (double) dk_health_taken (sim) / dk_toughness (sim), furthest = 0;

  if (run->cleared > 0)
    taken *= 1 + (double) run->trial->healths[run->cleared - 1] /
                     dk_board_of (sim)->rules->level.home_hp / (run->cleared + 1);
  if (!run->trial->won)
    return -1 / (1 + MAX (0, taken));
  for (int wave = 0; wave < dk_wave_state_count (sim); wave++)
    furthest += (double) dk_wave_state (sim, wave)->furthest / DK_ONE / dk_wave_state_count (sim);
  return 2 + 1e12 * status->stars + 2e4 * status->home_hp + 1e4 * (run->trial->boss_wave < 0) +
         1e4 / (2 + status->towers_lost + TOWERS_A_GUARD * status->guards_used) - furthest;
}

DkRun *
dk_run_new (const DkArena *arena, DkTrial *trial)
{
  const Fork *fork = trial->forks->len > 0 ? fork_at (trial, trial->forks->len - 1) : NULL;
  DkSim *sim = fork != NULL ? dk_sim_copy (fork->sim) : start_game (arena, trial);
  const DkRun run = {arena,
                     trial,
                     sim,
                     g_array_copy (trial->steps),
                     fork != NULL ? fork->steps : 0,
                     .cleared = dk_status (sim)->waves_cleared,
                     .fork_at = dk_now (sim) + FORK_TICKS,
                     .random = dk_random_seeded (trial->seed, 1)};

  g_array_set_size (trial->steps, run.next);
  g_array_set_size (trial->calls, fork != NULL ? fork->calls : 0);
  g_array_set_size (trial->hurts, fork != NULL ? fork->hurts : 0);
  trial->work += dk_board_of (sim)->width * dk_board_of (sim)->height;
  return g_memdup2 (&run, sizeof run);
}

/* A clumsy player's Dragon hovers now and then. */
static void
play_a_look (DkRun *run)
{
  if (run->trial->clumsiness > 0 && dk_dragon (run->sim)->mode == DK_DRAGON_AUTO &&
      dk_random_unit (&run->random) < 0.6 * run->trial->clumsiness) {
    dk_sim_command (run->sim, &(DkCommand){.action = DK_ACTION_FLY});
    dk_sim_advance (run->sim, DK_LOOK_TICKS);
  } else {
    dk_pilot_advance (run->sim, DK_LOOK_TICKS - dk_now (run->sim) % DK_LOOK_TICKS);
  }
}

static void
note_health (DkRun *run)
{
  const DkStatus *status = dk_status (run->sim);
  gint32 *healths = run->trial->healths;

  if (run->cleared < DK_TRIAL_WAVES)
    run->behind = status->home_hp <
                  healths[run->cleared] - FAR_BEHIND * dk_board_of (run->sim)->rules->level.home_hp;
  for (; run->cleared < MIN (status->waves_cleared, DK_TRIAL_WAVES); run->cleared++)
    healths[run->cleared] = status->home_hp;
}

/* Ordinary rules cost by the numbers on the board. Soldiers, auras and rapid fire can cost far
 * more. */
static double
look_work (const DkStatus *status, gint64 toil)
{
  const double usual = 11.0 * (36 + 6 * status->enemies + status->towers);

  return fmax (usual, 2.0 * (double) toil - 3 * usual);
}

gboolean
dk_run_continue (DkRun *run, double work)
{
  DkTrial *trial = run->trial;
  DkSim *sim = run->sim;
  const DkStatus *status = dk_status (sim);

  for (work += trial->work; !is_over (run);) {
    if (trial->work >= work)
      return FALSE;
    if (trial->probe_wave >= 0)
      dk_sim_set_toughness (sim, dk_cursor (sim)->wave == trial->probe_wave ? trial->probe_toughness
                                                                            : trial->toughness);
    const int hurts = count_hurts (status);
    const gint64 toil = dk_toil (sim);
    make_moves (run);
    play_a_look (run);
    if (count_hurts (status) > hurts && trial->hurts->len < MAX_HURTS)
      g_array_append_val (trial->hurts, trial->steps->len);
    note_health (run);
    trial->work += look_work (status, dk_toil (sim) - toil);
  }
  trial->won = is_won (run);
  trial->status = *status;
  for (int wave = run->cleared; wave < DK_TRIAL_WAVES; wave++)
    trial->healths[wave] = 0;
  trial->boss_wave = -1;
  for (int wave = dk_wave_state_count (sim); wave-- > 0;)
    if (dk_wave_state (sim, wave)->boss_leaks > 0)
      trial->boss_wave = wave;
  trial->score = score (run);
  return TRUE;
}

void
dk_run_free (DkRun *run)
{
  dk_sim_free (run->sim);
  g_array_unref (run->order);
  g_free (run);
}

void
dk_trial_play (const DkArena *arena, DkTrial *trial, const DkJob *job)
{
  DkRun *run = dk_run_new (arena, trial);

  dk_sim_watch (run->sim, dk_job_is_over, job);
  dk_run_continue (run, G_MAXFLOAT);
  dk_run_free (run);
}

typedef struct {
  const DkArena *arena;
  GPtrArray *trials;
  const DkJob *job;
} Batch;

static void
play_one (int index, gpointer data)
{
  const Batch *batch = data;

  dk_trial_play (batch->arena, g_ptr_array_index (batch->trials, index), batch->job);
}

void
dk_trials_play (const DkArena *arena, GPtrArray *trials, const DkJob *job)
{
  dk_job_for_each (job, trials->len, play_one, &(Batch){arena, trials, job});
}

gboolean
dk_trial_is_perfect (const DkArena *arena, const DkTrial *trial)
{
  const DkLevelRules *rules = &arena->survey->board->rules->level;
  const int most = arena->root != NULL ? dk_status (arena->root)->home_hp : rules->home_hp;

  return trial->won && trial->status.home_hp == most &&
         (trial->status.stars == 3 || rules->endless || most < rules->home_hp);
}

DkPlan *
dk_trial_to_plan (const DkArena *arena, const DkTrial *trial)
{
  DkPlan *plan = opening (arena, trial->seed);

  for (guint i = 0; i < trial->calls->len; i++)
    dk_plan_add (plan, (DkCommand){g_array_index (trial->calls, int, i), DK_ACTION_CALL});
  for (guint i = 0; i < trial->steps->len; i++) {
    DkCommand commands[2];
    int count = dk_step_to_commands (arena->survey->board, &g_array_index (trial->steps, DkStep, i),
                                     commands);

    g_array_append_vals (plan->commands, commands, count);
  }
  dk_plan_sort (plan);
  return plan;
}
