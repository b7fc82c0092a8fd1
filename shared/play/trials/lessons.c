#include "play/trials/recall.h"

struct DkLessons {
  DkRules *rules; /* which say what their kinds were */
  DkTrial *best, *proof;
};

DkLessons *
dk_lessons_new (const DkArena *arena, const DkTrial *best, const DkTrial *proof)
{
  DkLessons *lessons = g_atomic_rc_box_new (DkLessons);

  *lessons = (DkLessons){dk_rules_ref (arena->survey->board->rules), dk_trial_branch (best, 0),
                         dk_trial_branch (proof != NULL ? proof : best, 0)};
  return lessons;
}

DkLessons *
dk_lessons_ref (DkLessons *lessons)
{
  return g_atomic_rc_box_acquire (lessons);
}

static void
clear_lessons (gpointer data)
{
  DkLessons *lessons = data;

  dk_rules_unref (lessons->rules);
  dk_trial_free (lessons->best);
  dk_trial_free (lessons->proof);
}

void
dk_lessons_unref (DkLessons *lessons)
{
  if (lessons != NULL)
    g_atomic_rc_box_release_full (lessons, clear_lessons);
}

/* FALSE if its kind cannot be built at all. */
static gboolean
find_site (const DkSurvey *survey, DkStep *step)
{
  const DkCell wanted = step->cell;
  gint64 least = G_MAXINT64;

  for (const DkSurveyKind *kind = survey->kinds; kind != DK_END (survey->kinds, survey->n_kinds);
       kind++)
    for (guint i = 0; kind->kind == step->kind && i < kind->sites->len && least > 0; i++) {
      const DkCell site = dk_survey_site (kind, i)->cell;
      const gint64 distance = dk_square (site.x - wanted.x, site.y - wanted.y);

      if (distance < least) {
        least = distance;
        step->cell = site;
      }
    }
  return least < G_MAXINT64;
}

static gboolean
mend_step (const DkLessons *lessons, const DkSurvey *survey, DkStep *step)
{
  const DkRules *rules = survey->board->rules;

  if (step->type > DK_STEP_UPGRADE && step->type != DK_STEP_PROMOTE)
    return TRUE;
  step->kind = dk_rules_find_tower (rules, lessons->rules->towers[step->kind].kind.key);
  return step->kind >= 0 && rules->towers[step->kind].kind.obtainable &&
         (step->type >= DK_STEP_UPGRADE || find_site (survey, step));
}

static DkTrial *
recall (const DkLessons *lessons, const DkTrial *old, const DkArena *arena)
{
  DkTrial *trial = dk_trial_new (arena, DK_PLAYER_EXPERT, old->seed, old->toughness);

  trial->style = old->style;
  for (guint i = 0; i < old->steps->len; i++) {
    DkStep step = g_array_index (old->steps, DkStep, i);

    if (mend_step (lessons, arena->survey, &step))
      g_array_append_val (trial->steps, step);
  }
  return trial;
}

DkTrial *
dk_lessons_recall_best (const DkLessons *lessons, const DkArena *arena)
{
  return recall (lessons, lessons->best, arena);
}

DkTrial *
dk_lessons_recall_proof (const DkLessons *lessons, const DkArena *arena)
{
  return recall (lessons, lessons->proof, arena);
}
