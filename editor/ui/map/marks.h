/* Marks: the small pictures that stand for things on the map, drawn once for each size. */
#pragma once

#include "art/pixels.h"
#include "art/tileset.h"
#include "ui/map/mark.h"

#include <gtk/gtk.h>

/* What a cell that holds @value on @layer looks like by itself. */
DkMark dk_mark_of_cell (DkLayer layer, gint32 value, int size);

typedef struct DkMarks DkMarks;

DkMarks *dk_marks_new (void);
void dk_marks_free (DkMarks *marks);

/* Borrows @level, and loads its pictures again where its rules now name others. TRUE if the
 * tileset changed. */
gboolean dk_marks_set_level (DkMarks *marks, const DkLevel *level);
DkTileset *dk_marks_get_tileset (DkMarks *marks);

/* Draws @mark on @cell of a picture of the whole map, whose cells are @size pixels a side. */
void dk_marks_stamp (DkMarks *marks, DkMark mark, DkPixels out, DkCell cell, int size);

/* Draws @mark centred on (@x, @y) of @widget. Its size is in device pixels. */
void dk_marks_snapshot (DkMarks *marks, DkMark mark, GtkWidget *widget, GtkSnapshot *snapshot,
                        double x, double y);
