/* Opening levels, drafts and campaigns in a window's tabs. */
#include "ui/window/window-private.h"

#include "base/error.h"
#include "base/system.h"
#include "core/preferences.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/level/game-folder.h"
#include "ui/launcher/new-level.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/toasts.h"
#include "ui/window/file-picker.h"
#include "ui/window/install.h"
#include "ui/window/launcher-tab.h"

#include <glib/gi18n.h>

/* The tab, in any window, that has what the new @tab shows. Untitled copies are each their own. */
static DkTab *
find_twin (DkWindow *self, DkTab *tab)
{
  g_autoptr (DkPlace) place = DK_TAB_GET_CLASS (tab)->dup_place (tab);

  if (DK_IS_LEVEL_TAB (tab) &&
      dk_document_get_store (dk_level_tab_get_document (DK_LEVEL_TAB (tab))) == NULL)
    return NULL;
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL && place->path != NULL; link = link->next)
    for (int i = 0; DK_IS_WINDOW (link->data) && i < dk_window_count_tabs (link->data); i++) {
      DkTab *other = dk_window_get_tab (link->data, i);
      g_autoptr (DkPlace) its = DK_TAB_GET_CLASS (other)->dup_place (other);

      if (g_strcmp0 (its->path, place->path) == 0 && g_strcmp0 (its->waves, place->waves) == 0 &&
          g_strcmp0 (its->config, place->config) == 0)
        return other;
    }
  return NULL;
}

/* Puts @tab after @opener, if that is given, to which closing it then returns. A start page has
 * done its job once something is opened from it. */
static void
insert (DkWindow *self, DkTab *tab, DkTab *opener, gboolean replace)
{
  AdwTabPage *page =
      opener != NULL ? adw_tab_view_get_page (self->view, GTK_WIDGET (opener)) : NULL;

  if (opener != NULL &&
      (replace || (dk_tab_is_start_page (opener) && !dk_tab_is_start_page (tab)))) {
    adw_tab_view_insert (self->view, GTK_WIDGET (tab),
                         adw_tab_view_get_page_position (self->view, page) + 1);
    dk_tab_present (tab);
    dk_window_remove_tab (self, opener);
  } else {
    adw_tab_view_add_page (self->view, GTK_WIDGET (tab), DK_IS_LAUNCHER_TAB (opener) ? page : NULL);
  }
}

typedef enum {
  OPEN_IN_FRONT, /* as the user asks: in place of a start page, and selected */
  OPEN_BEHIND,   /* at the end */
} Manner;

/* Takes the new @tab. Returns it, or the one that already shows the same. */
static DkTab *
add_tab (DkWindow *self, DkTab *tab, Manner manner)
{
  g_autoptr (DkTab) owned = g_object_ref_sink (tab);
  DkTab *twin = find_twin (self, owned);

  if (twin == NULL)
    insert (self, tab, manner == OPEN_IN_FRONT ? dk_window_get_selected (self) : NULL, FALSE);
  if (manner == OPEN_IN_FRONT)
    dk_tab_present (twin != NULL ? twin : tab);
  return twin != NULL ? twin : tab;
}

void
dk_window_open_start_page (DkWindow *self)
{
  dk_tab_present (add_tab (self, dk_launcher_tab_new (NULL), OPEN_BEHIND));
}

void
dk_window_open_level (DkWindow *self, DkLevel *level)
{
  g_autoptr (DkDocument) document = dk_document_new (level, NULL, FALSE);

  add_tab (self, dk_level_tab_new (dk_draft_keeper_new (document)), OPEN_IN_FRONT);
}

void
dk_window_open_draft (DkWindow *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  DkDraftKeeper *keeper = dk_draft_keeper_recover (folder, &error);

  if (keeper == NULL) {
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Recover the Draft"), error);
    return;
  }

  DkTab *tab = dk_level_tab_new (keeper), *twin = find_twin (self, tab);
  if (twin != NULL && !dk_document_is_modified (dk_level_tab_get_document (DK_LEVEL_TAB (twin))))
    insert (DK_WINDOW (gtk_widget_get_root (GTK_WIDGET (twin))), tab, twin, TRUE);
  else
    insert (self, tab, dk_window_get_selected (self), FALSE);
  dk_tab_present (tab);
}

