/* The canvas: a view of the map that zooms and scrolls, and feeds the pointer and the keyboard to
 * the painter. It is only as large as its viewport. It emits "view-changed" when it shows another
 * part of the map. */
#pragma once

#include "core/painter.h"
#include "ui/map/marks.h"

#define DK_TYPE_MAP_VIEW (dk_map_view_get_type ())
G_DECLARE_FINAL_TYPE (DkMapView, dk_map_view, DK, MAP_VIEW, GtkWidget)

/* The side of a cell at 100%. */
#define DK_NORMAL_CELL 48.0

DkMapView *dk_map_view_new (DkPainter *painter);

/* The canvas keeps them up to date with the document, and lends them to its neighbours. */
DkMarks *dk_map_view_get_marks (DkMapView *self);

void dk_map_view_set_guides (DkMapView *self, gboolean grid, gboolean sites);

/* The side of a cell, in units of the widget. */
double dk_map_view_get_cell_size (DkMapView *self);
/* Zooms about the pointer, or else the middle. */
void dk_map_view_set_cell_size (DkMapView *self, double size);
void dk_map_view_zoom_by (DkMapView *self, double steps);
/* The whole map stays in view until the user zooms or scrolls. */
void dk_map_view_fit (DkMapView *self);

/* What is in view, in cells. */
graphene_rect_t dk_map_view_get_view (DkMapView *self);
void dk_map_view_centre_on (DkMapView *self, double x, double y);
/* Brings @cell into view, rings it, and puts the keyboard's cursor there. */
void dk_map_view_point_out (DkMapView *self, DkCell cell);

/* The middle of @cell, in the widget. */
graphene_point_t dk_map_view_locate (DkMapView *self, DkCell cell);
