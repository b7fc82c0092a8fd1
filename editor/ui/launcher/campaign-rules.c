#include "ui/launcher/campaign-rules.h"

#include "format/level/level-store.h"
#include "ui/rules/rules-form.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

typedef struct {
  DkCampaignDocument *document;
  DkRulesForm *form;
  DkConfig *shown;
  GPtrArray *earlier, *later; /* of DkConfig: what undo and redo go to */
  gconstpointer last_control;
  AdwToast *toast; /* weak */
} Host;

static void
host_free (gpointer data)
{
  Host *host = data;

  g_object_unref (host->document);
  g_clear_pointer (&host->shown, dk_config_free);
  g_ptr_array_unref (host->earlier);
  g_ptr_array_unref (host->later);
  g_clear_weak_pointer (&host->toast);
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

/* What was shown before becomes an undo step, unless the same @control made it. */
static void
set_shown (Host *host, const DkConfig *config, gconstpointer control)
{
  if (host->shown != NULL) {
    g_ptr_array_set_size (host->later, 0);
    if (control == NULL || control != host->last_control)
      g_ptr_array_add (host->earlier, g_steal_pointer (&host->shown));
  }
  if (host->toast != NULL)
    adw_toast_dismiss (host->toast);
  g_clear_weak_pointer (&host->toast);
  g_clear_pointer (&host->shown, dk_config_free);
  host->shown = dk_config_copy (config);
  host->last_control = control;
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
  set_shown (host, config, NULL);
  dk_rules_form_show (host->form, NULL, config, holder->assets);
}

/* Takes @config. */
static void
store (Host *host, DkConfig *config)
{
  DkCampaign *campaign = dk_campaign_document_get_campaign (host->document);

  dk_config_free (campaign->config);
  campaign->config = config;
  dk_campaign_document_edited (host->document);
}

/* With nothing shown, the document's signal makes the form show the step. */
static void
step (Host *host, gboolean back)
{
  GPtrArray *from = back ? host->earlier : host->later, *to = back ? host->later : host->earlier;

  if (from->len == 0)
    return;
  g_ptr_array_add (to, g_steal_pointer (&host->shown));
  store (host, g_ptr_array_steal_index (from, from->len - 1));
}

static gboolean
on_shortcut (GtkWidget *form, GVariant *unused, gpointer back)
{
  step (g_object_get_data (G_OBJECT (form), "host"), GPOINTER_TO_INT (back));
  return TRUE;
}

static void
on_undo_clicked (GtkWidget *form)
{
  Host *host = g_object_get_data (G_OBJECT (form), "host");

  g_clear_weak_pointer (&host->toast);
  step (host, TRUE);
}

static gsize
weigh (const DkConfig *config)
{
  gsize size = config->settings->len;

  for (guint i = 0; i < config->settings->len; i++)
    if (g_array_index (config->settings, DkSetting, i).property != NULL)
      size += g_variant_get_size (g_array_index (config->settings, DkSetting, i).value);
  return size;
}

static void
on_edited (DkConfig *config, gconstpointer control, gpointer user_data)
{
  Host *host = user_data;
  const gboolean removes = control == NULL && weigh (config) < weigh (host->shown);

  set_shown (host, config, control);
  store (host, config);
  if (!removes)
    return;
  g_set_weak_pointer (&host->toast,
                      dk_ui_undo_toast_new (_ ("Removed from the campaign’s rules"),
                                            G_CALLBACK (on_undo_clicked), host->form));
  dk_ui_add_toast (GTK_WIDGET (host->form), host->toast);
}

static void
add_shortcut (GtkWidget *form, const char *keys, gboolean back)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (on_shortcut, GINT_TO_POINTER (back), NULL)));
  gtk_widget_add_controller (form, controller);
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
  host->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_config_free);
  host->later = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_config_free);
  add_shortcut (form, "<Control>z", TRUE);
  add_shortcut (form, "<Control><Shift>z|<Control>y", FALSE);
  g_object_set_data_full (G_OBJECT (form), "host", host, host_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), form, G_CONNECT_SWAPPED);
  refresh (G_OBJECT (form));
  return form;
}
