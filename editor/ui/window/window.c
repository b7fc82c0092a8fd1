#include "ui/window/window-private.h"

#include "core/preferences.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/window/command-palette.h"
#include "ui/window/launcher-tab.h"
#include "ui/window/preferences-window.h"
#include "ui/window/shortcuts.h"

#include <glib/gi18n.h>

static void shell_init (DkShellInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (DkWindow, dk_window, ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (DK_TYPE_SHELL, shell_init))

static guint tabs_changed_signal;

int
dk_window_count_tabs (DkWindow *self)
{
  return adw_tab_view_get_n_pages (self->view);
}

DkTab *
dk_window_get_tab (DkWindow *self, int index)
{
  return DK_TAB (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->view, index)));
}

DkTab *
dk_window_get_selected (DkWindow *self)
{
  AdwTabPage *page = !self->closed ? adw_tab_view_get_selected_page (self->view) : NULL;

  return page != NULL ? DK_TAB (adw_tab_page_get_child (page)) : NULL;
}

static DkLevelTab *
get_level_tab (DkWindow *self)
{
  DkTab *tab = dk_window_get_selected (self);

  return DK_IS_LEVEL_TAB (tab) ? DK_LEVEL_TAB (tab) : NULL;
}

DkDocument *
dk_window_get_document (DkWindow *self)
{
  return get_level_tab (self) != NULL ? dk_level_tab_get_document (get_level_tab (self)) : NULL;
}

