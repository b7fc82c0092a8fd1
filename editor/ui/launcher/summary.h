/* A summary: what a card shows of a level. Making one reads, checks and draws the whole level,
 * so it is done on a thread. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

typedef struct {
  char *title;   /* translated; empty where the level has none */
  char *details; /* its size and waves */
  GdkTexture *picture;
  GPtrArray *problems; /* of DkProblem */
} DkSummary;

/* The picture fits a square of @size pixels. May be called on any thread. */
DkSummary *dk_summary_new (const DkLevel *level, int size);
void dk_summary_free (DkSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSummary, dk_summary_free)

/* Gives the level that @name stands for. Called on a thread. */
typedef DkLevel *(*DkLevelLoader) (const char *name, GError **error);

/* The loader for a @name that is a level's path. */
DkLevel *dk_summary_open_level (const char *name, GError **error);

/* Requests are served one at a time, in order. */
void dk_summary_load_async (DkLevelLoader loader, const char *name, int size,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
DkSummary *dk_summary_load_finish (GAsyncResult *result, GError **error);
