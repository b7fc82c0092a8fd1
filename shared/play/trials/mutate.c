#include "play/trials/mutate.h"

typedef struct {
  const DkSurvey *survey;
  GArray *steps;
  guint at;
  DkRandom *random;
} Edit;

static void
shake (DkStyle *style, double boldness, DkRandom *random)
{
  for (int trait = 0; trait < DK_N_TRAITS; trait++) {
    double factor = 1 + boldness * dk_random_unit (random);
    int way = dk_random_below (random, 4);

    if (way < 2)
      dk_style_set (style, trait, style->traits[trait] * (way == 0 ? factor : 1 / factor));
  }
}

DkTrial *
dk_mutate_style (const DkTrial *trial, guint same, double boldness, DkRandom *random)
{
  DkTrial *variant = dk_trial_challenge (trial, same);

  g_array_set_size (variant->steps, same);
  shake (&variant->style, boldness, random);
  return variant;
}

DkTrial *
dk_mutate_call (const DkTrial *trial, DkRandom *random)
{
  const int wave = dk_random_below (random, CLAMP (trial->status.waves_started, 1, 64));
  DkTrial *variant = dk_trial_challenge (trial, dk_trial_count_steps_before (trial, wave));

  variant->style.calls ^= (guint64) 1 << wave;
  return variant;
}

static DkStep *
step_at (const Edit *edit, guint index)
{
  return &g_array_index (edit->steps, DkStep, index);
}

static const DkSurveyKind *
any_kind (const Edit *edit)
{
  return &edit->survey->kinds[dk_random_below (edit->random, edit->survey->n_kinds)];
}

static const DkSurveyKind *
surveyed (const Edit *edit, int kind)
{
  const DkSurveyKind *found = edit->survey->kinds;

  while (found->kind != kind)
    found++;
  return found;
}

/* Busy sites are likelier. */
static DkCell
any_site (const Edit *edit, const DkSurveyKind *kind)
{
  double place = dk_random_unit (edit->random);

  return dk_survey_site (kind, (guint) (place * place * place * kind->sites->len))->cell;
}

/* One of @kind's sites within @reach of @cell; FALSE if there is none. */
static gboolean
site_near (const Edit *edit, const DkSurveyKind *kind, int reach, DkCell *cell)
{
  DkCell centre = *cell;
  int seen = 0;

  for (guint i = 0; i < kind->sites->len && seen < 6; i++) {
    DkCell site = dk_survey_site (kind, i)->cell;

    if (ABS (site.x - centre.x) <= reach && ABS (site.y - centre.y) <= reach &&
        dk_random_below (edit->random, ++seen) == 0)
      *cell = site;
  }
  return seen > 0;
}

static gboolean
builds (const DkStep *step)
{
  return step->type == DK_STEP_BUILD || step->type == DK_STEP_REPLACE;
}

static void
insert (const Edit *edit, DkStep step)
{
  step.tick = edit->at > 0 ? step_at (edit, edit->at - 1)->tick : 0;
  g_array_insert_val (edit->steps, edit->at, step);
}

gboolean
dk_mutate_site (const DkSurvey *survey, DkStep *step, DkRandom *random)
{
  const Edit edit = {survey, .random = random};

  return builds (step) && site_near (&edit, surveyed (&edit, step->kind), 2, &step->cell);
}

static gboolean
move_tower (const Edit *edit)
{
  DkStep *step = step_at (edit, edit->at);

  if (!builds (step))
    return FALSE;
  if (dk_random_below (edit->random, 2) == 0)
    return dk_mutate_site (edit->survey, step, edit->random);
  step->cell = any_site (edit, surveyed (edit, step->kind));
  return TRUE;
}

static gboolean
change_kind (const Edit *edit)
{
  DkStep *step = step_at (edit, edit->at);
  const DkSurveyKind *kind = any_kind (edit);

  if (step->type > DK_STEP_UPGRADE || kind->kind == step->kind ||
      (builds (step) && !site_near (edit, kind, 0, &step->cell)))
    return FALSE;
  step->kind = kind->kind;
  return TRUE;
}

static gboolean
drop_step (const Edit *edit)
{
  g_array_remove_index (edit->steps, edit->at);
  return TRUE;
}

