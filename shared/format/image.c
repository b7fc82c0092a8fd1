#include "format/image.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/paths.h"
#include "format/disk.h"
#include "format/text.h"

#include <glib/gi18n.h>

gboolean
dk_image_is_png (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 4 && memcmp (g_bytes_get_data (bytes, NULL), "\x89PNG", 4) == 0;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  gboolean *too_large = data;

  *too_large = width > DK_MAX_IMAGE_SIDE || height > DK_MAX_IMAGE_SIDE;
  if (*too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

GdkPixbuf *
dk_image_decode (GBytes *bytes, const char *file_name, GError **error)
{
  /* Guessing the type loads the MIME database, which takes longer than reading most tilesets. */
  g_autoptr (GdkPixbufLoader) loader = dk_image_is_png (bytes)
                                           ? gdk_pixbuf_loader_new_with_type ("png", NULL)
                                           : gdk_pixbuf_loader_new ();
  gboolean too_large = FALSE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &too_large);
  gboolean ok = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  ok = gdk_pixbuf_loader_close (loader, NULL) && ok;

  if (too_large)
    dk_file_error (error, DK_ERROR_LIMIT, file_name,
                   _ ("The image is larger than the limit of %d px a side."), DK_MAX_IMAGE_SIDE);
  else if (!ok || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    dk_file_error (error, DK_ERROR_INVALID, file_name,
                   _ ("This is not an image that can be read. Save it as PNG."));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

GBytes *
dk_image_to_png (GdkPixbuf *pixbuf)
{
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL);
  return g_bytes_new_take (data, size);
}

GBytes *
dk_image_builtin_tileset (GError **error)
{
  g_autofree char *path = dk_data_path ("art", "tiles", "tileset-48.png", NULL);

  return dk_file_read (path, DK_MAX_MAP_BYTES, error);
}
