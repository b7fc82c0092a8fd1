#include "ui/window/level-tab-private.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DkLevelTab, dk_level_tab, DK_TYPE_TAB)

DkDocument *
dk_level_tab_get_document (DkLevelTab *self)
{
  return self->document;
}

GActionGroup *
dk_level_tab_get_map_actions (DkLevelTab *self)
{
  return self->workspace != NULL ? dk_workspace_get_map_actions (self->workspace) : NULL;
}

void
dk_level_tab_show_page (DkLevelTab *self, const char *name)
{
  if (self->workspace != NULL)
    dk_workspace_show_page (self->workspace, name);
}

void
dk_level_tab_finish_edits (DkLevelTab *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL && gtk_widget_is_ancestor (spin, GTK_WIDGET (self)))
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  if (self->workspace != NULL)
    dk_workspace_finish_gesture (self->workspace);
}

gboolean
dk_level_tab_needs_attention (DkLevelTab *self)
{
  return self->question != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->question));
}

static void
present_question (DkLevelTab *self)
{
  if (dk_level_tab_needs_attention (self) && gtk_widget_get_mapped (GTK_WIDGET (self))) {
    gtk_window_set_transient_for (self->question, dk_ui_get_window (GTK_WIDGET (self)));
    dk_ui_present_dialog (self->question);
  }
  dk_tab_emit_changed (DK_TAB (self));
}

static GtkWindow *
take_question (DkLevelTab *self)
{
  GtkWindow *question = self->question;

  g_clear_weak_pointer (&self->question);
  if (question != NULL)
    g_signal_handlers_disconnect_by_data (question, self);
  return question;
}

static void
drop_question (DkLevelTab *self)
{
  if (self->question != NULL)
    gtk_window_destroy (take_question (self));
}

static void
on_answer (DkLevelTab *self, const char *id)
{
  g_autoptr (DkLevelTab) alive = g_object_ref (self);

  take_question (alive);
  if (self->answered != NULL)
    self->answered (self, id);
}

void
dk_level_tab_ask (DkLevelTab *self, const char *heading, const char *body, const DkAnswer *answers,
                  DkAnswered answered)
{
  drop_question (self);
  g_set_weak_pointer (&self->question, GTK_WINDOW (dk_question_new (heading, body, answers)));
  self->answered = answered;
  g_signal_connect_swapped (self->question, "response", G_CALLBACK (on_answer), self);
  present_question (self);
}

void
dk_level_tab_tell (DkLevelTab *self, const char *heading, const char *body)
{
  dk_level_tab_ask (self, heading, body, (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}}, NULL);
}

static void
on_recovery_answer (DkLevelTab *self, const char *id)
{
  if (g_str_equal (id, "recover"))
    dk_ui_open_draft (GTK_WIDGET (self), self->subject);
  else if (g_str_equal (id, "discard"))
    dk_draft_discard (self->subject);
}

static void
offer_draft (DkLevelTab *self, const char *home)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  for (guint i = 0; i < drafts->len; i++) {
    const DkDraft *draft = drafts->pdata[i];

    if (g_strcmp0 (draft->home, home) != 0)
      continue;

    g_autofree char *time = g_date_time_format (draft->time, "%x %X");
    g_autofree char *body =
        g_strdup_printf (_ ("This level has changes from %s that were never saved."), time);
    self->subject = g_strdup (draft->folder);
    dk_level_tab_ask (self, _ ("Recover Unsaved Changes?"), body,
                      (const DkAnswer[]){{"later", _ ("_Not Now")},
                                         {"discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                         {"recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED},
                                         {NULL}},
                      on_recovery_answer);
    return;
  }
}

void
dk_level_tab_greet (DkLevelTab *self)
{
  DkLevelStore *origin = dk_document_get_origin (self->document);
  g_autofree char *losses = g_strjoinv ("\n", (char **) dk_level_store_get_losses (origin));

  if (dk_document_get_store (self->document) != NULL)
    offer_draft (self, dk_level_store_get_folder (origin));
  else if (!dk_level_store_is_import (origin))
    dk_ui_toast (dk_level_tab_inside (self), "%s",
                 _ ("This is your own copy of the level to remix"));
  else if (*losses != '\0')
    dk_level_tab_tell (self, _ ("Parts of the Map Were Left Out"), losses);
}

static void
reload (DkLevelTab *self)
{
  g_autoptr (GError) error = NULL;

  dk_level_tab_finish_edits (self);
  if (dk_document_reload (self->document, &error))
    dk_ui_toast_undoable (dk_level_tab_inside (self), _ ("Reloaded"));
  else
    dk_level_tab_tell (self, _ ("Could Not Reload the Level"), error->message);
}

static void
on_reload_answer (DkLevelTab *self, const char *id)
{
  if (g_str_equal (id, "reload"))
    reload (self);
}

