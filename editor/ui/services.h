/* What the window does for the widgets inside it.
 * @widget is any widget in the window, or in a dialog that is transient for it. Text is plain,
 * never markup. A window shows the launcher or one document. It builds a document's widgets anew
 * for each document, and keeps its launcher, which is mapped again when the document closes. */
#pragma once

#include "core/document.h"

#include <adwaita.h>

/* The editor window that @widget belongs to. */
GtkWindow *dk_ui_get_window (GtkWidget *widget);

void dk_ui_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A toast with an Undo button, for an edit that was just made to the document. */
void dk_ui_toast_undoable (GtkWidget *widget, const char *text);
/* Takes @toast, for one with a button of your own. Its title is markup. */
void dk_ui_add_toast (GtkWidget *widget, AdwToast *toast);

/* Presents @dialog, which goes when the window that it is transient for does. */
void dk_ui_present_dialog (GtkWindow *dialog);

typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance;
} DkAnswer;

/* Presents a question; connect to its "response". A NULL id ends the @answers. Esc gives the first,
 * and Enter the suggested one, or else the first. */
AdwMessageDialog *dk_ui_ask (GtkWidget *widget, const char *heading, const char *body,
                             const DkAnswer *answers);

/* A dialog headed such as "Could Not Pack the Campaign". */
void dk_ui_show_error (GtkWidget *widget, const char *heading, const GError *error);

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *name;        /* to suggest when saving; may be NULL */
  const char *filter_name; /* may be NULL, for all files */
  const char *suffixes;    /* of the filter, such as "png jpg" */
} DkFileRequest;

/* Not called if the user cancels, or @widget has left its window. */
typedef void (*DkFileChosen) (GtkWidget *widget, const char *path, gpointer user_data);

void dk_ui_choose_file (GtkWidget *widget, DkFileRequest request, DkFileChosen chosen,
                        gpointer user_data);

/* Each shows a level in the window, after asking about unsaved work, and reports its own errors.
 * The window's actions "win.open" and "win.import" ask for the path first. */
void dk_ui_open_path (GtkWidget *widget, const char *path); /* a campaign goes to the launcher */
void dk_ui_open_level (GtkWidget *widget, DkLevel *level);  /* takes it; untitled */
void dk_ui_open_draft (GtkWidget *widget, const char *folder);

/* Starts the game on a level or a campaign, or on its opening for NULL. */
void dk_ui_launch_game (GtkWidget *widget, const char *path);

/* Plays a snapshot of the document in the game, following @plan. */
void dk_ui_watch_plan (GtkWidget *widget, const DkPlan *plan);

/* Shows "map", "rules" or "balance". */
void dk_ui_show_page (GtkWidget *widget, const char *name);

/* Adds the style sheet at @resource_path to the display. Call it once, as from a class_init (). */
void dk_ui_add_style (const char *resource_path, guint priority);
