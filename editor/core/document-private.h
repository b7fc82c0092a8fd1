/* What the files that make up DkDocument share. */
#pragma once

#include "check/check.h"
#include "core/history.h"

struct _DkDocument {
  GObject parent;

  DkLevel *level;
  DkHistory *history;
  DkLevelStore *origin;
  gboolean titled, conflicted;

  /* Each is NULL until it is asked for, and again after a change that it cannot follow. */
  DkRoutes *routes;
  DkCheckMemo *memo;
  GPtrArray *problems;

  int depth; /* of nested gestures */
  gconstpointer next_key, last_key;
  gint64 last_time;

  int selected_wave;
  gboolean playtesting;
  DkOverlays overlays;
};

void dk_document_emit (DkDocument *self, DkDamage damage);

/* Drops the view state that @what has made meaningless, and returns what that changed. */
DkChange dk_document_prune_view (DkDocument *self, DkChange what);
