#include "ui/window/launcher-tab.h"

#include "ui/launcher/campaign-page.h"
#include "ui/launcher/home.h"

struct _DkLauncherTab {
  DkTab parent;

  DkCampaignDocument *campaign; /* borrowed from its page */
};

G_DEFINE_FINAL_TYPE (DkLauncherTab, dk_launcher_tab, DK_TYPE_TAB)

gboolean
dk_tab_is_start_page (DkTab *tab)
{
  return DK_IS_LAUNCHER_TAB (tab) && DK_LAUNCHER_TAB (tab)->campaign == NULL;
}

static char *
dup_title (DkTab *tab)
{
  DkCampaignDocument *campaign = DK_LAUNCHER_TAB (tab)->campaign;

  return campaign != NULL ? dk_campaign_dup_title (dk_campaign_document_get_campaign (campaign),
                                                   dk_campaign_document_get_folder (campaign))
                          : NULL;
}

static DkPlace *
dup_place (DkTab *tab)
{
  DkPlace *place = g_new0 (DkPlace, 1);

  if (!dk_tab_is_start_page (tab))
    place->path = g_strdup (dk_campaign_document_get_folder (DK_LAUNCHER_TAB (tab)->campaign));
  return place;
}

static gboolean
try_close (DkTab *tab)
{
  return dk_tab_is_start_page (tab) ||
         dk_campaign_page_try_close (DK_CAMPAIGN_PAGE (dk_tab_get_content (tab)));
}

static void
dk_launcher_tab_class_init (DkLauncherTabClass *klass)
{
  DK_TAB_CLASS (klass)->dup_title = dup_title;
  DK_TAB_CLASS (klass)->dup_place = dup_place;
  DK_TAB_CLASS (klass)->try_close = try_close;
}

static void
dk_launcher_tab_init (DkLauncherTab *self)
{
}

DkTab *
dk_launcher_tab_new (DkCampaignDocument *campaign)
{
  DkLauncherTab *self = g_object_new (DK_TYPE_LAUNCHER_TAB, NULL);
  GtkWidget *page =
      campaign != NULL ? dk_campaign_page_new (campaign) : g_object_new (DK_TYPE_HOME, NULL);

  self->campaign = campaign;
  dk_tab_set_content (DK_TAB (self), page);
  if (campaign != NULL) {
    g_signal_connect_swapped (page, "abandoned", G_CALLBACK (dk_tab_emit_agreed), self);
    g_signal_connect_object (campaign, "changed", G_CALLBACK (dk_tab_emit_changed), self,
                             G_CONNECT_SWAPPED);
  }
  return DK_TAB (self);
}
