/* For the map's toolbar: turns the tower advisor's heat map on and off, and has its options. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_advisor_button_new (DkDocument *document);
