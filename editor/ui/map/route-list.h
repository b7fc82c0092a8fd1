/* The list of routes: how long each is, how long enemies take over it, and what to do with it. */
#pragma once

#include "ui/map/map-view.h"

GtkWidget *dk_route_list_new (DkDocument *document, DkMapView *view);
