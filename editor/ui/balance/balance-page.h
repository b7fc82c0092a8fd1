/* The balance report, and Tune. It measures only while it is on screen. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

GtkWidget *dk_balance_page_new (DkDocument *document);
