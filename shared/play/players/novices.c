#include "play/players/novices.h"

#include "play/players/advisor.h"

#define MAX_PICKS 2000

gboolean
dk_careless_choose (const DkSurvey *survey, DkRandom *random, DkStep *step)
{
  if (survey->n_kinds == 0)
    return FALSE;

  const DkSurveyKind *kind = &survey->kinds[dk_random_below (random, survey->n_kinds)];
  DkCell cell = dk_survey_site (kind, dk_random_below (random, kind->sites->len))->cell;
  *step = (DkStep){dk_random_below (random, 5) == 0 ? DK_STEP_UPGRADE : DK_STEP_BUILD, kind->kind,
                   cell};
  return TRUE;
}

void
dk_greedy_order (const DkSurvey *survey, GArray *steps)
{
  g_autoptr (DkAdvisor) best = NULL;
  DkStep step = {DK_STEP_BUILD};
  gint64 best_score = 0, best_price = 1;

  for (int i = 0; i < survey->n_kinds; i++) {
    int kind = survey->kinds[i].kind;
    const DkTowerStats *stats = &survey->board->towers[kind][0];
    DkCell cell;

    if (!stats->shoots)
      continue;

    g_autoptr (DkAdvisor) advisor = dk_advisor_new_in (survey->maze, kind, DK_FAVOUR_HOME);
    gint64 score = dk_advisor_pick (advisor, &cell), price = MAX (1, stats->price);
    /* The products can pass 64 bits. */
    if ((__int128) score * best_price > (__int128) best_score * price) {
      dk_advisor_free (best);
      best = g_steal_pointer (&advisor);
      best_score = score;
      best_price = price;
      step = (DkStep){DK_STEP_BUILD, kind, cell};
    }
  }
  for (gboolean more = best != NULL; more && steps->len < MAX_PICKS;) {
    g_array_append_val (steps, step);
    more = dk_advisor_pick (best, &step.cell) > 0;
  }
}
