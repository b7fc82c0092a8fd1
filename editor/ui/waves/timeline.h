/* The waves, for below the map. It needs about 200 px of height. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_timeline_new (DkDocument *document);
