#include "ui/window/preferences-window.h"

#include "base/system.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

void
dk_theme_apply (DkTheme theme)
{
  static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                           ADW_COLOR_SCHEME_FORCE_DARK};

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), schemes[theme]);
}

static void
on_theme (AdwComboRow *row)
{
  dk_theme_apply (adw_combo_row_get_selected (row));
}

static void
on_command (GtkEditable *row)
{
  const char *text = gtk_editable_get_text (row);
  g_auto (GStrv) words = dk_command_split (text, NULL);

  if (*text == '\0' || words != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (row), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (row), "error");
}

static gboolean
on_close (GtkWidget *window)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  g_autoptr (GError) error = NULL;
  GtkEditable *command = g_object_get_data (G_OBJECT (window), "command");

  preferences->theme = adw_combo_row_get_selected (g_object_get_data (G_OBJECT (window), "theme"));
  g_free (preferences->playtest_command);
  preferences->playtest_command = g_strstrip (g_strdup (gtk_editable_get_text (command)));
  g_free (preferences->playtest_folder);
  preferences->playtest_folder = g_strstrip (
      g_strdup (gtk_editable_get_text (g_object_get_data (G_OBJECT (window), "folder"))));
  if (!dk_preferences_save (preferences, &error))
    dk_ui_show_error (window, _ ("Could Not Save the Preferences"), error);
  return FALSE;
}

void
dk_preferences_window_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "window/preferences.ui");
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  GObject *window = gtk_builder_get_object (builder, "window");
  GObject *theme = gtk_builder_get_object (builder, "theme");
  GObject *command = gtk_builder_get_object (builder, "command");
  GObject *folder = gtk_builder_get_object (builder, "folder");

  adw_combo_row_set_selected (ADW_COMBO_ROW (theme), preferences->theme);
  gtk_editable_set_text (GTK_EDITABLE (command), preferences->playtest_command);
  gtk_editable_set_text (GTK_EDITABLE (folder), preferences->playtest_folder);
  g_object_set_data (window, "folder", folder);
  g_object_set_data (window, "theme", theme);
  g_object_set_data (window, "command", command);
  g_signal_connect (theme, "notify::selected", G_CALLBACK (on_theme), NULL);
  g_signal_connect (command, "changed", G_CALLBACK (on_command), NULL);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close), NULL);
  gtk_window_set_transient_for (GTK_WINDOW (window), parent);
  dk_ui_present_dialog (GTK_WINDOW (window));
}
