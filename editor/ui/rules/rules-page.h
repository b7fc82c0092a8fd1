/* The Rules page: forms for the level's settings, the Dragon, towers and enemies. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_rules_page_new (DkDocument *document);

/* The Events page: the level's events as sentences, beside a map of their places. */
GtkWidget *dk_events_page_new (DkDocument *document);
