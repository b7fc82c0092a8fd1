/* The ways that no classic game can follow. */
#pragma once

#include "check/routes.h"

/* A sentence on the first direction on @map that is no plain arrow, whose @cell it sets; NULL if
 * there is none. */
const char *dk_classic_find_strange_way (const DkMap *map, DkCell *cell);

/* The same for the first home that one of @routes ends at, and a classic game does not honour. */
const char *dk_classic_find_strange_home (const DkRoutes *routes, DkCell *cell);
