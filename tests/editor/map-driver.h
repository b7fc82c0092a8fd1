/* Drives the map page in cells and tiles, rather than pixels. See driver.h. */
#pragma once

#include "editor/driver.h"
#include "ui/map/map-view.h"

DkMapView *dk_driver_map_view (void);

void dk_driver_point_at_cell (int x, int y);

/* Drags through @path, such as "0,3 9,3 9,7", with @button held. One cell is a click. */
void dk_driver_stroke (int button, const char *path);

/* Drags across the palette from one tile to another, which may be the same. */
void dk_driver_pick (int from, int to);

/* Clicks the widget that dk_driver_find () gives for @text. */
void dk_driver_press (const char *text);

/* Runs a command through the command palette. */
void dk_driver_command (const char *words);
