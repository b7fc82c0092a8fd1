#include "ui/launcher/export-game.h"

#include "format/campaign/campaign-export.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

enum {
  FOLDER,
  TITLE,
  PARENT
};

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  char **order = data;
  GError *error = NULL;
  char *game = dk_campaign_export (order[FOLDER], order[TITLE], order[PARENT], &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkWidget *window = GTK_WIDGET (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *game = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *name = game != NULL ? g_filename_display_basename (game) : NULL;

  if (!gtk_widget_get_visible (window))
    return;
  if (game != NULL)
    dk_ui_toast (window, _ ("The game is in the folder “%s”"), name);
  else
    dk_ui_show_error (window, _ ("Could Not Export the Game"), error);
}

static void
on_parent_chosen (GtkWidget *widget, const char *parent, gpointer document)
{
  const char *folder = dk_campaign_document_get_folder (document);
  g_autofree char *title =
      dk_campaign_dup_title (dk_campaign_document_get_campaign (document), folder);
  const char *order[] = {[FOLDER] = folder, [TITLE] = title, [PARENT] = parent, NULL};
  g_autoptr (GTask) task = g_task_new (dk_ui_get_window (widget), NULL, on_exported, NULL);

  g_task_set_task_data (task, g_strdupv ((char **) order), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, export_in_thread);
}

void
dk_ui_export_game (GtkWidget *widget, DkCampaignDocument *document)
{
  dk_ui_choose_file (widget,
                     (DkFileRequest){_ ("Choose Where the Game’s Folder Goes"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     on_parent_chosen, document);
}
