/* The keys of config.json that speak of cells: `no_build`, `sites`, `forks` and `tunnels`. In
 * memory they are on the map, so that they follow its edits. */
#pragma once

#include "model/config.h"
#include "model/map.h"

/* Moves them from @config onto @map. A fork or tunnel that the map cannot take stays behind, and
 * so does a list of sites of which none is on the map. */
void dk_map_keys_take (DkConfig *config, DkMap *map);

/* Adds those of @map to @config. Each keeps its value from @old, a file as it was read, unless it
 * means something else by now. */
void dk_map_keys_put (DkConfig *config, const DkMap *map, const DkConfig *old);
