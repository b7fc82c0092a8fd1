/* Closing tabs and windows, and opening closed tabs again.
 * Closing several tabs asks about one after another. None is closed until all are agreed to, so
 * cancelling the last question also keeps the work that the user gave up at the first. */
#include "ui/window/window-private.h"

#include "core/preferences.h"
#include "ui/window/launcher-tab.h"

#define MAX_CLOSED_TABS 32

typedef enum {
  SCOPE_TAB,
  SCOPE_WINDOW,
  SCOPE_ALL,
} Scope;

/* One for the application. */
typedef struct {
  Scope scope;        /* of what the user last asked to close */
  GHashTable *agreed; /* the tabs that they have let go since; never dereferenced */
  GPtrArray *closed;  /* of DkPlace, the latest last */
} Closing;

static void
closing_free (gpointer data)
{
  g_hash_table_unref (((Closing *) data)->agreed);
  g_ptr_array_unref (((Closing *) data)->closed);
  g_free (data);
}

static GtkApplication *
app_of (DkWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self));
}

static Closing *
get_closing (GtkApplication *app)
{
  Closing *closing = g_object_get_data (G_OBJECT (app), "closing");

  if (closing == NULL) {
    closing = g_new0 (Closing, 1);
    closing->agreed = g_hash_table_new (NULL, NULL);
    closing->closed = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_place_free);
    g_object_set_data_full (G_OBJECT (app), "closing", closing, closing_free);
  }
  return closing;
}

static void
begin_closing (GtkApplication *app, Scope scope)
{
  get_closing (app)->scope = scope;
  g_hash_table_remove_all (get_closing (app)->agreed);
}

static GList *
list_windows (GtkApplication *app)
{
  GList *windows = NULL;

  for (GList *link = gtk_application_get_windows (app); link != NULL; link = link->next)
    if (DK_IS_WINDOW (link->data))
      windows = g_list_append (windows, link->data);
  return windows;
}

gboolean
dk_window_has_closed_tabs (DkWindow *self)
{
  return app_of (self) != NULL && get_closing (app_of (self))->closed->len > 0;
}

static void
note_closed (DkWindow *self, DkTab *tab)
{
  GPtrArray *closed = get_closing (app_of (self))->closed;
  g_autoptr (DkPlace) place = DK_TAB_GET_CLASS (tab)->dup_place (tab);
  g_autoptr (GList) windows = list_windows (app_of (self));

  if (place->path != NULL)
    g_ptr_array_add (closed, g_steal_pointer (&place));
  if (closed->len > MAX_CLOSED_TABS)
    g_ptr_array_remove_index (closed, 0);
  for (GList *link = windows; link != NULL; link = link->next)
    if (!DK_WINDOW (link->data)->closed)
      dk_window_update_actions (link->data);
}

static void
end_tab (DkTab *tab, gboolean discard)
{
  if (DK_TAB_GET_CLASS (tab)->close != NULL)
    DK_TAB_GET_CLASS (tab)->close (tab, discard);
}

void
dk_window_remove_tab (DkWindow *self, DkTab *tab)
{
  g_autoptr (DkTab) leaving = g_object_ref (tab);

  g_object_set_data (G_OBJECT (tab), "leaving", tab);
  adw_tab_view_close_page (self->view, adw_tab_view_get_page (self->view, GTK_WIDGET (tab)));
  end_tab (leaving, TRUE);
}

/* A window is never left empty: its last tab makes way for the start page. */
static void
close_tab_now (DkWindow *self, DkTab *tab)
{
  note_closed (self, tab);
  if (dk_window_count_tabs (self) == 1)
    dk_window_open_start_page (self);
  dk_window_remove_tab (self, tab);
}

static gboolean
may_close (DkTab *tab)
{
  if (DK_TAB_GET_CLASS (tab)->try_close (tab))
    return TRUE;
  dk_tab_present (tab);
  return FALSE;
}

