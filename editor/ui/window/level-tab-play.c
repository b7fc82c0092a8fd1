/* Running the game from a level's tab, and reporting how it went. */
#include "ui/window/level-tab-private.h"

#include "ui/widgets/toasts.h"

#include "core/playtest.h"
#include "core/preferences.h"

#include <glib/gi18n.h>

void
dk_level_tab_stop_game (DkLevelTab *self)
{
  g_clear_pointer (&self->live, dk_live_free);
  g_cancellable_cancel (self->playtest);
  g_clear_object (&self->playtest);
  dk_document_set_playtesting (self->document, FALSE);
}

static void
report (DkLevelTab *self, const DkStatus *status)
{
  GtkWidget *widget = dk_level_tab_inside (self);

  if (status->outcome == DK_OUTCOME_WON)
    dk_ui_toast (widget, ngettext ("Won with %d star", "Won with %d stars", status->stars),
                 status->stars);
  else if (status->outcome == DK_OUTCOME_LOST)
    dk_ui_toast (widget, _ ("Lost in wave %d"), status->waves_started);
  else if (status->waves_started > 0)
    dk_ui_toast (widget, _ ("Left the game in wave %d"), status->waves_started);
}

/* The tab may be closed, or be running another game. */
static void
on_played (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (DkLevelTab) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DkAnalysis) analysis = NULL;

  dk_playtest_finish (result, &analysis, &error);
  if (self->document != DK_DOCUMENT (document) ||
      (self->playtest != NULL && self->playtest != g_task_get_cancellable (G_TASK (result))))
    return;
  dk_level_tab_stop_game (self);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    dk_level_tab_tell (self, _ ("The Play-Test Failed"), error->message);
  if (analysis != NULL) {
    report (self, &analysis->status);
    if (!self->watching && analysis->status.outcome != DK_OUTCOME_RUNNING)
      dk_document_add_playtest (self->document, &analysis->status);
    dk_document_set_analysis (self->document, g_steal_pointer (&analysis));
  }
}

static void
start (DkLevelTab *self, DkPlaytestOptions options)
{
  dk_level_tab_finish_edits (self);

  int errors = dk_problems_count_errors (dk_document_get_problems (self->document));
  if (errors > 0) {
    dk_workspace_show_problems (self->workspace);
    dk_ui_toast (dk_level_tab_inside (self),
                 ngettext ("Mend %d error before playing", "Mend %d errors before playing", errors),
                 errors);
    return;
  }
  if (self->live != NULL && options.plan == NULL && !options.hosts && !self->watching &&
      (options.command == NULL || *options.command == '\0')) {
    dk_live_restart (self->live, options.wave);
    return;
  }
  dk_level_tab_stop_game (self);
  self->playtest = g_cancellable_new ();
  self->watching = options.plan != NULL;

  g_autofree char *link =
      dk_playtest_run (self->document, options, self->playtest, on_played, g_object_ref (self));
  self->live = link != NULL ? dk_live_new (self->document, link) : NULL;
  dk_document_set_playtesting (self->document, TRUE);
  dk_document_set_analysis (self->document, NULL);
}

void
dk_level_tab_watch_plan (DkLevelTab *self, const DkPlan *plan)
{
  start (self, (DkPlaytestOptions){.plan = plan});
}

void
dk_level_tab_play (DkLevelTab *self)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  start (self, (DkPlaytestOptions){.command = preferences->playtest_command,
                                   .folder = preferences->playtest_folder});
}

/* Always in our game: a classic one cannot start in the middle. */
void
dk_level_tab_play_wave (DkLevelTab *self)
{
  start (self, (DkPlaytestOptions){dk_document_get_selected_wave (self->document)});
}

void
dk_level_tab_host (DkLevelTab *self)
{
  start (self, (DkPlaytestOptions){.hosts = TRUE});
}
