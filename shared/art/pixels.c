#include "art/pixels.h"

#include "base/paths.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

/* Multiplies all four channels by @factor / 255, two at a time. */
static inline guint32
fade (guint32 pixel, guint32 factor)
{
  guint32 even = (pixel & 0xff00ff) * factor + 0x800080;
  guint32 odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;

  return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
         ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

DkImage *
dk_image_load (const char *folder, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".png", NULL);
  g_autofree char *path = dk_data_path ("art", folder, file, NULL);
  g_autoptr (DkImage) image = cairo_image_surface_create_from_png (path);

  return cairo_surface_status (image) == CAIRO_STATUS_SUCCESS ? g_steal_pointer (&image) : NULL;
}

DkImage *
dk_image_of_asset (const DkAsset *asset)
{
  /* An asset has a size only if it is an image within the limits. */
  if (asset == NULL || asset->width <= 0)
    return NULL;

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (asset->bytes);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  if (pixbuf == NULL)
    return NULL;

  g_autoptr (DkImage) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return NULL;

  /* The library call for this is GTK's, which the game and the command line do not link. */
  DkPixels out = dk_pixels_of (image, 0, 0);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  for (int y = 0; y < out.area.height; y++) {
    const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < out.area.width; x++, in += channels)
      out.pixels[y * out.stride + x] =
          fade (0xff000000 | in[0] << 16 | in[1] << 8 | in[2], channels == 4 ? in[3] : 255);
  }
  cairo_surface_mark_dirty (image);
  return g_steal_pointer (&image);
}

guint32
dk_image_average (DkImage *image, DkRegion part)
{
  DkPixels in = dk_pixels_clip (dk_pixels_of (image, 0, 0), part);
  guint64 count = MAX (1, in.area.width * in.area.height), sums[4] = {0};
  guint32 average = 0;

  for (int y = 0; y < in.area.height; y++)
    for (int x = 0; x < in.area.width; x++) {
      guint32 pixel = in.pixels[y * in.stride + x];

      sums[0] += pixel >> 24;
      sums[1] += pixel >> 16 & 0xff;
      sums[2] += pixel >> 8 & 0xff;
      sums[3] += pixel & 0xff;
    }
  for (int i = 0; i < 4; i++)
    average = average << 8 | (guint32) ((sums[i] + count / 2) / count);
  return average;
}

DkPixels
dk_pixels_of (DkImage *image, int x, int y)
{
  return (DkPixels){
      (guint32 *) cairo_image_surface_get_data (image),
      cairo_image_surface_get_stride (image) / 4,
      {x, y, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image)},
  };
}

DkRegion
dk_pixels_find_ink (DkPixels pixels, guint32 faintest)
{
  int left = pixels.area.width, top = pixels.area.height, right = 0, bottom = 0;

  for (int y = 0; y < pixels.area.height; y++)
    for (int x = 0; x < pixels.area.width; x++)
      if (pixels.pixels[y * pixels.stride + x] >> 24 > faintest) {
        left = MIN (left, x);
        right = MAX (right, x + 1);
        top = MIN (top, y);
        bottom = y + 1;
      }
  return right > left ? (DkRegion){left, top, right - left, bottom - top} : (DkRegion){0};
}

void
dk_pixels_copy (DkPixels target, DkPixels source)
{
  DkPixels out = dk_pixels_clip (target, source.area), in = dk_pixels_clip (source, out.area);

  for (gssize y = 0; y < in.area.height; y++)
    memcpy (out.pixels + y * out.stride, in.pixels + y * in.stride, in.area.width * 4);
}

void
dk_pixels_repeat (DkPixels target, DkPixels source)
{
  const int width = target.area.width;

  for (gssize y = 0; y < target.area.height; y++) {
    guint32 *to = target.pixels + y * target.stride;

    memcpy (to, source.pixels + y * source.stride, source.area.width * sizeof *to);
    for (int done = source.area.width; done < width; done *= 2)
      memcpy (to + done, to, MIN (done, width - done) * sizeof *to);
  }
}

void
dk_pixels_over (DkPixels target, DkPixels source)
{
  DkPixels out = dk_pixels_clip (target, source.area), in = dk_pixels_clip (source, out.area);

  for (gssize y = 0; y < in.area.height; y++) {
    const guint32 *from = in.pixels + y * in.stride;
    guint32 *to = out.pixels + y * out.stride;

    for (int x = 0; x < in.area.width; x++) {
      guint32 alpha = from[x] >> 24;

      if (alpha == 255)
        to[x] = from[x];
      else if (alpha != 0)
        to[x] = from[x] + fade (to[x], 255 - alpha);
    }
  }
}

void
dk_pixels_shade (DkPixels out, DkRegion area, guint32 colour, guint32 alpha)
{
  DkPixels part = dk_pixels_clip (out, area);
  guint32 ink = alpha << 24, keep = 255 - alpha;

  for (int shift = 0; shift < 24; shift += 8)
    ink |= (colour >> shift & 0xff) * alpha / 255 << shift;
  for (int y = 0; y < part.area.height; y++)
    for (int x = 0; x < part.area.width; x++) {
      guint32 *pixel = &part.pixels[y * part.stride + x];

      *pixel = ink + ((*pixel & 0xff00ff) * keep >> 8 & 0xff00ff) +
               ((*pixel >> 8 & 0xff00ff) * keep & 0xff00ff00);
    }
}

void
dk_cairo_set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                        (rgb & 0xff) / 255.0);
}
