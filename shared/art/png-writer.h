/* Writes an RGB PNG band by band, so that the picture never has to be in memory whole.
 * Compression is most of the work of saving a map, so this frames ISA-L's deflate, which is
 * several times faster than the zlib that libpng, Cairo and gdk-pixbuf are tied to. */
#pragma once

#include "art/pixels.h"

/* Returns the next rows of the picture, from row @top on: at least one, at its full width. */
typedef DkImage *(*DkBandFunc) (int top, gpointer data);

/* A file that is already at @path is replaced only by a whole picture. */
gboolean dk_png_write (const char *path, int width, int height, DkBandFunc draw_band, gpointer data,
                       GError **error);
