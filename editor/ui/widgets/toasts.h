/* Toasts. Each shows in the tab that @widget is in, or else in the one that its window shows. */
#pragma once

#include <adwaita.h>

/* Plain text. It replaces the last such toast at once, rather than wait for that to time out. */
void dk_ui_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* One with an Undo button, for an edit that was just made to the document. */
void dk_ui_toast_undoable (GtkWidget *widget, const char *text);

/* Takes that toast away. After another edit, its button would undo the wrong thing. */
void dk_ui_dismiss_undo_toast (GtkWidget *widget);

/* For a change outside a level's history: its Undo button calls @undo (@object, toast). */
AdwToast *dk_ui_undo_toast_new (const char *title, GCallback undo, gpointer object);

/* Takes @toast, for one with a button of your own. Its title is markup. */
void dk_ui_add_toast (GtkWidget *widget, AdwToast *toast);