static void
on_files_touched (gpointer data)
{
  DkLevelTab *self = data;
  g_autoptr (GError) error = NULL;

  if (dk_level_store_compare (dk_document_get_store (self->document), NULL) != 0)
    dk_level_tab_finish_edits (self);

  const DkOutsideChange change = dk_document_follow_disk (self->document, &error);
  /* A question about the files as they were is out of date. */
  if (self->answered == on_reload_answer && change != DK_OUTSIDE_CONFLICT)
    drop_question (self);
  if (change == DK_OUTSIDE_TAKEN_IN)
    dk_ui_toast (dk_level_tab_inside (self), "%s", _ ("Reloaded: the level changed on disk"));
  else if (change == DK_OUTSIDE_MISSING)
    dk_ui_toast (dk_level_tab_inside (self), "%s", error->message);
  else if (change == DK_OUTSIDE_BROKEN && self->question == NULL)
    dk_level_tab_ask (self, _ ("Could Not Reload the Level"), error->message,
                      (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}}, on_reload_answer);
  else if (change == DK_OUTSIDE_CONFLICT && self->question == NULL)
    dk_level_tab_ask (
        self, _ ("Level Changed on Disk"),
        _ ("Another program changed this level’s files. Reloading replaces your "
           "unsaved changes; Undo brings them back."),
        (const DkAnswer[]){{"keep", _ ("_Keep My Changes")}, {"reload", _ ("_Reload")}, {NULL}},
        on_reload_answer);
  dk_tab_emit_changed (DK_TAB (self));
}

static void
on_changed (DkLevelTab *self, DkChange what)
{
  DkLevelStore *home = dk_document_get_store (self->document);

  if (what & DK_CHANGE_LEVEL)
    dk_ui_dismiss_undo_toast (dk_level_tab_inside (self));
  if ((what & DK_CHANGE_STATE) && home != NULL)
    dk_watcher_follow (self->watcher, dk_level_store_list_paths (home));
  if (what & ~(DK_CHANGE_CELLS | DK_CHANGE_ROUTES | DK_CHANGE_FLAGS))
    dk_tab_emit_changed (DK_TAB (self));
}

static void
on_draft_failed (const GError *error, gpointer self)
{
  dk_ui_toast (dk_level_tab_inside (self), _ ("No draft can be kept, so save often: %s"),
               error->message);
}

static void
undo (DkLevelTab *self)
{
  dk_workspace_step (self->workspace, TRUE);
}

static void
redo (DkLevelTab *self)
{
  dk_workspace_step (self->workspace, FALSE);
}

static void
clear_results (DkLevelTab *self)
{
  dk_document_set_analysis (self->document, NULL);
}

static gboolean
has_home (DkDocument *document)
{
  return dk_document_get_store (document) != NULL;
}

static gboolean
has_waves (DkDocument *document)
{
  return dk_document_get_selected_wave (document) >= 0;
}

static gboolean
has_results (DkDocument *document)
{
  return dk_document_get_overlays (document)->analysis != NULL;
}

const DkLevelAction dk_level_actions[] = {
    {"undo", undo, dk_document_can_undo},
    {"redo", redo, dk_document_can_redo},
    {"save", dk_level_tab_save},
    {"save-as", dk_level_tab_save_as},
    {"reload", reload, has_home},
    {"export-tiled", dk_level_tab_export_tiled},
    {"export-classic", dk_level_tab_export_classic},
    {"export-picture", dk_level_tab_export_picture},
    {"export-table", dk_level_tab_export_table},
    {"import-table", dk_level_tab_import_table},
    {"play", dk_level_tab_play},
    {"host", dk_level_tab_host},
    {"play-wave", dk_level_tab_play_wave, has_waves},
    {"stop", dk_level_tab_stop_game, dk_document_is_playtesting},
    {"clear-results", clear_results, has_results},
    {NULL},
};

static char *
dup_title (DkTab *tab)
{
  DkDocument *document = DK_LEVEL_TAB (tab)->document;
  g_autofree char *title = dk_document_dup_title (document);

  return g_strconcat (title, dk_document_is_modified (document) ? " •" : "", NULL);
}

static DkPlace *
dup_place (DkTab *tab)
{
  DkLevelTab *self = DK_LEVEL_TAB (tab);
  DkLevelStore *origin = dk_document_get_origin (self->document);
  DkPlace *place = g_new0 (DkPlace, 1);
  char **const parts[DK_N_FILES] = {&place->path, &place->waves, &place->config};

  place->draft = g_strdup (dk_draft_keeper_get_folder (self->keeper));
  /* A recovered draft with no home has its own folder for an origin. */
  if (origin == NULL || g_str_has_prefix (dk_level_store_get_folder (origin), place->draft))
    return place;
  for (int file = 0; file < (dk_level_store_is_import (origin) ? 1 : DK_N_FILES); file++) {
    const char *path = dk_level_store_get_used_path (origin, file);

    *parts[file] = g_strdup (path != NULL ? path : "");
  }
  return place;
}

