/* How the careless and the greedy player decide. */
#pragma once

#include "base/random.h"
#include "play/players/step.h"
#include "play/players/survey.h"

/* Any tower on any site in reach of a route, or now and then an upgrade. */
gboolean dk_careless_choose (const DkSurvey *survey, DkRandom *random, DkStep *step);

/* Appends the advisor's picks to @steps, for the kind whose first pick scores most per coin. */
void dk_greedy_order (const DkSurvey *survey, GArray *steps);
