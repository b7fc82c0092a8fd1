#include "ui/window-private.h"

#include "core/preferences.h"
#include "ui/command-palette.h"
#include "ui/commands.h"
#include "ui/launcher/launcher.h"
#include "ui/preferences-window.h"
#include "ui/shortcuts.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DkWindow, dk_window, ADW_TYPE_APPLICATION_WINDOW)

DkDocument *
dk_window_get_document (DkWindow *self)
{
  return self->document;
}

gboolean
dk_window_can (DkWindow *self, const char *name)
{
  GActionGroup *group = G_ACTION_GROUP (self);

  if (g_str_has_prefix (name, "app."))
    return TRUE;
  if (g_str_has_prefix (name, "map."))
    group = self->workspace != NULL ? dk_workspace_get_map_actions (self->workspace) : NULL;
  return group != NULL && g_action_group_get_action_enabled (group, strchr (name, '.') + 1);
}

static void
enable (DkWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_actions (DkWindow *self)
{
  static const char *const need_document[] = {
      "save",           "save-as", "export-tiled", "export-classic",
      "export-picture", "play",    "close-level",  "page",
  };
  DkDocument *document = self->document;
  gboolean open = document != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (need_document); i++)
    enable (self, need_document[i], open);
  enable (self, "undo", open && dk_document_can_undo (document));
  enable (self, "redo", open && dk_document_can_redo (document));
  enable (self, "play-wave", open && dk_document_get_selected_wave (document) >= 0);
  enable (self, "stop", open && dk_document_is_playtesting (document));
  enable (self, "clear-results", open && dk_document_get_overlays (document)->analysis != NULL);
}

static void
update_title (DkWindow *self)
{
  g_autofree char *level = self->document != NULL ? dk_document_dup_title (self->document) : NULL;
  g_autofree char *title =
      level == NULL ? g_strdup (g_get_application_name ())
                    : g_strdup_printf ("%s%s – %s", level,
                                       dk_document_is_modified (self->document) ? " •" : "",
                                       g_get_application_name ());

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
on_painted (DkWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, self);
  update_title (self);
}

/* The title names the level once its map is on screen. */
static gboolean
await_paint (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_painted), window,
                           G_CONNECT_SWAPPED);
  return G_SOURCE_REMOVE;
}

/* After another edit, its button would undo the wrong thing. */
static void
dismiss_undo_toast (DkWindow *self)
{
  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL) {
    adw_toast_dismiss (self->toast);
    g_clear_weak_pointer (&self->toast);
  }
}

static void
on_changed (DkWindow *self, DkChange what)
{
  if (what & DK_CHANGE_LEVEL)
    dismiss_undo_toast (self);
  if (what & (DK_CHANGE_STATE | DK_CHANGE_RULES))
    update_title (self);
  if ((what & DK_CHANGE_STATE) && dk_document_get_store (self->document) != NULL)
    dk_watcher_follow (self->watcher,
                       dk_level_store_list_paths (dk_document_get_store (self->document)));
  update_actions (self);
}

static void
on_draft_failed (const GError *error, gpointer window)
{
  dk_ui_toast (window, _ ("No draft can be kept, so save often: %s"), error->message);
}

static void
remember_layout (DkWindow *self)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  gtk_window_get_default_size (GTK_WINDOW (self), &preferences->width, &preferences->height);
  preferences->maximized = gtk_window_is_maximized (GTK_WINDOW (self));
  if (self->workspace != NULL)
    dk_workspace_remember (self->workspace, preferences);
  /* A layout is not worth an error while closing. */
  dk_preferences_save (preferences, NULL);
}

static void
drop_question (DkWindow *self)
{
  GtkWidget *question = self->question;

  g_clear_weak_pointer (&self->question);
  if (question != NULL) {
    g_signal_handlers_disconnect_by_data (question, self);
    gtk_window_destroy (GTK_WINDOW (question));
  }
}

static void
close_document (DkWindow *self, gboolean discard)
{
  if (self->document == NULL)
    return;
  remember_layout (self);
  drop_question (self);
  dismiss_undo_toast (self);
  dk_window_stop_game (self);
  g_signal_handlers_disconnect_by_data (self->document, self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->workspace)));
  g_clear_pointer (&self->watcher, dk_watcher_free);
  self->document = NULL;
  dk_draft_keeper_close (g_steal_pointer (&self->keeper), discard);
  update_actions (self);
}

void
dk_window_discard (DkWindow *self)
{
  close_document (self, TRUE);
}

