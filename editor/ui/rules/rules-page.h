/* The Rules page: forms for the level's settings, the Dragon, towers and enemies. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_rules_page_new (DkDocument *document);
