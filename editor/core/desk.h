/* The desk: which tabs are open in which windows, kept so that the next start brings them back.
 * Of several editors that run at once, only the first has it. */
#pragma once

#include <glib.h>

/* What a tab shows. Any member may be NULL; the start page has none. */
typedef struct {
  char *path, *waves, *config; /* as dk_opening_new () takes them */
  char *draft;                 /* where its unsaved work is kept, if there comes to be any */
} DkPlace;

void dk_place_free (DkPlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPlace, dk_place_free)

typedef struct {
  GPtrArray *places;
  int selected;
} DkDeskWindow;

/* An array of DkDeskWindow that frees them. */
GArray *dk_desk_new (void);
DkDeskWindow *dk_desk_add_window (GArray *desk);

/* The desk as it was left, which is then forgotten, so that a level that crashes the editor does
 * not do so at every start. Empty if another editor has it. */
GArray *dk_desk_take (void);

void dk_desk_save (const GArray *desk);
