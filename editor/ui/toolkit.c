#include "ui/toolkit.h"

#include <gtk/gtk.h>

#define NO_THEME "Adwaita-empty"

static gboolean theme_is_ours;

void
dk_toolkit_prepare (void)
{
  /* GTK loads the OpenGL driver even for someone who has chosen to draw without it. */
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  /* GTK parses the desktop's theme, which libadwaita then replaces by this one. */
  theme_is_ours = g_getenv ("GTK_THEME") == NULL && g_setenv ("GTK_THEME", NO_THEME, FALSE);
}

void
dk_toolkit_start (void)
{
  /* This starts the thread that lists the fonts. */
  pango_cairo_font_map_get_default ();
  gtk_init ();
  gtk_settings_get_default ();
  /* With it set, libadwaita would leave out its own styles. */
  if (theme_is_ours)
    g_unsetenv ("GTK_THEME");
}

static void
load_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  gtk_icon_theme_has_icon (theme, "image-missing");
}

void
dk_toolkit_load_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons);
}
