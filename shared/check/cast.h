/* Which enemy kinds a level can bring onto the board. */
#pragma once

#include "model/level.h"

/* Sets @marks, by enemy kind, for @kind and all that can come of it. */
void dk_cast_mark_family (const DkRules *rules, int kind, gboolean *marks);

/* By enemy kind: whether it is in a wave, endless play or an event, or comes of one that is. */
gboolean *dk_cast_list_enemies (const DkLevel *level);

/* Whether enemies of @kind pass a tower on the road as if it were not there, though they walk. */
static inline gboolean
dk_enemy_kind_walks_through (const DkEnemyKind *kind)
{
  return !kind->flying && kind->attack_interval == 0;
}
