/* The popover that sets a fork's shares, or a tunnel's time. */
#pragma once

#include "ui/map/map-view.h"

/* Shows it over @cell of @view, as a child of @parent, which has a layout manager. It takes itself
 * away when it closes; unparent it to do so sooner. */
GtkWidget *dk_way_popover_present (GtkWidget *parent, DkMapView *view, DkDocument *document,
                                   DkCell cell);
