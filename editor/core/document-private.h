/* What the files that make up DkDocument share. */
#pragma once

#include "check/check.h"
#include "core/document.h"
#include "core/history.h"

struct _DkDocument {
  GObject parent;

  DkLevel *level;
  DkHistory *history;
  DkLevelStore *origin;
  gboolean titled, conflicted;
  gboolean stranded; /* files of its home are missing or broken, so only it has the level whole */
  gboolean assets_moved; /* undo can bring back images that are older than their files */
  guint routes_serial;

  /* Each is NULL until it is asked for, and again after a change that it cannot follow. */
  DkRoutes *routes;
  DkCheckMemo *memo;
  GPtrArray *problems;

  int depth; /* of nested gestures */
  gconstpointer next_key, last_key;
  const char *next_name; /* interned */
  gint64 last_time;

  int selected_wave;
  gboolean playtesting, hidden;
  GArray *playtests;
  DkPlan *plans[DK_N_PLANS];
  DkOverlays overlays;
};

void dk_document_emit (DkDocument *self, DkDamage damage);

/* Tells of the edits so far, and of @also. */
void dk_document_announce (DkDocument *self, DkChange also);

/* Drops the view state that @what has made meaningless, and returns what that changed. */
DkChange dk_document_prune_view (DkDocument *self, DkChange what);
