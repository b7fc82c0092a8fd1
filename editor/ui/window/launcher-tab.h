/* The tabs that show the launcher's pages: the start page, or one campaign. */
#pragma once

#include "core/campaign-document.h"
#include "ui/window/tab.h"

#define DK_TYPE_LAUNCHER_TAB (dk_launcher_tab_get_type ())
G_DECLARE_FINAL_TYPE (DkLauncherTab, dk_launcher_tab, DK, LAUNCHER_TAB, DkTab)

/* The start page for a NULL @campaign. */
DkTab *dk_launcher_tab_new (DkCampaignDocument *campaign);

gboolean dk_tab_is_start_page (DkTab *tab);
