/* Plans as CSV: time,action,tower,x,y,value. */
#pragma once

#include "format/level/output.h"
#include "model/plan.h"

DkPlan *dk_plan_load (const char *path, GError **error);
/* See dk_output_save () for @source. */
gboolean dk_plan_save (const DkPlan *plan, const char *path, DkLevelStore *source, GError **error);

/* The same for text in memory. Messages start with @file_name. */
DkPlan *dk_plan_parse (GBytes *bytes, const char *file_name, GError **error);
char *dk_plan_to_text (const DkPlan *plan);
