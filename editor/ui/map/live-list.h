/* A list that follows a document, while it is on screen. Any new text lays the whole window out
 * again, so it reuses its rows, and during a stroke it waits for a pause. */
#pragma once

#include "ui/map/canvas.h"

typedef struct DkLiveList DkLiveList;

typedef struct {
  const char *title; /* untranslated */
  DkChange follows;
  /* Makes a row's content. Its buttons can learn their row from dk_live_list_index (). */
  GtkWidget *(*make) (DkLiveList *list);
  int (*count) (DkLiveList *list);
  void (*fill) (DkLiveList *list, GtkWidget *content, int index);
  void (*activate) (DkLiveList *list, int index);
} DkLiveListClass;

struct DkLiveList {
  const DkLiveListClass *class;
  DkDocument *document;
  DkCanvas *canvas;
  GtkWidget *widget; /* owns this */
  GtkListBox *rows;
  GtkLabel *total, *more;
  int n_rows;
  guint tick, pause;
};

/* @empty shows while there are no rows. */
GtkWidget *dk_live_list_new (const DkLiveListClass *class, DkDocument *document, DkCanvas *canvas,
                             GtkWidget *empty);

/* The index of the row that @widget is in, or -1 if the document has moved on since. */
int dk_live_list_index (DkLiveList *list, GtkWidget *widget);

/* Sets the text only if it differs, since any setting lays the window out again. */
void dk_label_update (GtkLabel *label, const char *text);

/* The lists of problems and of routes. */
GtkWidget *dk_problem_list_new (DkDocument *document, DkCanvas *canvas);
GtkWidget *dk_route_list_new (DkDocument *document, DkCanvas *canvas);
