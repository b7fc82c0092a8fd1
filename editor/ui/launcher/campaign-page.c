#include "ui/launcher/campaign-page.h"

#include "base/error.h"
#include "format/campaign/campaign-export.h"
#include "format/campaign/campaign-store.h"
#include "ui/launcher/campaign-levels.h"
#include "ui/launcher/campaign-rules.h"
#include "ui/launcher/campaign-story.h"
#include "ui/launcher/export-game.h"
#include "ui/launcher/game.h"
#include "ui/launcher/page.h"
#include "ui/launcher/prompts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/errand.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _DkCampaignPage {
  GtkBox parent_instance;

  GtkWidget *switcher, *pack_button, *copy_button, *overwrite_button;
  GtkInfoBar *error_bar;
  GtkLabel *error_label;
  AdwViewStack *stack;

  DkCampaignDocument *document;
  gboolean trashed;
};

G_DEFINE_FINAL_TYPE (DkCampaignPage, dk_campaign_page, GTK_TYPE_BOX)

static guint abandoned_signal;

static const char *
get_folder (DkCampaignPage *self)
{
  return dk_campaign_document_get_folder (self->document);
}

static char *
dup_title (DkCampaignPage *self)
{
  return dk_campaign_dup_title (dk_campaign_document_get_campaign (self->document),
                                get_folder (self));
}

static void
on_saved (DkCampaignPage *self)
{
  const GError *error = dk_campaign_document_get_error (self->document);

  if (error != NULL) {
    g_autofree char *text = g_strdup_printf (_ ("Your changes are not saved: %s"), error->message);

    gtk_label_set_text (self->error_label, text);
    gtk_widget_set_visible (self->overwrite_button, dk_error_is_conflict (error));
  }
  gtk_info_bar_set_revealed (self->error_bar, error != NULL);
}

static void
on_changed (DkCampaignPage *self)
{
  const char *first = dk_campaign_document_get_entry (self->document, 0);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "campaign.play", *first != '\0');
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "campaign.pack", *first != '\0');
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "campaign.export",
                                 *first != '\0' && dk_campaign_can_export ());
}

static void
refresh (GtkWidget *page)
{
  dk_campaign_document_reload (DK_CAMPAIGN_PAGE (page)->document);
}

gboolean
dk_campaign_page_save (DkCampaignPage *self)
{
  if (dk_campaign_document_save (self->document))
    return TRUE;
  dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Save the Campaign"),
                    dk_campaign_document_get_error (self->document));
  return FALSE;
}

static void
abandon (DkCampaignPage *self)
{
  g_signal_emit (self, abandoned_signal, 0);
}

gboolean
dk_campaign_page_try_close (DkCampaignPage *self)
{
  if (self->trashed || dk_campaign_document_save (self->document))
    return TRUE;
  g_signal_connect_object (
      dk_prompt_confirm (GTK_WIDGET (self), _ ("Discard the Changes to the Campaign?"),
                         gtk_label_get_text (self->error_label), _ ("_Discard")),
      "response::confirm", G_CALLBACK (abandon), self, G_CONNECT_SWAPPED);
  return FALSE;
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.close-tab", NULL);
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_campaign_page_save (DK_CAMPAIGN_PAGE (widget));
}

static void
overwrite_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_campaign_document_overwrite (DK_CAMPAIGN_PAGE (widget)->document);
}

static void
revert_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_campaign_document_revert (DK_CAMPAIGN_PAGE (widget)->document);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkCampaignPage *self = DK_CAMPAIGN_PAGE (widget);

  if (dk_campaign_page_save (self))
    dk_ui_launch_game (widget, get_folder (self));
}

static char *
pack (char **order, GError **error)
{
  const char *folder = order[0], *zip_path = order[1];

  return dk_campaign_pack (folder, zip_path, error) ? g_strdup (zip_path) : NULL;
}

static void
on_packed (GtkWidget *window, const char *zip_path)
{
  g_autofree char *name = g_filename_display_basename (zip_path);

  dk_ui_toast (window, _ ("Packed as “%s”"), name);
}

static void
on_zip_chosen (GtkWidget *widget, const char *path, gpointer user_data)
{
  static const DkErrand errand = {pack, on_packed, N_ ("Could Not Pack the Campaign")};

  dk_ui_run_errand (widget, &errand,
                    (const char *[]){get_folder (DK_CAMPAIGN_PAGE (widget)), path, NULL});
}