static void
open_campaign (DkWindow *self, const char *path, Manner manner)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkCampaignDocument) campaign = dk_campaign_document_open (path, &error);
  g_auto (GStrv) known = dk_campaigns_list ();

  if (campaign == NULL) {
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Open the Campaign"), error);
    return;
  }
  /* Only one that lies outside the usual folders has to be remembered to be found again. */
  if (!g_strv_contains ((const char *const *) known, dk_campaign_document_get_folder (campaign)))
    dk_recent_add (dk_campaign_document_get_folder (campaign));
  add_tab (self, dk_launcher_tab_new (campaign), manner);
}

static void open_files (GtkWindow *window, const char *path, const char *waves, const char *config);

static void
remember_level (DkLevelStore *store, const char *path)
{
  g_autofree char *absolute = dk_path_absolute (path, NULL);
  g_autofree char *map = g_path_get_basename (dk_level_store_get_path (store, DK_FILE_MAP));

  dk_recent_add (g_str_equal (map, dk_level_file_name (DK_FILE_MAP))
                     ? dk_level_store_get_folder (store)
                     : absolute);
}

static void
on_level_chosen (GObject *dialog, const char *id, DkWindow *self)
{
  const GPtrArray *levels = g_object_get_data (dialog, "levels");
  GtkDropDown *menu =
      GTK_DROP_DOWN (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (dialog)));

  if (g_str_equal (id, "open"))
    dk_window_open_path (self, levels->pdata[gtk_drop_down_get_selected (menu)]);
}

static void
ask_which_level (DkWindow *self, const char *path)
{
  g_autofree char *game = dk_path_resolve (path);
  GPtrArray *levels = dk_game_list_levels (game);
  GtkStringList *names = gtk_string_list_new (NULL);
  AdwMessageDialog *dialog = dk_ui_ask (
      GTK_WIDGET (self), _ ("Open Which Level?"), _ ("This folder holds several."),
      (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                         {levels->len > 0 ? "open" : NULL, _ ("_Open"), ADW_RESPONSE_SUGGESTED},
                         {NULL}});

  for (guint i = 0; i < levels->len; i++)
    gtk_string_list_take (names, g_filename_display_name (dk_path_below (game, levels->pdata[i])));
  adw_message_dialog_set_extra_child (dialog, gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  g_object_set_data_full (G_OBJECT (dialog), "levels", levels, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_level_chosen), self,
                           G_CONNECT_DEFAULT);
}

static void
open_level (DkWindow *self, DkOpening *opening, Manner manner)
{
  const char *path = dk_opening_get_path (opening);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkDocument) document = dk_opening_finish (opening, &error);

  if (g_error_matches (error, DK_ERROR, DK_ERROR_AMBIGUOUS) && !dk_opening_is_picked (opening)) {
    dk_file_picker_present (GTK_WINDOW (self), path, open_files);
    return;
  }
  if (g_error_matches (error, DK_ERROR, DK_ERROR_SEVERAL_LEVELS)) {
    ask_which_level (self, path);
    return;
  }
  if (document == NULL) {
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Open the Level"), error);
    return;
  }

  DkLevelTab *tab =
      DK_LEVEL_TAB (add_tab (self, dk_level_tab_new (dk_draft_keeper_new (document)), manner));
  if (dk_document_get_store (document) != NULL)
    remember_level (dk_document_get_store (document), path);
  if (dk_level_tab_get_document (tab) == document)
    dk_level_tab_greet (tab);
}

static void
open (DkWindow *self, DkOpening *opening, Manner manner)
{
  const char *path = dk_opening_get_path (opening);

  if (!dk_opening_is_campaign (opening)) {
    open_level (self, opening, manner);
  } else if (dk_campaign_is_at (path)) {
    open_campaign (self, path, manner);
  } else {
    dk_ui_install_pack (GTK_WINDOW (self), path);
  }
}