void
dk_tab_present (DkTab *tab)
{
  DkWindow *self = DK_WINDOW (gtk_widget_get_root (GTK_WIDGET (tab)));

  adw_tab_view_set_selected_page (self->view, adw_tab_view_get_page (self->view, GTK_WIDGET (tab)));
  if (!gtk_window_is_active (GTK_WINDOW (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static void
enable (DkWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
dk_window_update_actions (DkWindow *self)
{
  DkDocument *document = dk_window_get_document (self);
  GActionGroup *map_actions =
      document != NULL ? dk_level_tab_get_map_actions (get_level_tab (self)) : NULL;
  const gboolean several = dk_window_count_tabs (self) > 1;

  for (const DkLevelAction *action = dk_level_actions; action->name != NULL; action++)
    enable (self, action->name,
            document != NULL && (action->can == NULL || action->can (document)));
  enable (self, "page", document != NULL);
  enable (self, "step-tab", several);
  enable (self, "move-tab", several);
  enable (self, "detach-tab", several);
  enable (self, "close-tab", several || !dk_tab_is_start_page (dk_window_get_selected (self)));
  enable (self, "reopen-tab", dk_window_has_closed_tabs (self));
  if (map_actions != self->map_actions)
    gtk_widget_insert_action_group (GTK_WIDGET (self), "map", self->map_actions = map_actions);
}

gboolean
dk_window_can (GtkWindow *window, const char *name)
{
  GActionGroup *group =
      g_str_has_prefix (name, "map.") ? DK_WINDOW (window)->map_actions : G_ACTION_GROUP (window);

  return g_str_has_prefix (name, "app.") ||
         (group != NULL && g_action_group_get_action_enabled (group, strchr (name, '.') + 1));
}

static void
update_title (DkWindow *self)
{
  DkTab *tab = self->painted ? dk_window_get_selected (self) : NULL;
  g_autofree char *name = tab != NULL ? DK_TAB_GET_CLASS (tab)->dup_title (tab) : NULL;
  g_autofree char *title = name != NULL
                               ? g_strdup_printf ("%s – %s", name, g_get_application_name ())
                               : g_strdup (g_get_application_name ());

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
on_painted (DkWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, self);
  self->painted = TRUE;
  update_title (self);
}

/* The title names the first tab once that is on screen, and ready for input. */
static gboolean
await_paint (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_painted), window,
                           G_CONNECT_SWAPPED);
  return G_SOURCE_REMOVE;
}

static void
on_tabs_changed (DkWindow *self)
{
  if (self->closed)
    return;
  dk_window_update_actions (self);
  update_title (self);
  g_signal_emit (self, tabs_changed_signal, 0);
}

static void
on_tab_changed (DkWindow *self, DkTab *tab)
{
  AdwTabPage *page = adw_tab_view_get_page (self->view, GTK_WIDGET (tab));
  g_autofree char *title = DK_TAB_GET_CLASS (tab)->dup_title (tab);
  g_autoptr (DkPlace) place = DK_TAB_GET_CLASS (tab)->dup_place (tab);
  g_autofree char *path = place->path != NULL ? g_filename_display_name (place->path) : NULL;
  g_autofree char *tooltip = g_markup_escape_text (path != NULL ? path : "", -1);

  if (g_strcmp0 (title, adw_tab_page_get_title (page)) != 0)
    adw_tab_page_set_title (page, title != NULL ? title : _ ("Start Page"));
  adw_tab_page_set_tooltip (page, tooltip);
  adw_tab_page_set_needs_attention (page, DK_IS_LEVEL_TAB (tab) &&
                                              dk_level_tab_needs_attention (DK_LEVEL_TAB (tab)));
  dk_tab_show_window_buttons (tab, !adw_tab_bar_get_tabs_revealed (self->bar));
  on_tabs_changed (self);
}

static void
on_tabs_revealed (DkWindow *self)
{
  for (int i = 0; !self->closed && i < dk_window_count_tabs (self); i++)
    dk_tab_show_window_buttons (dk_window_get_tab (self, i),
                                !adw_tab_bar_get_tabs_revealed (self->bar));
}

static void
on_page_attached (DkWindow *self, AdwTabPage *page)
{
  DkTab *tab = DK_TAB (adw_tab_page_get_child (page));

  g_signal_connect_swapped (tab, "changed", G_CALLBACK (on_tab_changed), self);
  g_signal_connect_swapped (tab, "agreed", G_CALLBACK (dk_window_on_tab_agreed), self);
  on_tab_changed (self, tab);
}

/* Its last tab has been dragged to another window. */
static void
close_if_empty (DkWindow *self)
{
  if (!self->closed && self->painted && dk_window_count_tabs (self) == 0 &&
      !adw_tab_view_get_is_transferring_page (self->view))
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_page_detached (DkWindow *self, AdwTabPage *page)
{
  g_signal_handlers_disconnect_by_data (adw_tab_page_get_child (page), self);
  on_tabs_changed (self);
}

static AdwTabView *
on_create_window (DkWindow *self)
{
  return dk_window_new (gtk_window_get_application (GTK_WINDOW (self)))->view;
}

/* The menu's commands work on the tab that is showing. */
static void
on_setup_menu (DkWindow *self, AdwTabPage *page)
{
  if (page != NULL)
    adw_tab_view_set_selected_page (self->view, page);
}

static gboolean
on_drop (DkWindow *self, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    if (g_file_peek_path (file->data) != NULL)
      dk_window_open_path (self, g_file_peek_path (file->data));
  return TRUE;
}

static void
run_level_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (const DkLevelAction *known = dk_level_actions; known->name != NULL; known++)
    if (g_str_equal (known->name, g_action_get_name (G_ACTION (action))))
      known->run (get_level_tab (window));
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  dk_level_tab_show_page (get_level_tab (window), g_variant_get_string (name, NULL));
}

static int
find_position (DkWindow *self, GVariant *steps)
{
  return adw_tab_view_get_page_position (self->view, adw_tab_view_get_selected_page (self->view)) +
         g_variant_get_int32 (steps);
}

static void
step_tab (GSimpleAction *action, GVariant *steps, gpointer window)
{
  const int count = dk_window_count_tabs (window);

  dk_tab_present (
      dk_window_get_tab (window, (find_position (window, steps) % count + count) % count));
}

static void
move_tab (GSimpleAction *action, GVariant *steps, gpointer window)
{
  AdwTabView *view = DK_WINDOW (window)->view;
  const int position = find_position (window, steps);

  adw_tab_view_reorder_page (view, adw_tab_view_get_selected_page (view),
                             CLAMP (position, 0, dk_window_count_tabs (window) - 1));
}

static void
detach_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwTabView *view = DK_WINDOW (window)->view;

  adw_tab_view_transfer_page (view, adw_tab_view_get_selected_page (view),
                              on_create_window (window), 0);
}

static void
show_commands (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_command_palette_present (window, dk_window_can);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_preferences_window_present (window);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_shortcuts_present (window);
}

static void
shell_open_path (DkShell *shell, const char *path)
{
  dk_window_open_path (DK_WINDOW (shell), path);
}

static void
shell_open_draft (DkShell *shell, const char *folder)
{
  dk_window_open_draft (DK_WINDOW (shell), folder);
}

static void
shell_watch_plan (DkShell *shell, const DkPlan *plan)
{
  dk_level_tab_watch_plan (get_level_tab (DK_WINDOW (shell)), plan);
}

static AdwToastOverlay *
shell_get_toasts (DkShell *shell)
{
  DkTab *tab = dk_window_get_selected (DK_WINDOW (shell));

  return tab != NULL ? dk_tab_get_toasts (tab) : NULL;
}

static const char *
shell_get_level_folder (DkShell *shell)
{
  DkDocument *document = dk_window_get_document (DK_WINDOW (shell));
  DkLevelStore *store = document != NULL ? dk_document_get_store (document) : NULL;

  return store != NULL ? dk_level_store_get_folder (store) : NULL;
}

static void
shell_init (DkShellInterface *iface)
{
  iface->open_path = shell_open_path;
  iface->open_draft = shell_open_draft;
  iface->watch_plan = shell_watch_plan;
  iface->get_toasts = shell_get_toasts;
  iface->get_level_folder = shell_get_level_folder;
}

static void
dk_window_class_init (DkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = dk_window_on_close_request;
  tabs_changed_signal = g_signal_new ("tabs-changed", DK_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("last-closing", DK_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_type_ensure (GDK_TYPE_FILE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, DkWindow, view);
  gtk_widget_class_bind_template_child (widget_class, DkWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, DkWindow, tab_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_tabs_revealed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_attached);
  gtk_widget_class_bind_template_callback (widget_class, on_page_detached);
  gtk_widget_class_bind_template_callback (widget_class, on_tabs_changed);
  gtk_widget_class_bind_template_callback (widget_class, close_if_empty);
  gtk_widget_class_bind_template_callback (widget_class, dk_window_on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_create_window);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
}

static void
dk_window_init (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"page", show_page, "s"},
      {"step-tab", step_tab, "i"},
      {"move-tab", move_tab, "i"},
      {"detach-tab", detach_tab},
      {"commands", show_commands},
      {"preferences", show_preferences},
      {"show-help-overlay", show_shortcuts},
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (const DkLevelAction *action = dk_level_actions; action->name != NULL; action++)
    g_action_map_add_action_entries (G_ACTION_MAP (self),
                                     &(GActionEntry){action->name, run_level_action}, 1, self);
  dk_window_add_open_actions (self);
  dk_window_add_close_actions (self);
  dk_ui_commands_bind (GTK_WIDGET (self));

  g_autoptr (GMenuModel) tab_menu = dk_ui_commands_label_menu (self->tab_menu);
  adw_tab_view_set_menu_model (self->view, tab_menu);
  update_title (self);
}

DkWindow *
dk_window_new (GtkApplication *app)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  DkWindow *self = g_object_new (DK_TYPE_WINDOW, "application", app, "default-width",
                                 preferences->width, "default-height", preferences->height,
                                 "maximized", preferences->maximized, NULL);

  /* First, so that the window manager does its part while the window is filled. */
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), await_paint, NULL, NULL);
  return self;
}

void
dk_window_describe (DkWindow *self, DkDeskWindow *stored)
{
  for (int i = 0; i < dk_window_count_tabs (self); i++) {
    DkTab *tab = dk_window_get_tab (self, i);

    g_ptr_array_add (stored->places, DK_TAB_GET_CLASS (tab)->dup_place (tab));
    if (tab == dk_window_get_selected (self))
      stored->selected = i;
  }
}
