#include "play/solver/solver.h"

#include "play/solver/search.h"

#include <glib/gi18n.h>

DkSolution *
dk_solve (const DkBoard *board, DkSolveOptions options, const DkJob *job, GError **error)
{
  g_auto (DkArena) arena = dk_arena_make (board, options.dragon);
  arena.harder = options.harder;

  g_auto (DkFindings) findings = dk_search (&arena, options, FALSE, job);

  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;
  return dk_findings_to_solution (&findings, &arena);
}

DkSolution *
dk_solve_as_classic (const DkLevel *level, const DkJob *job, GError **error)
{
  g_autoptr (DkLevel) classic = dk_level_copy (level);

  dk_level_set_engine (classic, DK_ENGINE_CLASSIC);

  g_autoptr (DkBoard) board = dk_board_new (classic, error);
  return board != NULL ? dk_solve (board, DK_SOLVE_OPTIONS_DEFAULT, job, error) : NULL;
}

void
dk_solution_free (DkSolution *solution)
{
  if (solution == NULL)
    return;
  dk_plan_free (solution->plan);
  dk_lessons_unref (solution->lessons);
  g_free (solution);
}

DkDifficulty
dk_difficulty_grade (int difficulty)
{
  return difficulty < 55   ? DK_DIFFICULTY_EASY
         : difficulty < 80 ? DK_DIFFICULTY_NORMAL
                           : DK_DIFFICULTY_HARD;
}

gboolean
dk_solution_has_grade (const DkSolution *solution)
{
  return !solution->cut_short || dk_difficulty_grade (solution->difficulty) == DK_DIFFICULTY_EASY;
}

static char *
describe_outcome (const DkSolution *solution)
{
  static const char *const grades[] = {NC_ ("verdict", "easy"), NC_ ("verdict", "normal"),
                                       NC_ ("verdict", "hard")};
  const char *grade =
      dk_solution_has_grade (solution)
          ? g_dpgettext2 (NULL, "verdict", grades[dk_difficulty_grade (solution->difficulty)])
          : C_ ("verdict", "not graded");

  if (!solution->won)
    return g_strdup_printf (_ ("No win found: stopped by wave %d"), solution->stopped_by + 1);
  if (solution->stars == 0)
    /* Translators: %s is easy, normal or hard. */
    return g_strdup_printf (ngettext ("Holds for %d endless wave, %s",
                                      "Holds for %d endless waves, %s", DK_ENDLESS_WAVES),
                            DK_ENDLESS_WAVES, grade);
  /* Translators: %s is easy, normal or hard. */
  return g_strdup_printf (
      ngettext ("Winnable, %d star, %s", "Winnable, %d stars, %s", solution->stars),
      solution->stars, grade);
}

char *
dk_solution_describe (const DkSolution *solution)
{
  g_autofree char *outcome = describe_outcome (solution);

  /* Translators: %s is a verdict, such as "Winnable, 3 stars, easy". */
  return solution->engine == DK_ENGINE_CLASSIC ? g_strdup_printf (_ ("%s (classic rules)"), outcome)
                                               : g_steal_pointer (&outcome);
}
