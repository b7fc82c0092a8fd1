/* Edits to whole routes. Each is one undo step, or part of the open gesture. */
#pragma once

#include "core/document.h"

/* The lowest number that no spawn point has. */
int dk_routes_free_spawn (const DkRoutes *routes);

/* Makes @cell road and clears it, unless it is a bridge. Inside a gesture. */
void dk_route_pave (DkDocument *document, DkCell cell);

/* Points @from at its neighbour @to. Inside a gesture. */
void dk_route_point (DkDocument *document, DkCell from, DkCell to);

/* Turns the arrows of a route that reaches home, whose spawn point and home change places. */
void dk_route_reverse (DkDocument *document, DkRoute route);

/* Leads a route that does not reach home on to the nearest one that does, or to a home. It keeps
 * to roads if they lead there, and else lays new road. FALSE if there is no way. */
gboolean dk_route_join (DkDocument *document, DkRoute route);

/* Removes the spawn point and the arrows that no other route uses. */
void dk_route_remove (DkDocument *document, DkRoute route);

void dk_route_remove_strays (DkDocument *document);
