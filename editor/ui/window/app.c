#include "ui/window/app.h"

#include "art/tileset.h"
#include "base/system.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"
#include "ui/window/preferences-window.h"
#include "ui/window/toolkit.h"
#include "ui/window/window.h"

#include <glib/gi18n.h>

#define APP_ID "org.dragonkeep.Editor"
#define DESK_DELAY_MS 700

static guint desk_timer;
static gboolean desk_is_final;

static void
save_desk (gpointer app)
{
  g_autoptr (GArray) desk = dk_desk_new ();

  desk_timer = 0;
  /* The list has the window that was used last first. It is restored last, and so in front. */
  for (GList *link = g_list_last (gtk_application_get_windows (app)); link != NULL;
       link = link->prev)
    if (DK_IS_WINDOW (link->data))
      dk_window_describe (link->data, dk_desk_add_window (desk));
  dk_desk_save (desk);
}

static void
save_desk_soon (GtkApplication *app)
{
  if (desk_timer == 0 && !desk_is_final)
    desk_timer = g_timeout_add_once (DESK_DELAY_MS, save_desk, app);
}

static void
save_final_desk (GtkApplication *app)
{
  g_clear_handle_id (&desk_timer, g_source_remove);
  if (!desk_is_final)
    save_desk (app);
  desk_is_final = TRUE;
}

static void
on_window_added (GtkApplication *app, GtkWindow *window)
{
  if (DK_IS_WINDOW (window))
    g_object_connect (window, "swapped-signal::tabs-changed", save_desk_soon, app,
                      "swapped-signal::last-closing", save_final_desk, app, NULL);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  dk_windows_quit (app);
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  dk_window_present_new (app, NULL, 0);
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
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (app));

  save_final_desk (app);
  for (GList *link = windows; link != NULL; link = link->next)
    if (DK_IS_WINDOW (link->data))
      dk_window_close_now (link->data, FALSE);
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
  dk_toolkit_mend ();
  dk_ui_add_style (DK_RESOURCES "other-themes.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  dk_theme_apply (preferences->theme);
  if (preferences->notice != NULL)
    g_object_set_data_full (G_OBJECT (app), "notice", g_steal_pointer (&preferences->notice),
                            g_free);
}

static void
on_activate (GtkApplication *app)
{
  g_autoptr (GPtrArray) openings = g_object_steal_data (G_OBJECT (app), "openings");
  g_autofree char *notice = g_object_steal_data (G_OBJECT (app), "notice");
  g_autoptr (GArray) desk = openings == NULL ? dk_desk_take () : dk_desk_new ();
  DkWindow *window = NULL;

  g_signal_connect (app, "window-added", G_CALLBACK (on_window_added), NULL);
  g_signal_connect (app, "window-removed", G_CALLBACK (save_desk_soon), NULL);
  for (guint i = 0; i < desk->len; i++)
    window = dk_window_restore (app, &g_array_index (desk, DkDeskWindow, i));
  if (window == NULL)
    window = dk_window_present_new (app, openings != NULL ? (DkOpening **) openings->pdata : NULL,
                                    openings != NULL ? openings->len : 0);
  if (notice != NULL)
    dk_ui_toast (GTK_WIDGET (window), "%s", notice);
  dk_on_session_end (on_terminated, app);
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
  dk_tileset_preload ();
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
      app, _ ("Opens each level, Tiled map or campaign in a tab, or else the tabs of last time."));
  g_application_add_main_option (app, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_add_main_option (app, G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[PATH…]"));
  g_signal_connect (app, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (app, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (app, "activate", G_CALLBACK (on_activate), NULL);
  return GTK_APPLICATION (app);
}
