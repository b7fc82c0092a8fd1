#include "play/solver/trial.h"

#include "play/players/garden-advisor.h"
#include "play/players/novices.h"
#include "play/players/pilot.h"
#include "sim/query.h"

#define LOOK_TICKS (2 * DK_PILOT_TICKS)
#define MOVES_A_LOOK 64
/* How long a player with no idea waits before it thinks again. */
#define IDLE_TICKS (5 * DK_TICKS_PER_SECOND)
#define FORK_TICKS (15 * DK_TICKS_PER_SECOND)
/* The work after which a player buys no more. Only coins for thousands of towers get that far. */
#define MAX_THOUGHT 1.5e8
#define MAX_FORKS 32
/* A game holds a word for each cell, so on a larger map forks cost more than they save. */
#define MAX_FORK_CELLS 100000

/* The game right after a trial's first `steps` steps. */
typedef struct {
  DkSim *sim;
  guint steps;
} Fork;

typedef struct {
  const DkArena *arena;
  DkTrial *trial;
  DkSim *sim;
  GArray *order;
  guint next;
  DkStep step; /* being saved up for */
  gboolean has_step, ordered;
  int think_at, fork_at;
  DkRandom random;
} Run;

DkArena
dk_arena_make (const DkBoard *board, gboolean dragon)
{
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
  return (DkArena){dk_survey_new (board), dragon && rules->dragon,
                   (int) MIN (ticks, DK_LAST_TICK - LOOK_TICKS)};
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
                     toughness,
                     .probe_wave = -1,
                     .forks = g_ptr_array_new_with_free_func (release_fork)};
  return trial;
}

DkTrial *
dk_trial_new (const DkArena *arena, DkPlayer player, guint32 seed, double toughness)
{
  DkTrial *trial = trial_new (player, dk_style_plain (), seed, toughness);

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

  g_array_append_vals (branch->steps, trial->steps->data, trial->steps->len);
  for (guint i = 0; i < trial->forks->len && fork_at (trial, i)->steps <= same; i++)
    g_ptr_array_add (branch->forks, g_atomic_rc_box_acquire (trial->forks->pdata[i]));
  return branch;
}

DkTrial *
dk_trial_probe (const DkTrial *trial, int wave, double toughness)
{
  guint same = 0;

  for (guint i = 0; i < trial->forks->len && dk_cursor (fork_at (trial, i)->sim)->wave < wave; i++)
    same = fork_at (trial, i)->steps;

  DkTrial *probe = dk_trial_branch (trial, same);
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
  g_ptr_array_unref (trial->forks);
  g_free (trial);
}

/* The commands that every trial starts with. */
static DkPlan *
opening (const DkArena *arena, guint32 seed)
{
  DkPlan *plan = dk_plan_new ();

  plan->setup.seed = seed;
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
  DkSim *sim = dk_sim_new (arena->survey->board, plan->setup, trial->toughness);

  for (guint i = 0; i < plan->commands->len; i++)
    dk_sim_command (sim, &g_array_index (plan->commands, DkCommand, i));
  return sim;
}

static gboolean
think (Run *run)
{
  const DkSurvey *survey = run->arena->survey;

  if (run->trial->player == DK_PLAYER_CARELESS)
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
find_step (Run *run)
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
  run->think_at = dk_now (run->sim) + (fickle ? 2 * LOOK_TICKS : run->has_step ? 0 : IDLE_TICKS);
  return run->has_step;
}

static void
keep_fork (Run *run)
{
  const DkBoard *board = dk_board_of (run->sim);
  DkTrial *trial = run->trial;

  if (dk_now (run->sim) < run->fork_at || trial->forks->len >= MAX_FORKS ||
      trial->player != DK_PLAYER_EXPERT || trial->probe_wave >= 0 ||
      board->width * board->height > MAX_FORK_CELLS)
    return;

  Fork *fork = g_atomic_rc_box_new (Fork);
  *fork = (Fork){dk_sim_copy (run->sim), trial->steps->len};
  g_ptr_array_add (trial->forks, fork);
  run->fork_at = dk_now (run->sim) + FORK_TICKS;
}

