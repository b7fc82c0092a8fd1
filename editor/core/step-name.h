/* What the history calls a step, and where in the editor it shows. */
#pragma once

#include "model/level.h"

typedef struct {
  char *text;       /* translated */
  const char *page; /* see dk_ui_show_page () */
  int wave;         /* the one wave that it changes, from 0, or -1 */
} DkStepName;

/* Each is for a step that has led to @level. */
DkStepName dk_step_name_of_cells (const int changed[DK_N_LAYERS]);
DkStepName dk_step_name_of_waves (const DkWaves *before, const DkLevel *level);
DkStepName dk_step_name_of_rules (const DkConfig *before, const DkLevel *level);
