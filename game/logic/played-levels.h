/* Played levels: a copy of each level as it was when a game on it was recorded, so that recordings
 * and the checkpoint outlive its edits. All games with one digest share a copy. */
#pragma once

#include "logic/stage.h"
#include "model/plan.h"

/* Keeps @stage's level for @recording, unless it is kept already. */
gboolean dk_played_level_keep (const DkStage *stage, const DkPlan *recording, GError **error);

/* Gives *@stage the rules that @plan names. If it is not the level of @plan, or is NULL, and that
 * level was kept, gives it that one instead. *@stage must be newly opened. */
void dk_played_level_restore (DkStage **stage, const DkPlan *plan);
