/* The control for a cell or a region, which is picked on a picture of the map. */
#include "model/event-text.h"
#include "ui/rules/form-field.h"
#include "ui/rules/place-map.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAP_WIDTH 620
#define MAP_HEIGHT 380

static gboolean
wants_cell (DkFormField *field)
{
  return field->property->type == DK_VALUE_CELL;
}

static DkRegion
region_of (DkFormField *field)
{
  DkRegion region = {0, 0, 1, 1};

  if (wants_cell (field))
    g_variant_get (field->value, "(ii)", &region.x, &region.y);
  else
    g_variant_get (field->value, "(iiii)", &region.x, &region.y, &region.width, &region.height);
  return region;
}

static void
on_picked (gpointer user_data, DkRegion region)
{
  DkFormField *field = user_data;

  gtk_menu_button_popdown (GTK_MENU_BUTTON (field->widget));
  dk_form_field_set (field,
                     wants_cell (field) ? g_variant_new ("(ii)", region.x, region.y)
                                        : g_variant_new ("(iiii)", region.x, region.y, region.width,
                                                         region.height),
                     NULL);
}

gboolean
dk_place_controls_pick (GtkWidget *form, DkRegion region)
{
  for (GtkWidget *child = gtk_widget_get_last_child (form); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    if (gtk_widget_get_mapped (child) && dk_place_controls_pick (child, region))
      return TRUE;
  if (!DK_IS_FORM_FIELD (form) || DK_FORM_FIELD (form)->control != &dk_place_control)
    return FALSE;
  on_picked (form, region);
  return TRUE;
}

static void
on_open (GtkMenuButton *button, gpointer user_data)
{
  DkFormField *field = user_data;
  const DkLevel *level = field->editor->host.get_level (field->editor->host.user_data);
  const double scale =
      MIN ((double) MAP_WIDTH / level->map->width, (double) MAP_HEIGHT / level->map->height);

  if (field->extra == NULL) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

    field->extra = dk_place_map_new (on_picked, field);
    gtk_box_append (
        GTK_BOX (box),
        gtk_label_new (wants_cell (field) ? _ ("Click a cell.") : _ ("Drag over the region.")));
    gtk_box_append (GTK_BOX (box), field->extra);
    gtk_menu_button_set_popover (
        button, g_object_new (GTK_TYPE_POPOVER, "child", box, "position", GTK_POS_RIGHT, NULL));
  }
  gtk_widget_set_size_request (field->extra, (int) (scale * level->map->width),
                               (int) (scale * level->map->height));
  dk_place_map_show (DK_PLACE_MAP (field->extra), level, region_of (field));
}

static void
build_place (DkFormField *field)
{
  field->widget = g_object_new (GTK_TYPE_MENU_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (field->widget), on_open, field, NULL);
  dk_ui_name_control (field->widget, _ ("Pick on the Map"));
  gtk_box_append (field->beside, field->widget);
}

static void
show_place (DkFormField *field)
{
  g_autofree char *text = dk_region_describe (region_of (field));

  gtk_menu_button_set_label (GTK_MENU_BUTTON (field->widget), text);
}

const DkControl dk_place_control = {build_place, show_place};
