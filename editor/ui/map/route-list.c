#include "ui/map/route-list.h"

#include "art/map-draw.h"
#include "core/route-edit.h"
#include "ui/map/live-list.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <math.h>

static int
count (DkDocument *document)
{
  return dk_document_get_routes (document)->routes->len;
}

static char *
describe (DkDocument *document, DkRoute route)
{
  DkWalk walk = dk_route_walk (document, route);
  int length = route.length;

  if (route.end != DK_ROUTE_REACHES_HOME)
    return g_strdup_printf (ngettext ("%d cell, unfinished", "%d cells, unfinished", length),
                            length);
  if (route.longest != length)
    return g_strdup_printf (_ ("%d–%d cells, %.0f–%.0f s"), length, route.longest, walk.fastest,
                            walk.slowest);
  if (round (walk.fastest) == round (walk.slowest))
    return g_strdup_printf (ngettext ("%d cell, %.0f s", "%d cells, %.0f s", length), length,
                            walk.slowest);
  return g_strdup_printf (ngettext ("%d cell, %.0f–%.0f s", "%d cells, %.0f–%.0f s", length),
                          length, walk.fastest, walk.slowest);
}

static void
fill (DkDocument *document, GtkBuilder *row, int index)
{
  const DkRoute route = *dk_routes_get (dk_document_get_routes (document), index);
  const gboolean whole = route.end == DK_ROUTE_REACHES_HOME;
  g_autofree char *name = g_strdup_printf (_ ("Route %d"), route.spawn);
  g_autofree char *facts = describe (document, route);
  g_autofree char *dot =
      g_strdup_printf ("<span color='#%06x'>●</span>", dk_spawn_colour (route.spawn));

  if (!g_str_equal (gtk_label_get_label (dk_built (row, "dot")), dot))
    gtk_label_set_markup (dk_built (row, "dot"), dot);
  dk_label_update (dk_built (row, "name"), name);
  dk_label_update (dk_built (row, "facts"), facts);
  gtk_widget_set_visible (dk_built (row, "reverse"), whole);
  gtk_widget_set_visible (dk_built (row, "join"), !whole);
}

static void
activate (DkDocument *document, DkMapView *view, int index, const char *button)
{
  const DkRoute route = *dk_routes_get (dk_document_get_routes (document), index);

  if (button == NULL) {
    dk_map_view_point_out (view, route.start);
  } else if (g_str_equal (button, "reverse")) {
    if (!dk_route_reverse (document, route))
      dk_ui_toast (GTK_WIDGET (view), "%s",
                   _ ("A route with forks, tunnels or open ground cannot be reversed"));
  } else if (g_str_equal (button, "remove")) {
    dk_route_remove (document, route);
    dk_ui_toast_undoable (GTK_WIDGET (view), _ ("Route removed"));
  } else if (!dk_route_join (document, route)) {
    dk_ui_toast (GTK_WIDGET (view), "%s", _ ("There is no way to a crystal from here"));
  }
}

GtkWidget *
dk_route_list_new (DkDocument *document, DkMapView *view)
{
  static const DkListKind kind = {.title = N_ ("Routes"),
                                  .follows = DK_CHANGE_ROUTES | DK_CHANGE_WAVES | DK_CHANGE_RULES,
                                  .first_rows = 12,
                                  .ui = "route-list.ui",
                                  .count = count,
                                  .fill = fill,
                                  .activate = activate};

  return dk_live_list_new (&kind, document, view);
}
