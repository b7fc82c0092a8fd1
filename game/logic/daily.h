/* The daily level: generated from the date, so that everyone gets the same one. */
#pragma once

#include "base/job.h"

/* Makes the level of @date unless that was done before, which takes a second or two. Returns the
 * folder of a campaign that has just this level. */
char *dk_daily_prepare (GDateTime *date, const DkJob *job, GError **error);
