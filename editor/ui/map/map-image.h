/* The scene: all of the canvas that stands still between edits. The map, its routes and flags,
 * the grid, the selection, and what the advisor and play-tests have to say. */
#pragma once

#include "core/painter.h"
#include "ui/map/marks.h"

/* All that decides how the scene looks, beyond the document and the selection. */
typedef struct {
  int size;  /* of a cell, in device pixels */
  int scale; /* device pixels to a unit of the widget */
  DkLayers hidden;
  DkLayers highlighted; /* 0 for none */
  gboolean grid, sites;
  guint overlays; /* the serial of the document's */
} DkMapImageStyle;

typedef struct {
  DkPainter *painter;
  DkMarks *marks;
  DkMapImageStyle style;
  double seconds;   /* that animated tiles have run */
  gint64 top_score; /* of the advisor's */
} DkMapImage;

/* How many cells away a change to a cell can show. */
int dk_map_image_reach (const DkMapImage *scene);

DkImage *dk_map_image_draw (const DkMapImage *scene, DkRegion region);

/* The painter's preview. NULL if none of it lies in @region, which is cut down to the picture. */
DkImage *dk_map_image_draw_preview (const DkMapImage *scene, DkRegion *region);
