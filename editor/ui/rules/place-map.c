#include "ui/rules/place-map.h"

#include "art/event-marks.h"
#include "art/map-draw.h"
#include "art/pixels.h"

struct _DkPlaceMap {
  GtkDrawingArea parent_instance;

  DkLevel *level;
  DkImage *picture; /* NULL when stale */
  DkRegion chosen;
  DkPlacePicked picked;
  gpointer user_data;
};

G_DEFINE_FINAL_TYPE (DkPlaceMap, dk_place_map, GTK_TYPE_DRAWING_AREA)

static double
cell_size (DkPlaceMap *self)
{
  return MIN ((double) gtk_widget_get_width (GTK_WIDGET (self)) / self->level->map->width,
              (double) gtk_widget_get_height (GTK_WIDGET (self)) / self->level->map->height);
}

graphene_point_t
dk_place_map_locate (DkPlaceMap *self, DkCell cell)
{
  return GRAPHENE_POINT_INIT ((cell.x + 0.5) * cell_size (self), (cell.y + 0.5) * cell_size (self));
}

static DkCell
cell_at (DkPlaceMap *self, double x, double y)
{
  return (DkCell){(int) CLAMP (x / cell_size (self), 0, self->level->map->width - 1),
                  (int) CLAMP (y / cell_size (self), 0, self->level->map->height - 1)};
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  DkPlaceMap *self = DK_PLACE_MAP (area);

  if (self->level == NULL)
    return;
  if (self->picture == NULL) {
    g_autoptr (DkTileset) tileset = dk_tileset_new (self->level);

    self->picture = dk_map_draw_thumbnail (self->level, tileset, width, height);
  }
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  dk_event_marks_draw (cr, self->level->rules, cell_size (self));
  dk_event_mark_draw (cr, self->chosen, cell_size (self), 0);
}

static void
forget_picture (DkPlaceMap *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag (DkPlaceMap *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  self->chosen = dk_region_between (cell_at (self, x, y), cell_at (self, x + dx, y + dy));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (DkPlaceMap *self, double dx, double dy, GtkGestureDrag *drag)
{
  on_drag (self, dx, dy, drag);
  self->picked (self->user_data, self->chosen);
}

static void
dk_place_map_finalize (GObject *object)
{
  dk_level_free (DK_PLACE_MAP (object)->level);
  cairo_surface_destroy (DK_PLACE_MAP (object)->picture);
  G_OBJECT_CLASS (dk_place_map_parent_class)->finalize (object);
}

static void
dk_place_map_class_init (DkPlaceMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dk_place_map_finalize;
}

static void
dk_place_map_init (DkPlaceMap *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "resize", G_CALLBACK (forget_picture), NULL);
}

GtkWidget *
dk_place_map_new (DkPlacePicked picked, gpointer user_data)
{
  DkPlaceMap *self = g_object_new (DK_TYPE_PLACE_MAP, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->picked = picked;
  self->user_data = user_data;
  GtkGesture *drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  return GTK_WIDGET (self);
}

void
dk_place_map_show (DkPlaceMap *self, const DkLevel *level, DkRegion chosen)
{
  if (self->level == NULL || !dk_map_equal (self->level->map, level->map) ||
      dk_level_tileset_id (self->level) != dk_level_tileset_id (level))
    forget_picture (self);
  dk_level_free (self->level);
  self->level = dk_level_copy (level);
  self->chosen = chosen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
