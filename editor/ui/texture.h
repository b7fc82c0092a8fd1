/* From Cairo's pictures to GTK's. */
#pragma once

#include <gtk/gtk.h>

/* A texture that shares the pixels of @image, which must not change afterwards. */
GdkTexture *dk_texture_new (cairo_surface_t *image);