void
dk_window_show (DkWindow *self, DkDraftKeeper *keeper)
{
  /* Hidden, the launcher is not mapped for the moment between two documents. */
  if (self->launcher != NULL)
    gtk_widget_hide (self->launcher);
  dk_window_discard (self);
  self->keeper = keeper;
  self->document = dk_draft_keeper_get_document (keeper);
  self->watcher = dk_watcher_new (dk_window_on_outside_change, self);
  self->workspace = dk_workspace_new (self->document);
  dk_draft_keeper_on_failure (keeper, on_draft_failed, self);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_changed), self);
  if (dk_document_get_store (self->document) != NULL)
    dk_watcher_follow (self->watcher,
                       dk_level_store_list_paths (dk_document_get_store (self->document)));
  update_actions (self);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->workspace));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->workspace));
  dk_workspace_show_page (self->workspace, "map");
  gtk_widget_add_tick_callback (GTK_WIDGET (self), await_paint, NULL, NULL);
}

void
dk_window_show_launcher (DkWindow *self)
{
  dk_window_discard (self);
  if (self->launcher == NULL) {
    self->launcher = dk_launcher_new ();
    gtk_stack_add_child (self->stack, self->launcher);
  }
  gtk_widget_show (self->launcher);
  gtk_stack_set_visible_child (self->stack, self->launcher);
  update_title (self);
}

void
dk_window_finish_edits (DkWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  if (self->workspace != NULL)
    dk_workspace_finish_gesture (self->workspace);
}

static void
on_answer (AdwMessageDialog *dialog, const char *id, DkWindow *self)
{
  void (*answered) (DkWindow * self, const char *id) =
      g_object_get_data (G_OBJECT (dialog), "answered");

  g_clear_weak_pointer (&self->question);
  g_signal_handlers_disconnect_by_data (dialog, self);
  if (answered != NULL)
    answered (self, id);
}

void
dk_window_ask (DkWindow *self, const char *heading, const char *body, const DkAnswer *answers,
               void (*answered) (DkWindow *self, const char *id))
{
  drop_question (self);
  g_set_weak_pointer (&self->question,
                      GTK_WIDGET (dk_ui_ask (GTK_WIDGET (self), heading, body, answers)));
  g_object_set_data (G_OBJECT (self->question), "answered", answered);
  g_signal_connect (self->question, "response", G_CALLBACK (on_answer), self);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_document_undo (DK_WINDOW (window)->document);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_document_redo (DK_WINDOW (window)->document);
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  dk_ui_show_page (window, g_variant_get_string (name, NULL));
}

static void
show_commands (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_command_palette_present (window);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_preferences_window_present (window);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_shortcuts_present (window);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *window)
{
  const GSList *files = g_value_get_boxed (value);
  const char *path = files != NULL ? g_file_peek_path (files->data) : NULL;

  if (path != NULL)
    dk_ui_open_path (window, path);
  return path != NULL;
}

static gboolean
dk_window_close_request (GtkWindow *window)
{
  DkWindow *self = DK_WINDOW (window);

  if (self->document != NULL) {
    dk_window_leave (self, (DkDestination){.close = TRUE});
    return TRUE;
  }
  remember_layout (self);
  return GTK_WINDOW_CLASS (dk_window_parent_class)->close_request (window);
}

/* Not in dispose (): whatever still holds a reference would keep the draft locked. */
static void
dk_window_unrealize (GtkWidget *widget)
{
  close_document (DK_WINDOW (widget), FALSE);
  drop_question (DK_WINDOW (widget));
  g_clear_weak_pointer (&DK_WINDOW (widget)->toast);
  dk_destination_clear (&DK_WINDOW (widget)->destination);
  GTK_WIDGET_CLASS (dk_window_parent_class)->unrealize (widget);
}

static void
dk_window_class_init (DkWindowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unrealize = dk_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = dk_window_close_request;
}

static void
dk_window_init (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"undo", undo},
      {"redo", redo},
      {"page", show_page, "s"},
      {"commands", show_commands},
      {"preferences", show_preferences},
      {"show-help-overlay", show_shortcuts},
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->stack));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  dk_window_add_open_actions (self);
  dk_window_add_save_actions (self);
  dk_window_add_play_actions (self);
  update_actions (self);
  update_title (self);
  dk_ui_commands_bind (GTK_WIDGET (self));
  g_signal_connect (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

GtkWidget *
dk_window_present_new (GtkApplication *app, DkOpening *opening)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  DkWindow *self = g_object_new (DK_TYPE_WINDOW, "application", app, "default-width",
                                 preferences->width, "default-height", preferences->height,
                                 "maximized", preferences->maximized, NULL);

  /* First, so that the window manager does its part while the window is filled. */
  gtk_window_present (GTK_WINDOW (self));
  if (opening != NULL)
    dk_window_open (self, opening);
  if (self->document == NULL)
    dk_window_show_launcher (self);
  return GTK_WIDGET (self);
}
