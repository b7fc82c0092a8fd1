/* What the files that make up DkLevelTab share. */
#pragma once

#include "core/live.h"
#include "core/task.h"
#include "core/watcher.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/level-tab.h"
#include "ui/window/workspace.h"

typedef void (*DkAnswered) (DkLevelTab *self, const char *id);
typedef gboolean (*DkLevelWriter) (DkLevelTab *self, const char *path, DkSaveFlags flags,
                                   GError **error);

struct _DkLevelTab {
  DkTab parent;

  /* These are NULL once it is closed. */
  DkDocument *document;
  DkDraftKeeper *keeper;
  DkWatcher *watcher;

  DkWorkspace *workspace; /* NULL until it is first shown */
  gboolean watching;      /* the game under way follows a plan */
  GCancellable *playtest; /* of the game that is running */
  DkLive *live;           /* its link, if it is ours */
  DkTask *judge;          /* of the last classic export; NULL before the first */
  char *differences;      /* that this export has, in sentences */
  gboolean closing;       /* the save under way answers "Save Changes?" */

  /* The one question about the document, and what its answer acts on. */
  GtkWindow *question; /* weak */
  DkAnswered answered;
  char *subject;
  DkLevelWriter writer;
};

/* level-tab.c */

/* Inside the tab's toasts, so that those of a hidden tab do not show in another. */
static inline GtkWidget *
dk_level_tab_inside (DkLevelTab *self)
{
  return GTK_WIDGET (dk_tab_get_toasts (DK_TAB (self)));
}

/* Replaces the question; see dk_question_new (). It is asked as soon as the tab is showing.
 * @answered, which may be NULL, gets the id unless the tab is closed first. */
void dk_level_tab_ask (DkLevelTab *self, const char *heading, const char *body,
                       const DkAnswer *answers, DkAnswered answered);
void dk_level_tab_tell (DkLevelTab *self, const char *heading, const char *body);

/* level-tab-save.c */

void dk_level_tab_save (DkLevelTab *self);
void dk_level_tab_save_and_close (DkLevelTab *self);
void dk_level_tab_save_as (DkLevelTab *self);
void dk_level_tab_tell_of_export (DkLevelTab *self, const char *path);
void dk_level_tab_export_tiled (DkLevelTab *self);
void dk_level_tab_export_classic (DkLevelTab *self);
void dk_level_tab_export_picture (DkLevelTab *self);
void dk_level_tab_export_table (DkLevelTab *self);
void dk_level_tab_import_table (DkLevelTab *self);

/* level-tab-classic.c */
/* A DkLevelWriter. It goes on to say how the level plays there. */
gboolean dk_level_tab_write_classic (DkLevelTab *self, const char *folder, DkSaveFlags flags,
                                     GError **error);

/* level-tab-play.c */

void dk_level_tab_play (DkLevelTab *self);
void dk_level_tab_play_wave (DkLevelTab *self);
void dk_level_tab_host (DkLevelTab *self);
void dk_level_tab_stop_game (DkLevelTab *self);
