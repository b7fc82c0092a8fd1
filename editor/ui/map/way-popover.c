#include "ui/map/way-popover.h"

#include "ui/widgets/number.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

#define A_DAY 86400

typedef struct {
  DkDocument *document;
  DkCell cell;
  GtkWidget *fields[DK_DIRECTION_RIGHT + 1]; /* by exit; the first is the tunnel's */
} Editing;

static void
on_edited (gpointer data, double value, GtkWidget *field)
{
  const Editing *editing = data;
  const DkMap *map = dk_document_get_level (editing->document)->map;

  if (!dk_map_contains (map, editing->cell))
    return;

  DkWay way = dk_way_unpack (dk_map_get (map, DK_LAYER_DIRECTION, editing->cell));
  for (int exit = 0; exit <= DK_DIRECTION_RIGHT; exit++)
    if (field == editing->fields[exit])
      *(exit == 0 ? &way.seconds : &way.shares[exit]) = value;
  dk_document_merge_next (editing->document, field);
  dk_document_begin (editing->document);
  dk_document_set_cell (editing->document, DK_LAYER_DIRECTION, editing->cell, dk_way_pack (way));
  dk_document_end (editing->document);
}

static void
add_field (Editing *editing, GtkGrid *grid, int exit, const char *label, DkNumberRange range,
           double value)
{
  GtkWidget *field =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 4, "name", dk_directions[exit].key, NULL);

  editing->fields[exit] = dk_number_bind (field, label, range, on_edited, editing);
  dk_number_show (field, value);
  gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
      exit, 1, 1);
  gtk_grid_attach (grid, field, 1, exit, 1, 1);
}

/* The map shows each branch's traffic beside the fork. */
static GtkPositionType
find_free_side (DkExits exits)
{
  static const GtkPositionType sides[] = {[DK_DIRECTION_UP] = GTK_POS_TOP,
                                          [DK_DIRECTION_DOWN] = GTK_POS_BOTTOM,
                                          [DK_DIRECTION_LEFT] = GTK_POS_LEFT,
                                          [DK_DIRECTION_RIGHT] = GTK_POS_RIGHT};

  for (int exit = DK_DIRECTION_UP; exit <= DK_DIRECTION_RIGHT; exit++)
    if (!(exits & DK_EXIT (exit)))
      return sides[exit];
  return GTK_POS_TOP;
}

GtkWidget *
dk_way_popover_new (DkDocument *document, DkCell cell)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "map/way-popover.ui");
  const DkWay way =
      dk_way_unpack (dk_map_get (dk_document_get_level (document)->map, DK_LAYER_DIRECTION, cell));
  GtkWidget *popover = dk_built (builder, "popover");
  Editing *editing = g_memdup2 (&(Editing){document, cell}, sizeof (Editing));

  g_object_set_data_full (G_OBJECT (popover), "editing", editing, g_free);
  gtk_popover_set_position (GTK_POPOVER (popover), find_free_side (dk_way_exits (way.code)));
  gtk_widget_set_visible (dk_built (builder, way.code == DK_WAY_TUNNEL ? "tunnel" : "fork"), TRUE);
  if (way.code == DK_WAY_TUNNEL)
    add_field (editing, dk_built (builder, "fields"), 0, _ ("Seconds underground"),
               (DkNumberRange){0, A_DAY, 0.5}, way.seconds);
  DK_FOR_EXITS (exit, dk_way_exits (way.code))
    add_field (editing, dk_built (builder, "fields"), exit, _ (dk_directions[exit].label),
               (DkNumberRange){0, DK_MAX_SHARE, 1}, way.shares[exit]);
  return dk_built_floating (builder, "popover");
}
