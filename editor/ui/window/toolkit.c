#include "ui/window/toolkit.h"

#include <adwaita.h>

#define DROP_PATIENCE_MS 500

static GThread *main_thread;
static GAsyncQueue *kept_icons;
static void (*really_dispose_icon) (GObject *icon);

static void
finish_drag (gpointer data)
{
  g_autoptr (GdkDrag) drag = data;

  if (g_object_get_data (data, "over") == NULL)
    g_signal_emit_by_name (drag, "dnd-finished");
}

static void
note_drag_over (GObject *drag)
{
  g_object_set_data (drag, "over", drag);
}

/* GTK 4.8 never finishes a drop on a bare X desktop, which would leave the tab in no window. */
static gboolean
on_any_drop (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GdkDrag *drag = g_value_get_object (values);

  if (gdk_content_formats_contain_gtype (gdk_drag_get_formats (drag), ADW_TYPE_TAB_PAGE)) {
    g_object_connect (drag, "signal::dnd-finished", note_drag_over, NULL, "signal::cancel",
                      note_drag_over, NULL, NULL);
    g_timeout_add_once (DROP_PATIENCE_MS, finish_drag, g_object_ref (drag));
  }
  return TRUE;
}

/* An icon leaves the theme's cache only as it is finalized. When one of GTK's loading threads drops
 * the last reference, the main thread may find the dead icon there and crash. So such an icon is
 * kept for good, which can happen once to each icon of the theme. */
static void
dispose_icon (GObject *icon)
{
  if (g_thread_self () == main_thread)
    really_dispose_icon (icon);
  else
    g_async_queue_push (kept_icons, g_object_ref (icon));
}

void
dk_toolkit_mend (void)
{
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  main_thread = g_thread_self ();
  kept_icons = g_async_queue_new ();
  really_dispose_icon = icon_class->dispose;
  icon_class->dispose = dispose_icon;
  g_signal_add_emission_hook (
      g_signal_lookup ("drop-performed", G_TYPE_FROM_CLASS (g_type_class_ref (GDK_TYPE_DRAG))), 0,
      on_any_drop, NULL, NULL);
}
