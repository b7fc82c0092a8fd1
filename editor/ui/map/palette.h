/* The palette: the shelves of tiles to paint with. A click takes one tile and a drag takes several,
 * as a stamp. It belongs in a viewport, and draws only what that shows. */
#pragma once

#include "core/shelves.h"
#include "ui/map/map-view.h"

#define DK_TYPE_PALETTE (dk_palette_get_type ())
G_DECLARE_FINAL_TYPE (DkPalette, dk_palette, DK, PALETTE, GtkWidget)

DkPalette *dk_palette_new (DkPainter *painter, DkMapView *canvas);

/* Takes @shelves, and shows them. It has none at first. */
void dk_palette_set_shelves (DkPalette *self, DkShelves *shelves);

/* Makes the tiles larger, or smaller until the sheet fits the width. */
void dk_palette_zoom (DkPalette *self, int steps);

/* Scrolls to the swatch that holds @value for @layer, and gives its middle. FALSE if none does. */
gboolean dk_palette_reveal (DkPalette *self, DkLayer layer, gint32 value, graphene_point_t *middle);
