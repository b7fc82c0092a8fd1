/* Questions and error messages, over the window that @widget is in. Text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Presents @dialog, which goes when the window that it is transient for does. */
void dk_ui_present_dialog (GtkWindow *dialog);

typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance;
} DkAnswer;

/* A question that is yet to be presented. A NULL id ends the @answers. Esc gives the first, and
 * Enter the suggested one, or else the first. */
AdwMessageDialog *dk_question_new (const char *heading, const char *body, const DkAnswer *answers);

/* Presents such a question; connect to its "response". */
AdwMessageDialog *dk_ui_ask (GtkWidget *widget, const char *heading, const char *body,
                             const DkAnswer *answers);

/* A dialog headed such as "Could Not Pack the Campaign". */
void dk_ui_show_error (GtkWidget *widget, const char *heading, const GError *error);
