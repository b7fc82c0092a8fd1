/* What the files that make up DkCanvas share. */
#pragma once

#include "ui/map/canvas.h"
#include "ui/map/chunks.h"

typedef enum {
  DK_FIT_NEVER,
  DK_FIT_READABLY, /* a map too large for that shows its first spawn point */
  DK_FIT_WHOLLY,
} DkFit;

struct _DkCanvas {
  GtkWidget parent;

  DkPainter *painter;
  DkDocument *document;

  /* The view. An adjustment's value is the distance from the map's corner to the widget's. */
  GtkAdjustment *adjustments[2];
  double wanted_size; /* of a cell, before it is rounded to whole device pixels */
  DkFit fit;
  gboolean configuring;

  /* The picture. */
  gboolean grid, sites;
  DkScene scene;
  DkChunks *chunks; /* NULL when all is stale */
  DkRegion selected;
  struct {
    GskRenderNode *node;
    guint serial;
    DkRegion view, region;
  } preview;
  DkCell spot; /* the cell that is ringed; x is -1 for none */

  /* The input. */
  gboolean hovering, space, panning;
  graphene_point_t pointer, pan_start;
  DkHeld held;
  double pinch_start;
  guint autoscroll;
};

static inline const DkMap *
dk_canvas_map (DkCanvas *self)
{
  return dk_document_get_level (self->document)->map;
}

/* Where the map's corner is, in the widget. */
graphene_point_t dk_canvas_origin (DkCanvas *self);
DkCell dk_canvas_cell_at (DkCanvas *self, graphene_point_t point);
void dk_canvas_scroll_to (DkCanvas *self, double x, double y);
/* Scrolls no further than needed. */
void dk_canvas_reveal (DkCanvas *self, DkCell cell);

/* canvas-input.c */
void dk_canvas_add_input (DkCanvas *self);
/* Tells the painter which cell is under the pointer now. */
void dk_canvas_track_pointer (DkCanvas *self);

/* canvas-draw.c */
void dk_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
