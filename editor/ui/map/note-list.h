/* Notes: their list, in which a click goes to the place, and the popover that writes one. */
#pragma once

#include "ui/map/map-view.h"

GtkWidget *dk_note_list_new (DkDocument *document, DkMapView *view);

/* Floating. */
GtkWidget *dk_note_popover_new (DkDocument *document, DkCell cell);
