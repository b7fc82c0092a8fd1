/* The shipped levels, by their folder under data/campaigns. */
#pragma once

#include "play/match/match.h"

char *dk_shipped_path (const char *name, const char *file);
DkBoard *dk_shipped_open (const char *name);
DkPlan *dk_shipped_load_plan (const char *name, const char *file);
