/* The list of routes: how long each is, how long enemies take over it, and what to do with it. */
#include "ui/map/live-list.h"

#include "art/map-draw.h"
#include "core/route-edit.h"
#include "ui/services.h"
#include "ui/tooltip.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  COLUMN_DOT,
  COLUMN_TEXT,
  COLUMN_REVERSE,
  COLUMN_JOIN,
  COLUMN_REMOVE,
};

static DkRoute
route_at (DkLiveList *list, int index)
{
  return *dk_routes_get (dk_document_get_routes (list->document), index);
}

static int
count (DkLiveList *list)
{
  return dk_document_get_routes (list->document)->routes->len;
}

static void
on_button (GtkWidget *button, DkLiveList *list)
{
  int index = dk_live_list_index (list, button), column = 0;

  if (index < 0)
    return;
  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (button)), button, &column, NULL, NULL,
                        NULL);
  if (column == COLUMN_REVERSE) {
    dk_route_reverse (list->document, route_at (list, index));
  } else if (column == COLUMN_REMOVE) {
    dk_route_remove (list->document, route_at (list, index));
    dk_ui_toast_undoable (button, _ ("Route removed"));
  } else if (!dk_route_join (list->document, route_at (list, index))) {
    dk_ui_toast (button, "%s", _ ("There is no way to a crystal from here"));
  }
}

static GtkWidget *
make (DkLiveList *list)
{
  static const struct {
    const char *icon, *name;
  } buttons[] = {
      {"dk-reverse-symbolic", N_ ("Reverse Route")},
      {"dk-join-symbolic", N_ ("Join to the Nearest Route")},
      {"dk-remove-symbolic", N_ ("Remove Route")},
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, NULL);

  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "margin-end", 8, NULL), COLUMN_DOT, 0, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL),
                   COLUMN_TEXT, 0, 1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame", FALSE, "valign",
                      GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    dk_ui_name_control (button, _ (buttons[i].name));
    g_signal_connect (button, "clicked", G_CALLBACK (on_button), list);
    gtk_grid_attach (grid, button, COLUMN_REVERSE + i, 0, 1, 1);
  }
  return GTK_WIDGET (grid);
}

static char *
describe (DkLiveList *list, DkRoute route)
{
  DkWalk walk = dk_route_walk (dk_document_get_level (list->document), route);
  int length = route.length;

  if (route.end != DK_ROUTE_REACHES_HOME)
    return g_strdup_printf (ngettext ("%d cell, unfinished", "%d cells, unfinished", length),
                            length);
  if (round (walk.fastest) == round (walk.slowest))
    return g_strdup_printf (ngettext ("%d cell, %.0f s", "%d cells, %.0f s", length), length,
                            walk.slowest);
  return g_strdup_printf (ngettext ("%d cell, %.0f–%.0f s", "%d cells, %.0f–%.0f s", length),
                          length, walk.fastest, walk.slowest);
}

static void
update_markup (GtkWidget *label, const char *markup)
{
  if (!g_str_equal (gtk_label_get_label (GTK_LABEL (label)), markup))
    gtk_label_set_markup (GTK_LABEL (label), markup);
}

static void
fill (DkLiveList *list, GtkWidget *content, int index)
{
  GtkGrid *grid = GTK_GRID (content);
  DkRoute route = route_at (list, index);
  gboolean whole = route.end == DK_ROUTE_REACHES_HOME;
  g_autofree char *name = g_strdup_printf (_ ("Route %d"), route.spawn);
  g_autofree char *facts = describe (list, route);
  g_autofree char *text =
      g_markup_printf_escaped ("%s\n<span size='small' alpha='70%%'>%s</span>", name, facts);
  g_autofree char *dot =
      g_strdup_printf ("<span color='#%06x'>●</span>", dk_spawn_colour (route.spawn));

  update_markup (gtk_grid_get_child_at (grid, COLUMN_DOT, 0), dot);
  update_markup (gtk_grid_get_child_at (grid, COLUMN_TEXT, 0), text);
  gtk_widget_set_visible (gtk_grid_get_child_at (grid, COLUMN_REVERSE, 0), whole);
  gtk_widget_set_visible (gtk_grid_get_child_at (grid, COLUMN_JOIN, 0), !whole);
}

static void
activate (DkLiveList *list, int index)
{
  dk_canvas_point_out (list->canvas, route_at (list, index).start);
}

GtkWidget *
dk_route_list_new (DkDocument *document, DkCanvas *canvas)
{
  static const DkLiveListClass class = {
      N_ ("Routes"), DK_CHANGE_ROUTES | DK_CHANGE_WAVES | DK_CHANGE_RULES, make, count, fill,
      activate};
  GtkWidget *empty = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *draw = gtk_button_new_with_label (_ ("Draw a Route"));

  gtk_widget_add_css_class (empty, "empty");
  gtk_box_append (GTK_BOX (empty),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                _ ("Drag across the map, from where enemies start to the crystal."),
                                "xalign", 0.0, "wrap", TRUE, "css-classes",
                                (const char *[]){"dim-label", NULL}, NULL));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (draw), "map.tool::route");
  gtk_widget_set_focus_on_click (draw, FALSE);
  gtk_box_append (GTK_BOX (empty), draw);
  return dk_live_list_new (&class, document, canvas, empty);
}
