/* Making lessons from trials, and trials from lessons. */
#pragma once

#include "play/trials/lessons.h"
#include "play/trials/trial.h"

/* @best is of the level as it was, and @proof, which may be NULL, the win on the toughest enemies.
 */
DkLessons *dk_lessons_new (const DkArena *arena, const DkTrial *best, const DkTrial *proof);

/* An unplayed trial of either, mended for @arena: kinds that are gone are left out, and a tower
 * whose site is gone moves to the nearest. The proof keeps its toughness. */
DkTrial *dk_lessons_recall_best (const DkLessons *lessons, const DkArena *arena);
DkTrial *dk_lessons_recall_proof (const DkLessons *lessons, const DkArena *arena);
