#include "ui/launcher/level-picker.h"

#include "core/preferences.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "ui/launcher/page.h"
#include "ui/launcher/shelf.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

#define DK_TYPE_LEVEL_PICKER (dk_level_picker_get_type ())
G_DECLARE_FINAL_TYPE (DkLevelPicker, dk_level_picker, DK, LEVEL_PICKER, AdwWindow)

struct _DkLevelPicker {
  AdwWindow parent_instance;

  DkShelf *shelf;

  GtkWidget *asker;
  DkFileChosen chosen;
};

G_DEFINE_FINAL_TYPE (DkLevelPicker, dk_level_picker, ADW_TYPE_WINDOW)

static void
browse (GtkWidget *widget, DkFileChosen chosen)
{
  dk_ui_choose_file (widget,
                     (DkFileRequest){_ ("Add Existing Level"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                     _ ("Levels and Tiled maps"), "csv json tmx tmj"},
                     chosen, NULL);
}

static void
browse_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DkLevelPicker *self = DK_LEVEL_PICKER (widget);

  browse (self->asker, self->chosen);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
pick (gpointer picker, DkCard *card)
{
  DkLevelPicker *self = picker;

  self->chosen (self->asker, dk_card_get_key (card), NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static const DkCardKind level_kind = {
    .columns = 3,
    .picture_height = 124,
    .loader = dk_summary_open_level,
    .activate = pick,
};

static void
dk_level_picker_class_init (DkLevelPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DK_TYPE_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "launcher/level-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, DkLevelPicker, shelf);
  gtk_widget_class_install_action (widget_class, "picker.browse", NULL, browse_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
dk_level_picker_init (DkLevelPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_shelf_set_kind (self->shelf, &level_kind, self);
}

void
dk_level_picker_ask (GtkWidget *widget, DkCampaignDocument *document, DkFileChosen chosen)
{
  const char *folder = dk_campaign_document_get_folder (document);
  g_autoptr (GPtrArray) paths = dk_campaign_document_list_spares (document);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  guint spares = paths->len;

  for (guint i = 0; i < preferences->recent->len; i++) {
    const char *path = preferences->recent->pdata[i];

    if (g_file_test (path, G_FILE_TEST_EXISTS) && !dk_campaign_is_at (path) &&
        dk_path_below (folder, path) == NULL)
      g_ptr_array_add (paths, g_strdup (path));
  }
  if (paths->len == 0) {
    browse (widget, chosen);
    return;
  }

  DkLevelPicker *self = g_object_new (DK_TYPE_LEVEL_PICKER, NULL);

  self->asker = widget;
  self->chosen = chosen;
  for (guint i = 0; i < paths->len; i++) {
    DkCard *card = dk_shelf_put (self->shelf, paths->pdata[i]);

    dk_card_set_level (card, paths->pdata[i]);
    if (i < spares)
      dk_card_set_badge (card, _ ("In the campaign’s folder"));
  }
  dk_shelf_trim (self->shelf);
  dk_page_present_dialog (widget, GTK_WINDOW (self));
}
