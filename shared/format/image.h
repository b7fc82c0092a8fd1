/* Users' images, as far as files are concerned: whether they can be read, and their size. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Fails with DK_ERROR_LIMIT, before decoding, for an image that is too large, and with
 * DK_ERROR_INVALID for one that is broken. */
GdkPixbuf *dk_image_decode (GBytes *bytes, const char *file_name, GError **error);

GBytes *dk_image_to_png (GdkPixbuf *pixbuf);
gboolean dk_image_is_png (GBytes *bytes);

/* The built-in tileset as a PNG with tiles of DK_CLASSIC_TILE_SIZE. */
GBytes *dk_image_builtin_tileset (GError **error);

#define DK_CLASSIC_TILE_SIZE 48
