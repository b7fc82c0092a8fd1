/* The map's ground and scenery on the canvas, in chunks that are drawn when they come into view.
 * Where the map leaves room, its edges run on in shadow. */
#pragma once

#include "model/level.h"
#include "view/camera.h"

typedef struct DkTerrain DkTerrain;

DkTerrain *dk_terrain_new (const DkLevel *level, const GArray *tunnels);
void dk_terrain_free (DkTerrain *terrain);

/* Fills the camera's view. Water moves with @time. */
void dk_terrain_draw (DkTerrain *terrain, DkCanvas *canvas, const DkCamera *camera, double time);
