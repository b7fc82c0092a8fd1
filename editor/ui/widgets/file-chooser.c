#include "ui/widgets/file-chooser.h"

#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *widget; /* weak */
  DkFileChosen chosen;
  gpointer user_data;
} Choice;

static void
on_chooser_response (GtkNativeDialog *chooser, int response, gpointer data)
{
  g_autofree Choice *choice = data;
  GtkWidget *widget = choice->widget;
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  g_clear_weak_pointer (&choice->widget);
  g_signal_handlers_disconnect_by_data (chooser, choice);
  if (file != NULL && g_file_peek_path (file) != NULL && widget != NULL &&
      dk_ui_get_window (widget) != NULL)
    choice->chosen (widget, g_file_peek_path (file), choice->user_data);
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, DkFileRequest request)
{
  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (request.suffixes, " ", -1);

  gtk_file_filter_set_name (some, request.filter_name);
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (some, *suffix);
  gtk_file_chooser_add_filter (chooser, some);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

/* Levels are folders that lie side by side, so choosers start among the open level's neighbours. */
static void
start_near_level (GtkFileChooser *chooser, DkShell *shell)
{
  const char *level = shell != NULL ? DK_SHELL_GET_IFACE (shell)->get_level_folder (shell) : NULL;

  if (level != NULL) {
    g_autofree char *path = g_path_get_dirname (level);
    g_autoptr (GFile) folder = g_file_new_for_path (path);

    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
}

void
dk_ui_choose_file (GtkWidget *widget, DkFileRequest request, DkFileChosen chosen,
                   gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request.title, GTK_WINDOW (gtk_widget_get_root (widget)), request.action, NULL, NULL));
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){NULL, chosen, user_data};
  g_set_weak_pointer (&choice->widget, widget);
  if (request.filter_name != NULL)
    add_filters (chooser, request);
  start_near_level (chooser, DK_SHELL (dk_ui_get_window (widget)));
  if (request.name != NULL)
    gtk_file_chooser_set_current_name (chooser, request.name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