static gboolean
hasten_step (const Edit *edit)
{
  guint from = edit->at + dk_random_below (edit->random, 7);

  if (from >= edit->steps->len)
    return FALSE;

  DkStep step = *step_at (edit, from);
  g_array_remove_index (edit->steps, from);
  insert (edit, step);
  return TRUE;
}

static gboolean
delay_step (const Edit *edit)
{
  guint to = edit->at + 1 + dk_random_below (edit->random, 6);
  DkStep step = *step_at (edit, edit->at);

  if (to >= edit->steps->len)
    return FALSE;
  g_array_remove_index (edit->steps, edit->at);
  g_array_insert_val (edit->steps, to, step);
  return TRUE;
}

static gboolean
add_purchase (const Edit *edit)
{
  static const DkStepType types[] = {DK_STEP_BUILD, DK_STEP_BUILD, DK_STEP_UPGRADE,
                                     DK_STEP_UPGRADE_DRAGON};
  const DkSurveyKind *kind = any_kind (edit);
  DkStep step = {types[dk_random_below (edit->random, G_N_ELEMENTS (types))], kind->kind};

  if (step.type == DK_STEP_BUILD)
    step.cell = any_site (edit, kind);
  insert (edit, step);
  return TRUE;
}

/* Replaces, sells or re-aims a tower that stands by then. */
static gboolean
revisit_tower (const Edit *edit)
{
  static const DkStepType types[] = {DK_STEP_REPLACE, DK_STEP_REPLACE, DK_STEP_SELL,
                                     DK_STEP_TARGET};

  if (edit->at == 0)
    return FALSE;

  const DkSurveyKind *kind = any_kind (edit);
  DkStep step = *step_at (edit, dk_random_below (edit->random, edit->at));
  if (!builds (&step) || !site_near (edit, kind, 0, &step.cell))
    return FALSE;
  step.type = types[dk_random_below (edit->random, G_N_ELEMENTS (types))];
  step.kind =
      step.type == DK_STEP_TARGET ? dk_random_below (edit->random, DK_N_TARGETINGS) : kind->kind;
  insert (edit, step);
  return TRUE;
}

/* Promotes a tower that was built or promoted by then. */
static gboolean
promote_tower (const Edit *edit)
{
  if (edit->at == 0)
    return FALSE;

  const DkStep earlier = *step_at (edit, dk_random_below (edit->random, edit->at));
  if (!builds (&earlier) && earlier.type != DK_STEP_PROMOTE)
    return FALSE;

  const DkReferences promotions = edit->survey->board->rules->towers[earlier.kind].promotions;
  if (promotions.count > 0)
    insert (edit, (DkStep){DK_STEP_PROMOTE,
                           promotions.kinds[dk_random_below (edit->random, promotions.count)],
                           earlier.cell});
  return promotions.count > 0;
}

/* Mostly shortly before something went wrong, where a change helps most and costs least to try. */
static guint
choose_place (const DkTrial *trial, guint least, DkRandom *random)
{
  guint end = trial->steps->len;

  if (trial->hurts->len > 0 && (trial->won || dk_random_below (random, 2) == 0))
    end = g_array_index (trial->hurts, guint, dk_random_below (random, trial->hurts->len)) + 1;
  end = CLAMP (end, least + 1, trial->steps->len);

  const double back = dk_random_unit (random);
  return end - 1 - (guint) (back * back * (end - least));
}

DkTrial *
dk_mutate (const DkArena *arena, const DkTrial *trial, guint same, DkRandom *random)
{
  static gboolean (*const edits[]) (const Edit *) = {move_tower,   move_tower,    change_kind,
                                                     drop_step,    hasten_step,   delay_step,
                                                     add_purchase, revisit_tower, promote_tower};
  gboolean fickle = dk_guardian_is_fickle (arena->survey);

  if (trial->steps->len <= same)
    return dk_mutate_style (trial, same, 0.8, random);

  const guint at = choose_place (trial, same, random);
  if (dk_random_below (random, 10) < (fickle ? 5 : 2))
    return dk_mutate_style (trial, at, 1.5, random);

  DkTrial *variant = dk_trial_challenge (trial, at);
  Edit edit = {arena->survey, variant->steps, at, random};
  while (!edits[dk_random_below (random, G_N_ELEMENTS (edits))](&edit))
    continue;
  if (dk_random_below (random, fickle ? 2 : 6) == 0)
    g_array_set_size (variant->steps, MIN (at + 1, variant->steps->len));
  return variant;
}
