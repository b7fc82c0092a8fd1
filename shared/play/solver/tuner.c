#include "play/solver/tuner.h"

#include "base/error.h"
#include "play/solver/demand.h"
#include "play/solver/search.h"

#include <glib/gi18n.h>

/* The first wave should ask this share of what the last one does. */
#define FIRST_DEMAND 0.4
/* How far one pass may toughen a wave against the middle one: one that never breaks through has no
 * true limit to go by. */
#define MAX_RESHAPE 2.5
#define SHAPING_PASSES 2
/* All the enemies together should be able to bring the crystal down this many times. */
#define THREAT 3
#define BOSS_RELIEF 0.75
#define CLOSE_ENOUGH 3
#define QUICK_ROUNDS 6
#define FULL_ROUNDS 9

typedef struct {
  const DkLevel *original;
  DkTuneOptions options;
  const DkJob *job;
  double *shape, *caps; /* by wave: its factor but for `lift`, and the most that may come to */
  double lift, crowd;
  double too_low, too_high; /* lifts that were tried, or 0 */
  DkLevel *draft;
  DkMeasurement measured;
  int measurements;
} Tuner;

static void
tuner_clear (Tuner *self)
{
  g_free (self->shape);
  g_free (self->caps);
  dk_level_free (self->draft);
  dk_measurement_clear (&self->measured);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tuner, tuner_clear)

int
dk_difficulty_target (DkDifficulty grade)
{
  static const int targets[] = {45, 67, 86};

  return targets[grade];
}

int
dk_curve_target (int first, int last, guint index, guint count)
{
  return count > 1 ? (int) lround (first + (last - first) * (index / (count - 1.0))) : last;
}

/* A full search starts afresh, so that it says what anyone will find who measures the result. */
static gboolean
measure (Tuner *self, const DkLevel *level, int games, GError **error)
{
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;
  DkJobStage stage;
  const double from = 1 - pow (0.8, self->measurements++);

  options.games = games;
  options.lessons = games == DK_SOLVE_QUICK ? self->measured.findings.lessons : NULL;
  return dk_measurement_take (&self->measured, level, options, TRUE,
                              dk_job_stage (&stage, self->job, from, 0.2 + 0.8 * from), error);
}

static double
factor_of (const Tuner *self, guint w)
{
  return MIN (self->shape[w] * self->lift, self->caps[w]);
}