static void
pack_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkCampaignPage *self = DK_CAMPAIGN_PAGE (widget);
  g_autofree char *title = dup_title (self);
  g_autofree char *stem = dk_title_to_file_name (title);
  g_autofree char *file_name = g_strconcat (stem, ".zip", NULL);

  if (dk_campaign_page_save (self))
    dk_ui_choose_file (widget,
                       (DkFileRequest){_ ("Pack Campaign"), GTK_FILE_CHOOSER_ACTION_SAVE, file_name,
                                       _ ("Packed campaigns"), "zip"},
                       on_zip_chosen, NULL);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkCampaignPage *self = DK_CAMPAIGN_PAGE (widget);

  if (dk_campaign_page_save (self))
    dk_ui_export_game (widget, self->document);
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkCampaignPage *self = DK_CAMPAIGN_PAGE (widget);
  g_autofree char *title = dup_title (self);
  g_autofree char *copy_title = g_strdup_printf (_ ("%s (copy)"), title);

  if (dk_campaign_page_save (self))
    dk_prompt_new_campaign (widget, get_folder (self), copy_title);
}

static void
show_files_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *uri = g_filename_to_uri (get_folder (DK_CAMPAIGN_PAGE (widget)), NULL, NULL);

  gtk_show_uri (dk_ui_get_window (widget), uri, GDK_CURRENT_TIME);
}

static void
trash (DkCampaignPage *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (get_folder (self));
  g_autoptr (GError) error = NULL;

  dk_campaign_document_save (self->document);
  self->trashed = g_file_trash (folder, NULL, &error);
  if (self->trashed)
    back_action (GTK_WIDGET (self), NULL, NULL);
  else
    dk_ui_show_error (GTK_WIDGET (self), _ ("Could Not Move the Campaign to the Trash"), error);
}

static void
trash_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *folder = g_filename_display_name (get_folder (DK_CAMPAIGN_PAGE (widget)));
  g_autofree char *body =
      g_strdup_printf (_ ("The folder “%s” goes to the trash with all its levels."), folder);

  g_signal_connect_object (
      dk_prompt_confirm (widget, _ ("Move the Campaign to the Trash?"), body, _ ("Move to _Trash")),
      "response::confirm", G_CALLBACK (trash), widget, G_CONNECT_SWAPPED);
}

static void
add_view (DkCampaignPage *self, GtkWidget *view, const char *title, const char *icon)
{
  AdwViewStackPage *page =
      adw_view_stack_add_titled_with_icon (self->stack, view, NULL, title, icon);

  adw_view_stack_page_set_use_underline (page, TRUE);
}

GtkWidget *
dk_campaign_page_new (DkCampaignDocument *document)
{
  DkCampaignPage *self = g_object_new (DK_TYPE_CAMPAIGN_PAGE, NULL);
  gboolean editable = !dk_path_is_shipped (dk_campaign_document_get_folder (document));

  self->document = g_object_ref (document);
  add_view (self, dk_campaign_levels_new (document, editable), _ ("_Levels"), "view-grid-symbolic");
  if (editable) {
    add_view (self, dk_campaign_story_new (document), _ ("_Story"), "document-edit-symbolic");
    add_view (self, dk_campaign_rules_new (document), _ ("_Rules"), "emblem-system-symbolic");
  }
  gtk_widget_set_visible (self->switcher, editable);
  gtk_widget_set_visible (self->pack_button, editable);
  gtk_widget_set_visible (self->copy_button, !editable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "campaign.trash", editable);
  g_signal_connect_object (document, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
  return GTK_WIDGET (self);
}

static void
dk_campaign_page_finalize (GObject *object)
{
  g_object_unref (DK_CAMPAIGN_PAGE (object)->document);
  G_OBJECT_CLASS (dk_campaign_page_parent_class)->finalize (object);
}

static void
dk_campaign_page_class_init (DkCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_campaign_page_finalize;
  abandoned_signal = g_signal_new ("abandoned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "launcher/campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, pack_button);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, overwrite_button);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, error_bar);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, error_label);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignPage, stack);
  gtk_widget_class_install_action (widget_class, "campaign.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "campaign.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "campaign.overwrite", NULL, overwrite_action);
  gtk_widget_class_install_action (widget_class, "campaign.revert", NULL, revert_action);
  gtk_widget_class_install_action (widget_class, "campaign.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "campaign.pack", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "campaign.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "campaign.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "campaign.show-files", NULL, show_files_action);
  gtk_widget_class_install_action (widget_class, "campaign.trash", NULL, trash_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "campaign.back",
                                       NULL);
}

static void
dk_campaign_page_init (DkCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_page_keep_fresh (GTK_WIDGET (self), refresh);
}
