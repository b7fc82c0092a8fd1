/* Exporting a tab's level for a classic game, and saying how it plays there. */
#include "ui/window/level-tab-private.h"

#include "format/classic/classic.h"
#include "play/solver/solver.h"
#include "ui/balance/tune-dialog.h"

#include <glib/gi18n.h>

static void
on_answer (DkLevelTab *self, const char *id)
{
  if (!g_str_equal (id, "retune"))
    return;

  g_autoptr (DkLevel) level = dk_level_copy (dk_document_get_level (self->document));
  dk_level_make_classic (level);
  dk_document_begin (self->document);
  dk_document_set_config (self->document, dk_config_copy (level->config));
  dk_document_set_waves (self->document, dk_waves_copy (level->waves));
  dk_document_end (self->document);
  dk_tune_dialog_show (dk_level_tab_inside (self), self->document, 0);
}

static gpointer
judge (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  return dk_solve_as_classic (level, job, error);
}

static void
on_judged (gpointer owner, gpointer result, const GError *error)
{
  DkLevelTab *self = owner;
  g_autoptr (DkSolution) solution = result;
  g_autofree char *verdict = solution != NULL ? dk_solution_describe (solution) : NULL;
  g_autoptr (GString) body = g_string_new (solution == NULL ? error->message : NULL);

  if (solution != NULL)
    g_string_printf (body,
                     _ ("%s, difficulty %d. In a classic game kills pay nothing, gaps take twice "
                        "as long and shots can miss. Retuning switches the level to those rules; "
                        "export it again afterwards."),
                     verdict, solution->difficulty);
  dk_level_tab_ask (
      self, _ ("Exported, With Differences"), g_string_append (body, self->differences)->str,
      (const DkAnswer[]){
          {"close", _ ("_Close")}, {solution != NULL ? "retune" : NULL, _ ("_Retune…")}, {NULL}},
      on_answer);
}

gboolean
dk_level_tab_write_classic (DkLevelTab *self, const char *folder, DkSaveFlags flags, GError **error)
{
  static const DkTaskType type = {judge, 0, (GDestroyNotify) dk_solution_free, on_judged};
  const DkLevel *level = dk_document_get_level (self->document);
  g_autoptr (GPtrArray) problems = dk_problems_new ();

  if (!dk_classic_export (level, dk_document_get_origin (self->document), folder, flags, problems,
                          error))
    return FALSE;

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < problems->len; i++) {
    const char *message = ((DkProblem *) problems->pdata[i])->message;

    if (strstr (text->str, message) == NULL)
      g_string_append_printf (text, "\n\n%s", message);
  }
  g_free (self->differences);
  self->differences = g_string_free (text, FALSE);
  dk_level_tab_tell_of_export (self, folder);
  if (!dk_rules_are_classic (level->rules)) {
    if (self->judge == NULL)
      self->judge = dk_task_new (&type, self->document, self);
    dk_task_start (self->judge, NULL, 0, 0);
  } else if (problems->len > 0) {
    dk_level_tab_tell (self, _ ("Exported, With Differences"), g_strchug (self->differences));
  }
  return TRUE;
}
