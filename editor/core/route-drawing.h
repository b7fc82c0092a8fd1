/* A route while it is being drawn, inside the document's open gesture. It crosses a road that it
 * goes straight over, forks from one that it leaves, and joins one that it turns into. */
#pragma once

#include "core/document.h"

typedef struct DkRouteDrawing DkRouteDrawing;

typedef struct {
  gboolean paves, sets_flags;
  gboolean detours; /* leaving a road replaces the rest of it, and makes no fork */
} DkRouteManner;

DkRouteDrawing *dk_route_drawing_new (DkDocument *document, DkCell start, DkRouteManner manner);
void dk_route_drawing_free (DkRouteDrawing *drawing);

/* Goes on to @target, or back along itself. */
void dk_route_drawing_extend (DkRouteDrawing *drawing, DkCell target, DkRouteManner manner);
void dk_route_drawing_finish (DkRouteDrawing *drawing);
