/* The canvas: a view of the map that zooms and scrolls, and feeds the pointer and the keyboard to
 * the painter. It is only as large as its viewport. It emits "view-changed" when it shows another
 * part of the map. */
#pragma once

#include "core/painter.h"
#include "ui/map/marks.h"

#define DK_TYPE_CANVAS (dk_canvas_get_type ())
G_DECLARE_FINAL_TYPE (DkCanvas, dk_canvas, DK, CANVAS, GtkWidget)

/* The side of a cell at 100%. */
#define DK_NORMAL_CELL 48.0

DkCanvas *dk_canvas_new (DkPainter *painter);

/* The canvas keeps them up to date with the document, and lends them to its neighbours. */
DkMarks *dk_canvas_get_marks (DkCanvas *self);

void dk_canvas_set_guides (DkCanvas *self, gboolean grid, gboolean sites);

/* The side of a cell, in units of the widget. */
double dk_canvas_get_cell_size (DkCanvas *self);
/* Zooms about the pointer, or else the middle. */
void dk_canvas_set_cell_size (DkCanvas *self, double size);
void dk_canvas_zoom_by (DkCanvas *self, double steps);
/* The whole map stays in view until the user zooms or scrolls. */
void dk_canvas_fit (DkCanvas *self);

/* What is in view, in cells. */
graphene_rect_t dk_canvas_get_view (DkCanvas *self);
void dk_canvas_centre_on (DkCanvas *self, double x, double y);
/* Brings @cell into view, rings it, and puts the keyboard's cursor there. */
void dk_canvas_point_out (DkCanvas *self, DkCell cell);

/* The middle of @cell, in the widget. */
graphene_point_t dk_canvas_locate (DkCanvas *self, DkCell cell);
