/* Text on the canvas, through Pango. It is always plain text, never markup.
 * Text goes into a box: it wraps at the box's width and shrinks until it fits its height, so a
 * longer translation or a designer's long name needs no layout of its own. */
#pragma once

#include "platform/canvas.h"

typedef struct {
  double size; /* in units */
  DkColour colour;
  PangoAlignment align;
  gboolean light;    /* for running text; the rest is bold */
  gboolean outlined; /* for text over pictures */
  gboolean top;      /* not in the middle of the box's height */
  double faded;
} DkTextStyle;

/* Returns the height that the text takes. */
double dk_text_draw (DkCanvas *canvas, const char *text, DkRect box, DkTextStyle style);

/* The same with the style's fields as arguments: dk_text (canvas, text, box, 20, DK_INK). */
#define dk_text(canvas, text, box, ...) dk_text_draw (canvas, text, box, (DkTextStyle){__VA_ARGS__})

#define DK_CENTRED .align = PANGO_ALIGN_CENTER
#define DK_FLUSH_RIGHT .align = PANGO_ALIGN_RIGHT
