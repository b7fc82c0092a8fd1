#include "platform/canvas.h"

#include "platform/sheet.h"

#include <math.h>

/* Pictures may take this many screens' worth of memory before idle ones are dropped. */
#define BUDGET_SCREENS 5
#define IDLE_FRAMES 120

static gsize
surface_bytes (cairo_surface_t *surface)
{
  return (gsize) cairo_image_surface_get_stride (surface) *
         cairo_image_surface_get_height (surface);
}

static void
picture_free (gpointer data)
{
  DkPicture *picture = data;

  cairo_surface_destroy (picture->surface);
  g_free (picture);
}

DkCanvas *
dk_canvas_new (void)
{
  DkCanvas *canvas = g_new0 (DkCanvas, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  canvas->pango = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (canvas->pango, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (canvas->pango, FALSE);

  canvas->sheets =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) dk_sheet_free);
  canvas->pictures = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, picture_free);
  canvas->strings = g_string_chunk_new (4096);
  return canvas;
}

void
dk_canvas_free (DkCanvas *canvas)
{
  cairo_destroy (canvas->cr);
  cairo_surface_destroy (canvas->surface);
  g_object_unref (canvas->pango);
  g_hash_table_unref (canvas->sheets);
  g_hash_table_unref (canvas->pictures);
  g_string_chunk_free (canvas->strings);
  g_free (canvas);
}

static gboolean
drop_if_idle (gpointer key, gpointer value, gpointer data)
{
  const DkPicture *picture = value;
  DkCanvas *canvas = data;

  if (canvas->frame - picture->shown < IDLE_FRAMES)
    return FALSE;
  canvas->picture_bytes -= surface_bytes (picture->surface);
  return TRUE;
}

static void
resize (DkCanvas *canvas, int width, int height)
{
  double scale = MIN ((double) width / DK_STAGE_WIDTH, (double) height / DK_STAGE_HEIGHT);
  double left = round ((width - DK_STAGE_WIDTH * scale) / 2);
  double top = round ((height - DK_STAGE_HEIGHT * scale) / 2);

  cairo_surface_destroy (canvas->surface);
  canvas->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  canvas->scale = scale;
  canvas->bounds = (DkRect){-left / scale, -top / scale, width / scale, height / scale};
  cairo_matrix_init (&canvas->to_pixels, scale, 0, 0, scale, left, top);
  g_hash_table_remove_all (canvas->pictures);
  canvas->picture_bytes = 0;
}

void
dk_canvas_begin (DkCanvas *canvas, int width, int height)
{
  cairo_destroy (canvas->cr);
  if (canvas->surface == NULL || cairo_image_surface_get_width (canvas->surface) != width ||
      cairo_image_surface_get_height (canvas->surface) != height)
    resize (canvas, width, height);
  if (++canvas->frame % (IDLE_FRAMES / 4) == 0 &&
      canvas->picture_bytes > BUDGET_SCREENS * surface_bytes (canvas->surface))
    g_hash_table_foreach_remove (canvas->pictures, drop_if_idle, canvas);
  g_string_chunk_clear (canvas->strings);

  canvas->cr = cairo_create (canvas->surface);
  cairo_set_matrix (canvas->cr, &canvas->to_pixels);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
}

const char *
dk_format (DkCanvas *canvas, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  return g_string_chunk_insert (canvas->strings, text);
}

guint64
dk_key_unique (void)
{
  static guint64 count;

  return dk_mix (++count);
}

const DkPicture *
dk_canvas_find (DkCanvas *canvas, guint64 key)
{
  DkPicture *picture = g_hash_table_lookup (canvas->pictures, &key);

  if (picture != NULL)
    picture->shown = canvas->frame;
  return picture;
}

const DkPicture *
dk_canvas_keep (DkCanvas *canvas, guint64 key, cairo_surface_t *surface, int dx, int dy)
{
  DkPicture *picture = g_new (DkPicture, 1);

  *picture = (DkPicture){key, surface, dx, dy, canvas->frame};
  g_hash_table_replace (canvas->pictures, &picture->key, picture);
  canvas->picture_bytes += surface_bytes (surface);
  return picture;
}

void
dk_canvas_stamp (DkCanvas *canvas, const DkPicture *picture, double x, double y, double alpha)
{
  cairo_t *cr = canvas->cr;

  cairo_matrix_transform_point (&canvas->to_pixels, &x, &y);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, picture->surface, round (x) + picture->dx, round (y) + picture->dy);
  cairo_paint_with_alpha (cr, alpha);
  cairo_set_matrix (cr, &canvas->to_pixels);
}

void
dk_set_colour (cairo_t *cr, DkColour colour)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0, 1 - (colour >> 24) / 255.0);
}

DkColour
dk_blend (DkColour from, DkColour to, double amount)
{
  DkColour blend = 0;

  for (int shift = 0; shift < 24; shift += 8)
    blend |= (DkColour) ((from >> shift & 255) * (1 - amount) + (to >> shift & 255) * amount)
             << shift;
  return blend;
}

void
dk_trace_rounded (cairo_t *cr, DkRect rect, double radius)
{
  double r = MIN (radius, MIN (rect.w, rect.h) / 2);

  if (r <= 0) {
    cairo_rectangle (cr, rect.x, rect.y, rect.w, rect.h);
    return;
  }
  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + rect.w - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.w - r, rect.y + rect.h - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, rect.y + rect.h - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
dk_fill (DkCanvas *canvas, DkRect rect, double radius, DkColour colour)
{
  if (rect.w <= 0 || rect.h <= 0)
    return;
  dk_trace_rounded (canvas->cr, rect, radius);
  dk_set_colour (canvas->cr, colour);
  cairo_fill (canvas->cr);
}

void
dk_stroke (DkCanvas *canvas, DkRect rect, double radius, double width, DkColour colour)
{
  dk_trace_rounded (canvas->cr, rect, radius);
  dk_set_colour (canvas->cr, colour);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

DkRect
dk_cut_left (DkRect *rect, double width, double gap)
{
  DkRect strip = {rect->x, rect->y, width, rect->h};

  rect->x += width + gap;
  rect->w -= width + gap;
  return strip;
}

DkRect
dk_cut_right (DkRect *rect, double width, double gap)
{
  rect->w -= width + gap;
  return (DkRect){rect->x + rect->w + gap, rect->y, width, rect->h};
}

DkRect
dk_cut_top (DkRect *rect, double height, double gap)
{
  DkRect strip = {rect->x, rect->y, rect->w, height};

  rect->y += height + gap;
  rect->h -= height + gap;
  return strip;
}
