/* The minimap: the whole map in small, with a frame around what the canvas shows. A click or a
 * drag takes the canvas there. */
#pragma once

#include "ui/map/map-view.h"

GtkWidget *dk_minimap_new (DkDocument *document, DkMapView *canvas);
