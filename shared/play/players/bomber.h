/* The computer Guardian's use of bombs: towers that go off once. */
#pragma once

#include "play/players/guardian.h"

/* A bomb that it can pay for now, where that would take enough health off enemies. */
gboolean dk_bomber_choose (const DkSurvey *survey, const DkSim *sim, const DkStyle *style,
                           DkStep *step);
