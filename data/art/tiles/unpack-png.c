/* A build tool: writes a PNG's pixels to a file as Cairo keeps them in memory, so that
 * the programs can map the tileset at start-up instead of decoding it. */

#include <cairo.h>
#include <stdio.h>

int
main (int argc, char **argv)
{
  cairo_surface_t *image = cairo_image_surface_create_from_png (argc == 3 ? argv[1] : "");
  size_t rows = cairo_image_surface_get_height (image);
  FILE *out = rows > 0 ? fopen (argv[2], "wb") : NULL;
  int ok = out != NULL &&
           fwrite (cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image),
                   rows, out) == rows &&
           fclose (out) == 0;

  cairo_surface_destroy (image);
  if (!ok)
    fputs ("Usage: unpack-png PICTURE.png PIXELS.argb\n", stderr);
  return !ok;
}
