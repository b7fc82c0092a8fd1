#include "ui/window/workspace.h"

#include "ui/balance/balance-page.h"
#include "ui/balance/verdict.h"
#include "ui/map/map-page.h"
#include "ui/rules/rules-page.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"
#include "ui/window/history-button.h"

#include <glib/gi18n.h>

struct _DkWorkspace {
  AdwBin parent;

  DkDocument *document;
  DkMapPage *map_page;

  AdwViewStack *pages;
  AdwBin *map, *rules, *events, *balance, *verdict, *history;
  GMenuModel *main_menu, *play_menu;
  GtkLabel *title, *subtitle;
  AdwSplitButton *play;
  GtkWidget *stop;
  GtkMenuButton *menu;
  GtkWidget *wide_switcher;
};

G_DEFINE_FINAL_TYPE (DkWorkspace, dk_workspace, ADW_TYPE_BIN)

static gboolean
shows (DkWorkspace *self, AdwBin *page)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (page);
}

GActionGroup *
dk_workspace_get_map_actions (DkWorkspace *self)
{
  return shows (self, self->map) ? dk_map_page_get_actions (self->map_page) : NULL;
}

/* The other pages are made when first shown, which keeps them out of the start-up time. */
static void
on_page_shown (DkWorkspace *self)
{
  if (shows (self, self->rules) && adw_bin_get_child (self->rules) == NULL)
    adw_bin_set_child (self->rules, dk_rules_page_new (self->document));
  if (shows (self, self->events) && adw_bin_get_child (self->events) == NULL)
    adw_bin_set_child (self->events, dk_events_page_new (self->document));
  if (shows (self, self->balance) && adw_bin_get_child (self->balance) == NULL)
    adw_bin_set_child (self->balance, dk_balance_page_new (self->document));
  g_signal_emit_by_name (self, "page-shown");
}

void
dk_workspace_focus_page (DkWorkspace *self)
{
  if (shows (self, self->map))
    gtk_widget_grab_focus (GTK_WIDGET (self->map_page));
}

void
dk_workspace_show_page (DkWorkspace *self, const char *name)
{
  if (adw_view_stack_page_get_visible (adw_view_stack_get_page (
          self->pages, adw_view_stack_get_child_by_name (self->pages, name))))
    adw_view_stack_set_visible_child_name (self->pages, name);
  dk_workspace_focus_page (self);
}

void
dk_workspace_step (DkWorkspace *self, gboolean back)
{
  int before = 0, after = 0;

  dk_document_count_steps (self->document, &before);
  (back ? dk_document_undo : dk_document_redo) (self->document);
  dk_document_count_steps (self->document, &after);
  if (after == before)
    return;

  const DkStepName *step = dk_document_get_step (self->document, MIN (before, after));
  if (step->wave >= 0)
    dk_document_select_wave (self->document, step->wave);
  if (!g_str_equal (step->page, adw_view_stack_get_visible_child_name (self->pages)))
    dk_ui_toast (GTK_WIDGET (self), back ? _ ("Undone: %s") : _ ("Redone: %s"), step->text);
}

void
dk_workspace_show_problems (DkWorkspace *self)
{
  dk_workspace_show_page (self, "map");
  dk_map_page_show_problems (self->map_page);
}

void
dk_workspace_finish_gesture (DkWorkspace *self)
{
  dk_painter_release (dk_map_page_get_painter (self->map_page));
}

void
dk_workspace_remember (DkWorkspace *self, DkPreferences *preferences)
{
  dk_map_page_remember (self->map_page, preferences);
}

static void
update_title (DkWorkspace *self)
{
  DkLevelStore *store = dk_document_get_store (self->document);
  g_autofree char *title = dk_document_dup_title (self->document);
  g_autofree char *folder =
      store != NULL ? g_filename_display_name (dk_level_store_get_folder (store)) : NULL;
  const char *place = store != NULL ? _ ("Saved") : _ ("Not saved yet");

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle,
                      dk_document_is_modified (self->document) ? _ ("Unsaved changes") : place);
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (self->title)), folder);
}

static void
on_changed (DkWorkspace *self, DkChange what)
{
  const gboolean has_events = !dk_rules_are_classic (dk_document_get_level (self->document)->rules);

  if (what & (DK_CHANGE_STATE | DK_CHANGE_RULES))
    update_title (self);
  if (!has_events && shows (self, self->events))
    dk_workspace_show_page (self, "rules");
  adw_view_stack_page_set_visible (adw_view_stack_get_page (self->pages, GTK_WIDGET (self->events)),
                                   has_events);
  gtk_widget_set_visible (self->stop, dk_document_is_playtesting (self->document));
}

static void
dk_workspace_dispose (GObject *object)
{
  DkWorkspace *self = DK_WORKSPACE (object);

  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data (self->pages, self);
    g_signal_handlers_disconnect_by_data (self->document, self);
    g_clear_object (&self->document);
  }
  G_OBJECT_CLASS (dk_workspace_parent_class)->dispose (object);
}

static void
dk_workspace_class_init (DkWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_workspace_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "window/workspace.ui");
  g_signal_new ("page-shown", DK_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, pages);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, map);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, rules);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, events);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, balance);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, verdict);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, history);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, main_menu);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, wide_switcher);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, play_menu);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, stop);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, title);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, subtitle);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, play);
  gtk_widget_class_bind_template_child (widget_class, DkWorkspace, menu);
}

/* Newer versions of libadwaita would cut the pages' names down to “…”, and so never make way for
 * the narrow switcher. */
static void
keep_labels_whole (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_NONE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_labels_whole (child);
}

static void
dk_workspace_init (DkWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_labels_whole (self->wide_switcher);
  dk_ui_commands_label_buttons (GTK_WIDGET (self));
  dk_ui_commands_attach_menu (self->menu, _ ("Main Menu"), self->main_menu);

  g_autoptr (GMenuModel) ways = dk_ui_commands_label_menu (self->play_menu);
  adw_split_button_set_menu_model (self->play, ways);
}

DkWorkspace *
dk_workspace_new (DkDocument *document)
{
  DkWorkspace *self = g_object_new (DK_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->map_page = dk_map_page_new (document);
  adw_bin_set_child (self->map, GTK_WIDGET (self->map_page));
  adw_bin_set_child (self->history, dk_history_button_new (document));
  adw_bin_set_child (self->verdict, dk_verdict_button_new (document));
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_shown), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  on_changed (self, DK_CHANGE_STATE);
  return self;
}
