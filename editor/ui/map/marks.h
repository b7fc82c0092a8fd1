/* Marks: the small pictures that stand for things on the map, drawn once for each size.
 * A mark is described by value, and its picture is centred on its cell. */
#pragma once

#include "art/pixels.h"
#include "art/tileset.h"

#include <gtk/gtk.h>

typedef enum {
  DK_MARK_TILE,     /* value: the tile */
  DK_MARK_ARROW,    /* value: a DkDirection */
  DK_MARK_ROUTE,    /* the same; detail: a bit for each direction that the route comes in from */
  DK_MARK_FLAG,     /* value: the flag */
  DK_MARK_NO_BUILD, /* hatching */
  DK_MARK_TINT,     /* colour, over the whole cell; value: its opacity in percent */
  DK_MARK_PAD,      /* the same, a little smaller and rounded */
  DK_MARK_NUMBER,   /* value, on a disc of colour */
  DK_MARK_LEAKS,    /* value, on a diamond */
  DK_MARK_ERROR,    /* an octagon */
  DK_MARK_WARNING,  /* a triangle */
  DK_MARK_ENEMY,    /* value: the kind; detail: the DkDirection that it faces */
  DK_MARK_TOWER,    /* value: the kind */
} DkMarkKind;

typedef struct {
  DkMarkKind kind;
  int size; /* of a cell, in device pixels */
  int value, detail;
  guint32 colour;
} DkMark;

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
