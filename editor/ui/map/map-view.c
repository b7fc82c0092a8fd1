#include "ui/map/map-view-private.h"

#include "ui/widgets/adjustment.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CELL 192.0
#define MAX_FITTED_CELL 72.0
#define MIN_READABLE_CELL 6.0
#define LARGE_MAP_CELL 24.0
#define MIN_DEVICE_CELL 0.125
#define FIT_MARGIN 12
#define ZOOM_STEP 1.25

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (DkMapView, dk_map_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint view_changed_signal;

static int
scale_of (DkMapView *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

/* Cells are whole device pixels, or else a half, a quarter or an eighth of one. */
double
dk_map_view_get_cell_size (DkMapView *self)
{
  double pixels = self->wanted_size * scale_of (self);

  return (pixels >= 1 ? floor (pixels + 1e-6) : exp2 (floor (log2 (pixels)))) / scale_of (self);
}

graphene_point_t
dk_map_view_origin (DkMapView *self)
{
  int scale = scale_of (self);

  return GRAPHENE_POINT_INIT (
      -round (gtk_adjustment_get_value (self->adjustments[0]) * scale) / scale,
      -round (gtk_adjustment_get_value (self->adjustments[1]) * scale) / scale);
}

DkCell
dk_map_view_cell_at (DkMapView *self, graphene_point_t point)
{
  graphene_point_t origin = dk_map_view_origin (self);
  double size = dk_map_view_get_cell_size (self);

  return (DkCell){floor ((point.x - origin.x) / size), floor ((point.y - origin.y) / size)};
}

graphene_point_t
dk_map_view_locate (DkMapView *self, DkCell cell)
{
  graphene_point_t origin = dk_map_view_origin (self);
  double size = dk_map_view_get_cell_size (self);

  return GRAPHENE_POINT_INIT (origin.x + (cell.x + 0.5) * size, origin.y + (cell.y + 0.5) * size);
}

graphene_rect_t
dk_map_view_get_view (DkMapView *self)
{
  graphene_point_t origin = dk_map_view_origin (self);
  double size = dk_map_view_get_cell_size (self);

  return GRAPHENE_RECT_INIT (-origin.x / size, -origin.y / size,
                             gtk_widget_get_width (GTK_WIDGET (self)) / size,
                             gtk_widget_get_height (GTK_WIDGET (self)) / size);
}

static void
on_view_changed (DkMapView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, view_changed_signal, 0);
}

static void
on_scrolled (DkMapView *self)
{
  if (self->configuring)
    return;
  self->fit = DK_FIT_NEVER;
  dk_map_view_track_pointer (self);
  on_view_changed (self);
}

/* The map's edge can be brought as far as the middle of the view. */
static void
configure (DkMapView *self, double x, double y)
{
  const DkMap *map = dk_map_view_map (self);

  self->configuring = TRUE;
  for (int axis = 0; axis < 2; axis++) {
    double page = gtk_widget_get_size (GTK_WIDGET (self), axis);
    double length = (axis == 0 ? map->width : map->height) * dk_map_view_get_cell_size (self);

    gtk_adjustment_configure (self->adjustments[axis], axis == 0 ? x : y, -page / 2,
                              length + page / 2, page / 10, page * 0.9, page);
  }
  self->configuring = FALSE;
  on_view_changed (self);
}

void
dk_map_view_scroll_to (DkMapView *self, double x, double y)
{
  self->fit = DK_FIT_NEVER;
  configure (self, x, y);
}

static void
centre (DkMapView *self, double x, double y)
{
  double size = dk_map_view_get_cell_size (self);

  configure (self, x * size - gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
             y * size - gtk_widget_get_height (GTK_WIDGET (self)) / 2.0);
}

void
dk_map_view_centre_on (DkMapView *self, double x, double y)
{
  self->fit = DK_FIT_NEVER;
  centre (self, x, y);
}

static void
want_size (DkMapView *self, double size)
{
  self->wanted_size = CLAMP (size, MIN_DEVICE_CELL / scale_of (self), MAX_CELL);
}

static void
apply_fit (DkMapView *self)
{
  const DkMap *map = dk_map_view_map (self);
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double size =
      MIN ((width - 2 * FIT_MARGIN) / map->width, (height - 2 * FIT_MARGIN) / map->height);

  if (size >= MIN_READABLE_CELL || self->fit == DK_FIT_WHOLLY) {
    want_size (self, MIN (size, MAX_FITTED_CELL));
    centre (self, map->width / 2.0, map->height / 2.0);
    return;
  }

  const DkRoutes *routes = dk_document_get_routes (self->document);
  DkCell start = routes->routes->len > 0 ? dk_routes_get (routes, 0)->start : (DkCell){0, 0};
  want_size (self, LARGE_MAP_CELL);
  configure (self,
             MAX (-FIT_MARGIN,
                  MIN (start.x * LARGE_MAP_CELL - width / 2, map->width * LARGE_MAP_CELL - width)),
             MAX (-FIT_MARGIN, MIN (start.y * LARGE_MAP_CELL - height / 2,
                                    map->height * LARGE_MAP_CELL - height)));
}

void
dk_map_view_fit (DkMapView *self)
{
  self->fit = DK_FIT_WHOLLY;
  apply_fit (self);
}

void
dk_map_view_set_cell_size (DkMapView *self, double size)
{
  graphene_point_t origin = dk_map_view_origin (self);
  graphene_point_t pivot =
      self->hovering ? self->pointer
                     : GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                                            gtk_widget_get_height (GTK_WIDGET (self)) / 2.0);
  double before = dk_map_view_get_cell_size (self);

  want_size (self, size);

  double growth = dk_map_view_get_cell_size (self) / before;
  dk_map_view_scroll_to (self, (pivot.x - origin.x) * growth - pivot.x,
                         (pivot.y - origin.y) * growth - pivot.y);
}

