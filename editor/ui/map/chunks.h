/* Chunks: the scene, kept as square textures so that an edit redraws only the few that it
 * touches. Only those in view, and a ring around them, are kept. */
#pragma once

#include "ui/map/map-image.h"

typedef struct DkChunks DkChunks;

/* Borrows @scene. After its style or the map's size changes, make a new one. */
DkChunks *dk_chunks_new (const DkMapImage *scene);
void dk_chunks_free (DkChunks *chunks);

/* Tiles and arrows show a cell away at most. Say if @flags may have changed, which reach further.
 */
void dk_chunks_invalidate (DkChunks *chunks, DkRegion region, gboolean flags);

/* Draws the chunks that meet @region, with the map's corner at @origin and @cell units a cell.
 * FALSE if it has left some out of date, for the next frame. */
gboolean dk_chunks_snapshot (DkChunks *chunks, GtkWidget *widget, GtkSnapshot *snapshot,
                             DkRegion region, graphene_point_t origin, double cell);
