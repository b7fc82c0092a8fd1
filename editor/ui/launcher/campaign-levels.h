/* A campaign's levels as cards, with their stars and problems. Where @editable they can be added,
 * dragged into another order, duplicated and removed. */
#pragma once

#include "core/campaign-document.h"

#include <gtk/gtk.h>

GtkWidget *dk_campaign_levels_new (DkCampaignDocument *document, gboolean editable);
