/* Lessons: what a search has learnt of a level, for the next search to start from after an edit.
 * They are immutable, hold no game, and may be shared by threads. */
#pragma once

#include <glib.h>

typedef struct DkLessons DkLessons;

DkLessons *dk_lessons_ref (DkLessons *lessons);
void dk_lessons_unref (DkLessons *lessons);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkLessons, dk_lessons_unref)
