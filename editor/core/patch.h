/* A patch: an area, and the stamp that covers it. Tools describe their work as a patch, so the
 * preview under the pointer and the edit itself cannot differ. */
#pragma once

#include "core/document.h"
#include "core/stamp.h"

typedef struct {
  DkArea *area;         /* NULL for no patch */
  const DkStamp *stamp; /* repeats over the area; NULL where the area is only outlined */
  DkCell origin;        /* where the stamp's first cell lies */
  DkLayers layers;      /* the stamp's layers that may be painted */
  const DkArea *clip;   /* may be NULL */
  gboolean scatter;     /* each cell takes a random one of the stamp's */
  gboolean sparse;      /* of a scatter: only some cells are painted, and none on roads or water */
  guint32 seed;
  guint serial; /* of a preview: differs from that of the one before */
} DkPatch;

/* Whether @patch paints @cell of @level, and if so with which cell of its stamp. */
gboolean dk_patch_source (const DkPatch *patch, const DkLevel *level, DkCell cell, DkCell *source);

/* Paints it, inside a gesture. */
void dk_patch_apply (const DkPatch *patch, DkDocument *document);

/* Blanks @layers within @area, inside a gesture. */
void dk_document_erase (DkDocument *document, const DkArea *area, DkLayers layers);

/* @value modulo @step, never negative. */
static inline int
dk_wrap (int value, int step)
{
  return step == 1 ? 0 : (value % step + step) % step;
}
