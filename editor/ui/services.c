#include "ui/window-private.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 4

GtkWindow *
dk_ui_get_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;

  while (window != NULL && !DK_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return window;
}

static DkWindow *
window_of (GtkWidget *widget)
{
  return DK_WINDOW (dk_ui_get_window (widget));
}

void
dk_ui_add_toast (GtkWidget *widget, AdwToast *toast)
{
  if (window_of (widget) != NULL)
    adw_toast_overlay_add_toast (window_of (widget)->toasts, toast);
  else
    g_object_unref (toast);
}

/* News replaces older news, rather than wait behind it. */
static AdwToast *
replace_toast (DkWindow *window, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  if (window->toast != NULL)
    adw_toast_dismiss (window->toast);
  g_set_weak_pointer (&window->toast, toast);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (window->toasts, toast);
  return toast;
}

void
dk_ui_toast (GtkWidget *widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  if (window_of (widget) != NULL)
    replace_toast (window_of (widget), text);
}

void
dk_ui_toast_undoable (GtkWidget *widget, const char *text)
{
  if (window_of (widget) != NULL)
    g_object_set (replace_toast (window_of (widget), text), "button-label", _ ("_Undo"),
                  "action-name", "win.undo", NULL);
}

/* GTK would leave a dialog that outlives its parent, even for a moment, pointing at freed memory.
 */
static void
orphan (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}

void
dk_ui_present_dialog (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  if (parent != NULL)
    g_signal_connect_object (parent, "destroy", G_CALLBACK (orphan), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

AdwMessageDialog *
dk_ui_ask (GtkWidget *widget, const char *heading, const char *body, const DkAnswer *answers)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (dk_ui_get_window (widget), heading, valid));

  for (const DkAnswer *answer = answers; answer->id != NULL; answer++) {
    adw_message_dialog_add_response (dialog, answer->id, answer->label);
    adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
    /* Before it is shown, which is when the default button gets the focus. */
    if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, answer->id);
  }
  adw_message_dialog_set_close_response (dialog, answers->id);
  dk_ui_present_dialog (GTK_WINDOW (dialog));
  return dialog;
}

void
dk_ui_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  dk_ui_ask (widget, heading, error->message, (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}});
}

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
      window_of (widget) != NULL)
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
start_near_level (GtkFileChooser *chooser, DkWindow *window)
{
  DkLevelStore *store =
      window != NULL && window->document != NULL ? dk_document_get_store (window->document) : NULL;

  if (store != NULL) {
    g_autofree char *path = g_path_get_dirname (dk_level_store_get_folder (store));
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
  start_near_level (chooser, window_of (widget));
  if (request.name != NULL)
    gtk_file_chooser_set_current_name (chooser, request.name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
dk_ui_open_path (GtkWidget *widget, const char *path)
{
  dk_window_leave (window_of (widget), (DkDestination){.path = g_strdup (path)});
}

void
dk_ui_open_level (GtkWidget *widget, DkLevel *level)
{
  dk_window_leave (window_of (widget), (DkDestination){.level = level});
}

void
dk_ui_open_draft (GtkWidget *widget, const char *folder)
{
  dk_window_leave (window_of (widget), (DkDestination){.draft = g_strdup (folder)});
}

void
dk_ui_show_page (GtkWidget *widget, const char *name)
{
  dk_workspace_show_page (window_of (widget)->workspace, name);
}

void
dk_ui_add_style (const char *resource_path, guint priority)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), priority);
}