/* Where cells are a pixel or two, a whole step has to be larger to make any difference. */
void
dk_map_view_zoom_by (DkMapView *self, double steps)
{
  double before = dk_map_view_get_cell_size (self);

  for (int tries = 0; tries < (fabs (steps) >= 1 ? 4 : 1); tries++)
    if (dk_map_view_get_cell_size (self) == before)
      dk_map_view_set_cell_size (self, self->wanted_size * pow (ZOOM_STEP, steps));
}

void
dk_map_view_reveal (DkMapView *self, DkCell cell)
{
  double size = dk_map_view_get_cell_size (self);

  self->configuring = TRUE;
  for (int axis = 0; axis < 2; axis++) {
    double start = (axis == 0 ? cell.x : cell.y) * size;

    gtk_adjustment_clamp_page (self->adjustments[axis], start - FIT_MARGIN,
                               start + size + FIT_MARGIN);
  }
  self->configuring = FALSE;
  on_view_changed (self);
}

void
dk_map_view_point_out (DkMapView *self, DkCell cell)
{
  graphene_rect_t view = dk_map_view_get_view (self);

  if (!graphene_rect_contains_rect (&view, &GRAPHENE_RECT_INIT (cell.x, cell.y, 1, 1)))
    dk_map_view_centre_on (self, cell.x + 0.5, cell.y + 0.5);
  dk_painter_release (self->painter);
  dk_painter_move (self->painter, cell, 0);
  self->spot = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dk_map_view_set_guides (DkMapView *self, gboolean grid, gboolean sites)
{
  self->grid = grid;
  self->sites = sites;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

DkMarks *
dk_map_view_get_marks (DkMapView *self)
{
  return self->scene.marks;
}

/* A new size calls this at once: an allocation of the canvas alone is too late for scrollbars. */
static void
lay_out (DkMapView *self)
{
  if (self->fit != DK_FIT_NEVER)
    apply_fit (self);
  else
    configure (self, gtk_adjustment_get_value (self->adjustments[0]),
               gtk_adjustment_get_value (self->adjustments[1]));
}

static void
invalidate_far_ends (DkMapView *self)
{
  for (guint i = 0; self->chunks != NULL && i < self->tunnels->len; i++) {
    const DkCell far = g_array_index (self->tunnels, DkTunnel, i).far;

    dk_chunks_invalidate (self->chunks, dk_region_between (far, far), FALSE);
  }
}

/* An edit to a tunnel's mouth shows at its far end too. */
static void
follow_tunnels (DkMapView *self)
{
  GArray *now = dk_document_get_routes (self->document)->tunnels;
  gboolean same = now->len == self->tunnels->len;

  for (guint i = 0; same && i < now->len; i++)
    same = dk_cell_equal (g_array_index (now, DkTunnel, i).far,
                          g_array_index (self->tunnels, DkTunnel, i).far);
  if (same)
    return;
  invalidate_far_ends (self);
  g_array_append_vals (g_array_set_size (self->tunnels, 0), now->data, now->len);
  invalidate_far_ends (self);
}

static void
on_document_changed (DkMapView *self, DkChange what, const DkRegion *region)
{
  gboolean restyled = (what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS)) != 0;

  if (restyled)
    dk_marks_set_level (self->scene.marks, dk_document_get_level (self->document));
  if (what & (DK_CHANGE_ROUTES | DK_CHANGE_WAVES | DK_CHANGE_SIZE | DK_CHANGE_RULES)) {
    g_clear_pointer (&self->traffic, g_free);
    follow_tunnels (self);
  }
  /* The first pad closes all other cells. */
  restyled |= self->has_pads != dk_map_has_pads (dk_map_view_map (self));
  self->has_pads = dk_map_has_pads (dk_map_view_map (self));
  if (restyled || (what & DK_CHANGE_SIZE))
    g_clear_pointer (&self->chunks, dk_chunks_free);
  if (self->chunks != NULL)
    dk_chunks_invalidate (self->chunks, *region, (what & DK_CHANGE_FLAGS) != 0);
  if (what & DK_CHANGE_CELLS)
    self->spot.x = -1;
  if ((what & DK_CHANGE_SIZE) && gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    lay_out (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_painter_changed (DkMapView *self)
{
  const DkArea *selection = dk_painter_get_selection (self->painter);
  DkRegion selected = selection != NULL ? selection->bounds : (DkRegion){0};

  if (self->chunks != NULL)
    dk_chunks_invalidate (self->chunks, dk_region_union (self->selected, selected), FALSE);
  self->selected = selected;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
dk_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (DK_MAP_VIEW (widget));
}

static gboolean
dk_map_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  DkMapView *self = DK_MAP_VIEW (widget);
  DkCell cell;

  if (!dk_painter_get_cell (self->painter, &cell) || dk_painter_is_pressed (self->painter))
    return FALSE;

  const GPtrArray *problems = dk_document_get_problems (self->document);
  for (guint i = 0; i < problems->len; i++) {
    const DkProblem *problem = problems->pdata[i];

    if (dk_cell_equal (problem->cell, cell)) {
      gtk_tooltip_set_text (tooltip, problem->message);
      return TRUE;
    }
  }
  return FALSE;
}

static void
dk_map_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    dk_adjustment_adopt (&DK_MAP_VIEW (object)->adjustments[id - PROP_HADJUSTMENT],
                         g_value_get_object (value), G_CALLBACK (on_scrolled), object);
}

static void
dk_map_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, DK_MAP_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
dk_map_view_finalize (GObject *object)
{
  DkMapView *self = DK_MAP_VIEW (object);

  g_clear_pointer (&self->chunks, dk_chunks_free);
  g_clear_handle_id (&self->animation, g_source_remove);
  g_clear_pointer (&self->preview.node, gsk_render_node_unref);
  dk_marks_free (self->scene.marks);
  g_array_unref (self->tunnels);
  g_free (self->traffic);
  g_object_unref (self->adjustments[0]);
  g_object_unref (self->adjustments[1]);
  g_object_unref (self->painter);
  G_OBJECT_CLASS (dk_map_view_parent_class)->finalize (object);
}

static void
dk_map_view_class_init (DkMapViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = dk_map_view_set_property;
  object_class->get_property = dk_map_view_get_property;
  object_class->finalize = dk_map_view_finalize;
  widget_class->size_allocate = dk_map_view_size_allocate;
  widget_class->snapshot = dk_map_view_snapshot;
  widget_class->query_tooltip = dk_map_view_query_tooltip;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "map-canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  view_changed_signal = g_signal_new ("view-changed", DK_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
dk_map_view_init (DkMapView *self)
{
  self->wanted_size = DK_NORMAL_CELL;
  self->fit = DK_FIT_READABLY;
  self->spot.x = -1;
  self->scene.marks = dk_marks_new ();
  self->tunnels = g_array_new (FALSE, FALSE, sizeof (DkTunnel));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Arrow keys move the cursor, Enter uses the tool, and Shift+Enter starts a stroke."), -1);
}

DkMapView *
dk_map_view_new (DkPainter *painter)
{
  DkMapView *self = g_object_new (DK_TYPE_MAP_VIEW, "focusable", TRUE, "has-tooltip", TRUE,
                                  "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->painter = self->scene.painter = g_object_ref (painter);
  self->document = dk_painter_get_document (painter);
  dk_marks_set_level (self->scene.marks, dk_document_get_level (self->document));
  dk_map_view_add_input (self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (painter, "changed", G_CALLBACK (on_painter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (painter, "moved", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return self;
}
