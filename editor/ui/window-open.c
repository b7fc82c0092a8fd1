/* How a window gets from one level to the next: asking, opening, recovering and reloading. */
#include "ui/window-private.h"

#include "base/error.h"
#include "core/preferences.h"
#include "ui/file-picker.h"
#include "ui/launcher/launcher.h"

#include <glib/gi18n.h>

void
dk_destination_clear (DkDestination *destination)
{
  g_free (destination->path);
  g_free (destination->draft);
  g_clear_pointer (&destination->level, dk_level_free);
  *destination = (DkDestination){0};
}

static void
recover (DkWindow *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  DkDraftKeeper *keeper = dk_draft_keeper_recover (folder, &error);

  if (keeper != NULL)
    dk_window_show (self, keeper);
  else
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Recover the Draft"), error);
}

static void
on_recovery_answer (DkWindow *self, const char *id)
{
  if (g_str_equal (id, "recover"))
    dk_window_go (self);
  else if (g_str_equal (id, "discard"))
    dk_draft_discard (self->destination.draft);
}

static void
offer_draft (DkWindow *self, const char *home)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  for (guint i = 0; i < drafts->len; i++) {
    const DkDraft *draft = drafts->pdata[i];

    if (g_strcmp0 (draft->home, home) != 0)
      continue;

    g_autofree char *time = g_date_time_format (draft->time, "%x %X");
    g_autofree char *body =
        g_strdup_printf (_ ("This level has changes from %s that were never saved."), time);
    dk_window_ask (self, _ ("Recover Unsaved Changes?"), body,
                   (const DkAnswer[]){{"later", _ ("_Not Now")},
                                      {"discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                      {"recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED},
                                      {NULL}},
                   on_recovery_answer);

    dk_destination_clear (&self->destination);
    self->destination.draft = g_strdup (draft->folder);
    return;
  }
}

static void
tell_of_import (DkWindow *self, DkLevelStore *origin)
{
  g_autofree char *losses = g_strjoinv ("\n", (char **) dk_level_store_get_losses (origin));

  if (*losses != '\0')
    dk_window_ask (self, _ ("Parts of the Map Were Left Out"), losses,
                   (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}}, NULL);
}

static void
open_files (GtkWindow *window, const char *path, const char *waves, const char *config)
{
  g_autoptr (DkOpening) opening = dk_opening_new (path, waves, config);

  dk_window_open (DK_WINDOW (window), opening);
}

static void
open_level (DkWindow *self, DkOpening *opening)
{
  const char *path = dk_opening_get_path (opening);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkDocument) document = dk_opening_finish (opening, &error);

  if (g_error_matches (error, DK_ERROR, DK_ERROR_AMBIGUOUS) && !dk_opening_is_picked (opening)) {
    dk_file_picker_present (GTK_WINDOW (self), path, open_files);
    return;
  }
  if (document == NULL) {
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Open the Level"), error);
    return;
  }

  DkLevelStore *origin = dk_document_get_origin (document);
  dk_window_show (self, dk_draft_keeper_new (document));
  if (dk_document_get_store (document) != NULL) {
    g_autofree char *absolute = g_canonicalize_filename (path, NULL);
    g_autofree char *map = g_path_get_basename (dk_level_store_get_path (origin, DK_FILE_MAP));
    const char *folder = dk_level_store_get_folder (origin);

    dk_recent_add (g_str_equal (map, dk_level_file_name (DK_FILE_MAP)) ? folder : absolute);
    offer_draft (self, folder);
  } else if (dk_level_store_is_import (origin)) {
    tell_of_import (self, origin);
  } else {
    dk_ui_toast (GTK_WIDGET (self), "%s", _ ("This is your own copy of the level to remix"));
  }
}

void
dk_window_open (DkWindow *self, DkOpening *opening)
{
  if (dk_opening_is_campaign (opening)) {
    dk_window_show_launcher (self);
    dk_launcher_open_campaign (self->launcher, dk_opening_get_path (opening));
  } else {
    open_level (self, opening);
  }
}

static void
show_untitled (DkWindow *self, DkLevel *level)
{
  g_autoptr (DkDocument) document = dk_document_new (level, NULL, FALSE);

  dk_window_show (self, dk_draft_keeper_new (document));
}

