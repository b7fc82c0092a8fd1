/* The canvas: where a frame is painted, with Cairo, before the window shows it.
 * Scenes lay themselves out on a stage of 1280 by 720 units, which is scaled to fit and centred;
 * `bounds` is all that can be seen, and sticks out past the stage in a window of another shape.
 * Sprites, text and ground are drawn once at their size in pixels, kept as pictures, and from then
 * on only copied. That is what lets a machine without a GPU keep up. */
#pragma once

#include "base/random.h"

#include <pango/pangocairo.h>

#define DK_STAGE_WIDTH 1280
#define DK_STAGE_HEIGHT 720

typedef struct {
  double x, y, w, h;
} DkRect;

/* 0xRRGGBB, with transparency in the top byte: see dk_fade (). */
typedef guint32 DkColour;

enum {
  DK_INK = 0x3a2b3f,
  DK_NIGHT = 0x241b36,
  DK_DUSK = 0x3d2f57,
  DK_MIST = 0xb9aed0,
  DK_PARCHMENT = 0xfbf0d4,
  DK_SAND = 0xefdcae,
  DK_WOOD = 0xb9783f,
  DK_BROWN = 0x7d5038,
  DK_GOLD = 0xffcf3f,
  DK_GREEN = 0x7ed057,
  DK_RED = 0xe0594a,
  DK_BLUE = 0x3f7fe0,
  DK_CYAN = 0x5ff0e8,
  DK_WHITE = 0xffffff,
};

typedef struct {
  guint64 key;
  cairo_surface_t *surface;
  int dx, dy;  /* pixels from its anchor to its top left corner */
  guint shown; /* the last frame that asked for it */
} DkPicture;

typedef struct {
  cairo_surface_t *surface;
  cairo_t *cr;  /* in units */
  double scale; /* pixels a unit */
  cairo_matrix_t to_pixels;
  DkRect bounds;
  PangoContext *pango;
  GHashTable *sheets; /* sheet.c's built-in sheets, by name */

  GHashTable *pictures;
  gsize picture_bytes;
  guint frame;
  GStringChunk *strings;
} DkCanvas;

DkCanvas *dk_canvas_new (void);
void dk_canvas_free (DkCanvas *canvas);

/* Starts a frame of @width by @height pixels. */
void dk_canvas_begin (DkCanvas *canvas, int width, int height);

/* A string that lasts until the next frame starts. */
const char *dk_format (DkCanvas *canvas, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A picture's key is a hash of all that it depends on: a number that nothing else has, such as
 * dk_key_unique (), with the rest mixed in by dk_key (). */
guint64 dk_key_unique (void);
static inline guint64
dk_key (guint64 key, gint64 part)
{
  return dk_mix (key + 0x9e3779b97f4a7c15U * (guint64) (part + 1));
}

/* Pictures are borrowed for the frame; those not asked for lately are dropped to save memory. */
const DkPicture *dk_canvas_find (DkCanvas *canvas, guint64 key);
const DkPicture *dk_canvas_keep (DkCanvas *canvas, guint64 key, cairo_surface_t *surface, int dx,
                                 int dy);
/* Copies @picture with its anchor on the pixel nearest (@x, @y). */
void dk_canvas_stamp (DkCanvas *canvas, const DkPicture *picture, double x, double y, double alpha);

void dk_set_colour (cairo_t *cr, DkColour colour);
void dk_trace_rounded (cairo_t *cr, DkRect rect, double radius);

void dk_fill (DkCanvas *canvas, DkRect rect, double radius, DkColour colour);
void dk_stroke (DkCanvas *canvas, DkRect rect, double radius, double width, DkColour colour);

/* @colour at @alpha, from 0 to 1. */
static inline DkColour
dk_fade (DkColour colour, double alpha)
{
  return (colour & 0xffffff) | (DkColour) (255 * (1 - CLAMP (alpha, 0, 1))) << 24;
}

/* @from, moved @amount of the way to @to. */
DkColour dk_blend (DkColour from, DkColour to, double amount);

static inline DkRect
dk_rect_around (double x, double y, double w, double h)
{
  return (DkRect){x - w / 2, y - h / 2, w, h};
}

static inline DkRect
dk_rect_inset (DkRect rect, double dx, double dy)
{
  return (DkRect){rect.x + dx, rect.y + dy, rect.w - 2 * dx, rect.h - 2 * dy};
}

static inline DkRect
dk_rect_moved (DkRect rect, double dx, double dy)
{
  return (DkRect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline gboolean
dk_rect_contains (DkRect rect, double x, double y)
{
  return x >= rect.x && y >= rect.y && x < rect.x + rect.w && y < rect.y + rect.h;
}

/* Each cuts a strip, and @gap after it, off one side of @rect and returns the strip. */
DkRect dk_cut_left (DkRect *rect, double width, double gap);
DkRect dk_cut_right (DkRect *rect, double width, double gap);
DkRect dk_cut_top (DkRect *rect, double height, double gap);
