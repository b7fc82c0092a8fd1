/* Mends: the obvious cure for a problem, where there is one. */
#pragma once

#include "core/document.h"

/* The translated label of the button that mends @problem, or NULL if it has no mend. */
const char *dk_mend_label (DkDocument *document, const DkProblem *problem);

/* Mends it, and all others of its code, in one undo step. FALSE if none of them could be mended. */
gboolean dk_mend (DkDocument *document, const DkProblem *problem);
