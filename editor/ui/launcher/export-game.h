/* "Export as a Game": asks where, and writes the game there in the background. */
#pragma once

#include "core/campaign-document.h"

#include <gtk/gtk.h>

/* @document has been saved, and lives as long as @widget. */
void dk_ui_export_game (GtkWidget *widget, DkCampaignDocument *document);
