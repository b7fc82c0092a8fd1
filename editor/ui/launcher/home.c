#include "ui/launcher/home.h"

#include "core/campaign-document.h"
#include "core/drafts.h"
#include "core/preferences.h"
#include "format/campaign/campaign-store.h"
#include "format/campaign/progress.h"
#include "ui/launcher/game.h"
#include "ui/launcher/page.h"
#include "ui/launcher/pictures.h"
#include "ui/launcher/prompts.h"
#include "ui/launcher/shelf.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define RECENT_COLUMNS 4

struct _DkHome {
  GtkBox parent_instance;

  GtkPicture *backdrop;
  GtkImage *emblem;
  GtkWidget *play_button, *continue_button, *drafts_section, *recent_section;
  GtkToggleButton *show_all;
  DkShelf *drafts, *campaigns, *recent;

  gboolean shown_before;
};

G_DEFINE_FINAL_TYPE (DkHome, dk_home, GTK_TYPE_BOX)

static void
put_drafts (DkHome *self)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  for (guint i = 0; i < drafts->len; i++) {
    const DkDraft *draft = drafts->pdata[i];
    DkCard *card = dk_shelf_put (self->drafts, draft->folder);
    g_autoptr (GDateTime) local = g_date_time_to_local (draft->time);
    /* Translators: when a draft was last edited; see g_date_time_format (). */
    /* xgettext:no-c-format */
    g_autofree char *time = g_date_time_format (local, _ ("Edited %-d %b, %H:%M"));

    dk_card_set_text (card, draft->title, time);
    dk_card_set_level (card, draft->folder);
  }
  gtk_widget_set_visible (self->drafts_section, dk_shelf_trim (self->drafts) > 0);
}

/* Its picture is that of the level that the player has come to. */
static void
put_campaign (DkHome *self, const DkProgress *progress, const char *folder)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, NULL);
  DkCard *card = dk_shelf_put (self->campaigns, folder);
  g_autofree char *cover = NULL;

  if (campaign == NULL) {
    dk_card_set_text (card, NULL, _ ("Cannot be opened"));
    return;
  }

  int count = campaign->levels->len;
  int won = MIN (dk_progress_next_level (progress, folder, campaign), count);
  g_autofree char *title = dk_campaign_dup_title (campaign, folder);
  g_autofree char *details =
      won > 0 ? g_strdup_printf (ngettext ("%d of %d level won", "%d of %d levels won", count), won,
                                 count)
              : g_strdup_printf (ngettext ("%d level", "%d levels", count), count);

  if (count > 0)
    cover = g_build_filename (folder, campaign->levels->pdata[MIN (won, count - 1)], NULL);
  dk_card_set_text (card, title, details);
  dk_card_set_stars (card, dk_progress_count_stars (progress, folder, campaign),
                     count * DK_CARD_LEVEL_STARS);
  dk_card_set_level (card, cover);
}

static void
put_recent (DkHome *self, const char *path)
{
  DkCard *card = dk_shelf_put (self->recent, path);
  g_autofree char *name = g_filename_display_name (path);

  dk_card_set_level (card, path);
  gtk_widget_set_tooltip_text (GTK_WIDGET (card), name);
}

/* The one gold button is Continue once there is something to continue. */
static void
show_buttons (DkHome *self, gboolean can_continue)
{
  gtk_widget_set_visible (self->continue_button, can_continue);
  if (can_continue)
    gtk_widget_remove_css_class (self->play_button, "gold");
}

static void
refresh (GtkWidget *widget)
{
  DkHome *self = DK_HOME (widget);
  g_autofree char *notice = NULL;
  g_autoptr (DkProgress) progress = dk_progress_load (&notice);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  g_auto (GStrv) campaigns = dk_campaigns_list ();
  int levels = 0;

  if (!self->shown_before) {
    dk_picture_set_sky (self->backdrop, "backdrop-menu");
    dk_image_set_sprite (self->emblem, "emblem");
    if (notice != NULL)
      dk_ui_toast (widget, "%s", notice);
    self->shown_before = TRUE;
  }

  show_buttons (self, dk_progress_get_last_campaign (progress) != NULL);
  put_drafts (self);
  for (char **folder = campaigns; *folder != NULL; folder++)
    put_campaign (self, progress, *folder);
  for (guint i = 0; i < preferences->recent->len; i++) {
    const char *path = preferences->recent->pdata[i];

    if (dk_campaign_is_at (path)) {
      if (!g_strv_contains ((const char *const *) campaigns, path))
        put_campaign (self, progress, path);
    } else if (g_file_test (path, G_FILE_TEST_EXISTS)) {
      if (levels < RECENT_COLUMNS || gtk_toggle_button_get_active (self->show_all))
        put_recent (self, path);
      levels++;
    }
  }
  dk_shelf_trim (self->campaigns);
  gtk_widget_set_visible (self->recent_section, dk_shelf_trim (self->recent) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->show_all), levels > RECENT_COLUMNS);
}