static void
close_tab (DkWindow *self, DkTab *tab)
{
  begin_closing (app_of (self), SCOPE_TAB);
  if (may_close (tab))
    close_tab_now (self, tab);
}

gboolean
dk_window_on_close_page (DkWindow *self, AdwTabPage *page)
{
  DkTab *tab = DK_TAB (adw_tab_page_get_child (page));
  const gboolean leaving = g_object_get_data (G_OBJECT (tab), "leaving") != NULL;

  adw_tab_view_close_page_finish (self->view, page, leaving);
  if (!leaving)
    close_tab (self, tab);
  return GDK_EVENT_STOP;
}

static void
remember_size (DkWindow *self)
{
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  gtk_window_get_default_size (GTK_WINDOW (self), &preferences->width, &preferences->height);
  preferences->maximized = gtk_window_is_maximized (GTK_WINDOW (self));
  /* A size is not worth an error while closing. */
  dk_preferences_save (preferences, NULL);
}

void
dk_window_close_now (DkWindow *self, gboolean discard)
{
  DkTab *selected = dk_window_get_selected (self);

  if (self->closed)
    return;
  self->closed = TRUE;
  remember_size (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "map", NULL);
  for (int i = 0; i < dk_window_count_tabs (self); i++) {
    DkTab *tab = dk_window_get_tab (self, i);

    g_signal_handlers_disconnect_by_data (tab, self);
    note_closed (self, tab);
    if (tab != selected)
      end_tab (tab, discard);
  }
  /* Last, so that its layout is the one that is remembered. */
  if (selected != NULL)
    end_tab (selected, discard);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Asks the next question, or closes the windows once there is none left. */
static void
go_on_closing (GtkApplication *app, DkWindow *window)
{
  const Closing *closing = get_closing (app);
  g_autoptr (GList) all = list_windows (app);
  g_autoptr (GList) windows =
      closing->scope == SCOPE_ALL ? g_list_copy (all) : g_list_append (NULL, window);

  for (GList *link = windows; link != NULL; link = link->next)
    for (int i = 0; i < dk_window_count_tabs (link->data); i++) {
      DkTab *tab = dk_window_get_tab (link->data, i);

      if (!g_hash_table_contains (closing->agreed, tab) && !may_close (tab))
        return;
    }
  if (windows != NULL && g_list_length (windows) == g_list_length (all))
    g_signal_emit_by_name (windows->data, "last-closing");
  for (GList *link = windows; link != NULL; link = link->next)
    dk_window_close_now (link->data, TRUE);
}

void
dk_window_on_tab_agreed (DkWindow *self, DkTab *tab)
{
  Closing *closing = get_closing (app_of (self));

  g_hash_table_add (closing->agreed, tab);
  if (closing->scope == SCOPE_TAB)
    close_tab_now (self, tab);
  else
    go_on_closing (app_of (self), self);
}

gboolean
dk_window_on_close_request (GtkWindow *window)
{
  begin_closing (app_of (DK_WINDOW (window)), SCOPE_WINDOW);
  go_on_closing (app_of (DK_WINDOW (window)), DK_WINDOW (window));
  return GDK_EVENT_STOP;
}

void
dk_windows_quit (GtkApplication *app)
{
  begin_closing (app, SCOPE_ALL);
  go_on_closing (app, NULL);
}

static void
close_selected (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  close_tab (window, dk_window_get_selected (window));
}

static void
reopen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GPtrArray *closed = get_closing (app_of (window))->closed;
  g_autoptr (DkPlace) place =
      closed->len > 0 ? g_ptr_array_steal_index (closed, closed->len - 1) : NULL;

  if (place != NULL)
    dk_window_open_place (window, place);
  dk_window_update_actions (window);
}

void
dk_window_add_close_actions (DkWindow *self)
{
  static const GActionEntry actions[] = {{"close-tab", close_selected}, {"reopen-tab", reopen}};

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
