/* From Cairo's pictures to GTK's. */
#pragma once

#include <gtk/gtk.h>

/* A texture that shares the pixels of @image, which must not change afterwards. */
GdkTexture *dk_texture_new (cairo_surface_t *image);

/* The same for a small picture that stays in view while other things are drawn. */
GdkPaintable *dk_icon_new (cairo_surface_t *image);

/* A node that shows @image in @widget, a unit to a pixel. It costs next to nothing in a frame that
 * changes some other part of the window, whatever the renderer. */
GskRenderNode *dk_image_node_new (GtkWidget *widget, cairo_surface_t *image);

/* Draws such a node with its top left corner at @corner, @scale units to a pixel. */
void dk_image_node_snapshot (GskRenderNode *node, GtkSnapshot *snapshot, graphene_point_t corner,
                             float scale);
