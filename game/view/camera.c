#include "view/camera.h"

#include <math.h>

/* In units a tile. */
#define SMALLEST_WHOLE 20
#define LARGEST_WHOLE 128
static const double zooms[] = {2, 3, 4, 6, 9, 13, 18, 24, 32, 42, 56};
#define USUAL_ZOOM 8

/* Players are kept this many units from the edge, so pointing there scrolls. */
#define MARGIN 56
#define ZOOM_PAUSE 0.5

void
dk_camera_init (DkCamera *camera, const DkMap *map, DkPoint centre)
{
  *camera = (DkCamera){
      .columns = map->width,
      .rows = map->height,
      .centre = centre,
      .zoom = USUAL_ZOOM,
      .wanted_zoom = USUAL_ZOOM,
  };
}

static double
whole_tile (const DkCamera *camera)
{
  return MIN (camera->view.w / camera->columns, camera->view.h / camera->rows);
}

/* The nearest centre at which @seen tiles of the map's @length show nothing beyond its ends. */
static double
keep_on_map (double centre, double seen, int length)
{
  return seen >= length ? length / 2.0 : CLAMP (centre, seen / 2, length - seen / 2);
}

void
dk_camera_frame (DkCamera *camera, DkRect view, double scale)
{
  camera->view = view;
  camera->scale = scale;

  double whole = whole_tile (camera);
  camera->roams = whole < SMALLEST_WHOLE;
  double tile = camera->roams ? MAX (zooms[camera->zoom], whole) : MIN (whole, LARGEST_WHOLE);
  tile = camera->tile = MAX (floor (tile * scale), 1) / scale;

  camera->centre.x = keep_on_map (camera->centre.x, view.w / tile, camera->columns);
  camera->centre.y = keep_on_map (camera->centre.y, view.h / tile, camera->rows);
  camera->origin.x = round ((view.x + view.w / 2 - camera->centre.x * tile) * scale) / scale;
  camera->origin.y = round ((view.y + view.h / 2 - camera->centre.y * tile) * scale) / scale;
}

void
dk_camera_zoom (DkCamera *camera, int steps)
{
  camera->wanted_zoom = CLAMP (camera->zoom + steps, 0, (int) G_N_ELEMENTS (zooms) - 1);
  camera->settles_in = 0;
}

/* The share of the view that @a and @b would span at @zoom. */
static double
span (const DkCamera *camera, DkPoint a, DkPoint b, int zoom)
{
  return zooms[zoom] * MAX (fabs (a.x - b.x) / (camera->view.w - 2 * MARGIN),
                            fabs (a.y - b.y) / (camera->view.h - 2 * MARGIN));
}

static double
keep_near (double centre, double first, double second, double reach)
{
  centre = CLAMP (centre, second - reach, second + reach);
  return CLAMP (centre, first - reach, first + reach);
}

gboolean
dk_camera_follow (DkCamera *camera, DkPoint guardian, DkPoint dragon, double seconds)
{
  if (!camera->roams)
    return FALSE;

  DkPoint before = camera->origin;
  int step = 0;

  camera->settles_in -= seconds;
  if (camera->zoom > camera->wanted_zoom || span (camera, guardian, dragon, camera->zoom) > 1)
    step = camera->zoom > 0 && zooms[camera->zoom] > whole_tile (camera) ? -1 : 0;
  else if (camera->zoom < camera->wanted_zoom &&
           span (camera, guardian, dragon, camera->zoom + 1) < 0.6)
    step = 1;
  if (step != 0 && camera->settles_in <= 0) {
    /* What the Guardian points at stays under the pointer. */
    double ratio = zooms[camera->zoom] / zooms[camera->zoom + step];

    camera->centre.x = guardian.x + (camera->centre.x - guardian.x) * ratio;
    camera->centre.y = guardian.y + (camera->centre.y - guardian.y) * ratio;
    camera->zoom += step;
    camera->settles_in = ZOOM_PAUSE;
    dk_camera_frame (camera, camera->view, camera->scale);
  }

  double ease = 1 - exp (-14 * seconds);
  DkPoint *centre = &camera->centre;
  centre->x += ease * (keep_near (centre->x, guardian.x, dragon.x,
                                  (camera->view.w / 2 - MARGIN) / camera->tile) -
                       centre->x);
  centre->y += ease * (keep_near (centre->y, guardian.y, dragon.y,
                                  (camera->view.h / 2 - MARGIN) / camera->tile) -
                       centre->y);
  dk_camera_frame (camera, camera->view, camera->scale);
  return step != 0 || before.x != camera->origin.x || before.y != camera->origin.y;
}
