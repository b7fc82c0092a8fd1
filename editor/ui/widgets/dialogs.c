#include "ui/widgets/dialogs.h"

#include "ui/widgets/shell.h"

#include <glib/gi18n.h>

/* GTK would leave a dialog that outlives its parent, even for a moment, pointing at freed memory.
 */
static void
orphan (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}

void
dk_ui_present_dialog (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  if (parent != NULL)
    g_signal_connect_object (parent, "destroy", G_CALLBACK (orphan), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

AdwMessageDialog *
dk_question_new (const char *heading, const char *body, const DkAnswer *answers)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, valid));

  for (const DkAnswer *answer = answers; answer->id != NULL; answer++) {
    adw_message_dialog_add_response (dialog, answer->id, answer->label);
    adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
    /* Before it is shown, which is when the default button gets the focus. */
    if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, answer->id);
  }
  adw_message_dialog_set_close_response (dialog, answers->id);
  return dialog;
}

AdwMessageDialog *
dk_ui_ask (GtkWidget *widget, const char *heading, const char *body, const DkAnswer *answers)
{
  AdwMessageDialog *dialog = dk_question_new (heading, body, answers);

  gtk_window_set_transient_for (GTK_WINDOW (dialog), dk_ui_get_window (widget));
  dk_ui_present_dialog (GTK_WINDOW (dialog));
  return dialog;
}

void
dk_ui_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  dk_ui_ask (widget, heading, error->message, (const DkAnswer[]){{"close", _ ("_Close")}, {NULL}});
}
