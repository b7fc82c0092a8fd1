/* Running the game from a window, and reporting how it went. */
#include "ui/window-private.h"

#include "base/paths.h"
#include "core/playtest.h"
#include "core/preferences.h"

#include <glib/gi18n.h>

void
dk_window_stop_game (DkWindow *self)
{
  g_cancellable_cancel (self->playtest);
  g_clear_object (&self->playtest);
  dk_document_set_playtesting (self->document, FALSE);
}

static void
report (DkWindow *self, const DkStatus *status)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (status->outcome == DK_OUTCOME_WON)
    dk_ui_toast (widget, ngettext ("Won with %d star", "Won with %d stars", status->stars),
                 status->stars);
  else if (status->outcome == DK_OUTCOME_LOST)
    dk_ui_toast (widget, _ ("Lost in wave %d"), status->waves_started);
  else if (status->waves_started > 0)
    dk_ui_toast (widget, _ ("Left the game in wave %d"), status->waves_started);
}

/* The window may be gone, or be showing another level or running another game. */
static void
on_played (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (DkWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DkAnalysis) analysis = NULL;

  dk_playtest_finish (result, &analysis, &error);
  if (self->document != DK_DOCUMENT (document) ||
      (self->playtest != NULL && self->playtest != g_task_get_cancellable (G_TASK (result))))
    return;
  dk_window_stop_game (self);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    dk_ui_show_error (GTK_WIDGET (self), _ ("The Play-Test Failed"), error);
  if (analysis != NULL) {
    report (self, &analysis->status);
    dk_document_set_analysis (self->document, g_steal_pointer (&analysis));
  }
}

static void
start (DkWindow *self, DkPlaytestOptions options)
{
  dk_window_finish_edits (self);

  int errors = dk_problems_count_errors (dk_document_get_problems (self->document));
  if (errors > 0) {
    dk_workspace_show_problems (self->workspace);
    dk_ui_toast (GTK_WIDGET (self),
                 ngettext ("Mend %d error before playing", "Mend %d errors before playing", errors),
                 errors);
    return;
  }
  dk_window_stop_game (self);
  self->playtest = g_cancellable_new ();
  dk_playtest_run (self->document, options, self->playtest, on_played, g_object_ref (self));
  dk_document_set_playtesting (self->document, TRUE);
  dk_document_set_analysis (self->document, NULL);
}

void
dk_ui_watch_plan (GtkWidget *widget, const DkPlan *plan)
{
  start (DK_WINDOW (dk_ui_get_window (widget)), (DkPlaytestOptions){.plan = plan});
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  start (window, (DkPlaytestOptions){.command = preferences->playtest_command});
}

/* Always in our game: a classic one cannot start in the middle. */
static void
play_wave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start (window, (DkPlaytestOptions){dk_document_get_selected_wave (DK_WINDOW (window)->document)});
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_window_stop_game (window);
}

static void
clear_results (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_document_set_analysis (DK_WINDOW (window)->document, NULL);
}

static void
on_game_ended (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (reference);
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  if (!g_subprocess_wait_check_finish (G_SUBPROCESS (game), result, &error) && window != NULL &&
      gtk_widget_get_realized (window))
    dk_ui_show_error (window, _ ("The Game Stopped Unexpectedly"), error);
}

/* Unlike a play-test, this game is the player's own, and outlives the window. */
void
dk_ui_launch_game (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *program = dk_program_path ("dragonkeep");
  g_autoptr (GSubprocess) game =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, program, path, NULL);

  if (game == NULL) {
    dk_ui_show_error (widget, _ ("Could Not Start the Game"), error);
    return;
  }

  GWeakRef *window = g_new (GWeakRef, 1);
  g_weak_ref_init (window, dk_ui_get_window (widget));
  g_subprocess_wait_check_async (game, NULL, on_game_ended, window);
}

void
dk_window_add_play_actions (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"play", play}, {"play-wave", play_wave}, {"stop", stop}, {"clear-results", clear_results}};

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
