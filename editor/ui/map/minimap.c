#include "ui/map/minimap.h"

#include "art/map-draw.h"
#include "ui/widgets/texture.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_HEIGHT 128
#define MAX_CELL_PIXELS 48

#define DK_TYPE_MINIMAP (dk_minimap_get_type ())
G_DECLARE_FINAL_TYPE (DkMinimap, dk_minimap, DK, MINIMAP, GtkWidget)

struct _DkMinimap {
  GtkWidget parent;

  DkDocument *document;
  DkMapView *canvas;

  /* One cell of `sample` stands for `step` cells of the map, and is drawn `size` pixels large. */
  DkMap *sample;  /* NULL when all is stale */
  DkImage *image; /* of `sample`, with the routes */
  int step, size;
  DkRegion stale;         /* cells of the map */
  GskRenderNode *picture; /* NULL when stale */
};

G_DEFINE_FINAL_TYPE (DkMinimap, dk_minimap, GTK_TYPE_WIDGET)

static const DkMap *
map_of (DkMinimap *self)
{
  return dk_document_get_level (self->document)->map;
}

static DkImage *
blank_picture (DkMinimap *self)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->sample->width * self->size,
                                     self->sample->height * self->size);
}

static void
choose_scale (DkMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const DkMap *map = map_of (self);
  double pixels = gtk_widget_get_scale_factor (widget) *
                  MIN (MAX (1.0, gtk_widget_get_width (widget)) / map->width,
                       MAX (1.0, gtk_widget_get_height (widget)) / map->height);
  int step = ceil (1 / pixels), size = CLAMP ((int) pixels, 1, MAX_CELL_PIXELS);

  if (self->sample != NULL && step == self->step && size == self->size)
    return;
  g_clear_pointer (&self->sample, dk_map_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->step = step;
  self->size = size;
  self->sample = dk_map_new ((map->width + step - 1) / step, (map->height + step - 1) / step);
  self->stale = dk_region_of_map (map);
  cairo_surface_destroy (self->image);
  self->image = blank_picture (self);
}

/* The first cell on a route among those that @at of the sample stands for, or -1. Sampling would
 * lose thin roads. */
static int
find_routed (DkMinimap *self, const DkRoutes *routes, DkCell at)
{
  const DkMap *map = map_of (self);
  const int step = self->step;
  const DkRegion block = dk_region_intersect (dk_region_of_map (map),
                                              (DkRegion){at.x * step, at.y * step, step, step});

  DK_REGION_FOREACH (cell, block)
    if (routes->visits[dk_map_index (map, cell)] != 0)
      return dk_map_index (map, cell);
  return -1;
}

/* A dot for each cell of @part of the sample, drawn out to the next where no cells are left out. */
static void
draw_routes (DkMinimap *self, DkPixels out, DkRegion part)
{
  const DkMap *map = map_of (self);
  const DkRoutes *routes = dk_document_get_routes (self->document);
  int size = self->size, dot = (size + 2) / 3, inset = (size - dot) / 2;

  DK_REGION_FOREACH (at, part) {
    int index = find_routed (self, routes, at);

    if (index < 0)
      continue;

    const DkRegion spot = {at.x * size + inset, at.y * size + inset, dot, dot};
    const guint32 colour = dk_spawn_colour (dk_routes_owner (routes, index)->spawn);
    const DkExits exits = self->step == 1 ? dk_routes_exits (routes, map, at) : 0;

    dk_pixels_shade (out, spot, colour, 255);
    DK_FOR_EXITS (exit, exits) {
      const DkCell next = dk_cell_step (at, exit);

      if (dk_map_contains (map, next))
        dk_pixels_shade (out,
                         dk_region_union (spot, (DkRegion){next.x * size + inset,
                                                           next.y * size + inset, dot, dot}),
                         colour, 255);
    }
  }
}

static void
redraw (DkMinimap *self)
{
  const DkMap *map = map_of (self);
  DkRegion stale = self->stale, all = dk_region_of_map (self->sample);
  int step = self->step;

  for (int layer = DK_LAYER_TERRAIN; layer <= DK_LAYER_DECORATION; layer++)
    for (int y = stale.y / step; y * step < stale.y + stale.height; y++)
      for (int x = stale.x / step; x * step < stale.x + stale.width; x++)
        dk_map_set (self->sample, layer, (DkCell){x, y},
                    dk_map_get (map, layer, (DkCell){x * step, y * step}));
  self->stale = (DkRegion){0};

  /* Tiles take their edges from their neighbours. */
  DkRegion part = dk_region_intersect (
      all, dk_region_grow ((DkRegion){stale.x / step, stale.y / step, stale.width / step + 1,
                                      stale.height / step + 1},
                           2));
  g_autoptr (DkImage) patch =
      dk_map_draw (self->sample, dk_marks_get_tileset (dk_map_view_get_marks (self->canvas)), part,
                   (DkMapStyle){self->size});
  DkPixels pixels = dk_pixels_of (patch, part.x * self->size, part.y * self->size);
  DkImage *image = blank_picture (self);

  draw_routes (self, pixels, dk_region_intersect (all, dk_region_grow (part, 1)));
  /* A copy, since the last frame still shows the old one. */
  dk_pixels_copy (dk_pixels_of (image, 0, 0), dk_pixels_of (self->image, 0, 0));
  dk_pixels_copy (dk_pixels_of (image, 0, 0), pixels);
  cairo_surface_mark_dirty (image);
  cairo_surface_destroy (self->image);
  self->image = image;
  self->picture = dk_image_node_new (GTK_WIDGET (self), image);
}

static graphene_rect_t
picture_bounds (DkMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double cell = (double) self->size / gtk_widget_get_scale_factor (widget);
  double width = self->sample->width * cell, height = self->sample->height * cell;

  return GRAPHENE_RECT_INIT (floor ((gtk_widget_get_width (widget) - width) / 2),
                             floor ((gtk_widget_get_height (widget) - height) / 2), width, height);
}

static void
dk_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DkMinimap *self = DK_MINIMAP (widget);
  const GdkRGBA white = {1, 1, 1, 1};
  GskRoundedRect outline;

  choose_scale (self);
  if (self->picture == NULL)
    redraw (self);

  graphene_rect_t bounds = picture_bounds (self), view = dk_map_view_get_view (self->canvas);
  double cell = bounds.size.width / self->sample->width / self->step;
  dk_image_node_snapshot (self->picture, snapshot, bounds.origin,
                          1.0F / gtk_widget_get_scale_factor (widget));
  graphene_rect_scale (&view, cell, cell, &view);
  graphene_rect_offset (&view, bounds.origin.x, bounds.origin.y);
  graphene_rect_inset (&view, -2, -2);
  graphene_rect_round_extents (&view, &view);
  if (graphene_rect_contains_rect (&view, &bounds) ||
      !graphene_rect_intersection (&view, &bounds, &view))
    return;
  gsk_rounded_rect_init_from_rect (&outline, &view, 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){2, 2, 2, 2},
                              (GdkRGBA[]){white, white, white, white});
}

