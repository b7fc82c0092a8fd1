/* The planner: the computer Guardian as it plays along with people. It forks the game as it stands,
 * plays it to the end, and tries variants of its purchases until it foresees three stars. It thinks
 * in slices of a fixed amount of work, so it costs no frame, and plays the same on every machine.
 */
#pragma once

#include "play/players/step.h"
#include "play/players/survey.h"

typedef struct DkPlanner DkPlanner;

/* It never sells the towers that stand in @sim now. It borrows @survey. */
DkPlanner *dk_planner_new (DkSurvey *survey, const DkSim *sim);
void dk_planner_free (DkPlanner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPlanner, dk_planner_free)

/* One slice of thought: about two milliseconds. */
void dk_planner_think (DkPlanner *self, const DkSim *sim);

/* The step to take now, which the caller must then take. FALSE if there is none. Ask until then at
 * each multiple of DK_LOOK_TICKS. */
gboolean dk_planner_take (DkPlanner *self, const DkSim *sim, DkStep *step);

/* The next purchase that it means to make, affordable yet or not. FALSE if it has no idea. */
gboolean dk_planner_peek (const DkPlanner *self, const DkSim *sim, DkStep *step);
