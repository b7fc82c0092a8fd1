#include "ui/launcher/prompts.h"

#include "core/campaign-document.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

AdwMessageDialog *
dk_prompt_confirm (GtkWidget *widget, const char *heading, const char *body, const char *verb)
{
  return dk_ui_ask (widget, heading, body,
                    (const DkAnswer[]){{"cancel", _ ("_Cancel")},
                                       {"confirm", verb, ADW_RESPONSE_DESTRUCTIVE},
                                       {NULL}});
}

static void
on_title_given (AdwMessageDialog *dialog, const char *response, gpointer user_data)
{
  GtkWidget *window = user_data;
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  const char *original = g_object_get_data (G_OBJECT (dialog), "original");
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  const char *title = *typed != '\0' ? typed : _ ("My Campaign");
  g_autoptr (GError) error = NULL;
  g_autoptr (DkCampaignDocument) document =
      original != NULL ? dk_campaign_document_create_copy (original, title, &error)
                       : dk_campaign_document_create (title, &error);

  if (document != NULL)
    dk_ui_open_path (window, dk_campaign_document_get_folder (document));
  else
    dk_ui_show_error (window, _ ("Could Not Create the Campaign"), error);
}

void
dk_prompt_new_campaign (GtkWidget *widget, const char *original, const char *title)
{
  AdwMessageDialog *dialog = dk_question_new (
      original != NULL ? _ ("Copy Campaign") : _ ("New Campaign"),
      _ ("It will be listed on the start page and in the game."),
      (const DkAnswer[]){
          {"cancel", _ ("_Cancel")}, {"confirm", _ ("C_reate"), ADW_RESPONSE_SUGGESTED}, {NULL}});
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", title, "placeholder-text",
                                   _ ("My Campaign"), "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), dk_ui_get_window (widget));
  g_object_set_data_full (G_OBJECT (dialog), "original", g_strdup (original), g_free);
  g_signal_connect (dialog, "response::confirm", G_CALLBACK (on_title_given),
                    dk_ui_get_window (widget));
  dk_ui_present_dialog (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
