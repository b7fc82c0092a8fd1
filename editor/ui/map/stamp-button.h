/* Stamps from elsewhere: the button that lists the saved ones, and taking one in hand. */
#pragma once

#include "ui/map/map-view.h"

GtkWidget *dk_stamp_button_new (DkPainter *painter, DkMapView *canvas);

/* Takes @stamp and gives it to @painter, after a question if it is from another tileset. */
void dk_ui_take_stamp (GtkWidget *widget, DkPainter *painter, DkStamp *stamp);
