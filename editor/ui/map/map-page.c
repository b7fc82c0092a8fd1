#include "ui/map/map-page-private.h"

#include "ui/balance/advisor-button.h"
#include "ui/map/layer-list.h"
#include "ui/map/live-list.h"
#include "ui/map/minimap.h"
#include "ui/map/note-list.h"
#include "ui/map/problem-list.h"
#include "ui/map/route-list.h"
#include "ui/map/way-popover.h"
#include "ui/waves/timeline.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DkMapPage, dk_map_page, ADW_TYPE_BIN)

DkPainter *
dk_map_page_get_painter (DkMapPage *self)
{
  return self->painter;
}

GActionGroup *
dk_map_page_get_actions (DkMapPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
dk_map_page_show_problems (DkMapPage *self)
{
  const DkProblem *first = dk_document_get_problems (self->document)->pdata[0];

  if (first->cell.x >= 0)
    dk_map_view_point_out (self->canvas, first->cell);
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "inspector",
                                      g_variant_new_boolean (TRUE));
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->inspector)), 0);
}

static void
remember_size (gpointer panel, GtkOrientation orientation, int *size)
{
  if (gtk_widget_get_visible (panel) && gtk_widget_get_size (panel, orientation) > 0)
    *size = gtk_widget_get_size (panel, orientation);
}

void
dk_map_page_remember (DkMapPage *self, DkPreferences *preferences)
{
  preferences->show_grid = dk_map_page_is_on (self, "grid");
  preferences->show_inspector = dk_map_page_is_on (self, "inspector");
  preferences->show_timeline = dk_map_page_is_on (self, "timeline");
  remember_size (self->sidebar, GTK_ORIENTATION_HORIZONTAL, &preferences->palette_width);
  remember_size (self->inspector, GTK_ORIENTATION_HORIZONTAL, &preferences->inspector_width);
  remember_size (self->timeline, GTK_ORIENTATION_VERTICAL, &preferences->timeline_height);
}

/* A paned counts from its start, so a panel at its end can only be sized once the paned is. That
 * is during the first layout, and the paned reads its position right afterwards. */
static void
on_paned_sized (GtkPaned *paned, GParamSpec *spec, gpointer size)
{
  int length = gtk_widget_get_size (GTK_WIDGET (paned),
                                    gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)));

  g_signal_handlers_disconnect_by_func (paned, on_paned_sized, size);
  gtk_paned_set_position (paned, MAX (length / 2, length - GPOINTER_TO_INT (size) - 1));
}

static void
restore_size (gpointer panel, int size)
{
  g_signal_connect (gtk_widget_get_parent (panel), "notify::max-position",
                    G_CALLBACK (on_paned_sized), GINT_TO_POINTER (size));
}

static void
update_place (DkMapPage *self)
{
  const DkMap *map = dk_document_get_level (self->document)->map;
  DkLayer layer = dk_painter_get_options (self->painter).layer;
  g_autofree char *text = NULL;
  DkCell cell;

  if (!dk_painter_get_cell (self->painter, &cell)) {
    text = g_strdup_printf (_ ("%d × %d cells"), map->width, map->height);
  } else {
    int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);
    int terrain = dk_map_get (map, DK_LAYER_TERRAIN, cell);

    text = decoration >= 0 && layer != DK_LAYER_TERRAIN
               ? g_strdup_printf (_ ("%d, %d · tile %d on %d"), cell.x, cell.y, decoration, terrain)
               : g_strdup_printf (_ ("%d, %d · tile %d"), cell.x, cell.y, terrain);
  }
  gtk_inscription_set_text (self->place, text);
}

static void
update_options (DkMapPage *self)
{
  DkPaintOptions options = dk_painter_get_options (self->painter);
  g_autofree char *action = dk_tool_dup_action (options.tool);
  g_autofree char *size = g_strdup_printf ("%d", options.pen_size);
  gboolean confined =
      dk_painter_get_selection (self->painter) != NULL && options.tool <= DK_TOOL_ELLIPSE;

  dk_label_update (self->pen_size, size);
  gtk_inscription_set_text (self->hint,
                            confined ? _ ("Painting stays inside the selection; Esc selects none")
                                     : _ (dk_ui_command_find (action)->help));
}

static void
update_zoom (DkMapPage *self)
{
  double percent = 100 * dk_map_view_get_cell_size (self->canvas) / DK_NORMAL_CELL;
  g_autofree char *text = g_strdup_printf ("%.*f%%", percent < 3, percent);

  gtk_inscription_set_text (self->zoom, text);
}

static void
on_changed (DkMapPage *self, DkChange what)
{
  if (what & DK_CHANGE_CELLS)
    update_place (self);
}

static void
drop_cell_popover (DkMapPage *self)
{
  GtkWidget *popover = self->cell_popover;

  g_clear_weak_pointer (&self->cell_popover);
  if (popover != NULL)
    gtk_widget_unparent (popover);
}

static void
remove_popover (gpointer data)
{
  g_autoptr (GtkWidget) popover = data;

  gtk_widget_unparent (popover);
}

/* GTK is still at work on it while it says so. */
static void
on_popover_closed (GtkWidget *popover)
{
  g_idle_add_once (remove_popover, g_object_ref (popover));
}

