#include "play/trials/planner.h"

#include "play/trials/mutate.h"
#include "sim/query.h"

#define SLICE 2e6
/* It starts over from the real game this often, since people do not play as it foresees. */
#define ROOT_TICKS (6 * DK_TICKS_PER_SECOND)
/* Before the first wave it may think for this long, and still build a moment before that comes. */
#define OPENING_TICKS (5 * DK_TICKS_PER_SECOND)
/* A person may fly the Dragon worse than the pilot that stands in, so it plans for tougher enemies.
 */
#define CAUTION 1.2
/* After so many variants without a gain it rests, until the game turns out worse than foreseen. */
#define PATIENCE_WINNING 120
#define PATIENCE_LOSING 1000

struct DkPlanner {
  DkArena arena;
  DkSim *root;
  guint8 *spared;
  DkRandom random;
  DkTrial *champion;  /* its steps are the order */
  gboolean is_proven; /* it was played from this root */
  guint next;         /* in the order */
  GArray *taken;      /* of DkStep, since the root */
  int fruitless;
  DkTrial *candidate;
  DkRun *run; /* of the candidate */
};

DkPlanner *
dk_planner_new (DkSurvey *survey, const DkSim *sim)
{
  const DkBoard *board = dk_board_of (sim);
  DkPlanner *self = g_new0 (DkPlanner, 1);

  self->arena = dk_arena_borrow (survey, TRUE);
  if (dk_status (sim)->waves_started == 0 && dk_cursor (sim)->phase == DK_WAVE_COUNTDOWN &&
      !dk_guardian_is_fickle (survey))
    self->arena.idle_until =
        MIN (dk_now (sim) + OPENING_TICKS, dk_cursor (sim)->starts_at - 2 * DK_LOOK_TICKS);
  self->spared = g_new0 (guint8, board->width * board->height);
  for (int slot = 0; slot < dk_tower_count (sim); slot++)
    if (dk_tower (sim, slot)->kind >= 0)
      self->spared[dk_tower (sim, slot)->y * board->width + dk_tower (sim, slot)->x] = TRUE;
  self->random = dk_random_seeded (1, 3);
  self->champion = dk_trial_new (&self->arena, DK_PLAYER_EXPERT, 1, 1);
  self->champion->style.spared = self->spared;
  self->taken = g_array_new (FALSE, FALSE, sizeof (DkStep));
  return self;
}

static void
drop_candidate (DkPlanner *self)
{
  g_clear_pointer (&self->run, dk_run_free);
  g_clear_pointer (&self->candidate, dk_trial_free);
}

void
dk_planner_free (DkPlanner *planner)
{
  if (planner == NULL)
    return;
  drop_candidate (planner);
  dk_trial_free (planner->champion);
  dk_sim_free (planner->root);
  g_array_unref (planner->taken);
  g_free (planner->spared);
  g_free (planner);
}

/* The rest of the order, from the game as it is now. */
static DkTrial *
take_root (DkPlanner *self, const DkSim *sim)
{
  DkTrial *trial = dk_trial_branch (self->champion, 0);

  dk_sim_free (self->root);
  self->arena.root = self->root = dk_sim_copy (sim);
  self->arena.dragon = dk_dragon (sim)->mode != DK_DRAGON_OFF;
  self->is_proven = FALSE;
  g_array_set_size (self->taken, 0);
  g_array_remove_range (trial->steps, 0, self->next);
  trial->even_luck = dk_dragon (sim)->mode == DK_DRAGON_MANUAL;
  trial->toughness = trial->even_luck ? CAUTION : 1;
  return trial;
}

/* NULL if there is nothing to think about for now. */
static DkTrial *
choose_candidate (DkPlanner *self, const DkSim *sim)
{
  const DkTrial *champion = self->champion;
  const guint done = self->taken->len;

  /* Trials buy at the ticks at which the real game does. */
  if (!self->is_proven || done != self->next || dk_now (sim) >= dk_now (self->root) + ROOT_TICKS)
    return dk_now (sim) % DK_LOOK_TICKS == 0 ? take_root (self, sim) : NULL;
  if (dk_trial_is_perfect (&self->arena, champion) || self->arena.survey->n_kinds == 0 ||
      self->fruitless >= (champion->won ? PATIENCE_WINNING : PATIENCE_LOSING))
    return NULL;
  return dk_random_below (&self->random, champion->won ? 8 : 3) == 0
             ? dk_mutate_style (champion, done, 1.5, &self->random)
             : dk_mutate (&self->arena, champion, done, &self->random);
}