/* Every draft is made from the original, so that bounds hold and rounding does not add up. */
static gboolean
try_draft (Tuner *self, int games, GError **error)
{
  dk_level_free (self->draft);
  self->draft = dk_level_copy (self->original);
  for (guint w = 0; w < self->draft->waves->len; w++)
    dk_demand_change (self->draft, w,
                      (DkDemand){factor_of (self, w), self->crowd, self->options.grow});
  return measure (self, self->draft, games, error);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
reshape (Tuner *self)
{
  const guint count = self->original->waves->len;
  g_autofree double *factors =
      dk_findings_wave_limits (&self->measured.findings, &self->measured.arena, -1, self->job);

  for (guint w = 0; w < count; w++)
    factors[w] *= (FIRST_DEMAND + (1 - FIRST_DEMAND) * (count > 1 ? w / (count - 1.0) : 1)) *
                  self->options.target / 100;

  g_autofree double *sorted = g_memdup2 (factors, count * sizeof *factors);
  qsort (sorted, count, sizeof *sorted, compare_doubles);
  for (guint w = 0; w < count; w++)
    self->shape[w] *= MIN (factors[w], sorted[count / 2] * MAX_RESHAPE);
}

/* Nothing makes a level hard if its enemies are too few to bring the crystal down. */
static gboolean
count_threat (Tuner *self, GError **error)
{
  const DkBoard *board = self->measured.arena.survey->board;
  const int count = dk_waves_count_enemies (self->original->waves);
  const double bound = dk_demand_count_bound (self->original, self->options.grow);
  double threat = 0;

  for (int i = 0; i < count; i++)
    threat += (double) board->enemies[board->spawns[i].kind].damage / DK_ONE;
  if (threat == 0) {
    g_set_error_literal (
        error, DK_ERROR, DK_ERROR_UNPLAYABLE,
        _ ("There is nothing to tune: no wave has an enemy that harms the crystal."));
    return FALSE;
  }
  self->crowd = CLAMP (THREAT * board->rules->level.home_hp / threat, 1, bound);
  if (threat * bound >= board->rules->level.home_hp || self->options.grow)
    return TRUE;
  g_set_error (error, DK_ERROR, DK_ERROR_TOO_FEW,
               ngettext ("%d enemy cannot bring the crystal down, so the level needs many more.",
                         "%d enemies cannot bring the crystal down, so the level needs many more.",
                         count),
               count);
  return FALSE;
}

/* Whether a boss that Tune could weaken walks through the best defence. If so, its wave is held
 * back from now on. */
static gboolean
relieve_boss (Tuner *self)
{
  const int w = dk_findings_boss_wave (&self->measured.findings, &self->measured.arena, self->job);

  if (w < 0 || w >= (int) self->original->waves->len ||
      !dk_demand_can_weaken (self->original, dk_waves_get (self->original->waves, w)))
    return FALSE;
  self->caps[w] = BOSS_RELIEF * factor_of (self, w);
  self->too_low = self->too_high = 0;
  return TRUE;
}

/* Difficulty follows the lift about one for one, until the target has been passed both ways. */
static void
aim (Tuner *self, double miss, int round)
{
  *(miss < 1 ? &self->too_low : &self->too_high) = self->lift;

  const double next =
      self->lift / pow (miss, self->too_low * self->too_high > 0 ? 1 : 1 + round / 3.0);
  const gboolean between = self->too_high == 0 || self->too_low == 0 ||
                           self->too_low >= self->too_high ||
                           (next > self->too_low && next < self->too_high);
  self->lift = between ? next : sqrt (self->too_low * self->too_high);
}

static gboolean
approach (Tuner *self, GError **error)
{
  for (int pass = 0; pass < SHAPING_PASSES; pass++) {
    reshape (self);
    if (!try_draft (self, DK_SOLVE_QUICK, error))
      return FALSE;
  }
  for (int round = 0; round < QUICK_ROUNDS; round++) {
    const double miss = 100 / self->measured.findings.margin / self->options.target;

    if (!(miss < 1.1 && relieve_boss (self)) && fabs (miss - 1) < 0.03)
      break;
    aim (self, miss, round);
    if (!try_draft (self, DK_SOLVE_QUICK, error))
      return FALSE;
  }
  self->too_low = self->too_high = 0;
  return TRUE;
}

static gboolean
is_near (int difficulty, int target, int within)
{
  return ABS (difficulty - target) <= within;
}

static gboolean
land (Tuner *self, DkTuning *tuning, GError **error)
{
  const int target = self->options.target;
  g_autoptr (DkWaves) last = NULL;

  for (int round = 0; round < FULL_ROUNDS; round++) {
    if (!try_draft (self, DK_SOLVE_DEFAULT, error))
      return FALSE;

    const DkFindings *findings = &self->measured.findings;
    const int after = dk_findings_difficulty (findings);
    const gboolean sound = findings->best->won && !(after < 1.1 * target && relieve_boss (self));
    if (sound && (tuning->waves == NULL || ABS (after - target) < ABS (tuning->after - target))) {
      g_clear_pointer (&tuning->waves, g_array_unref);
      tuning->waves = dk_waves_copy (self->draft->waves);
      tuning->after = after;
    }
    if ((tuning->waves != NULL &&
         is_near (tuning->after, target, MIN (CLOSE_ENOUGH + round / 2, DK_TUNE_WITHIN))) ||
        (last != NULL && dk_waves_equal (last, self->draft->waves) &&
         !is_near (after, target, target / 4)))
      break;
    g_clear_pointer (&last, g_array_unref);
    last = dk_waves_copy (self->draft->waves);
    aim (self, (double) after / target, round);
  }
  return TRUE;
}

static void
refuse (const Tuner *self, const DkTuning *tuning, GError **error)
{
  const int target = self->options.target;

  if (tuning->waves == NULL)
    g_set_error_literal (error, DK_ERROR, DK_ERROR_UNPLAYABLE,
                         _ ("No tuning was found that can be won. Unlock waves, or give the "
                            "Guardian more coins or sites."));
  else
    g_set_error (
        error, DK_ERROR,
        tuning->after < target && !self->options.grow ? DK_ERROR_TOO_FEW : DK_ERROR_UNPLAYABLE,
        _ ("Within the locks and the bound on counts, the nearest to difficulty %d is %d."), target,
        tuning->after);
}

DkTuning *
dk_tune (const DkLevel *level, DkTuneOptions options, const DkJob *job, GError **error)
{
  const guint count = level->waves->len;
  g_auto (Tuner) self = {level, options, job, g_new (double, count), g_new (double, count), 1, 1};
  g_autoptr (DkTuning) tuning = g_new0 (DkTuning, 1);

  for (guint w = 0; w < count; w++) {
    self.shape[w] = 1;
    self.caps[w] = G_MAXFLOAT;
  }
  if (!measure (&self, level, options.draft ? DK_SOLVE_QUICK : DK_SOLVE_DEFAULT, error))
    return NULL;
  tuning->before = dk_findings_difficulty (&self.measured.findings);
  if (!count_threat (&self, error) ||
      (self.crowd > 1 && !try_draft (&self, DK_SOLVE_QUICK, error)) || !approach (&self, error) ||
      !land (&self, tuning, error))
    return NULL;
  if (tuning->waves == NULL || !is_near (tuning->after, options.target, DK_TUNE_WITHIN)) {
    refuse (&self, tuning, error);
    return NULL;
  }
  dk_job_report (job, 1);
  return g_steal_pointer (&tuning);
}

void
dk_tuning_free (DkTuning *tuning)
{
  if (tuning == NULL)
    return;
  g_clear_pointer (&tuning->waves, g_array_unref);
  g_free (tuning);
}
