/* The button that lists the history's steps. A click on one goes back or forward to it. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_history_button_new (DkDocument *document);
