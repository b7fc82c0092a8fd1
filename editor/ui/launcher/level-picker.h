/* The Add Existing Level dialog: levels that are at hand, and a way to browse for any other. */
#pragma once

#include "core/campaign-document.h"
#include "ui/widgets/file-chooser.h"

/* Offers the levels that lie unlisted in @document's folder, then the recent ones from elsewhere.
 * With none of either, it goes straight to the file chooser. */
void dk_level_picker_ask (GtkWidget *widget, DkCampaignDocument *document, DkFileChosen chosen);
