/* The editor's window. It shows the launcher or one document, and looks after that document's
 * life: opening, drafts, outside changes, saving, play-testing and closing. */
#pragma once

#include "core/opening.h"

#include <adwaita.h>

#define DK_TYPE_WINDOW (dk_window_get_type ())
G_DECLARE_FINAL_TYPE (DkWindow, dk_window, DK, WINDOW, AdwApplicationWindow)

/* Shows a new window on what @opening leads to, or on the launcher for NULL. */
GtkWidget *dk_window_present_new (GtkApplication *app, DkOpening *opening);

/* NULL while it shows the launcher. */
DkDocument *dk_window_get_document (DkWindow *self);

/* Closes the document, if there is one, and throws its unsaved edits away. */
void dk_window_discard (DkWindow *self);

/* Whether the action called @name, such as "map.cut", can be used now. */
gboolean dk_window_can (DkWindow *self, const char *name);
