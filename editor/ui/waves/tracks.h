/* The tracks: the time ruler, the playhead, and the selected wave's blocks on one track for each
 * spawn point. A scrollable widget that draws only what is in view. */
#pragma once

#include "ui/waves/preview.h"
#include "ui/waves/wave-editor.h"

#include <gtk/gtk.h>

#define DK_TYPE_TRACKS (dk_tracks_get_type ())
G_DECLARE_FINAL_TYPE (DkTracks, dk_tracks, DK, TRACKS, GtkWidget)

/* Call it once, before the widget is shown. */
void dk_tracks_attach (DkTracks *self, DkWaveEditor *editor, DkPreview *preview);

void dk_tracks_set_snap (DkTracks *self, gboolean snap);
/* Zooms about @x, or about the left edge if it is 0. */
void dk_tracks_zoom (DkTracks *self, double factor, double x);
/* Shows the whole wave, and goes on doing so until the next zoom. */
void dk_tracks_fit (DkTracks *self);

/* How much taller it would have to be to show all of the wave. */
int dk_tracks_lack_of_height (DkTracks *self);

/* Where things are, in the widget's coordinates. */
double dk_tracks_x_of (DkTracks *self, gint64 time);
/* The middle of @track's first lane. */
double dk_tracks_y_of (DkTracks *self, int track);
graphene_rect_t dk_tracks_block_bounds (DkTracks *self, guint block);
