/* Events as sentences, translated. */
#pragma once

#include "model/rules.h"

/* "4,7", or "4,7–9,8" from corner to corner. */
char *dk_region_describe (DkRegion region);

/* "When wave 3 starts, if …: give 50 coins; …" */
char *dk_event_describe (const DkRules *rules, const DkLevelEvent *event);

/* The sentences of the events at the start or the end of @wave, from 0, one a line; NULL if none.
 */
char *dk_events_describe_wave (const DkRules *rules, int wave);
