#include "ui/window/tab.h"

G_DEFINE_ABSTRACT_TYPE (DkTab, dk_tab, ADW_TYPE_BIN)

static guint changed_signal, agreed_signal;

AdwToastOverlay *
dk_tab_get_toasts (DkTab *self)
{
  return ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self)));
}

void
dk_tab_set_content (DkTab *self, GtkWidget *content)
{
  adw_toast_overlay_set_child (dk_tab_get_toasts (self), content);
}

GtkWidget *
dk_tab_get_content (DkTab *self)
{
  return adw_toast_overlay_get_child (dk_tab_get_toasts (self));
}

void
dk_tab_show_window_buttons (DkTab *self, gboolean show)
{
  GtkWidget *bar = dk_tab_get_content (self);

  while (bar != NULL && !ADW_IS_HEADER_BAR (bar))
    bar = gtk_widget_get_first_child (bar);
  if (bar != NULL)
    g_object_set (bar, "show-start-title-buttons", show, "show-end-title-buttons", show, NULL);
}

void
dk_tab_emit_changed (DkTab *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
dk_tab_emit_agreed (DkTab *self)
{
  g_signal_emit (self, agreed_signal, 0);
}

static void
dk_tab_class_init (DkTabClass *klass)
{
  changed_signal =
      g_signal_new ("changed", DK_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  agreed_signal =
      g_signal_new ("agreed", DK_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dk_tab_init (DkTab *self)
{
  adw_bin_set_child (ADW_BIN (self), adw_toast_overlay_new ());
}