static void
on_drag (GtkGesture *gesture, double dx, double dy, DkMinimap *self)
{
  double x = 0, y = 0;

  choose_scale (self);

  graphene_rect_t bounds = picture_bounds (self);
  double cell = bounds.size.width / self->sample->width / self->step;
  gtk_gesture_get_point (gesture, NULL, &x, &y);
  dk_map_view_centre_on (self->canvas, (x - bounds.origin.x) / cell, (y - bounds.origin.y) / cell);
}

static void
on_changed (DkMinimap *self, DkChange what, const DkRegion *region)
{
  if (!(what & DK_CHANGE_LEVEL & ~DK_CHANGE_WAVES))
    return;
  if (what & (DK_CHANGE_SIZE | DK_CHANGE_RULES | DK_CHANGE_ASSETS))
    g_clear_pointer (&self->sample, dk_map_free);
  self->stale = dk_region_union (self->stale, *region);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
dk_minimap_finalize (GObject *object)
{
  DkMinimap *self = DK_MINIMAP (object);

  g_clear_pointer (&self->sample, dk_map_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  cairo_surface_destroy (self->image);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (dk_minimap_parent_class)->finalize (object);
}

static void
dk_minimap_class_init (DkMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_minimap_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = dk_minimap_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
dk_minimap_init (DkMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minimap"), -1);
}

GtkWidget *
dk_minimap_new (DkDocument *document, DkMapView *canvas)
{
  DkMinimap *self = g_object_new (DK_TYPE_MINIMAP, "height-request", MAX_HEIGHT, NULL);

  self->document = document;
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