static void
open_card (gpointer home, DkCard *card)
{
  dk_ui_open_path (home, dk_card_get_key (card));
}

static void
play_card (gpointer home, DkCard *card)
{
  dk_ui_launch_game (home, dk_card_get_key (card));
}

static void
forget_card (gpointer home, DkCard *card)
{
  dk_recent_remove (dk_card_get_key (card));
  refresh (home);
}

static void
recover_draft (gpointer home, DkCard *card)
{
  dk_ui_open_draft (home, dk_card_get_key (card));
}

static void
on_discard_confirmed (DkCard *card)
{
  GtkWidget *home = gtk_widget_get_ancestor (GTK_WIDGET (card), DK_TYPE_HOME);

  dk_draft_discard (dk_card_get_key (card));
  refresh (home);
}

static void
discard_draft (gpointer home, DkCard *card)
{
  g_autofree char *body = g_strdup_printf (_ ("The unsaved changes to “%s” will be lost for good."),
                                           dk_card_get_title (card));

  g_signal_connect_object (dk_prompt_confirm (home, _ ("Discard the Draft?"), body, _ ("_Discard")),
                           "response::confirm", G_CALLBACK (on_discard_confirmed), card,
                           G_CONNECT_SWAPPED);
}

static const DkCardKind draft_kind = {
    .columns = 4,
    .picture_height = 124,
    .loader = dk_draft_peek,
    .activate = recover_draft,
    .actions =
        (const DkCardAction[]){{N_ ("Discard Draft"), discard_draft, "user-trash-symbolic"}, {0}},
};

static const DkCardKind campaign_kind = {
    .columns = 3,
    .picture_height = 160,
    .loader = dk_summary_open_level,
    .activate = open_card,
    .actions =
        (const DkCardAction[]){{N_ ("Play Campaign"), play_card, "media-playback-start-symbolic"},
                               {0}},
};

static const DkCardKind recent_kind = {
    .columns = RECENT_COLUMNS,
    .picture_height = 124,
    .loader = dk_summary_open_level,
    .shows_problems = TRUE,
    .activate = open_card,
    .actions = (const DkCardAction[]){{N_ ("_Play"), play_card},
                                      {N_ ("_Remove from Recent"), forget_card},
                                      {0}},
};

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_ui_launch_game (widget, NULL);
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_ui_launch_game (widget, "--continue");
}

static void
new_campaign_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_prompt_new_campaign (widget, NULL, "");
}

static void
on_zip_chosen (GtkWidget *widget, const char *path, gpointer user_data)
{
  dk_ui_open_path (widget, path);
}

static void
install_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dk_ui_choose_file (widget,
                     (DkFileRequest){_ ("Install Campaign"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("Packed campaigns"), "zip"},
                     on_zip_chosen, NULL);
}

static void
dk_home_class_init (DkHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DK_TYPE_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "launcher/home.ui");
  gtk_widget_class_bind_template_child (widget_class, DkHome, backdrop);
  gtk_widget_class_bind_template_child (widget_class, DkHome, emblem);
  gtk_widget_class_bind_template_child (widget_class, DkHome, play_button);
  gtk_widget_class_bind_template_child (widget_class, DkHome, continue_button);
  gtk_widget_class_bind_template_child (widget_class, DkHome, drafts_section);
  gtk_widget_class_bind_template_child (widget_class, DkHome, recent_section);
  gtk_widget_class_bind_template_child (widget_class, DkHome, show_all);
  gtk_widget_class_bind_template_child (widget_class, DkHome, drafts);
  gtk_widget_class_bind_template_child (widget_class, DkHome, campaigns);
  gtk_widget_class_bind_template_child (widget_class, DkHome, recent);
  gtk_widget_class_install_action (widget_class, "home.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "home.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "home.new-campaign", NULL, new_campaign_action);
  gtk_widget_class_install_action (widget_class, "home.install", NULL, install_action);
}

static void
dk_home_init (DkHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_shelf_set_kind (self->drafts, &draft_kind, self);
  dk_shelf_set_kind (self->campaigns, &campaign_kind, self);
  dk_shelf_set_kind (self->recent, &recent_kind, self);
  dk_shelf_add_tile (self->campaigns, "list-add-symbolic", _ ("New Campaign"), "home.new-campaign");
  g_signal_connect_swapped (self->show_all, "toggled", G_CALLBACK (refresh), self);
  dk_page_keep_fresh (GTK_WIDGET (self), refresh);
}
