/* The verdict button, for the header bar: whether the level can be won. A click shows the Balance
 * page. */
#pragma once

#include "core/document.h"
#include "play/solver/solver.h"

#include <gtk/gtk.h>

GtkWidget *dk_verdict_button_new (DkDocument *document);

/* Gives @document's verdict button the result of a full search of the level as it is now, so that
 * the button and the Balance page agree. */
void dk_verdict_share (DkDocument *document, const DkSolution *solution);

/* Why the level failed with @error, in the words of the list of problems. Borrowed. */
const char *dk_verdict_explain (DkDocument *document, const GError *error);
