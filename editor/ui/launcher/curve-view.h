/* A campaign's difficulty curve as a chart, with the controls for tuning toward another. */
#pragma once

#include "core/curve.h"

#include <gtk/gtk.h>

GtkWidget *dk_curve_view_new (DkCurve *curve, gboolean editable);