/* Whether @trial did what has really been done since the root, and no more by now. */
static gboolean
agrees (const DkPlanner *self, const DkTrial *trial, const DkSim *sim)
{
  const guint done = self->taken->len;

  for (guint i = 0; i < MIN (done, trial->steps->len); i++) {
    const DkStep *its = &g_array_index (trial->steps, DkStep, i),
                 *real = &g_array_index (self->taken, DkStep, i);

    if (its->type != real->type || its->kind != real->kind ||
        !dk_cell_equal (its->cell, real->cell))
      return FALSE;
  }
  return trial->steps->len == done ||
         (trial->steps->len > done &&
          (trial->even_luck || g_array_index (trial->steps, DkStep, done).tick >= dk_now (sim)));
}

/* Whether @a and @b differ in what a player would notice. */
static gboolean
end_apart (const DkTrial *a, const DkTrial *b)
{
  return a->won != b->won || a->status.home_hp != b->status.home_hp ||
         a->status.waves_cleared != b->status.waves_cleared;
}

void
dk_planner_think (DkPlanner *self, const DkSim *sim)
{
  for (double work = SLICE; work > 0;) {
    if (self->candidate == NULL && (self->candidate = choose_candidate (self, sim)) == NULL)
      return;

    const double before = self->candidate->work;
    if (self->run == NULL)
      self->run = dk_run_new (&self->arena, self->candidate);
    if (!dk_run_continue (self->run, work))
      return;
    work -= self->candidate->work - before + SLICE / 100;
    self->fruitless++;
    if (agrees (self, self->candidate, sim) &&
        (!self->is_proven || self->candidate->score >= self->champion->score)) {
      if (end_apart (self->candidate, self->champion))
        self->fruitless = 0;
      dk_trial_free (self->champion);
      self->champion = g_steal_pointer (&self->candidate);
      self->next = self->taken->len;
      self->is_proven = TRUE;
    }
    drop_candidate (self);
  }
}

/* The first step of the order from *@index on that can be taken at some time, or else a new one. */
static gboolean
find_step (const DkPlanner *self, const DkSim *sim, guint *index, DkStep *step)
{
  const DkTrial *champion = self->champion;

  for (; *index < champion->steps->len; ++*index) {
    *step = g_array_index (champion->steps, DkStep, *index);
    if (dk_trial_step_is_early (&self->arena, sim, step) ||
        dk_trial_price_step (sim, &champion->style, step) != DK_STEP_IMPOSSIBLE)
      return TRUE;
  }
  return dk_guardian_choose (self->arena.survey, sim, &champion->style, step);
}

gboolean
dk_planner_take (DkPlanner *self, const DkSim *sim, DkStep *step)
{
  /* Past the end of a winning order there is nothing more to buy. */
  if (dk_now (sim) < self->arena.idle_until ||
      (self->next == self->champion->steps->len && self->is_proven && !self->champion->even_luck &&
       self->champion->status.outcome == DK_OUTCOME_WON) ||
      !find_step (self, sim, &self->next, step) ||
      dk_trial_step_is_early (&self->arena, sim, step) ||
      dk_step_price (sim, step) > dk_status (sim)->coins)
    return FALSE;
  self->next = MIN (self->next + 1, self->champion->steps->len);
  g_array_append_val (self->taken, *step);
  return TRUE;
}

gboolean
dk_planner_peek (const DkPlanner *self, const DkSim *sim, DkStep *step)
{
  for (guint index = self->next; find_step (self, sim, &index, step); index++) {
    if (step->type != DK_STEP_SELL && step->type != DK_STEP_TARGET &&
        step->type != DK_STEP_REPLACE &&
        (step->type != DK_STEP_UPGRADE_DRAGON || dk_status (sim)->towers > 0))
      return TRUE;
    if (index >= self->champion->steps->len)
      break;
  }
  return FALSE;
}
