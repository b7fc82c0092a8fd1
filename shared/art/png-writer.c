#include "art/png-writer.h"

#include <png.h>

static void
append (png_struct *png, png_byte *data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

/* Writing to memory, libpng fails only on wrong settings or without memory, and then aborts. */
GBytes *
dk_png_encode (int width, int height, DkBandFunc draw_band, gpointer data)
{
  GByteArray *out = g_byte_array_new ();
  png_struct *png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_info *info = png_create_info_struct (png);

  png_set_write_fn (png, out, append, NULL);
  png_set_IHDR (png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* A map repeats whole runs of pixels, which deflate finds unfiltered and at its fastest level. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_level (png, 1);
  png_write_info (png, info);
  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (int top = 0; top < height;) {
    g_autoptr (DkImage) image = draw_band (top, data);
    DkPixels band = dk_pixels_of (image, 0, top);

    for (gssize y = 0; y < band.area.height; y++)
      png_write_row (png, (const png_byte *) (band.pixels + y * band.stride));
    top += band.area.height;
  }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (out);
}
