/* The shell: all that a page knows of the window that it is in.
 * @widget is any widget in that window, or in a dialog that is transient for it. */
#pragma once

#include "model/plan.h"

#include <adwaita.h>

#define DK_TYPE_SHELL (dk_shell_get_type ())
G_DECLARE_INTERFACE (DkShell, dk_shell, DK, SHELL, GtkWindow)

struct _DkShellInterface {
  GTypeInterface parent;

  void (*open_path) (DkShell *shell, const char *path);
  void (*open_draft) (DkShell *shell, const char *folder);
  void (*watch_plan) (DkShell *shell, const DkPlan *plan);
  /* Those of the tab that is showing, or NULL. */
  AdwToastOverlay *(*get_toasts) (DkShell *shell);
  const char *(*get_level_folder) (DkShell *shell);
};

/* The window that is @widget's shell; NULL once @widget has left it. */
GtkWindow *dk_ui_get_window (GtkWidget *widget);

/* Each opens a tab, and reports its own errors. @path may be a level, a campaign or a pack. */
void dk_ui_open_path (GtkWidget *widget, const char *path);
void dk_ui_open_draft (GtkWidget *widget, const char *folder);

/* Plays a snapshot of the level in the game, following @plan. */
void dk_ui_watch_plan (GtkWidget *widget, const DkPlan *plan);

/* Shows the level's "map", "rules", "events" or "balance". */
void dk_ui_show_page (GtkWidget *widget, const char *name);