static void
on_close_answer (DkLevelTab *self, const char *id)
{
  if (g_str_equal (id, "save"))
    dk_level_tab_save_and_close (self);
  else if (g_str_equal (id, "discard"))
    dk_tab_emit_agreed (DK_TAB (self));
}

static gboolean
try_close (DkTab *tab)
{
  DkLevelTab *self = DK_LEVEL_TAB (tab);

  dk_level_tab_finish_edits (self);
  if (!dk_document_is_modified (self->document))
    return TRUE;

  g_autofree char *title = dk_document_dup_title (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has unsaved changes. Changes that are not saved will be lost."), title);
  dk_level_tab_ask (self, _ ("Save Changes?"), body,
                    (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                       {"discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                       {"save", _ ("_Save"), ADW_RESPONSE_SUGGESTED},
                                       {NULL}},
                    on_close_answer);
  return FALSE;
}

static void
remember_layout (DkLevelTab *self)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  dk_workspace_remember (self->workspace, preferences);
  /* A layout is not worth an error. */
  dk_preferences_save (preferences, NULL);
}

static void
close_tab (DkTab *tab, gboolean discard)
{
  DkLevelTab *self = DK_LEVEL_TAB (tab);

  if (self->document == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->document, self);
  drop_question (self);
  dk_level_tab_stop_game (self);
  if (self->workspace != NULL) {
    g_signal_handlers_disconnect_by_data (self->workspace, self);
    remember_layout (self);
  }
  self->workspace = NULL;
  self->document = NULL;
  dk_tab_set_content (tab, NULL);
  g_clear_pointer (&self->judge, dk_task_free);
  g_clear_pointer (&self->differences, g_free);
  g_clear_pointer (&self->watcher, dk_watcher_free);
  dk_draft_keeper_close (g_steal_pointer (&self->keeper), discard);
}

/* A frame later, since the tab view moves the focus once more after showing a tab. */
static gboolean
focus_page (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  dk_workspace_focus_page (DK_WORKSPACE (widget));
  return G_SOURCE_REMOVE;
}

static void
dk_level_tab_map (GtkWidget *widget)
{
  DkLevelTab *self = DK_LEVEL_TAB (widget);
  const gboolean first = self->document != NULL && self->workspace == NULL;

  if (first) {
    self->workspace = dk_workspace_new (self->document);
    g_signal_connect_swapped (self->workspace, "page-shown", G_CALLBACK (dk_tab_emit_changed),
                              self);
    dk_tab_set_content (DK_TAB (self), GTK_WIDGET (self->workspace));
  }
  GTK_WIDGET_CLASS (dk_level_tab_parent_class)->map (widget);
  if (self->document == NULL)
    return;
  dk_document_set_hidden (self->document, FALSE);
  if (first)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->workspace), focus_page, NULL, NULL);
  present_question (self);
}

static void
dk_level_tab_unmap (GtkWidget *widget)
{
  if (DK_LEVEL_TAB (widget)->document != NULL)
    dk_document_set_hidden (DK_LEVEL_TAB (widget)->document, TRUE);
  GTK_WIDGET_CLASS (dk_level_tab_parent_class)->unmap (widget);
}

static void
dk_level_tab_dispose (GObject *object)
{
  close_tab (DK_TAB (object), FALSE);
  g_clear_pointer (&DK_LEVEL_TAB (object)->subject, g_free);
  G_OBJECT_CLASS (dk_level_tab_parent_class)->dispose (object);
}

static void
dk_level_tab_class_init (DkLevelTabClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dk_level_tab_dispose;
  GTK_WIDGET_CLASS (klass)->map = dk_level_tab_map;
  GTK_WIDGET_CLASS (klass)->unmap = dk_level_tab_unmap;
  DK_TAB_CLASS (klass)->dup_title = dup_title;
  DK_TAB_CLASS (klass)->dup_place = dup_place;
  DK_TAB_CLASS (klass)->try_close = try_close;
  DK_TAB_CLASS (klass)->close = close_tab;
}

static void
dk_level_tab_init (DkLevelTab *self)
{
}

DkTab *
dk_level_tab_new (DkDraftKeeper *keeper)
{
  DkLevelTab *self = g_object_new (DK_TYPE_LEVEL_TAB, NULL);

  self->keeper = keeper;
  self->document = dk_draft_keeper_get_document (keeper);
  self->watcher = dk_watcher_new (on_files_touched, self);
  dk_document_set_hidden (self->document, TRUE);
  dk_draft_keeper_on_failure (keeper, on_draft_failed, self);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_changed), self);
  on_changed (self, DK_CHANGE_STATE);
  return DK_TAB (self);
}
