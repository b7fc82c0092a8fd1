#include "model/problem.h"

#include <glib/gi18n.h>

static void
free_problem (gpointer data)
{
  DkProblem *problem = data;

  g_free (problem->key);
  g_free (problem->message);
  g_free (problem);
}

GPtrArray *
dk_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

DkProblem *
dk_problems_add (GPtrArray *problems, DkProblemCode code, DkLevelFile file, const char *format, ...)
{
  DkProblem *problem = g_new (DkProblem, 1);
  va_list args;

  va_start (args, format);
  *problem = (DkProblem){code, file, {-1, -1}, -1, -1, NULL, g_strdup_vprintf (format, args)};
  va_end (args);
  g_ptr_array_add (problems, problem);
  return problem;
}

void
dk_problems_add_copies (GPtrArray *problems, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    DkProblem *copy = g_memdup2 (others->pdata[i], sizeof (DkProblem));

    copy->key = g_strdup (copy->key);
    copy->message = g_strdup (copy->message);
    g_ptr_array_add (problems, copy);
  }
}

int
dk_problems_count_errors (const GPtrArray *problems)
{
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += dk_problem_is_error (problems->pdata[i]);
  return count;
}

const char *
dk_problem_code_name (DkProblemCode code)
{
  static const char *const names[] = {
      "no-home",
      "no-spawn",
      "duplicate-spawn",
      "dead-end",
      "loop",
      "leaves-map",
      "no-waves",
      "unknown-spawn-point",
      "unknown-enemy",
      "endless-rule",
      "dead-reference",
      "classic-way",
      "bad-value",
      "unused-spawn",
      "stray-arrow",
      "empty-wave",
      "ragged-row",
      "unknown-tile",
      "missing-tileset",
      "unknown-key",
      "nowhere-to-build",
      "obstacle",
      "unused-way",
      "walks-through",
      "idle-event",
      "idle-part",
      "several-tilesets",
      "several-homes",
      "not-classic",
  };
  G_STATIC_ASSERT (G_N_ELEMENTS (names) == DK_PROBLEM_NOT_CLASSIC + 1);

  return names[code];
}

char *
dk_problem_place (const DkProblem *problem)
{
  if (problem->cell.x >= 0)
    return g_strdup_printf ("%d,%d", problem->cell.x, problem->cell.y);
  if (problem->spawn >= 0)
    return g_strdup_printf (_ ("wave %d, enemy %d"), problem->wave + 1, problem->spawn + 1);
  if (problem->wave >= 0)
    return g_strdup_printf (_ ("wave %d"), problem->wave + 1);
  return g_strdup (problem->key != NULL ? problem->key : "");
}

char *
dk_problem_to_line (const DkProblem *problem, const char *path)
{
  g_autofree char *place = dk_problem_place (problem);

  return g_strdup_printf ("%s%s%s: %s: %s [%s]", path, *place != '\0' ? ":" : "", place,
                          dk_problem_is_error (problem) ? _ ("error") : _ ("warning"),
                          problem->message, dk_problem_code_name (problem->code));
}

const char *
dk_level_file_name (DkLevelFile file)
{
  static const char *const names[DK_N_FILES] = {"map.csv", "level.json", "config.json"};

  return names[file];
}
