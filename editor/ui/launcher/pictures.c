#include "ui/launcher/pictures.h"

#include "base/paths.h"

static char *
sprite_path (const char *name)
{
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);

  return dk_data_path ("art", "sprites", file_name, NULL);
}

void
dk_image_set_sprite (GtkImage *image, const char *name)
{
  g_autofree char *path = sprite_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GIcon) icon = g_file_icon_new (file);

  gtk_image_set_from_gicon (image, icon);
}

void
dk_picture_set_sky (GtkPicture *picture, const char *name)
{
  g_autofree char *path = sprite_path (name);
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new_from_file (path, NULL);

  if (whole == NULL)
    return;

  g_autoptr (GdkPixbuf) sky = gdk_pixbuf_new_subpixbuf (whole, 0, 0, gdk_pixbuf_get_width (whole),
                                                        gdk_pixbuf_get_height (whole) / 2);
  gtk_picture_set_pixbuf (picture, sky);
}
