/* What the files that make up DkWindow share. */
#pragma once

#include "core/drafts.h"
#include "core/watcher.h"
#include "ui/services.h"
#include "ui/window.h"
#include "ui/workspace.h"

/* Where the window goes once unsaved work has been dealt with. With nothing set, to the launcher.
 */
typedef struct {
  char *path;
  gboolean pick_files; /* ask which files belong with `path` */
  char *draft;
  DkLevel *level;
  gboolean close;
} DkDestination;

struct _DkWindow {
  AdwApplicationWindow parent;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  GtkWidget *launcher; /* made when first shown */

  /* These are NULL together. */
  DkDocument *document;
  DkDraftKeeper *keeper;
  DkWatcher *watcher;
  DkWorkspace *workspace;

  DkDestination destination;
  gboolean leaving;       /* the save under way is on the way to `destination` */
  GtkWidget *question;    /* weak: the open dialog about the document */
  AdwToast *toast;        /* weak: the latest news */
  GCancellable *playtest; /* of the game that is running */
};

/* window.c */

/* Takes @keeper, and shows its document in place of the present one. */
void dk_window_show (DkWindow *self, DkDraftKeeper *keeper);
void dk_window_show_launcher (DkWindow *self);
/* Takes in what is still being typed or painted, before the level is saved or played. */
void dk_window_finish_edits (DkWindow *self);

/* See dk_ui_ask (). @answered gets the id, unless the document is closed first. */
void dk_window_ask (DkWindow *self, const char *heading, const char *body, const DkAnswer *answers,
                    void (*answered) (DkWindow *self, const char *id));

/* window-open.c */

/* Shows what @opening leads to, or why it cannot, without asking about unsaved work. */
void dk_window_open (DkWindow *self, DkOpening *opening);
/* Takes what is in @destination, and goes there after asking about unsaved work. */
void dk_window_leave (DkWindow *self, DkDestination destination);
/* Goes to the destination without asking. */
void dk_window_go (DkWindow *self);
void dk_destination_clear (DkDestination *destination);
void dk_window_on_outside_change (gpointer window);
void dk_window_add_open_actions (DkWindow *self);

/* window-save.c */

void dk_window_save (DkWindow *self, gboolean leaving);
void dk_window_add_save_actions (DkWindow *self);

/* window-play.c */

void dk_window_stop_game (DkWindow *self);
void dk_window_add_play_actions (DkWindow *self);
