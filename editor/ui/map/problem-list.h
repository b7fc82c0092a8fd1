/* The list of problems: a click goes to the place, and a button mends what is obvious. */
#pragma once

#include "ui/map/map-view.h"

GtkWidget *dk_problem_list_new (DkDocument *document, DkMapView *view);
