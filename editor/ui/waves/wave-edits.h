/* Edits of whole waves. */
#pragma once

#include "model/level.h"

/* How much harder each added wave is than the one before, unless the designer says otherwise. */
#define DK_USUAL_HARDER 25

/* Appends a wave to start from: a few of @enemy from each of @points, an array of int. */
void dk_waves_add_starter (DkWaves *waves, const GArray *points, const char *enemy);

/* Makes the @count waves after @index like it, each with @percent more total health than the one
 * before: more enemies at first, and tougher ones once there are many. They are inserted, or take
 * the place of the waves that follow if @replace. */
void dk_waves_add_harder (DkWaves *waves, const DkLevel *level, int index, int count, int percent,
                          gboolean replace);

/* Appends a wave that is as much harder than the last as usual, and unlike it: it is led by the
 * kind that has rested longest, and opens at another of @points. */
void dk_waves_add_varied (DkWaves *waves, const DkLevel *level, const GArray *points);

void dk_waves_move (DkWaves *waves, int from, int to);

/* The enemy kind that new blocks start with, as waves spell it. */
const char *dk_level_first_enemy (const DkLevel *level);

/* @kind as @level's waves already spell it, or else as classic games do. Interned. */
const char *dk_level_spell_enemy (const DkLevel *level, int kind);