static void
make_moves (Run *run)
{
  for (int moves = 0; moves < MOVES_A_LOOK && find_step (run); moves++) {
    /* In a garden it also matters when: a plant can be eaten, and its cell needed again. */
    if (run->ordered && dk_guardian_is_fickle (run->arena->survey) &&
        dk_now (run->sim) < run->step.tick)
      return;

    int price = dk_step_price (run->sim, &run->step);
    if (price != DK_STEP_IMPOSSIBLE) {
      if (price > dk_status (run->sim)->coins)
        return;
      run->step.tick = dk_now (run->sim);
      dk_step_take (run->sim, &run->step);
      g_array_append_val (run->trial->steps, run->step);
      keep_fork (run);
    }
    run->has_step = FALSE;
    run->think_at = 0;
  }
}

/* A probed wave may leak a little, as a winning plan's waves do: a fifth of itself, and a quarter
 * of what the crystal can take. */
static gboolean
probe_has_failed (const Run *run)
{
  const DkSim *sim = run->sim;
  int wave = run->trial->probe_wave;

  return wave >= 0 && wave < dk_wave_state_count (sim) &&
         dk_wave_state (sim, wave)->leaks > MIN (dk_board_of (sim)->waves[wave].count / 5,
                                                 (dk_board_of (sim)->rules->level.home_hp - 1) / 4);
}

static gboolean
is_won (const Run *run)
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
is_over (const Run *run)
{
  const DkSim *sim = run->sim;

  return dk_status (sim)->outcome != DK_OUTCOME_RUNNING || dk_now (sim) >= run->arena->last_tick ||
         probe_has_failed (run) || is_won (run);
}

/* A loss scores the health that it took off the enemies. A win scores its stars, then the
 * crystal's health, then fewer towers lost, then how early it stopped the enemies. */
static double
score (const DkSim *sim, gboolean won)
{
  const DkStatus *status = dk_status (sim);
  double taken = (double) dk_health_taken (sim) / dk_toughness (sim), furthest = 0;

  if (!won)
    return -1 / (1 + MAX (0, taken));
  for (int wave = 0; wave < dk_wave_state_count (sim); wave++)
    furthest += (double) dk_wave_state (sim, wave)->furthest / DK_ONE / dk_wave_state_count (sim);
  return 2 + 1e12 * status->stars + 1e4 * status->home_hp + 1e4 / (2 + status->towers_lost) -
         furthest;
}

void
dk_trial_play (const DkArena *arena, DkTrial *trial, const DkJob *job)
{
  const Fork *fork = trial->forks->len > 0 ? fork_at (trial, trial->forks->len - 1) : NULL;
  g_autoptr (DkSim) sim = fork != NULL ? dk_sim_copy (fork->sim) : start_game (arena, trial);
  g_autoptr (GArray) order = g_array_copy (trial->steps);
  const DkStatus *status = dk_status (sim);
  Run run = {arena,
             trial,
             sim,
             order,
             fork != NULL ? fork->steps : 0,
             .fork_at = dk_now (sim) + FORK_TICKS,
             .random = dk_random_seeded (trial->seed, 1)};
  gint64 crowd = 0;

  g_array_set_size (trial->steps, run.next);
  dk_sim_watch (sim, dk_job_is_over, job);
  while (!is_over (&run)) {
    if (trial->probe_wave >= 0)
      dk_sim_set_toughness (sim, dk_cursor (sim)->wave == trial->probe_wave ? trial->probe_toughness
                                                                            : trial->toughness);
    make_moves (&run);
    dk_pilot_advance (sim, LOOK_TICKS);
    crowd += 36 + 6 * status->enemies + status->towers;
  }
  trial->won = is_won (&run);
  trial->status = *status;
  trial->score = score (sim, trial->won);
  trial->work += 11.0 * (double) crowd + dk_board_of (sim)->width * dk_board_of (sim)->height;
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

DkPlan *
dk_trial_to_plan (const DkArena *arena, const DkTrial *trial)
{
  DkPlan *plan = opening (arena, trial->seed);

  for (guint i = 0; i < trial->steps->len; i++) {
    DkCommand commands[2];
    int count = dk_step_to_commands (arena->survey->board, &g_array_index (trial->steps, DkStep, i),
                                     commands);

    g_array_append_vals (plan->commands, commands, count);
  }
  return plan;
}
