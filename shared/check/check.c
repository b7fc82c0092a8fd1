#include "check/checker.h"

#include "base/error.h"

#include <glib/gi18n.h>

gboolean
dk_checker_admit (DkChecker *checker, DkProblemCode code)
{
  return checker->counts[code]++ < DK_MAX_LISTED;
}

DkProblem *
dk_check_range (DkChecker *checker, DkLevelFile file, const char *name, double value, double min,
                double max)
{
  if ((value >= min && value <= max) || !dk_checker_admit (checker, DK_PROBLEM_BAD_VALUE))
    return NULL;
  return dk_problems_add (checker->problems, DK_PROBLEM_BAD_VALUE, file,
                          _ ("“%s” is %.10g. Set it to a value from %.10g to %.10g."), name, value,
                          min, max);
}

static void
mention_unlisted (DkChecker *checker)
{
  for (guint i = checker->problems->len; i-- > 0;) {
    DkProblem *problem = checker->problems->pdata[i];
    int more = checker->counts[problem->code] - DK_MAX_LISTED;

    if (more > 0) {
      g_autofree char *message = problem->message;

      problem->message = g_strdup_printf (
          ngettext ("%s There is %d more like this.", "%s There are %d more like this.", more),
          message, more);
      checker->counts[problem->code] = 0;
    }
  }
}

static int
errors_first (gconstpointer a, gconstpointer b)
{
  return dk_problem_is_error (*(DkProblem *const *) b) -
         dk_problem_is_error (*(DkProblem *const *) a);
}

GPtrArray *
dk_check_level_again (const DkLevel *level, const DkRoutes *routes, DkCheckMemo *memo)
{
  DkChecker checker = {level, routes, dk_problems_new ()};

  dk_check_routes (&checker);
  dk_check_cells (&checker, memo);
  dk_check_waves (&checker);
  dk_check_rules (&checker);
  dk_check_kinds (&checker);
  dk_check_events (&checker);
  mention_unlisted (&checker);
  dk_problems_add_copies (checker.problems, level->notes);
  g_ptr_array_sort (checker.problems, errors_first);
  return checker.problems;
}

GPtrArray *
dk_check_level (const DkLevel *level, const DkRoutes *routes)
{
  g_autofree DkCheckMemo *memo = dk_check_memo_new (level->map);

  return dk_check_level_again (level, routes, memo);
}

gboolean
dk_check_playable (const DkLevel *level, const DkRoutes *routes, GError **error)
{
  g_autoptr (GPtrArray) problems = dk_check_level (level, routes);
  int errors = dk_problems_count_errors (problems);

  if (errors == 0)
    return TRUE;

  g_autoptr (GString) message = g_string_new (_ ("The level cannot be played:"));
  for (int i = 0; i < errors; i++) {
    const DkProblem *problem = problems->pdata[i];
    g_autofree char *line = dk_problem_to_line (problem, dk_level_file_name (problem->file));

    g_string_append_printf (message, "\n%s", line);
  }
  g_set_error_literal (error, DK_ERROR, DK_ERROR_UNPLAYABLE, message->str);
  return FALSE;
}

gboolean
dk_check_kinds_are_sound (const DkLevel *level)
{
  g_autoptr (GPtrArray) problems = dk_problems_new ();
  DkChecker checker = {level, NULL, problems};

  dk_check_rules (&checker);
  dk_check_kinds (&checker);
  return dk_problems_count_errors (problems) == 0;
}
