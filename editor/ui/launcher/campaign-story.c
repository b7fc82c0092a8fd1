#include "ui/launcher/campaign-story.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define DK_TYPE_CAMPAIGN_STORY (dk_campaign_story_get_type ())
G_DECLARE_FINAL_TYPE (DkCampaignStory, dk_campaign_story, DK, CAMPAIGN_STORY, AdwBin)

struct _DkCampaignStory {
  AdwBin parent_instance;

  GtkEditable *title, *author, *version;
  GtkTextView *story, *ending;
  AdwActionRow *opening_video, *story_video;
  GtkWidget *opening_video_clear, *story_video_clear;

  DkCampaignDocument *document;
  gboolean syncing; /* between the form and the campaign, either way */
};

G_DEFINE_FINAL_TYPE (DkCampaignStory, dk_campaign_story, ADW_TYPE_BIN)

static char *
dup_text (GtkTextView *view)
{
  char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  return text;
}

/* Text that is already right is left alone, with its cursor and its undo history. */
static void
show_text (GtkTextView *view, const char *text)
{
  g_autofree char *shown = dup_text (view);

  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
}

static void
show_video (AdwActionRow *row, GtkWidget *clear_button, const char *name)
{
  g_autofree char *markup = g_markup_escape_text (*name != '\0' ? name : _ ("No video"), -1);

  adw_action_row_set_subtitle (row, markup);
  gtk_widget_set_visible (clear_button, *name != '\0');
}

static void
refresh (DkCampaignStory *self)
{
  const DkCampaign *campaign = dk_campaign_document_get_campaign (self->document);

  if (self->syncing)
    return;
  self->syncing = TRUE;
  dk_editable_show (self->title, campaign->title);
  dk_editable_show (self->author, campaign->author);
  dk_editable_show (self->version, campaign->version);
  show_text (self->story, campaign->story);
  show_text (self->ending, campaign->ending);
  show_video (self->opening_video, self->opening_video_clear, campaign->opening_video);
  show_video (self->story_video, self->story_video_clear, campaign->story_video);
  self->syncing = FALSE;
}

/* Takes @text. */
static void
replace (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

static void
on_typed (DkCampaignStory *self)
{
  DkCampaign *campaign = dk_campaign_document_get_campaign (self->document);

  if (self->syncing)
    return;
  self->syncing = TRUE;
  replace (&campaign->title, g_strdup (gtk_editable_get_text (self->title)));
  replace (&campaign->author, g_strdup (gtk_editable_get_text (self->author)));
  replace (&campaign->version, g_strdup (gtk_editable_get_text (self->version)));
  replace (&campaign->story, dup_text (self->story));
  replace (&campaign->ending, dup_text (self->ending));
  dk_campaign_document_edited (self->document);
  self->syncing = FALSE;
}

/* Takes @name. @which is the actions' parameter: 0 for the opening video, 1 for the story's. */
static void
set_video (DkCampaignStory *self, int which, char *name)
{
  DkCampaign *campaign = dk_campaign_document_get_campaign (self->document);

  replace (which == 0 ? &campaign->opening_video : &campaign->story_video, name);
  dk_campaign_document_edited (self->document);
}

static void
on_video_chosen (GtkWidget *widget, const char *path, gpointer which)
{
  DkCampaignStory *self = DK_CAMPAIGN_STORY (widget);
  g_autoptr (GError) error = NULL;
  char *name = dk_campaign_document_import_file (self->document, path, &error);

  if (name != NULL)
    set_video (self, GPOINTER_TO_INT (which), name);
  else
    dk_ui_show_error (widget, _ ("Could Not Add the Video"), error);
}

static void
choose_video_action (GtkWidget *widget, const char *name, GVariant *which)
{
  dk_ui_choose_file (widget,
                     (DkFileRequest){_ ("Choose Video"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("Videos"), "webm mp4 mkv ogv mov avi"},
                     on_video_chosen, GINT_TO_POINTER (g_variant_get_int32 (which)));
}

static void
clear_video_action (GtkWidget *widget, const char *name, GVariant *which)
{
  set_video (DK_CAMPAIGN_STORY (widget), g_variant_get_int32 (which), g_strdup (""));
}

GtkWidget *
dk_campaign_story_new (DkCampaignDocument *document)
{
  DkCampaignStory *self = g_object_new (DK_TYPE_CAMPAIGN_STORY, NULL);
  gpointer inputs[] = {self->title, self->author, self->version,
                       gtk_text_view_get_buffer (self->story),
                       gtk_text_view_get_buffer (self->ending)};

  self->document = g_object_ref (document);
  refresh (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    g_signal_connect_object (inputs[i], "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
dk_campaign_story_finalize (GObject *object)
{
  g_object_unref (DK_CAMPAIGN_STORY (object)->document);
  G_OBJECT_CLASS (dk_campaign_story_parent_class)->finalize (object);
}

static void
dk_campaign_story_class_init (DkCampaignStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_campaign_story_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "launcher/campaign-story.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, title);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, author);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, version);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, story);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, ending);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, opening_video);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, story_video);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, opening_video_clear);
  gtk_widget_class_bind_template_child (widget_class, DkCampaignStory, story_video_clear);
  gtk_widget_class_install_action (widget_class, "story.choose-video", "i", choose_video_action);
  gtk_widget_class_install_action (widget_class, "story.clear-video", "i", clear_video_action);
}

static void
dk_campaign_story_init (DkCampaignStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
