#include "ui/app.h"

#include "ui/services.h"
#include "ui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define APP_ID "org.dragonkeep.Editor"

void
dk_app_set_theme (DkTheme theme)
{
  static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                           ADW_COLOR_SCHEME_FORCE_DARK};

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), schemes[theme]);
}

static void
for_each_window (GtkApplication *app, void (*visit) (GtkWindow *window))
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (app));

  for (GList *link = windows; link != NULL; link = link->next)
    visit (link->data);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  for_each_window (app, gtk_window_close);
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  dk_window_present_new (app, NULL);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  adw_show_about_window (gtk_application_get_active_window (app), "application-name",
                         g_get_application_name (), "application-icon", APP_ID, "version",
                         DK_VERSION, "comments", _ ("Make, balance and play tower-defence levels"),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

/* At the end of a session nobody is there to answer, so unsaved work stays as drafts. */
static gboolean
on_terminated (gpointer app)
{
  for_each_window (app, gtk_window_destroy);
  return G_SOURCE_CONTINUE;
}

static void
on_startup (GApplication *app)
{
  static const GActionEntry actions[] = {
      {"about", about}, {"new-window", new_window}, {"quit", quit}};
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  g_action_map_add_action_entries (G_ACTION_MAP (app), actions, G_N_ELEMENTS (actions), app);
  gtk_window_set_default_icon_name (APP_ID);
  dk_ui_add_style (DK_RESOURCES "other-themes.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  dk_app_set_theme (preferences->theme);
  if (preferences->notice != NULL)
    g_object_set_data_full (G_OBJECT (app), "notice", g_steal_pointer (&preferences->notice),
                            g_free);
}

static void
present (GApplication *app, DkOpening *opening)
{
  GtkWidget *window = dk_window_present_new (GTK_APPLICATION (app), opening);
  g_autofree char *notice = g_object_steal_data (G_OBJECT (app), "notice");

  if (notice != NULL)
    dk_ui_toast (window, "%s", notice);
  g_unix_signal_add (SIGTERM, on_terminated, app);
  g_unix_signal_add (SIGINT, on_terminated, app);
}

static void
on_activate (GApplication *app)
{
  g_autoptr (GPtrArray) openings = g_object_steal_data (G_OBJECT (app), "openings");

  if (openings == NULL)
    present (app, NULL);
  for (guint i = 0; openings != NULL && i < openings->len; i++)
    present (app, openings->pdata[i]);
}

/* The levels are read while the application starts and the window is made. */
static void
start_opening (GApplication *app, const char *const *arguments)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_opening_free);

  for (; *arguments != NULL; arguments++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (*arguments);
    const char *path = g_file_is_native (file) ? g_file_peek_path (file) : *arguments;

    g_ptr_array_add (openings, dk_opening_new (path, NULL, NULL));
  }
  g_object_set_data_full (G_OBJECT (app), "openings", openings, (GDestroyNotify) g_ptr_array_unref);
}

static int
on_options (GApplication *app, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("dragonkeep-editor %s\n", DK_VERSION);
    return 0;
  }
  /* Before any thread of ours, since it sets the locale and changes the environment. */
  gtk_init ();
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    start_opening (app, arguments);
  return -1;
}

GtkApplication *
dk_app_new (void)
{
  GApplication *app = G_APPLICATION (adw_application_new (APP_ID, G_APPLICATION_NON_UNIQUE));

  g_set_application_name (_ ("Dragonkeep Editor"));
  g_application_set_option_context_summary (
      app, _ ("Opens the level, Tiled map or campaign at PATH, or else the start page."));
  g_application_add_main_option (app, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_add_main_option (app, G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[PATH]"));
  g_signal_connect (app, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (app, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (app, "activate", G_CALLBACK (on_activate), NULL);
  return GTK_APPLICATION (app);
}
