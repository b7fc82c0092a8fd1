#include "ui/widgets/toasts.h"

#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 4

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWidget *around = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  DkShell *shell = DK_SHELL (dk_ui_get_window (widget));

  if (around != NULL || shell == NULL)
    return ADW_TOAST_OVERLAY (around);
  return DK_SHELL_GET_IFACE (shell)->get_toasts (shell);
}

void
dk_ui_add_toast (GtkWidget *widget, AdwToast *toast)
{
  if (find_overlay (widget) != NULL)
    adw_toast_overlay_add_toast (find_overlay (widget), toast);
  else
    g_object_unref (toast);
}

AdwToast *
dk_ui_undo_toast_new (const char *title, GCallback undo, gpointer object)
{
  AdwToast *toast = adw_toast_new (title);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect_object (toast, "button-clicked", undo, object, G_CONNECT_SWAPPED);
  return toast;
}

static void
forget_latest (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, "latest") == toast)
    g_object_set_data (overlay, "latest", NULL);
}

static void
show (GtkWidget *widget, const char *text, gboolean undoable)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  if (overlay == NULL)
    return;

  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup),
           *latest = g_object_get_data (G_OBJECT (overlay), "latest");
  if (latest != NULL)
    adw_toast_dismiss (latest);
  if (undoable)
    g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "win.undo", NULL);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  g_object_set_data (G_OBJECT (overlay), "latest", toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_latest), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
dk_ui_toast (GtkWidget *widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  show (widget, text, FALSE);
}

void
dk_ui_toast_undoable (GtkWidget *widget, const char *text)
{
  show (widget, text, TRUE);
}

void
dk_ui_dismiss_undo_toast (GtkWidget *widget)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  AdwToast *latest = overlay != NULL ? g_object_get_data (G_OBJECT (overlay), "latest") : NULL;

  if (latest != NULL && adw_toast_get_action_name (latest) != NULL)
    adw_toast_dismiss (latest);
}
