/* Edits to whole routes. Each is one undo step, or part of the open gesture. */
#pragma once

#include "core/area.h"
#include "core/document.h"

/* The lowest number that no spawn point has. */
int dk_routes_free_spawn (const DkRoutes *routes);

/* Makes @cell road and clears it. The built-in water gets a bridge instead, in line with the
 * neighbour @along. Inside a gesture. */
void dk_route_pave (DkDocument *document, DkCell cell, DkCell along);

/* Gives a road at @cell the ground that lies nearest to it. Inside a gesture. */
void dk_route_unpave (DkDocument *document, DkCell cell);

/* Bridges the roads in @area that lie in water, and takes the bridges off those that no longer do.
 * Inside a gesture. */
void dk_route_mend_bridges (DkDocument *document, const DkArea *area);

/* Points @from at its neighbour @to. Inside a gesture. */
void dk_route_point (DkDocument *document, DkCell from, DkCell to);

/* Turns the arrows of a route that reaches home, whose spawn point and home change places. FALSE
 * for one with forks, tunnels or open ground. */
gboolean dk_route_reverse (DkDocument *document, DkRoute route);

/* Leads a route that does not reach home on to the nearest one that does, or to a home. It keeps
 * to roads if they lead there, and else lays new road. FALSE if there is no way. */
gboolean dk_route_join (DkDocument *document, DkRoute route);

/* Removes the spawn point and the arrows that no other route uses. */
void dk_route_remove (DkDocument *document, DkRoute route);

/* Removes the arrows that no route uses: at the map indexes in @among, or everywhere for NULL. */
void dk_route_remove_strays (DkDocument *document, const GArray *among);

typedef struct {
  double fastest, slowest; /* in seconds */
} DkWalk;

/* How long the enemies that the waves send down @route take over it; without any, the first kind.
 * Tunnels count as on its shortest way.
 */
DkWalk dk_route_walk (DkDocument *document, DkRoute route);
