/* The form for a campaign's title, story and videos. */
#pragma once

#include "core/campaign-document.h"

#include <gtk/gtk.h>

GtkWidget *dk_campaign_story_new (DkCampaignDocument *document);
