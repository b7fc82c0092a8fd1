/* Plain remarks on a balance report: what a designer should look at first. */
#pragma once

#include "play/solver/balance.h"

/* DkRemarks on @balance, which is complete but for them. */
GPtrArray *dk_remarks_make (const DkBalance *balance, const DkFindings *findings,
                            const DkArena *arena, const DkJob *job);
