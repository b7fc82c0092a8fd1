#include "ui/map/layer-list.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *hide, *lock;
} texts[DK_N_LAYERS] = {
    {N_ ("Terrain"), N_ ("Hide Terrain"), N_ ("Lock Terrain")},
    {N_ ("Decoration"), N_ ("Hide Decoration"), N_ ("Lock Decoration")},
    {N_ ("Arrows"), N_ ("Hide Arrows"), N_ ("Lock Arrows")},
    {N_ ("Flags"), N_ ("Hide Flags"), N_ ("Lock Flags")},
    {N_ ("No-Build"), N_ ("Hide No-Build Cells"), N_ ("Lock No-Build Cells")},
};

typedef struct {
  DkPainter *painter;
  GtkListBoxRow *rows[DK_N_LAYERS];
  GtkToggleButton *hide[DK_N_LAYERS], *lock[DK_N_LAYERS];
  gboolean updating;
} Layers;

static Layers *
layers_of (gpointer list)
{
  return g_object_get_data (list, "layers");
}

static void
show_state (GtkToggleButton *button, gboolean active, const char *on, const char *off)
{
  gtk_toggle_button_set_active (button, active);
  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (button)), active ? on : off) != 0)
    gtk_button_set_icon_name (GTK_BUTTON (button), active ? on : off);
}

static void
update (GtkListBox *list)
{
  Layers *layers = layers_of (list);
  DkPaintOptions options = dk_painter_get_options (layers->painter);

  layers->updating = TRUE;
  gtk_list_box_select_row (list, layers->rows[options.layer]);
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    show_state (layers->hide[layer], (options.hidden & DK_LAYER_BIT (layer)) != 0,
                "dk-hidden-symbolic", "dk-shown-symbolic");
    show_state (layers->lock[layer], (options.locked & DK_LAYER_BIT (layer)) != 0,
                "dk-locked-symbolic", "dk-unlocked-symbolic");
  }
  layers->updating = FALSE;
}

static void
on_used (GtkListBox *list)
{
  Layers *layers = layers_of (list);

  if (layers->updating || gtk_widget_get_root (GTK_WIDGET (list)) == NULL)
    return;

  DkPaintOptions options = dk_painter_get_options (layers->painter);
  options.hidden = options.locked = 0;
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    if (gtk_list_box_row_is_selected (layers->rows[layer]))
      options.layer = layer;
    options.hidden |= gtk_toggle_button_get_active (layers->hide[layer]) ? DK_LAYER_BIT (layer) : 0;
    options.locked |= gtk_toggle_button_get_active (layers->lock[layer]) ? DK_LAYER_BIT (layer) : 0;
  }
  dk_painter_set_options (layers->painter, options);
}

static void
on_activated (GtkWidget *list)
{
  DkPainter *painter = layers_of (list)->painter;

  dk_painter_choose_layer (painter, dk_painter_get_options (painter).layer);
  gtk_widget_activate_action (list, "map.focus", NULL);
}

static GtkToggleButton *
add_toggle (GtkWidget *list, GtkBox *box, const char *name)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  dk_ui_name_control (button, name);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_used), list);
  gtk_box_append (box, button);
  return GTK_TOGGLE_BUTTON (button);
}

GtkWidget *
dk_layer_list_new (DkPainter *painter)
{
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                    (const char *[]){"navigation-sidebar", "layers", NULL}, NULL);
  Layers *layers = g_new0 (Layers, 1);

  layers->painter = painter;
  g_object_set_data_full (G_OBJECT (list), "layers", layers, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Layers"), -1);
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

    gtk_box_append (box,
                    g_object_new (GTK_TYPE_LABEL, "label", _ (texts[layer].name), "xalign", 0.0,
                                  "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    layers->hide[layer] = add_toggle (list, box, _ (texts[layer].hide));
    layers->lock[layer] = add_toggle (list, box, _ (texts[layer].lock));
    layers->rows[layer] = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_accessible_update_property (GTK_ACCESSIBLE (layers->rows[layer]),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, _ (texts[layer].name), -1);
    gtk_list_box_prepend (GTK_LIST_BOX (list), GTK_WIDGET (layers->rows[layer]));
  }
  update (GTK_LIST_BOX (list));
  g_signal_connect (list, "row-selected", G_CALLBACK (on_used), NULL);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_activated), NULL);
  g_signal_connect_object (painter, "changed", G_CALLBACK (update), list, G_CONNECT_SWAPPED);
  return list;
}
