/* The page of one campaign: its levels, story and shared rules, with Play and Pack.
 * Edits are saved as they are made. While a save is failing, the page says so and asks before it
 * or its window closes. A shipped campaign shows only its levels.
 *
 *   void done (DkCampaignPage *, gpointer data)  the user has left; remove the page */
#pragma once

#include "ui/launcher/campaign-document.h"

#include <gtk/gtk.h>

#define DK_TYPE_CAMPAIGN_PAGE (dk_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (DkCampaignPage, dk_campaign_page, DK, CAMPAIGN_PAGE, GtkBox)

GtkWidget *dk_campaign_page_new (DkCampaignDocument *document);

/* Saves any edits now, or shows why it could not. */
gboolean dk_campaign_page_save (DkCampaignPage *self);