static void
on_cell_clicked (DkMapPage *self)
{
  const int side = (int) dk_map_view_get_cell_size (self->canvas);
  DkCell cell;

  drop_cell_popover (self);
  if (!dk_painter_get_cell (self->painter, &cell))
    return;

  graphene_point_t at = dk_map_view_locate (self->canvas, cell);
  GtkWidget *popover = (dk_painter_get_options (self->painter).tool == DK_TOOL_NOTE
                            ? dk_note_popover_new
                            : dk_way_popover_new) (self->document, cell);

  g_set_weak_pointer (&self->cell_popover, popover);
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  if (gtk_widget_compute_point (GTK_WIDGET (self->canvas), GTK_WIDGET (self), &at, &at))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (popover),
        &(GdkRectangle){(int) at.x - side / 2, (int) at.y - side / 2, side, side});
  g_signal_connect (popover, "closed", G_CALLBACK (on_popover_closed), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
dk_map_page_unmap (GtkWidget *widget)
{
  dk_painter_release (DK_MAP_PAGE (widget)->painter);
  drop_cell_popover (DK_MAP_PAGE (widget));
  GTK_WIDGET_CLASS (dk_map_page_parent_class)->unmap (widget);
}

static gboolean
dk_map_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DK_MAP_PAGE (widget)->canvas));
}

static void
dk_map_page_finalize (GObject *object)
{
  g_object_unref (DK_MAP_PAGE (object)->actions);
  g_object_unref (DK_MAP_PAGE (object)->painter);
  G_OBJECT_CLASS (dk_map_page_parent_class)->finalize (object);
}

static void
dk_map_page_class_init (DkMapPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_map_page_finalize;
  widget_class->unmap = dk_map_page_unmap;
  widget_class->grab_focus = dk_map_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "map/map-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, views);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, map_menu);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, lists);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, pen_size);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, minimap);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, place);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, hint);
  gtk_widget_class_bind_template_child (widget_class, DkMapPage, zoom);
}

static void
dk_map_page_init (DkMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  /* The window has them only while this page shows; its buttons need them all the time. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "map", G_ACTION_GROUP (self->actions));
}

/* Once it is laid out, the timeline grows to show the first wave whole, up to half the page. */
static gboolean
fit_timeline (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *timeline = adw_bin_get_child (DK_MAP_PAGE (widget)->timeline);
  GtkPaned *paned = GTK_PANED (gtk_widget_get_ancestor (timeline, GTK_TYPE_PANED));
  const int position = gtk_paned_get_position (paned);

  if (gtk_widget_get_mapped (timeline) && gtk_widget_get_height (timeline) == 0)
    return G_SOURCE_CONTINUE;
  if (dk_timeline_lack_of_height (timeline) > 0)
    gtk_paned_set_position (paned,
                            MAX (MIN (position, gtk_widget_get_height (GTK_WIDGET (paned)) / 2),
                                 position - dk_timeline_lack_of_height (timeline)));
  return G_SOURCE_REMOVE;
}

static gboolean
add_timeline (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DkMapPage *self = DK_MAP_PAGE (widget);

  adw_bin_set_child (self->timeline, dk_timeline_new (self->document));
  gtk_widget_add_tick_callback (widget, fit_timeline, NULL, NULL);
  return G_SOURCE_REMOVE;
}

/* The timeline is slow to make, so the map does not wait for it. */
static gboolean
await_second_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (widget, add_timeline, NULL, NULL);
  return G_SOURCE_REMOVE;
}

DkMapPage *
dk_map_page_new (DkDocument *document)
{
  DkMapPage *self = g_object_new (DK_TYPE_MAP_PAGE, NULL);
  g_autoptr (DkPreferences) preferences = dk_preferences_load ();

  self->document = document;
  self->painter = dk_painter_new (document);
  self->canvas = dk_map_view_new (self->painter);
  self->tiles = dk_tile_panel_new (self->painter, self->canvas);
  gtk_box_prepend (self->sidebar, GTK_WIDGET (self->tiles));
  dk_map_page_add_actions (self, preferences);
  dk_ui_commands_label_buttons (GTK_WIDGET (self));
  dk_ui_commands_attach_menu (self->menu, _ ("Map Menu"), self->map_menu);
  gtk_box_append (self->views, dk_advisor_button_new (document));

  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->canvas));
  gtk_box_append (self->sidebar, dk_layer_list_new (self->painter));
  adw_bin_set_child (self->minimap, dk_minimap_new (document, self->canvas));
  gtk_box_append (self->lists, dk_note_list_new (document, self->canvas));
  gtk_box_prepend (self->lists, dk_route_list_new (document, self->canvas));
  gtk_box_prepend (self->lists, dk_problem_list_new (document, self->canvas));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), await_second_frame, NULL, NULL);
  gtk_paned_set_position (GTK_PANED (gtk_widget_get_parent (GTK_WIDGET (self->sidebar))),
                          preferences->palette_width);
  restore_size (self->inspector, preferences->inspector_width);
  restore_size (self->timeline, preferences->timeline_height);

  g_object_connect (self->painter, "swapped-object-signal::changed", update_options, self,
                    "swapped-object-signal::moved", update_place, self,
                    "swapped-object-signal::cell-clicked", on_cell_clicked, self, NULL);
  g_signal_connect_object (self->canvas, "view-changed", G_CALLBACK (update_zoom), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self, DK_CHANGE_LEVEL);
  update_options (self);
  return self;
}
