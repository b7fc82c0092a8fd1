/* What the files that make up DkWindow share. */
#pragma once

#include "ui/window/level-tab.h"
#include "ui/window/window.h"

struct _DkWindow {
  AdwApplicationWindow parent;

  AdwTabView *view;
  AdwTabBar *bar;
  GMenuModel *tab_menu;
  GActionGroup *map_actions; /* those that are inserted, if any */
  gboolean painted;          /* since the first tab was added */
  gboolean closed;
};

/* window.c */

/* An empty one, which is given a tab before the main loop runs again. */
DkWindow *dk_window_new (GtkApplication *app);

/* Brings @tab, in whichever window, to the front. */
void dk_tab_present (DkTab *tab);

void dk_window_update_actions (DkWindow *self);

/* window-open.c */

void dk_window_open_path (DkWindow *self, const char *path);
void dk_window_open_draft (DkWindow *self, const char *folder);
void dk_window_open_start_page (DkWindow *self);
/* Opens @place in a tab, if it still can be. */
void dk_window_open_place (DkWindow *self, const DkPlace *place);
void dk_window_add_open_actions (DkWindow *self);

/* window-close.c */

/* Closes @tab without asking, and throws its unsaved work away. */
void dk_window_remove_tab (DkWindow *self, DkTab *tab);
gboolean dk_window_on_close_page (DkWindow *self, AdwTabPage *page);
gboolean dk_window_on_close_request (GtkWindow *window);
void dk_window_on_tab_agreed (DkWindow *self, DkTab *tab);
gboolean dk_window_has_closed_tabs (DkWindow *self);
void dk_window_add_close_actions (DkWindow *self);
