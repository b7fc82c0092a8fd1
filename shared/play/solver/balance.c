#include "play/solver/balance.h"

#include "play/solver/remarks.h"

#define GAMES_A_PLAYER 20
/* Enemy health varies by this much either way, to stand for a player's better and worse days. */
#define FORM 0.1
/* Of a time limit, for the searches together. */
#define SEARCH_SHARE 0.7

static double
win_rate (const DkArena *arena, const DkTrial *model, const DkJob *job)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_trial_free);
  int wins = 0;

  for (int i = 0; i < GAMES_A_PLAYER; i++) {
    DkTrial *trial = dk_trial_branch (model, 0);

    trial->seed += 1 + i;
    trial->toughness = 1 - FORM + 2 * FORM * i / (GAMES_A_PLAYER - 1);
    g_ptr_array_add (trials, trial);
  }
  dk_trials_play (arena, trials, job);
  for (int i = 0; i < GAMES_A_PLAYER; i++)
    wins += ((DkTrial *) g_ptr_array_index (trials, i))->won;
  return (double) wins / GAMES_A_PLAYER;
}

static void
measure_players (DkBalance *balance, const DkArena *arena, const DkFindings *findings,
                 const DkJob *job)
{
  const DkTrial *best = findings->margin >= 1 ? findings->proof : findings->best;
  g_autoptr (DkTrial) studied = dk_trial_branch (best, 0);
  double *rates = balance->win_rates;

  for (DkPlayer player = 0; player < DK_N_PLAYERS; player++) {
    g_autoptr (DkTrial) plain = dk_trial_new (arena, player, best->seed, 1);

    rates[player] = win_rate (arena, plain, job);
  }
  studied->player = DK_PLAYER_EXPERT;
  /* A garden's order answers one game's events, and fits no other. */
  if (dk_guardian_is_fickle (arena->survey))
    g_array_set_size (studied->steps, 0);

  /* What the solver found may suit only its own luck; an expert knows the plainer ways too. */
  double rate = win_rate (arena, studied, job);
  rates[DK_PLAYER_EXPERT] = MAX (rate, MAX (rates[DK_PLAYER_EXPERT], rates[DK_PLAYER_GREEDY]));
}

DkBalance *
dk_balance_measure (const DkBoard *board, DkSolveOptions options, const DkJob *whole,
                    GError **error)
{
  const DkJob timed = dk_job_limit (whole, options.seconds), *job = &timed;
  g_auto (DkArena) arena = dk_arena_make (board, options.dragon);

  options.seconds *= SEARCH_SHARE / (1 + arena.dragon);
  double first_share = arena.dragon ? 0.5 : 0.95;
  DkJobStage stage;
  g_auto (DkFindings) findings =
      dk_search (&arena, options, FALSE, dk_job_stage (&stage, job, 0, first_share));
  g_autoptr (DkBalance) balance = g_new0 (DkBalance, 1);

  if (arena.dragon) {
    options.dragon = FALSE;
    balance->without_dragon =
        dk_solve (board, options, dk_job_stage (&stage, job, first_share, 0.95), NULL);
  }
  measure_players (balance, &arena, &findings, job);

  g_autofree double *limits = dk_findings_wave_limits (&findings, &arena, job);
  balance->solution = dk_findings_to_solution (&findings, &arena);
  balance->analysis =
      dk_analysis_new (board, balance->solution->plan, findings.best->status.tick, job);
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;
  if (balance->analysis == NULL)
    return g_steal_pointer (&balance);
  balance->demands = g_array_new (FALSE, FALSE, sizeof (double));
  for (int wave = 0; wave < board->n_waves; wave++)
    g_array_append_val (balance->demands, ((double){100 / limits[wave]}));
  balance->remarks = dk_remarks_make (balance, &findings, &arena);
  dk_job_report (job, 1);
  return g_steal_pointer (&balance);
}

void
dk_balance_free (DkBalance *balance)
{
  if (balance == NULL)
    return;
  dk_solution_free (balance->solution);
  dk_solution_free (balance->without_dragon);
  dk_analysis_free (balance->analysis);
  g_clear_pointer (&balance->demands, g_array_unref);
  g_clear_pointer (&balance->remarks, g_ptr_array_unref);
  g_free (balance);
}
