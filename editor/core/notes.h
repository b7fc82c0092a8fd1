/* The notes that are pinned to a document's map, one to a cell. */
#pragma once

#include "core/document.h"

/* The index of the note on @cell, or -1. */
int dk_notes_find (const DkLevel *level, DkCell cell);

/* Empty @text removes the note. */
void dk_notes_write (DkDocument *document, DkCell cell, const char *text);

/* Does nothing unless there is a note on @from and none on @to. */
void dk_notes_move (DkDocument *document, DkCell from, DkCell to);
