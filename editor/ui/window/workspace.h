/* The workspace: all widgets of one document. A header bar over the map, rules and balance.
 *
 *   void page-shown (DkWorkspace *, gpointer data) */
#pragma once

#include "core/document.h"
#include "core/preferences.h"

#include <adwaita.h>

#define DK_TYPE_WORKSPACE (dk_workspace_get_type ())
G_DECLARE_FINAL_TYPE (DkWorkspace, dk_workspace, DK, WORKSPACE, AdwBin)

DkWorkspace *dk_workspace_new (DkDocument *document);

/* "map", "rules" or "balance". */
void dk_workspace_show_page (DkWorkspace *self, const char *name);
void dk_workspace_focus_page (DkWorkspace *self);
/* Opens the list of problems, and goes to the first. */
void dk_workspace_show_problems (DkWorkspace *self);

/* The "map" actions; NULL while another page shows. */
GActionGroup *dk_workspace_get_map_actions (DkWorkspace *self);

/* Ends the stroke that is under way, if any. */
void dk_workspace_finish_gesture (DkWorkspace *self);

/* Writes the panels' sizes into @preferences. */
void dk_workspace_remember (DkWorkspace *self, DkPreferences *preferences);

/* Undoes or redoes a step, and says which if it shows on another page. */
void dk_workspace_step (DkWorkspace *self, gboolean back);
