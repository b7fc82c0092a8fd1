/* The game's own art, for the launcher's widgets. */
#pragma once

#include <gtk/gtk.h>

/* Shows the one-frame sprite @name, such as "icon-star", scaled to the image's pixel size. */
void dk_image_set_sprite (GtkImage *image, const char *name);

/* Shows the upper half of the backdrop @name, such as "backdrop-menu". */
void dk_picture_set_sky (GtkPicture *picture, const char *name);
