/* Sprite sheets on the canvas. A frame is scaled, tinted and trimmed the first time it is drawn.
 * A sheet whose image is missing draws nothing. */
#pragma once

#include "art/sprite.h"
#include "platform/canvas.h"

typedef struct {
  DkSprite *sprite; /* NULL if it is missing */
  guint64 key;
} DkSheet;

typedef struct {
  int column, row; /* both wrap around */
  double size;     /* of a frame's side, in units */
  DkColour tint;   /* laid over the frame; 0 for none */
  double faded;    /* from 0, solid, to 1, invisible */
} DkPose;

DkSheet *dk_sheet_take (DkSprite *sprite);
void dk_sheet_free (DkSheet *sheet);

/* The built-in sheet @name, read when first asked for. */
const DkSheet *dk_sheet_get (DkCanvas *canvas, const char *name);

/* Draws one frame centred on (@x, @y). */
void dk_sheet_draw (DkCanvas *canvas, const DkSheet *sheet, double x, double y, DkPose pose);

/* Draws the first frame of the built-in sheet @name as large as fits @box. */
void dk_icon (DkCanvas *canvas, const char *name, DkRect box);

/* Covers the whole canvas with the picture @name, under @tint. */
void dk_backdrop (DkCanvas *canvas, const char *name, DkColour tint);
