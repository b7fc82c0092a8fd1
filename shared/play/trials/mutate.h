/* Variants of a played trial, for the search to try. */
#pragma once

#include "base/random.h"
#include "play/trials/trial.h"

/* The same game for its first @same steps. From there it has no order, and some of its style's
 * traits are moved by a factor of up to 1 + @boldness either way. */
DkTrial *dk_mutate_style (const DkTrial *trial, guint same, double boldness, DkRandom *random);

/* The same game up to some step, at least the @same-th. There it moves, drops, adds or alters a
 * step, or forgets the rest of the order and goes on in another style. */
DkTrial *dk_mutate (const DkArena *arena, const DkTrial *trial, guint same, DkRandom *random);

/* The same game, but that it calls one of its waves early where it waited, or the other way. */
DkTrial *dk_mutate_call (const DkTrial *trial, DkRandom *random);

/* Moves what @step builds to a site up to two cells away. FALSE if it builds nothing. */
gboolean dk_mutate_site (const DkSurvey *survey, DkStep *step, DkRandom *random);
