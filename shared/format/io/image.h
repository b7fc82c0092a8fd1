/* Users' images, as far as files are concerned: reading them, and packing tiles into a sheet. */
#pragma once

#include "model/map.h"
#include "model/rules.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Fails with DK_ERROR_LIMIT, before decoding, for an image that is too large, and with
 * DK_ERROR_INVALID for one that is broken. */
GdkPixbuf *dk_image_decode (GBytes *bytes, const char *file_name, GError **error);

/* The same, but a broken image is no failure and sets @image to NULL. */
gboolean dk_image_try_decode (GBytes *bytes, const char *file_name, GdkPixbuf **image,
                              GError **error);
/* Sets @error to name the limit on images, and returns FALSE. */
gboolean dk_image_refuse_size (const char *file_name, GError **error);

GBytes *dk_image_to_png (GdkPixbuf *pixbuf);
gboolean dk_image_is_png (GBytes *bytes);

/* A clear sheet for @count tiles of @size px. Fails with DK_ERROR_LIMIT if it is too large. */
GdkPixbuf *dk_sheet_new (int columns, int count, int size, const char *file_name, GError **error);
/* Fills the tile @id with @part of @image. */
void dk_sheet_put (GdkPixbuf *sheet, int size, int id, GdkPixbuf *image, DkRegion part);

/* The built-in tileset as a PNG with tiles of DK_CLASSIC_TILE_SIZE. */
GBytes *dk_image_builtin_tileset (GError **error);
