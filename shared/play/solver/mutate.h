/* Variants of a played trial, for the search to try. */
#pragma once

#include "base/random.h"
#include "play/solver/trial.h"

/* The same game from the start, with no order and a style up to @boldness away from @trial's. */
DkTrial *dk_mutate_style (const DkTrial *trial, double boldness, DkRandom *random);

/* The same game up to some step. There it moves, drops, adds or alters a step, or forgets the rest
 * of the order and goes on in another style. */
DkTrial *dk_mutate (const DkArena *arena, const DkTrial *trial, DkRandom *random);