static void
open_files (GtkWindow *window, const char *path, const char *waves, const char *config)
{
  g_autoptr (DkOpening) opening = dk_opening_new (path, waves, config);

  open (DK_WINDOW (window), opening, OPEN_IN_FRONT);
}

void
dk_window_open_path (DkWindow *self, const char *path)
{
  open_files (GTK_WINDOW (self), path, NULL, NULL);
}

/* With its unsaved work, if it left any. A level that has gone is passed over without a word. */
static void
open_place (DkWindow *self, const DkPlace *place, Manner manner)
{
  DkDraftKeeper *keeper =
      place->draft != NULL ? dk_draft_keeper_recover (place->draft, NULL) : NULL;

  if (keeper != NULL) {
    DkTab *tab = add_tab (self, dk_level_tab_new (keeper), manner);

    dk_ui_toast (GTK_WIDGET (dk_tab_get_toasts (tab)), "%s",
                 _ ("Your unsaved changes were recovered"));
  } else if (place->path != NULL && g_file_test (place->path, G_FILE_TEST_EXISTS)) {
    g_autoptr (DkOpening) opening = dk_opening_new_again (place->path, place->waves, place->config);

    open (self, opening, manner);
  } else if (place->path == NULL && place->draft == NULL) {
    add_tab (self, dk_launcher_tab_new (NULL), manner);
  }
}

void
dk_window_open_place (DkWindow *self, const DkPlace *place)
{
  open_place (self, place, OPEN_IN_FRONT);
}

DkWindow *
dk_window_present_new (GtkApplication *app, DkOpening *const *openings, guint count)
{
  DkWindow *self = dk_window_new (app);

  for (guint i = 0; i < count; i++)
    open (self, openings[i], OPEN_BEHIND);
  if (dk_window_count_tabs (self) == 0)
    dk_window_open_start_page (self);
  return self;
}

DkWindow *
dk_window_restore (GtkApplication *app, const DkDeskWindow *stored)
{
  DkWindow *self = dk_window_new (app);
  int selected = 0;

  /* Hidden, the first tab does not make its pages only to be covered by another. */
  gtk_widget_hide (GTK_WIDGET (self->view));
  for (guint i = 0; i < stored->places->len; i++) {
    open_place (self, stored->places->pdata[i], OPEN_BEHIND);
    if ((int) i <= stored->selected)
      selected = MAX (0, dk_window_count_tabs (self) - 1);
  }
  if (dk_window_count_tabs (self) == 0)
    dk_window_open_start_page (self);
  dk_tab_present (dk_window_get_tab (self, selected));
  gtk_widget_show (GTK_WIDGET (self->view));
  return self;
}

static void
on_path_chosen (GtkWidget *window, const char *path, gpointer pick_files)
{
  if (pick_files != NULL)
    dk_file_picker_present (GTK_WINDOW (window), path, open_files);
  else
    dk_window_open_path (DK_WINDOW (window), path);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Open a Level or Campaign"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     NULL, _ ("Levels and Campaigns"), "csv json tmx tmj zip"},
                     on_path_chosen, NULL);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (
      window,
      (DkFileRequest){_ ("Open a Level or Campaign"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
      on_path_chosen, NULL);
}

static void
import_tiled (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Import a Tiled Map"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("Tiled Maps"), "tmx tmj"},
                     on_path_chosen, NULL);
}

static void
import_classic (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_ui_choose_file (window,
                     (DkFileRequest){_ ("Choose the Game’s Map"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     NULL, _ ("Maps"), "csv"},
                     on_path_chosen, GINT_TO_POINTER (TRUE));
}

static void
on_level_made (GtkWidget *window, DkLevel *level)
{
  dk_window_open_level (DK_WINDOW (window), level);
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_new_level_ask (window, on_level_made);
}

static void
new_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dk_window_open_start_page (window);
}

void
dk_window_add_open_actions (DkWindow *self)
{
  static const GActionEntry actions[] = {
      {"new", new_level},       {"open", open_file},  {"open-folder", open_folder},
      {"import", import_tiled}, {"new-tab", new_tab}, {"import-classic", import_classic},
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
