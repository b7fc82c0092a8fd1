/* The launcher's small questions. */
#pragma once

#include <adwaita.h>

/* Presents a dialog with Cancel and a destructive @verb. Connect to its "response::confirm". */
AdwMessageDialog *dk_prompt_confirm (GtkWidget *widget, const char *heading, const char *body,
                                     const char *verb);

/* Asks for a title, makes a campaign with it among the user's own, and opens that. It is a copy of
 * the campaign in the folder @original, or empty where that is NULL. */
void dk_prompt_new_campaign (GtkWidget *widget, const char *original, const char *title);
