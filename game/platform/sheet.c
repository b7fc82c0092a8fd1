#include "platform/sheet.h"

#include "art/pixels.h"

#include <math.h>

/* A level can ask for an explosion of any size; no frame is made larger than this. */
#define MAX_FRAME_PIXELS 1536

DkSheet *
dk_sheet_take (DkSprite *sprite)
{
  DkSheet *sheet = g_new (DkSheet, 1);

  *sheet = (DkSheet){sprite, dk_key_unique ()};
  return sheet;
}

void
dk_sheet_free (DkSheet *sheet)
{
  if (sheet != NULL && sheet->sprite != NULL)
    dk_sprite_free (sheet->sprite);
  g_free (sheet);
}

const DkSheet *
dk_sheet_get (DkCanvas *canvas, const char *name)
{
  DkSheet *sheet = g_hash_table_lookup (canvas->sheets, name);

  if (sheet == NULL) {
    sheet = dk_sheet_take (dk_sprite_load (name));
    g_hash_table_insert (canvas->sheets, g_strdup (name), sheet);
  }
  return sheet;
}

/* The smallest region of the square @surface that holds all that shows. */
static DkRegion
find_ink (cairo_surface_t *surface, int side)
{
  cairo_surface_flush (surface);

  DkRegion ink = dk_pixels_find_ink (dk_pixels_of (surface, 0, 0), 0);
  return ink.width > 0 ? ink : (DkRegion){side, side, 1, 1};
}

static const DkPicture *
make_frame (DkCanvas *canvas, guint64 key, const DkSprite *sprite, DkPose pose, int side)
{
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (whole);

  dk_sprite_paint (sprite, cr, pose.column, pose.row, side / 2.0, side / 2.0, side);
  if (pose.tint != 0) {
    cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
    dk_set_colour (cr, pose.tint);
    cairo_paint (cr);
  }
  cairo_destroy (cr);

  DkRegion ink = find_ink (whole, side);
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ink.width, ink.height);
  cr = cairo_create (frame);
  cairo_set_source_surface (cr, whole, -ink.x, -ink.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (whole);
  return dk_canvas_keep (canvas, key, frame, ink.x - side / 2, ink.y - side / 2);
}

void
dk_sheet_draw (DkCanvas *canvas, const DkSheet *sheet, double x, double y, DkPose pose)
{
  int side = (int) MIN (pose.size * canvas->scale + 0.5, MAX_FRAME_PIXELS);

  if (sheet->sprite == NULL || side < 1)
    return;
  pose.column %= sheet->sprite->columns;
  pose.row %= sheet->sprite->rows;

  guint64 key =
      dk_key (dk_key (sheet->key, pose.row * 65536 + pose.column), (gint64) side << 32 | pose.tint);
  const DkPicture *picture = dk_canvas_find (canvas, key);
  if (picture == NULL)
    picture = make_frame (canvas, key, sheet->sprite, pose, side);
  dk_canvas_stamp (canvas, picture, x, y, 1 - pose.faded);
}

void
dk_icon (DkCanvas *canvas, const char *name, DkRect box)
{
  dk_sheet_draw (canvas, dk_sheet_get (canvas, name), box.x + box.w / 2, box.y + box.h / 2,
                 (DkPose){.size = MIN (box.w, box.h)});
}

static cairo_surface_t *
make_backdrop (DkCanvas *canvas, const char *name, DkColour tint)
{
  int width = cairo_image_surface_get_width (canvas->surface);
  int height = cairo_image_surface_get_height (canvas->surface);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (DkSprite) sprite = dk_sprite_load (name);

  dk_set_colour (cr, DK_DUSK);
  cairo_paint (cr);
  if (sprite != NULL) {
    double w = cairo_image_surface_get_width (sprite->image);
    double h = cairo_image_surface_get_height (sprite->image);
    double zoom = MAX (width / w, height / h);

    cairo_translate (cr, width / 2.0, height / 2.0);
    cairo_scale (cr, zoom, zoom);
    cairo_set_source_surface (cr, sprite->image, -w / 2, -h / 2);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_paint (cr);
  }
  if (tint != 0) {
    dk_set_colour (cr, tint);
    cairo_paint (cr);
  }
  cairo_destroy (cr);
  return surface;
}

void
dk_backdrop (DkCanvas *canvas, const char *name, DkColour tint)
{
  guint64 key = dk_key (dk_mix (g_str_hash (name)), tint);
  const DkPicture *picture = dk_canvas_find (canvas, key);

  if (picture == NULL)
    picture = dk_canvas_keep (canvas, key, make_backdrop (canvas, name, tint), 0, 0);
  dk_canvas_stamp (canvas, picture, canvas->bounds.x, canvas->bounds.y, 1);
}
