/* The popover that sets a fork's shares, or a tunnel's time. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

/* Floating. */
GtkWidget *dk_way_popover_new (DkDocument *document, DkCell cell);
