/* The waves, for below the map. It needs about 200 px of height. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_timeline_new (DkDocument *document);

/* See dk_tracks_lack_of_height (). */
int dk_timeline_lack_of_height (GtkWidget *timeline);
