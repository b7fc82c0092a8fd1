/* The parts of the editor window that are not the map: waves, rules and balance.
 * Each holds a reference to its document, edits it, and follows its changes. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

/* The waves, for below the map. It needs about 200 px of height. */
GtkWidget *dk_timeline_new (DkDocument *document);

/* Forms for the level's settings, the Dragon, towers and enemies. */
GtkWidget *dk_rules_page_new (DkDocument *document);

/* For the header bar: whether the level can be won. A click shows the Balance page. */
GtkWidget *dk_verdict_button_new (DkDocument *document);

/* The balance report, and Tune. It measures only while it is on screen. */
GtkWidget *dk_balance_page_new (DkDocument *document);

/* For the map's toolbar: turns the tower advisor's heat map on and off, and has its options. */
GtkWidget *dk_advisor_button_new (DkDocument *document);
