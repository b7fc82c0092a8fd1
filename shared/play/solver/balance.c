#include "play/solver/balance.h"

#include "play/solver/remarks.h"

/* Of a time limit, for the searches together. */
#define SEARCH_SHARE 0.7

static void
measure_players (DkBalance *balance, const DkArena *arena, const DkFindings *findings,
                 const DkJob *job)
{
  for (DkPlayer player = 0; player < DK_N_PLAYERS; player++)
    balance->win_rates[player] = dk_win_rate (arena, findings, player, job);
  dk_skill_curve (arena, findings, job, balance->skill_curve);
  if (findings->best->won)
    balance->forgiveness = dk_forgiveness (arena, findings, job);
}

DkBalance *
dk_balance_measure (const DkBoard *board, DkSolveOptions options, const DkJob *whole,
                    GError **error)
{
  const DkJob timed = dk_job_limit (whole, options.seconds), *job = &timed;
  g_auto (DkArena) arena = dk_arena_make (board, options.dragon);

  options.seconds *= SEARCH_SHARE / (1 + arena.dragon);
  double first_share = arena.dragon ? 0.3 : 0.6;
  DkJobStage stage;
  g_auto (DkFindings) findings =
      dk_search (&arena, options, FALSE, dk_job_stage (&stage, job, 0, first_share));
  g_autoptr (DkBalance) balance = g_new0 (DkBalance, 1);

  if (arena.dragon) {
    options.dragon = FALSE;
    balance->without_dragon =
        dk_solve (board, options, dk_job_stage (&stage, job, first_share, 0.6), NULL);
  }
  measure_players (balance, &arena, &findings, job);

  g_autofree double *limits = dk_findings_wave_limits (&findings, &arena, -1, job);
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
  balance->remarks =
      dk_remarks_make (balance, &findings, &arena, dk_job_stage (&stage, job, 0.65, 1));
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;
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
