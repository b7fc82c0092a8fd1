/* The dialog that gives the map another size, around an anchor. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

void dk_resize_dialog_present (GtkWindow *parent, DkDocument *document);
