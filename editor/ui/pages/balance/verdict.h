/* What the Balance page tells the verdict button. */
#pragma once

#include "core/document.h"
#include "play/solver.h"

/* Gives @document's verdict button the result of a full search of the level as it is now, so that
 * the button and the Balance page agree. */
void dk_verdict_share (DkDocument *document, const DkSolution *solution);

/* Why the level failed with @error, in the words of the list of problems. Borrowed. */
const char *dk_verdict_explain (DkDocument *document, const GError *error);
