/* A gallery: a menu button whose popover is a grid of labelled pictures to pick from. It asks for
 * them each time that it opens, and only for those in view. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

typedef struct {
  int (*count) (gpointer user_data);
  void (*show) (gpointer user_data, int index, GtkImage *image, GtkLabel *label);
  void (*picked) (gpointer user_data, int index);
} DkGallerySource;

/* @source is static. @name is the button's tooltip and accessible name. */
void dk_gallery_bind (GtkMenuButton *button, const char *name, const DkGallerySource *source,
                      gpointer user_data);

/* For the `show` of a gallery of the kinds in @section. */
void dk_gallery_show_kind (const DkLevel *level, DkSection section, int index, GtkImage *image,
                           GtkLabel *label);

/* Shows the current choice on the button. */
void dk_gallery_show_choice (GtkMenuButton *button, GdkPaintable *picture, const char *text);

/* A list of @count items that only stand for their places, for list widgets that look things up. */
void dk_places_resize (GtkStringList *places, guint count);
