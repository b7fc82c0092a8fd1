/* The form for the rules that a campaign's levels share. */
#pragma once

#include "core/campaign-document.h"

#include <gtk/gtk.h>

GtkWidget *dk_campaign_rules_new (DkCampaignDocument *document);