void
dk_window_go (DkWindow *self)
{
  DkDestination to = self->destination;

  self->destination = (DkDestination){0};
  if (to.pick_files) {
    dk_file_picker_present (GTK_WINDOW (self), to.path, open_files);
  } else if (to.path != NULL) {
    open_files (GTK_WINDOW (self), to.path, NULL, NULL);
  } else if (to.draft != NULL) {
    recover (self, to.draft);
  } else if (to.level != NULL) {
    show_untitled (self, g_steal_pointer (&to.level));
  } else if (to.close) {
    dk_window_discard (self);
    gtk_window_destroy (GTK_WINDOW (self));
  } else {
    dk_window_show_launcher (self);
  }
  dk_destination_clear (&to);
}

static void
on_leave_answer (DkWindow *self, const char *id)
{
  if (g_str_equal (id, "save"))
    dk_window_save (self, TRUE);
  else if (g_str_equal (id, "discard"))
    dk_window_go (self);
}

void
dk_window_leave (DkWindow *self, DkDestination destination)
{
  dk_destination_clear (&self->destination);
  self->destination = destination;
  dk_window_finish_edits (self);
  if (self->document == NULL || !dk_document_is_modified (self->document)) {
    dk_window_go (self);
    return;
  }

  g_autofree char *title = dk_document_dup_title (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has unsaved changes. Changes that are not saved will be lost."), title);
  dk_window_ask (self, _ ("Save Changes?"), body,
                 (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                    {"discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                    {"save", _ ("_Save"), ADW_RESPONSE_SUGGESTED},
                                    {NULL}},
                 on_leave_answer);
}

static void
on_reload_answer (DkWindow *self, const char *id)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, "reload") && !dk_document_reload (self->document, &error))
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Reload the Level"), error);
}

void
dk_window_on_outside_change (gpointer window)
{
  DkWindow *self = window;
  g_autoptr (GError) error = NULL;

  if (dk_level_store_compare (dk_document_get_store (self->document), NULL) != 0)
    dk_window_finish_edits (self);
  switch (dk_document_follow_disk (self->document, &error)) {
  case DK_OUTSIDE_NOTHING:
    break;
  case DK_OUTSIDE_TAKEN_IN:
    dk_ui_toast (window, "%s", _ ("Reloaded: the level changed on disk"));
    break;
  case DK_OUTSIDE_CONFLICT:
    if (self->question == NULL)
      dk_window_ask (
          self, _ ("Level Changed on Disk"),
          _ ("Another program changed this level’s files. Reloading replaces your unsaved changes; "
             "Undo brings them back."),
          (const DkAnswer[]){{"keep", _ ("_Keep My Changes")}, {"reload", _ ("_Reload")}, {NULL}},
          on_reload_answer);
    break;
  case DK_OUTSIDE_MISSING:
    dk_ui_toast (window, "%s", error->message);
    break;
  case DK_OUTSIDE_BROKEN:
    dk_window_ask (self, _ ("Could Not Reload the Level"), error->message,
                   (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}}, NULL);
  }
}

static void
on_path_chosen (GtkWidget *window, const char *path, gpointer pick_files)
{
  dk_window_leave (DK_WINDOW (window),
                   (DkDestination){g_strdup (path), GPOINTER_TO_INT (pick_files)});
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Open a Level or Campaign"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     NULL, _ ("Levels and Campaigns"), "csv json tmx tmj zip"},
                     on_path_chosen, NULL);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (
      window,
      (DkFileRequest){_ ("Open a Level or Campaign"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
      on_path_chosen, NULL);
}

static void
import_tiled (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Import a Tiled Map"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("Tiled Maps"), "tmx tmj"},
                     on_path_chosen, NULL);
}

static void
import_classic (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Choose the Game’s Map"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     NULL, _ ("Maps"), "csv"},
                     on_path_chosen, GINT_TO_POINTER (TRUE));
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_new_level_dialog_present (window);
}

static void
close_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_window_leave (window, (DkDestination){0});
}

void
dk_window_add_open_actions (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"new", new_level},       {"open", open_file},          {"open-folder", open_folder},
      {"import", import_tiled}, {"close-level", close_level}, {"import-classic", import_classic},
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
