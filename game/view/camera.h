/* The camera: which part of the map is seen, and how large.
 * A map that can be played whole is shown whole. On a larger one the camera roams: it pans to keep
 * both players in view, and draws back when they are too far apart for that. A tile is always a
 * whole number of pixels, so that the ground needs no scaling. */
#pragma once

#include "model/map.h"
#include "platform/canvas.h"

typedef struct {
  double x, y;
} DkPoint;

typedef struct {
  int columns, rows; /* of the map */
  DkRect view;       /* where the map may be drawn, in units */
  double scale;      /* pixels a unit */
  double tile;       /* units a tile */
  DkPoint origin;    /* where the map's corner is, in units */
  gboolean roams;

  DkPoint centre; /* in tiles */
  int zoom, wanted_zoom;
  double settles_in;
} DkCamera;

void dk_camera_init (DkCamera *camera, const DkMap *map, DkPoint centre);

/* Fits the picture to @view. */
void dk_camera_frame (DkCamera *camera, DkRect view, double scale);

/* Moves for @seconds to keep two places in view; the @guardian's comes first where both cannot be.
 * Returns whether it is still moving. */
gboolean dk_camera_follow (DkCamera *camera, DkPoint guardian, DkPoint dragon, double seconds);

/* Asks to come closer, or for negative @steps to draw back. */
void dk_camera_zoom (DkCamera *camera, int steps);

static inline DkPoint
dk_camera_to_view (const DkCamera *camera, double x, double y)
{
  return (DkPoint){camera->origin.x + x * camera->tile, camera->origin.y + y * camera->tile};
}

static inline DkPoint
dk_camera_to_map (const DkCamera *camera, double x, double y)
{
  return (DkPoint){(x - camera->origin.x) / camera->tile, (y - camera->origin.y) / camera->tile};
}

static inline DkRect
dk_camera_cell_rect (const DkCamera *camera, DkCell cell)
{
  DkPoint corner = dk_camera_to_view (camera, cell.x, cell.y);

  return (DkRect){corner.x, corner.y, camera->tile, camera->tile};
}

/* Whether something at (@x, @y) on the map, a few tiles wide, may show. */
static inline gboolean
dk_camera_sees (const DkCamera *camera, double x, double y)
{
  DkPoint at = dk_camera_to_view (camera, x, y);

  return dk_rect_contains (dk_rect_inset (camera->view, -2 * camera->tile, -2 * camera->tile), at.x,
                           at.y);
}

static inline DkPoint
dk_cell_centre (DkCell cell)
{
  return (DkPoint){cell.x + 0.5, cell.y + 0.5};
}
