/* The page of one campaign: its levels, story and shared rules, with Play and Pack.
 * Edits are saved as they are made. While a save is failing, the page says so and asks before it
 * closes. A shipped campaign shows only its levels.
 *
 *   void abandoned (DkCampaignPage *, gpointer data)  the user has given up the unsaved edits */
#pragma once

#include "core/campaign-document.h"

#include <gtk/gtk.h>

#define DK_TYPE_CAMPAIGN_PAGE (dk_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (DkCampaignPage, dk_campaign_page, DK, CAMPAIGN_PAGE, GtkBox)

GtkWidget *dk_campaign_page_new (DkCampaignDocument *document);

/* Saves any edits now, or shows why it could not. */
gboolean dk_campaign_page_save (DkCampaignPage *self);

/* Whether all is saved. If not, it asks, and may emit "abandoned". */
gboolean dk_campaign_page_try_close (DkCampaignPage *self);
