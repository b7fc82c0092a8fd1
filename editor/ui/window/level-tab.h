/* The tab of one level. It looks after that document's life: its draft, outside changes, saving,
 * play-testing, and the questions that these raise. */
#pragma once

#include "core/draft-keeper.h"
#include "ui/window/tab.h"

#define DK_TYPE_LEVEL_TAB (dk_level_tab_get_type ())
G_DECLARE_FINAL_TYPE (DkLevelTab, dk_level_tab, DK, LEVEL_TAB, DkTab)

/* Takes @keeper. Its pages are made when it is first shown. */
DkTab *dk_level_tab_new (DkDraftKeeper *keeper);

/* Tells what the user should know of a level that was just opened, or offers its draft. */
void dk_level_tab_greet (DkLevelTab *self);

/* NULL once it is closed. */
DkDocument *dk_level_tab_get_document (DkLevelTab *self);

/* Takes in what is still being typed or painted, before the level is saved or played. */
void dk_level_tab_finish_edits (DkLevelTab *self);

/* Whether it has a question that waits for it to be shown. */
gboolean dk_level_tab_needs_attention (DkLevelTab *self);

/* The "map" actions; NULL while another page shows. */
GActionGroup *dk_level_tab_get_map_actions (DkLevelTab *self);

void dk_level_tab_show_page (DkLevelTab *self, const char *name);
void dk_level_tab_watch_plan (DkLevelTab *self, const DkPlan *plan);

/* The "win" actions that a window passes on to the level that it shows. */
typedef struct {
  const char *name;
  void (*run) (DkLevelTab *self);
  gboolean (*can) (DkDocument *document); /* NULL for always */
} DkLevelAction;

/* Ends with a NULL name. */
extern const DkLevelAction dk_level_actions[];
