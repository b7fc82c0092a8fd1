#include "ui/launcher/page.h"

#include "ui/widgets/shell.h"

static void
on_active_changed (GtkWindow *window, GParamSpec *pspec, GtkWidget *page)
{
  const DkPageRefresh *refresh = g_object_get_data (G_OBJECT (page), "refresh");

  if (gtk_window_is_active (window) && gtk_widget_get_mapped (page))
    (*refresh) (page);
}

static void
on_realize (GtkWidget *page)
{
  g_signal_connect_object (gtk_widget_get_root (page), "notify::is-active",
                           G_CALLBACK (on_active_changed), page, G_CONNECT_DEFAULT);
}

void
dk_page_keep_fresh (GtkWidget *page, DkPageRefresh refresh)
{
  g_object_set_data_full (G_OBJECT (page), "refresh", g_memdup2 (&refresh, sizeof refresh), g_free);
  g_signal_connect (page, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (page, "map", G_CALLBACK (refresh), NULL);
}

void
dk_page_present_dialog (GtkWidget *widget, GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, dk_ui_get_window (widget));
  gtk_window_set_modal (dialog, TRUE);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}
