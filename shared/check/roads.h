/* Shortest routes along the roads. */
#pragma once

#include "model/level.h"

/* Returns a copy of @level's map whose arrows are the shortest way over road terrain from each
 * spawn point to a home cell, and no others. Cells with an arrow or a flag count as road. Fails,
 * naming them, if spawn points cannot reach home. */
DkMap *dk_roads_route (const DkLevel *level, GError **error);
