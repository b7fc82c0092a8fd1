/* The list of layers: which one is painted on, and which are hidden or locked. */
#pragma once

#include "core/painter.h"

#include <gtk/gtk.h>

GtkWidget *dk_layer_list_new (DkPainter *painter);
