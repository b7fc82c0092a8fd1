/* How tough each wave could be, were the others left as they are. */
#include "play/solver/search.h"

#define MAX_PROBED_WAVES 200

typedef struct {
  const DkArena *arena;
  const DkTrial *trial;
  const DkJob *job;
  double *limits;
  int first, stride;
} Probing;

static void
bisect_wave (int index, gpointer data)
{
  const Probing *probing = data;
  int wave = probing->first + index * probing->stride;
  double low = probing->trial->toughness / 16, high = probing->trial->toughness * 64;

  for (int i = 0; i < 8 && !dk_job_is_over (probing->job); i++) {
    double middle = sqrt (low * high);
    g_autoptr (DkTrial) probe = dk_trial_probe (probing->trial, wave, middle);

    dk_trial_play (probing->arena, probe, probing->job);
    *(probe->won ? &low : &high) = middle;
  }
  probing->limits[wave] = sqrt (low * high);
}

double *
dk_findings_wave_limits (const DkFindings *findings, const DkArena *arena, int only,
                         const DkJob *job)
{
  const DkTrial *base = findings->proof != NULL ? findings->proof : findings->best;
  g_autoptr (DkTrial) calm = dk_trial_branch (base, 0);
  int count = arena->survey->board->n_waves;
  Probing probing = {
      arena, calm, job, g_new0 (double, count), MAX (only, 0), 1 + count / MAX_PROBED_WAVES};

  /* With health to spare, so that a probe is not lost to the leaks of other waves. */
  calm->player = DK_PLAYER_EXPERT;
  calm->toughness *= 0.7;
  dk_trial_play (arena, calm, job);
  if (!calm->won)
    probing.trial = base;
  dk_job_for_each (job, only >= 0 ? 1 : (count + probing.stride - 1) / probing.stride, bisect_wave,
                   &probing);
  for (int wave = 0; only < 0 && wave < count; wave++)
    probing.limits[wave] = probing.limits[wave - wave % probing.stride];
  return probing.limits;
}

int
dk_findings_boss_wave (const DkFindings *findings, const DkArena *arena, const DkJob *job)
{
  if (findings->best->boss_wave < 0 || findings->margin < 1 || findings->proof == NULL)
    return findings->best->boss_wave;

  g_autoptr (DkTrial) strongest = dk_trial_branch (findings->proof, 0);
  strongest->toughness = 1;
  dk_trial_play (arena, strongest, job);
  return strongest->won ? strongest->boss_wave : findings->best->boss_wave;
}
