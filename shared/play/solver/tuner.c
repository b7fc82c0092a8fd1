#include "play/solver/tuner.h"

#include "base/bounds.h"
#include "base/error.h"
#include "play/solver/search.h"

#include <glib/gi18n.h>

/* The first wave should ask this share of what the last one does. */
#define FIRST_DEMAND 0.4
/* How far one wave may be toughened against the others: one that never breaks through has no true
 * limit to go by. And how much of a change may be in a wave's numbers. */
#define MAX_RESHAPE 2.5
#define MAX_RECOUNT 1.33
/* All the enemies together should be able to bring the crystal down this many times. */
#define MIN_THREAT 3
#define CLOSE_ENOUGH 3
#define MAX_ROUNDS 6

typedef struct {
  DkArena arena;
  DkFindings findings;
} Measure;

static void
measure_clear (Measure *measure)
{
  dk_findings_clear (&measure->findings);
  dk_arena_clear (&measure->arena);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Measure, measure_clear)

static gboolean
measure_level (Measure *measure, const DkLevel *level, int games, const DkJob *job, GError **error)
{
  g_autoptr (DkBoard) board = dk_board_new (level, error);
  DkSolveOptions options = DK_SOLVE_OPTIONS_DEFAULT;

  if (board == NULL)
    return FALSE;
  options.games = games;
  measure_clear (measure);
  measure->arena = dk_arena_make (board, TRUE);
  measure->findings = dk_search (&measure->arena, options, TRUE, job);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

int
dk_difficulty_target (DkDifficulty grade)
{
  static const int targets[] = {45, 67, 86};

  return targets[grade];
}

static void
scale_health (DkWave *wave, double factor)
{
  double scale = CLAMP (wave->hp_scale * factor, 0.01, 1000);

  wave->hp_scale = round (scale * 100) / 100;
}

/* Repeats or drops spawns evenly within each run of one enemy from one point, so that the wave
 * keeps its mix, order and spacing, and lone enemies stay lone. */
static void
recount (DkWave *wave, double factor)
{
  g_autoptr (GArray) old = g_array_copy (wave->spawns);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_array_set_size (wave->spawns, 0);
  for (guint i = 0; i < old->len; i++) {
    DkSpawn *spawn = &g_array_index (old, DkSpawn, i);
    char *key = g_strdup_printf ("%d %d %s", spawn->group, spawn->point, spawn->enemy);
    int before = GPOINTER_TO_INT (g_hash_table_lookup (seen, key));

    g_hash_table_insert (seen, key, GINT_TO_POINTER (before + 1));
    for (long copies = lround ((before + 1) * factor) - lround (before * factor); copies > 0;
         copies--) {
      g_array_append_vals (wave->spawns, spawn, 1);
      /* The first of a run has the wait before the run, not its spacing. */
      spawn->interval = before == 0 ? CLAMP (spawn->interval, 0.5, 2) : spawn->interval;
    }
  }
}

/* Makes wave @w ask @factor times as much. A large change goes partly into its numbers and into
 * the reward before it, so that its enemies do not become unrecognisably frail or tough. */
static void
reshape_wave (DkLevel *level, guint w, double factor)
{
  DkWave *wave = dk_waves_get (level->waves, w);
  double scale = wave->hp_scale * factor, health = dk_level_wave_health (level, wave);

  if (health > 0 && ((factor > 1.2 && scale > 1.2) || (factor < 0.8 && scale < 0.8))) {
    double part = CLAMP (sqrt (factor), 1 / MAX_RECOUNT, MAX_RECOUNT);

    if (dk_waves_count_enemies (level->waves) + wave->spawns->len < DK_MAX_ENEMIES)
      recount (wave, part);
    factor /= sqrt (dk_level_wave_health (level, wave) / health);
    if (w > 0) {
      DkWave *before = dk_waves_get (level->waves, w - 1);

      before->rewards = 5 * round (before->rewards / sqrt (part) / 5);
    }
  }
  scale_health (wave, factor);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
reshape (DkLevel *level, const Measure *measure, int target, const DkJob *job)
{
  guint count = level->waves->len;
  g_autofree double *factors = dk_findings_wave_limits (&measure->findings, &measure->arena, job);

  for (guint w = 0; w < count; w++)
    factors[w] *=
        (FIRST_DEMAND + (1 - FIRST_DEMAND) * (count > 1 ? w / (count - 1.0) : 1)) * target / 100;

  g_autofree double *sorted = g_memdup2 (factors, count * sizeof *factors);
  qsort (sorted, count, sizeof *sorted, compare_doubles);
  for (guint w = 0; w < count; w++)
    reshape_wave (level, w, MIN (factors[w], sorted[count / 2] * MAX_RESHAPE));
}

/* No health makes a level hard if its enemies are too few to bring the crystal down. */
static gboolean
make_losable (DkLevel *level, const DkBoard *board, gboolean *changed, GError **error)
{
  int count = dk_waves_count_enemies (level->waves);
  double threat = 0;

  for (int i = 0; i < count; i++)
    threat += (double) board->enemies[board->spawns[i].kind].damage / DK_ONE;
  if (threat == 0) {
    g_set_error_literal (
        error, DK_ERROR, DK_ERROR_UNPLAYABLE,
        _ ("There is nothing to tune: no wave has an enemy that harms the crystal."));
    return FALSE;
  }

  double factor =
      MIN (MIN_THREAT * level->rules->level.home_hp / threat, DK_MAX_ENEMIES / 2.0 / count);
  *changed = factor > 1;
  for (guint w = 0; *changed && w < level->waves->len; w++)
    recount (dk_waves_get (level->waves, w), factor);
  return TRUE;
}

static void
scale_all (DkLevel *level, const Measure *measure, int target)
{
  for (guint w = 0; w < level->waves->len; w++)
    scale_health (dk_waves_get (level->waves, w), measure->findings.margin * target / 100);
}

static DkTuning *
tune (const DkLevel *level, int target, int first_games, const DkJob *job, GError **error)
{
  g_autoptr (DkLevel) draft = dk_level_copy (level);
  g_autoptr (DkTuning) tuning = g_new0 (DkTuning, 1);
  g_auto (Measure) measure = {0};
  DkJobStage stage;
  gboolean grown = FALSE;

  if (!measure_level (&measure, draft, first_games, dk_job_stage (&stage, job, 0, 0.25), error))
    return NULL;
  tuning->before = dk_findings_difficulty (&measure.findings);
  if (!make_losable (draft, measure.arena.survey->board, &grown, error) ||
      (grown && !measure_level (&measure, draft, DK_SOLVE_QUICK,
                                dk_job_stage (&stage, job, 0.25, 0.25), error)))
    return NULL;
  reshape (draft, &measure, target, job);
  if (!measure_level (&measure, draft, DK_SOLVE_QUICK, dk_job_stage (&stage, job, 0.25, 0.3),
                      error))
    return NULL;

  /* The longer search does a little better than the quick one. */
  measure.findings.margin *= 1.06;
  for (int round = 0; round < MAX_ROUNDS; round++) {
    double from = 1 - 0.7 / (round + 1);

    scale_all (draft, &measure, target);
    if (!measure_level (&measure, draft, DK_SOLVE_DEFAULT,
                        dk_job_stage (&stage, job, from, 1 - 0.7 / (round + 2)), error))
      return NULL;

    int after = dk_findings_difficulty (&measure.findings);
    if (tuning->waves == NULL || ABS (after - target) < ABS (tuning->after - target)) {
      g_clear_pointer (&tuning->waves, g_array_unref);
      tuning->waves = dk_waves_copy (draft->waves);
      tuning->after = after;
    }
    if (ABS (tuning->after - target) <= CLOSE_ENOUGH + 2 * round &&
        dk_difficulty_grade (tuning->after) == dk_difficulty_grade (target))
      break;
  }
  dk_job_report (job, 1);
  return g_steal_pointer (&tuning);
}

DkTuning *
dk_tune (const DkLevel *level, int target, const DkJob *job, GError **error)
{
  return tune (level, target, DK_SOLVE_DEFAULT, job, error);
}

DkTuning *
dk_tune_draft (const DkLevel *level, int target, const DkJob *job, GError **error)
{
  return tune (level, target, DK_SOLVE_QUICK, job, error);
}

void
dk_tuning_free (DkTuning *tuning)
{
  if (tuning == NULL)
    return;
  g_clear_pointer (&tuning->waves, g_array_unref);
  g_free (tuning);
}
