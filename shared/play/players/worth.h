/* What each kind of tower is worth against each kind of enemy, tried on a proving ground when it is
 * first asked for. Threads may share it: whoever tries a pair gets the same result. */
#pragma once

#include "play/players/forecast.h"
#include "sim/proving.h"

typedef struct DkWorths DkWorths;

DkWorths *dk_worths_new (const DkBoard *board);
void dk_worths_free (DkWorths *worths);

/* The mean over the enemies that @forecast has at @height; over all the level's if it has none. */
DkWorth dk_worths_weigh (DkWorths *worths, const DkForecast *forecast, int height, int kind,
                         int level);
