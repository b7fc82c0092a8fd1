#include "ui/widgets/texture.h"

GdkTexture *
dk_texture_new (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);

  cairo_surface_flush (image);

  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

static graphene_rect_t
bounds_of (cairo_surface_t *image)
{
  return GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (image),
                             cairo_image_surface_get_height (image));
}

/* The software renderer converts every texture in the window, pixel by pixel, for each frame, but
 * passes over a node like this one. */
static GskRenderNode *
cairo_node_new (cairo_surface_t *image, cairo_filter_t filter)
{
  graphene_rect_t bounds = bounds_of (image);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

GdkPaintable *
dk_icon_new (cairo_surface_t *image)
{
  g_autoptr (GskRenderNode) node = cairo_node_new (image, CAIRO_FILTER_GOOD);
  graphene_rect_t bounds = bounds_of (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_node (snapshot, node);
  return gtk_snapshot_free_to_paintable (snapshot, &bounds.size);
}

GskRenderNode *
dk_image_node_new (GtkWidget *widget, cairo_surface_t *image)
{
  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return cairo_node_new (image, CAIRO_FILTER_BILINEAR);

  g_autoptr (GdkTexture) texture = dk_texture_new (image);
  graphene_rect_t bounds = bounds_of (image);
  return gsk_texture_node_new (texture, &bounds);
}

void
dk_image_node_snapshot (GskRenderNode *node, GtkSnapshot *snapshot, graphene_point_t corner,
                        float scale)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}
