#include "ui/launcher/campaign-rules.h"

#include "format/level/level-store.h"
#include "ui/rules/rules-form.h"

typedef struct {
  DkCampaignDocument *document;
  DkRulesForm *form;
  DkConfig *shown;
} Host;

static void
host_free (gpointer data)
{
  Host *host = data;

  g_object_unref (host->document);
  g_clear_pointer (&host->shown, dk_config_free);
  g_free (host);
}

static DkLevel *
new_asset_holder (void)
{
  return dk_level_new (dk_map_new (1, 1));
}

/* Reads the campaign's file called @name, if there is one, for the form's previews. */
static void
add_asset (Host *host, const char *name, DkLevel *holder)
{
  g_autoptr (GFile) folder = g_file_new_for_path (dk_campaign_document_get_folder (host->document));
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, name);
  g_autoptr (DkLevel) reader = new_asset_holder ();
  g_autofree char *read_as = g_file_has_prefix (file, folder)
                                 ? dk_level_import_asset (reader, g_file_peek_path (file), NULL)
                                 : NULL;

  if (read_as == NULL)
    return;

  const DkAsset *read = dk_level_find_asset (reader, read_as);
  DkAsset *asset = dk_level_add_asset (holder, name, read->bytes);
  asset->width = read->width;
  asset->height = read->height;
}

static void
set_shown (Host *host, const DkConfig *config)
{
  g_clear_pointer (&host->shown, dk_config_free);
  host->shown = dk_config_copy (config);
}

static void
refresh (GObject *form)
{
  Host *host = g_object_get_data (form, "host");
  const DkConfig *config = dk_campaign_document_get_campaign (host->document)->config;

  if (host->shown != NULL && dk_config_equal (host->shown, config))
    return;

  g_autoptr (DkLevel) holder = new_asset_holder ();
  for (guint i = 0; i < config->settings->len; i++) {
    const DkSetting *setting = &g_array_index (config->settings, DkSetting, i);

    if (setting->property != NULL && (setting->property->flags & DK_PROPERTY_FILE))
      add_asset (host, g_variant_get_string (setting->value, NULL), holder);
  }
  set_shown (host, config);
  dk_rules_form_show (host->form, NULL, config, holder->assets);
}

static void
on_edited (DkConfig *config, gconstpointer control, gpointer user_data)
{
  Host *host = user_data;
  DkCampaign *campaign = dk_campaign_document_get_campaign (host->document);

  dk_config_free (campaign->config);
  campaign->config = config;
  set_shown (host, config);
  dk_campaign_document_edited (host->document);
}

static gboolean
use_file (const DkProperty *property, const char *kind, const char *path, gpointer user_data,
          GError **error)
{
  Host *host = user_data;
  /* A file that no level could read is not copied in. */
  g_autoptr (DkLevel) reader = new_asset_holder ();
  g_autofree char *read_as = dk_level_import_asset (reader, path, error);
  char *name =
      read_as != NULL ? dk_campaign_document_import_file (host->document, path, error) : NULL;

  if (name == NULL)
    return FALSE;
  dk_config_set (dk_campaign_document_get_campaign (host->document)->config, property, kind,
                 g_variant_new_take_string (name));
  dk_campaign_document_edited (host->document);
  return TRUE;
}

GtkWidget *
dk_campaign_rules_new (DkCampaignDocument *document)
{
  Host *host = g_new0 (Host, 1);
  GtkWidget *form = dk_rules_form_new (
      (DkRulesHost){.shared = TRUE, .edited = on_edited, .use_file = use_file, .user_data = host});

  host->document = g_object_ref (document);
  host->form = DK_RULES_FORM (form);
  g_object_set_data_full (G_OBJECT (form), "host", host, host_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), form, G_CONNECT_SWAPPED);
  refresh (G_OBJECT (form));
  return form;
}
