#include "play/solver/remarks.h"

#include <glib/gi18n.h>

#define SPIKE 1.4
#define MAX_SPIKES 3

#define REMARK(remarks, ...) g_ptr_array_add (remarks, g_strdup_printf (__VA_ARGS__))

static void
on_verdict (GPtrArray *remarks, const DkBalance *balance)
{
  const DkSolution *solution = balance->solution;

  if (!solution->won && solution->margin > 0.05)
    REMARK (remarks, _ ("A win was found with enemies at %d%% of their health."),
            (int) (100 * solution->margin));
  if (solution->won && balance->win_rates[DK_PLAYER_CARELESS] >= 0.75)
    REMARK (remarks, _ ("Building at random mostly wins, so choices matter little."));
  else if (solution->greedy_won)
    REMARK (remarks, _ ("The advisor alone wins, without a single upgrade."));
  if (solution->won && balance->win_rates[DK_PLAYER_EXPERT] < 0.75)
    REMARK (remarks, _ ("Even the best plan needs luck."));
  if (solution->won && balance->without_dragon != NULL && !balance->without_dragon->won)
    REMARK (remarks, _ ("No win was found without the Dragon."));
}

static void
on_waves (GPtrArray *remarks, const GArray *demands)
{
  const double *demand = (const double *) demands->data;
  int count = demands->len, peak = 0, spikes = 0;

  for (int w = 0; w < count; w++) {
    if (demand[w] > demand[peak])
      peak = w;
    if (w == 0 || w + 1 == count)
      continue;

    double around = MAX (demand[w - 1], demand[w + 1]);
    if (demand[w] > SPIKE * around && spikes++ < MAX_SPIKES)
      REMARK (remarks, _ ("Wave %d is a spike: it asks %d%% more than the waves around it."), w + 1,
              (int) (100 * (demand[w] / around - 1)));
  }
  if (count < 3 || demand[peak] < SPIKE * demand[count - 1])
    return;
  if (peak == 0)
    REMARK (remarks, _ ("The first wave is the hardest, and the level eases off from there."));
  else
    REMARK (remarks, _ ("The last wave is much easier than wave %d."), peak + 1);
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

static void
on_damage (GPtrArray *remarks, const DkAnalysis *analysis, const DkFindings *findings,
           const DkArena *arena)
{
  const DkRules *rules = arena->survey->board->rules;
  int share = (int) lround (100 * analysis->dragon_damage / MAX (1, analysis->total_damage));

  for (int kind = 0; kind < rules->n_towers; kind++)
    if (rules->towers[kind].kind.allowed && !builds_kind (findings->proof, kind) &&
        !builds_kind (findings->best, kind))
      /* Translators: %s is a kind of tower. */
      REMARK (remarks, _ ("%s is never worth building: the best plans have none."),
              dk_kind_label (&rules->towers[kind].kind));
  if (arena->dragon && share < 12)
    REMARK (remarks,
            _ ("The Dragon deals only %d%% of the damage, so its player has little to do."), share);
  if (arena->dragon && share > 50)
    REMARK (remarks, _ ("The Dragon deals %d%% of the damage, more than all the towers."), share);
}

GPtrArray *
dk_remarks_make (const DkBalance *balance, const DkFindings *findings, const DkArena *arena)
{
  GPtrArray *remarks = g_ptr_array_new_with_free_func (g_free);
  const DkStatus *status = &balance->analysis->status;

  on_verdict (remarks, balance);
  on_waves (remarks, balance->demands);
  on_damage (remarks, balance->analysis, findings, arena);
  if (status->coins > 2 * MAX (status->coins_spent, 200))
    REMARK (remarks, _ ("Most coins are never spent: there is too little to buy."));
  return remarks;
}
