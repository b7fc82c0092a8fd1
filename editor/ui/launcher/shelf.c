#include "ui/launcher/shelf.h"

#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

struct _DkShelf {
  AdwBin parent_instance;

  GtkFlowBox *box;
  const DkCardKind *kind;
  gpointer owner;
  DkShelfMove move;
  GPtrArray *order; /* the box's children: cards, then tiles */
  guint n_cards, n_put;
};

G_DEFINE_FINAL_TYPE (DkShelf, dk_shelf, ADW_TYPE_BIN)

void
dk_shelf_set_kind (DkShelf *self, const DkCardKind *kind, gpointer owner)
{
  self->kind = kind;
  self->owner = owner;
  gtk_flow_box_set_min_children_per_line (self->box, kind->columns);
  gtk_flow_box_set_max_children_per_line (self->box, kind->columns);
}

void
dk_shelf_allow_moving (DkShelf *self, DkShelfMove move)
{
  self->move = move;
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y, GtkWidget *card)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (card);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (DK_TYPE_CARD, card);
}

static gboolean
on_card_dropped (GtkEventController *target, const GValue *value, double x, double y, DkShelf *self)
{
  guint from = 0;
  guint to = 0;

  /* The card may come from another window's shelf. */
  if (!g_ptr_array_find (self->order, g_value_get_object (value), &from))
    return FALSE;
  g_ptr_array_find (self->order, gtk_event_controller_get_widget (target), &to);
  if (from != to)
    self->move (self->owner, from, to);
  return TRUE;
}

static void
make_movable (DkShelf *self, GtkWidget *card)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (DK_TYPE_CARD, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), card);
  g_signal_connect (target, "drop", G_CALLBACK (on_card_dropped), self);
  gtk_widget_add_controller (card, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (card, GTK_EVENT_CONTROLLER (target));
}

DkCard *
dk_shelf_put (DkShelf *self, const char *key)
{
  guint index = self->n_put;

  while (index < self->n_cards && !g_str_equal (dk_card_get_key (self->order->pdata[index]), key))
    index++;

  gboolean is_new = index == self->n_cards;
  DkCard *card = is_new ? dk_card_new (self->kind, key, self->owner)
                        : g_ptr_array_steal_index (self->order, index);

  g_ptr_array_insert (self->order, self->n_put++, card);
  if (is_new) {
    self->n_cards++;
    if (self->move != NULL)
      make_movable (self, GTK_WIDGET (card));
    gtk_flow_box_append (self->box, GTK_WIDGET (card));
  }
  return card;
}

guint
dk_shelf_trim (DkShelf *self)
{
  while (self->n_cards > self->n_put)
    gtk_flow_box_remove (self->box, g_ptr_array_steal_index (self->order, --self->n_cards));
  gtk_flow_box_invalidate_sort (self->box);
  self->n_put = 0;
  return self->n_cards;
}

void
dk_shelf_reload (DkShelf *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    dk_card_reload (self->order->pdata[i]);
}

void
dk_shelf_add_tile (DkShelf *self, const char *icon, const char *label, const char *action)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 10, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-name", action,
                                    "height-request", self->kind->picture_height, NULL);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", 32, NULL));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_add_css_class (button, "tile");
  g_ptr_array_add (self->order, tile);
  gtk_flow_box_append (self->box, tile);
}

GtkFlowBox *
dk_shelf_get_box (DkShelf *self)
{
  return self->box;
}

static int
compare_places (GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer user_data)
{
  guint place_a = 0;
  guint place_b = 0;

  g_ptr_array_find (user_data, a, &place_a);
  g_ptr_array_find (user_data, b, &place_b);
  return (int) place_a - (int) place_b;
}

static void
on_child_activated (DkShelf *self, GtkFlowBoxChild *child)
{
  if (DK_IS_CARD (child) && self->kind->activate != NULL) {
    g_autoptr (DkCard) card = g_object_ref (DK_CARD (child));

    self->kind->activate (self->owner, card);
  }
}

static void
dk_shelf_class_init (DkShelfClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "shelf");
  /* Every page of the launcher has a shelf, so their one style sheet comes with it. */
  dk_ui_add_style (DK_RESOURCES "launcher/launcher.css", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
dk_shelf_init (DkShelf *self)
{
  self->order = g_ptr_array_new ();
  self->box =
      g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE,
                    "column-spacing", 16, "row-spacing", 16, "valign", GTK_ALIGN_START, NULL);
  gtk_flow_box_set_sort_func (self->box, compare_places, self->order,
                              (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_swapped (self->box, "child-activated", G_CALLBACK (on_child_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
