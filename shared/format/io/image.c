#include "format/io/image.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "format/io/disk.h"
#include "format/io/text.h"

#include <glib/gi18n.h>

#define PIECE_BYTES 4096

gboolean
dk_image_is_png (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 4 && memcmp (g_bytes_get_data (bytes, NULL), "\x89PNG", 4) == 0;
}

gboolean
dk_image_refuse_size (const char *file_name, GError **error)
{
  return dk_file_error (error, DK_ERROR_LIMIT, file_name,
                        _ ("The image is larger than the limit of %d px a side."),
                        DK_MAX_IMAGE_SIDE);
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  gboolean *too_large = data;

  *too_large = width > DK_MAX_IMAGE_SIDE || height > DK_MAX_IMAGE_SIDE;
  if (*too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

gboolean
dk_image_try_decode (GBytes *bytes, const char *file_name, GdkPixbuf **image, GError **error)
{
  /* Guessing the type loads the MIME database, which takes longer than reading most tilesets. */
  g_autoptr (GdkPixbufLoader) loader = dk_image_is_png (bytes)
                                           ? gdk_pixbuf_loader_new_with_type ("png", NULL)
                                           : gdk_pixbuf_loader_new ();
  gboolean too_large = FALSE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &too_large);
  /* Loaders go on decoding what they are given, also once they are told to stop. */
  const DkText data = dk_text_of_bytes (bytes);
  gboolean ok = data.start < data.end;
  for (const char *at = data.start; ok && !too_large && at < data.end;
       at += MIN (data.end - at, PIECE_BYTES))
    ok = gdk_pixbuf_loader_write (loader, (const guchar *) at, MIN (data.end - at, PIECE_BYTES),
                                  NULL);
  ok = gdk_pixbuf_loader_close (loader, NULL) && ok;

  GdkPixbuf *decoded = ok && !too_large ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  *image = decoded != NULL ? g_object_ref (decoded) : NULL;
  return !too_large || dk_image_refuse_size (file_name, error);
}

GdkPixbuf *
dk_image_decode (GBytes *bytes, const char *file_name, GError **error)
{
  GdkPixbuf *image = NULL;

  if (dk_image_try_decode (bytes, file_name, &image, error) && image == NULL)
    dk_file_error (error, DK_ERROR_INVALID, file_name,
                   _ ("This is not an image that can be read. Save it as PNG."));
  return image;
}

GBytes *
dk_image_to_png (GdkPixbuf *pixbuf)
{
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL);
  return g_bytes_new_take (data, size);
}

GdkPixbuf *
dk_sheet_new (int columns, int count, int size, const char *file_name, GError **error)
{
  const int rows = (count - 1) / columns + 1;

  if (MAX (columns, rows) > DK_MAX_IMAGE_SIDE / size) {
    dk_image_refuse_size (file_name, error);
    return NULL;
  }

  GdkPixbuf *sheet = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, columns * size, rows * size);
  gdk_pixbuf_fill (sheet, 0);
  return sheet;
}

void
dk_sheet_put (GdkPixbuf *sheet, int size, int id, GdkPixbuf *image, DkRegion part)
{
  const int columns = gdk_pixbuf_get_width (sheet) / size;
  const int x = id % columns * size;
  const int y = id / columns * size;
  g_autoptr (GdkPixbuf) tile =
      gdk_pixbuf_new_subpixbuf (image, part.x, part.y, part.width, part.height);

  /* Pixel art stays sharp when it grows. */
  gdk_pixbuf_scale (tile, sheet, x, y, size, size, x, y, (double) size / part.width,
                    (double) size / part.height,
                    MAX (part.width, part.height) > size ? GDK_INTERP_TILES : GDK_INTERP_NEAREST);
}

GBytes *
dk_image_builtin_tileset (GError **error)
{
  g_autofree char *path = dk_data_path ("art", "tiles", "tileset-48.png", NULL);

  return dk_file_read (path, DK_MAX_MAP_BYTES, error);
}
