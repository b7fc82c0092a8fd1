/* A small picture of a level's map with its events marked, on which a place can be picked. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define DK_TYPE_PLACE_MAP (dk_place_map_get_type ())
G_DECLARE_FINAL_TYPE (DkPlaceMap, dk_place_map, DK, PLACE_MAP, GtkDrawingArea)

typedef void (*DkPlacePicked) (gpointer user_data, DkRegion region);

/* A click picks a cell and a drag a region. */
GtkWidget *dk_place_map_new (DkPlacePicked picked, gpointer user_data);

/* Copies @level. @chosen may be empty. */
void dk_place_map_show (DkPlaceMap *self, const DkLevel *level, DkRegion chosen);

/* The middle of @cell, in the widget. */
graphene_point_t dk_place_map_locate (DkPlaceMap *self, DkCell cell);
