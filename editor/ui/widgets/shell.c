#include "ui/widgets/shell.h"

G_DEFINE_INTERFACE (DkShell, dk_shell, GTK_TYPE_WINDOW)

static void
dk_shell_default_init (DkShellInterface *iface)
{
}

GtkWindow *
dk_ui_get_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;

  while (window != NULL && !DK_IS_SHELL (window))
    window = gtk_window_get_transient_for (window);
  return window;
}

void
dk_ui_open_path (GtkWidget *widget, const char *path)
{
  DkShell *shell = DK_SHELL (dk_ui_get_window (widget));
  /* It may belong to a card on the page that the new tab replaces. */
  g_autofree char *copy = g_strdup (path);

  DK_SHELL_GET_IFACE (shell)->open_path (shell, copy);
}

void
dk_ui_open_draft (GtkWidget *widget, const char *folder)
{
  DkShell *shell = DK_SHELL (dk_ui_get_window (widget));
  g_autofree char *copy = g_strdup (folder);

  DK_SHELL_GET_IFACE (shell)->open_draft (shell, copy);
}

void
dk_ui_watch_plan (GtkWidget *widget, const DkPlan *plan)
{
  DkShell *shell = DK_SHELL (dk_ui_get_window (widget));

  DK_SHELL_GET_IFACE (shell)->watch_plan (shell, plan);
}

void
dk_ui_show_page (GtkWidget *widget, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (dk_ui_get_window (widget)), "win.page", "s", name);
}
