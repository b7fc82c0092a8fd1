/* Pictures at another size. */
#include "art/pixels.h"

#include <string.h>

/* How much of pixel @to, in a line of @n_to, is made of pixel @from, in one of @n_from. */
static inline float
share (int from, int n_from, int to, int n_to)
{
  return (float) (MIN ((from + 1) * n_to, (to + 1) * n_from) - MAX (from * n_to, to * n_from)) /
         (float) n_from;
}

/* Each pixel is the average of those that it covers. Cairo's filter for this takes ten times as
 * long, for every tile at every step of a zoom. */
static void
shrink (DkPixels out, DkPixels in)
{
  const int width = in.area.width, height = in.area.height;
  g_autofree float *line = g_new (float, 4 * width);

  for (int y = 0; y < out.area.height; y++) {
    guint8 *to = (guint8 *) (out.pixels + (gssize) y * out.stride);

    memset (line, 0, sizeof (float) * 4 * width);
    for (int row = y * height / out.area.height; row * out.area.height < (y + 1) * height; row++) {
      const guint8 *from = (guint8 *) (in.pixels + (gssize) row * in.stride);
      const float weight = share (row, height, y, out.area.height);

      for (int i = 0; i < 4 * width; i++)
        line[i] += weight * (float) from[i];
    }
    for (int x = 0; x < out.area.width; x++) {
      float sums[4] = {0.5F, 0.5F, 0.5F, 0.5F};

      for (int at = x * width / out.area.width; at * out.area.width < (x + 1) * width; at++)
        for (int i = 0; i < 4; i++)
          sums[i] += share (at, width, x, out.area.width) * line[4 * at + i];
      for (int i = 0; i < 4; i++)
        to[4 * x + i] = (guint8) sums[i];
    }
  }
}

static void
enlarge (DkImage *out, DkPixels in, cairo_filter_t filter)
{
  /* A surface of its own keeps the filter from reaching into the neighbours on a sheet. */
  g_autoptr (DkImage) source = cairo_image_surface_create_for_data (
      (guint8 *) in.pixels, CAIRO_FORMAT_ARGB32, in.area.width, in.area.height, in.stride * 4);
  cairo_t *cr = cairo_create (out);

  cairo_scale (cr, (double) cairo_image_surface_get_width (out) / in.area.width,
               (double) cairo_image_surface_get_height (out) / in.area.height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (out);
}

DkImage *
dk_image_scale (DkImage *image, DkRegion part, int width, int height, gboolean pixel_art)
{
  DkPixels in = dk_pixels_clip (dk_pixels_of (image, 0, 0), part);
  DkImage *scaled = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (width <= in.area.width && height <= in.area.height) {
    shrink (dk_pixels_of (scaled, 0, 0), in);
    cairo_surface_mark_dirty (scaled);
  } else {
    enlarge (scaled, in, pixel_art ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  }
  return scaled;
}
