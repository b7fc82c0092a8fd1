/* A list that follows a document, while it is on screen. Any new text lays the whole window out
 * again, so during a stroke it waits for a pause. */
#pragma once

#include "ui/map/map-view.h"

#define DK_TYPE_LIVE_LIST (dk_live_list_get_type ())
G_DECLARE_FINAL_TYPE (DkLiveList, dk_live_list, DK, LIVE_LIST, GtkBox)

typedef struct {
  const char *title; /* untranslated */
  DkChange follows;
  int first_rows; /* shown until the user asks for more; a new row takes about 3 ms */
  const char *ui; /* a file in ui/map with a "row", and what shows while the list is "empty" */
  int (*count) (DkDocument *document);
  /* @row has the objects of one row. */
  void (*fill) (DkDocument *document, GtkBuilder *row, int index);
  /* @button is the id of the button that was clicked, or NULL for the row itself. */
  void (*activate) (DkDocument *document, DkMapView *view, int index, const char *button);
} DkListKind;

GtkWidget *dk_live_list_new (const DkListKind *kind, DkDocument *document, DkMapView *view);

/* Sets the text only if it differs, since any setting lays the window out again. */
void dk_label_update (GtkLabel *label, const char *text);
