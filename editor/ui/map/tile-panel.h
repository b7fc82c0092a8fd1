/* The panel of tiles: the palette with its search box, the tiles used last, and the saved stamps.
 */
#pragma once

#include "ui/map/palette.h"
#include "ui/map/stamp-button.h"

#define DK_TYPE_TILE_PANEL (dk_tile_panel_get_type ())
G_DECLARE_FINAL_TYPE (DkTilePanel, dk_tile_panel, DK, TILE_PANEL, GtkBox)

DkTilePanel *dk_tile_panel_new (DkPainter *painter, DkMapView *canvas);
DkPalette *dk_tile_panel_get_palette (DkTilePanel *self);
void dk_tile_panel_start_search (DkTilePanel *self);
