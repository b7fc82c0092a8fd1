/* The playhead's moment, kept on the map as the document's preview. It follows edits and the
 * selected wave, and emits "moved" when its time or state changes, and "failed" when it is brought
 * out on a level that cannot be played. */
#pragma once

#include "core/document.h"

#define DK_TYPE_PREVIEW (dk_preview_get_type ())
G_DECLARE_FINAL_TYPE (DkPreview, dk_preview, DK, PREVIEW, GObject)

#define DK_PREVIEW_HIDDEN (-1.0)

DkPreview *dk_preview_new (DkDocument *document);

/* Seconds from the wave's start, or DK_PREVIEW_HIDDEN. */
double dk_preview_get_time (DkPreview *self);
/* Pauses too. */
void dk_preview_set_time (DkPreview *self, double seconds);

/* Playing stops by itself when the last enemy is gone. */
gboolean dk_preview_is_playing (DkPreview *self);
void dk_preview_set_playing (DkPreview *self, gboolean playing);

/* Whose towers it plays against: a DkPlanSource, or -1 for none. */
void dk_preview_set_defence (DkPreview *self, int source);
