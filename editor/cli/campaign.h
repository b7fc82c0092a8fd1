/* What balance and tune do with a whole campaign. Each returns the exit status. */
#pragma once

#include "command.h"

#include "play/solver/tuner.h"

int dk_call_balance_campaign (DkCall *call, DkSolveOptions options, GError **error);

/* The targets rise evenly from @first to that of @options. Nothing is written unless every level
 * can be tuned. */
int dk_call_tune_campaign (DkCall *call, int first, DkTuneOptions options, GError **error);
