/* The search over the Guardian's styles, an evolution strategy: each generation is scattered round
 * a mean style, and the mean moves to the generation's best. One lucky game cannot hold it back, as
 * it would a search that always went on from the best so far. */
#pragma once

#include "base/random.h"
#include "play/trials/trial.h"

/* One of a generation: @trial's game in a style near @mean. As @progress goes from 0 to 1 the
 * styles lie closer, and ever more of @trial's first steps are kept, so that a style is found for
 * each stage of the game. */
DkTrial *dk_breed_child (const DkTrial *trial, const DkStyle *mean, double progress,
                         DkRandom *random);

/* The next mean, from a @generation that has been played. Sorts that, best first. */
DkStyle dk_breed_mean (GPtrArray *generation);
