/* The dialog for the tileset: its image, and marking its tiles as ground, terrains and animations.
 */
#pragma once

#include "ui/map/map-view.h"

void dk_tileset_dialog_present (GtkWindow *parent, DkDocument *document, DkMapView *canvas);
