#include "ui/window/install.h"

#include "base/paths.h"
#include "core/campaign-document.h"
#include "format/campaign/campaign-store.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/errand.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

static void
show_installed (GtkWidget *window, const char *folder, const char *text)
{
  dk_ui_open_path (window, folder);
  dk_ui_toast (window, "%s", text);
}

static void
on_answer (GObject *dialog, const char *id, GtkWidget *window)
{
  const char *old = g_object_get_data (dialog, "old"), *added = g_object_get_data (dialog, "added");
  g_autoptr (GError) error = NULL;
  g_autofree char *kept =
      g_str_equal (id, "update") ? dk_campaign_replace (old, added, &error) : NULL;

  if (error != NULL)
    dk_ui_show_error (window, _ ("Could Not Update the Campaign"), error);
  else if (kept != NULL)
    show_installed (window, old, _ ("Campaign updated"));
  else if (g_str_equal (id, "both"))
    show_installed (window, added, _ ("Campaign installed"));
  else
    dk_folder_remove (added);
}

static const char *
version_of (const DkCampaign *campaign)
{
  return *campaign->version != '\0' ? campaign->version : _ ("unnumbered");
}

/* FALSE if the campaign in @added is no version of one that the user has. */
static gboolean
offer_update (GtkWidget *window, const char *added)
{
  g_autofree char *folder = dk_campaign_find_namesake (added);
  g_autoptr (DkCampaign) old = folder != NULL ? dk_campaign_open (folder, NULL, NULL) : NULL;
  g_autoptr (DkCampaign) campaign = old != NULL ? dk_campaign_open (added, NULL, NULL) : NULL;

  if (campaign == NULL)
    return FALSE;

  const gboolean newer = dk_campaign_compare_versions (campaign, old) > 0;
  g_autofree char *body =
      g_strdup_printf (_ ("You have “%s” already: yours is %s, and this one %s. Taking this one "
                          "keeps your stars, and "
                          "moves the other’s files to the folder replaced-campaigns."),
                       old->title, version_of (old), version_of (campaign));
  GObject *dialog = G_OBJECT (
      dk_ui_ask (window, newer ? _ ("Update the Campaign?") : _ ("Replace the Campaign?"), body,
                 (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                    {"both", _ ("Keep _Both")},
                                    {"update", newer ? _ ("_Update") : _ ("_Replace"),
                                     newer ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DEFAULT},
                                    {NULL}}));

  g_object_set_data_full (dialog, "old", g_steal_pointer (&folder), g_free);
  g_object_set_data_full (dialog, "added", g_strdup (added), g_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), window, G_CONNECT_DEFAULT);
  return TRUE;
}

static char *
install (char **zip_path, GError **error)
{
  return dk_campaign_install (*zip_path, error);
}

static void
on_installed (GtkWidget *window, const char *folder)
{
  if (!offer_update (window, folder))
    show_installed (window, folder, _ ("Campaign installed"));
}

void
dk_ui_install_pack (GtkWindow *window, const char *zip_path)
{
  static const DkErrand errand = {install, on_installed, N_ ("Could Not Install the Campaign")};

  dk_ui_run_errand (GTK_WIDGET (window), &errand, (const char *[]){zip_path, NULL});
}
