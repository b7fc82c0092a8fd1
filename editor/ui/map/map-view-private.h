/* What the files that make up DkMapView share. */
#pragma once

#include "ui/map/chunks.h"
#include "ui/map/map-view.h"

typedef enum {
  DK_FIT_NEVER,
  DK_FIT_READABLY, /* a map too large for that shows its first spawn point */
  DK_FIT_WHOLLY,
} DkFit;

struct _DkMapView {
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
  DkMapImage scene;
  DkChunks *chunks; /* NULL when all is stale */
  DkRegion selected;
  GArray *tunnels; /* those that the chunks show */
  gboolean has_pads;
  double *traffic; /* by leg; NULL while it is stale */
  struct {
    GskRenderNode *node;
    guint serial;
    DkRegion view, region;
  } preview;
  DkCell spot; /* the cell that is ringed; x is -1 for none */

  guint animation; /* the timer for the next frame of animated tiles */

  /* The input. */
  gboolean hovering, space, panning;
  graphene_point_t pointer, pan_start;
  DkHeld held;
  double pinch_start;
  guint autoscroll;
};

static inline const DkMap *
dk_map_view_map (DkMapView *self)
{
  return dk_document_get_level (self->document)->map;
}

/* Where the map's corner is, in the widget. */
graphene_point_t dk_map_view_origin (DkMapView *self);
DkCell dk_map_view_cell_at (DkMapView *self, graphene_point_t point);
void dk_map_view_scroll_to (DkMapView *self, double x, double y);
/* Scrolls no further than needed. */
void dk_map_view_reveal (DkMapView *self, DkCell cell);

/* map-view-input.c */
void dk_map_view_add_input (DkMapView *self);
/* Tells the painter which cell is under the pointer now. */
void dk_map_view_track_pointer (DkMapView *self);

/* map-view-draw.c */
void dk_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
