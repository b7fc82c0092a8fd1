/* The editor's window: a row of tabs, and the actions that work on them.
 *
 *   void tabs-changed (DkWindow *, gpointer data)   which are open, in what order, or which shows
 *   void last-closing (DkWindow *, gpointer data)   all windows are about to close */
#pragma once

#include "core/opening.h"
#include "ui/window/tab.h"

#define DK_TYPE_WINDOW (dk_window_get_type ())
G_DECLARE_FINAL_TYPE (DkWindow, dk_window, DK, WINDOW, AdwApplicationWindow)

/* Shows a new window with a tab for each of the @count @openings, or with the start page. */
DkWindow *dk_window_present_new (GtkApplication *app, DkOpening *const *openings, guint count);

/* Shows a new window with the tabs of @stored that can still be opened. */
DkWindow *dk_window_restore (GtkApplication *app, const DkDeskWindow *stored);
void dk_window_describe (DkWindow *self, DkDeskWindow *stored);

/* Takes @level, and opens it untitled. */
void dk_window_open_level (DkWindow *self, DkLevel *level);

int dk_window_count_tabs (DkWindow *self);
DkTab *dk_window_get_tab (DkWindow *self, int index);
/* The one that is showing, or NULL. */
DkTab *dk_window_get_selected (DkWindow *self);

/* Whether an action, such as "win.save", can be used in @window now. */
gboolean dk_window_can (GtkWindow *window, const char *name);

/* That of the tab that is showing; NULL if it is no level's. */
DkDocument *dk_window_get_document (DkWindow *self);

/* Closes all of @app's windows, after asking about each tab that has unsaved work. */
void dk_windows_quit (GtkApplication *app);

/* Closes the window without asking. Unless @discard, unsaved work stays as drafts. */
void dk_window_close_now (DkWindow *self, gboolean discard);
