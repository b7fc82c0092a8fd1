#include "ui/widgets/widgets.h"

#include "ui/widgets/resources.h"

#include <math.h>

void
dk_ui_add_style (const char *resource_path, guint priority)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), priority);
}

void
dk_pages_init (void)
{
  static gsize done;

  if (!g_once_init_enter (&done))
    return;
  dk_ui_add_style (DK_RESOURCES "widgets/pages.css", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_once_init_leave (&done, TRUE);
}

void
dk_widget_describe (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
dk_ui_name_control (GtkWidget *control, const char *name)
{
  gtk_widget_set_tooltip_text (control, name);
  dk_widget_describe (control, name);
}

void
dk_editable_pass_undo (GtkWidget *field)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (field)));

  gtk_editable_set_enable_undo (GTK_EDITABLE (field), FALSE);
  /* GTK leaves these enabled, and they would swallow the keys. */
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}

void
dk_widget_set_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

GtkWidget *
dk_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  dk_ui_name_control (button, name);
  return button;
}

GtkWidget *
dk_text_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
dk_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (label, text);
}

void
dk_container_clear (GtkWidget *container)
{
  GtkWidget *child;

  if (GTK_IS_LIST_BOX (container)) {
    /* Its headers are children too, and go with their rows. */
    while ((child = GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (container), 0))))
      gtk_list_box_remove (GTK_LIST_BOX (container), child);
    return;
  }
  while ((child = gtk_widget_get_first_child (container)) != NULL)
    if (GTK_IS_FLOW_BOX (container))
      gtk_flow_box_remove (GTK_FLOW_BOX (container), child);
    else
      gtk_widget_unparent (child);
}

GdkRGBA
dk_widget_colour (GtkWidget *widget, const char *name, float alpha)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA colour;

  if (name == NULL || !gtk_style_context_lookup_color (style, name, &colour))
    gtk_style_context_get_color (style, &colour);
  colour.alpha *= alpha;
  return colour;
}

void
dk_snapshot_rounded (GtkSnapshot *snapshot, GdkRGBA colour, graphene_rect_t rect, float radius)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &rect,
                                   MIN (radius, MIN (rect.size.width, rect.size.height) / 2));
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &colour, &rect);
  gtk_snapshot_pop (snapshot);
}

void
dk_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, GdkRGBA colour, double x, double y,
                  double align)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (round (x - width * align), round (y - height / 2.0)));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

PangoLayout *
dk_widget_small_layout (GtkWidget *widget, gboolean bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  if (bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

int
dk_layout_printf (PangoLayout *layout, const char *format, ...)
{
  va_list arguments;
  int width;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t place;

  if (viewport == NULL)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (widget) == 0 || !gtk_widget_compute_bounds (widget, viewport, &place))
    return gtk_widget_get_mapped (widget);

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  const double top = gtk_adjustment_get_value (scroll) + place.origin.y;
  gtk_adjustment_clamp_page (scroll, top, top + place.size.height);
  return G_SOURCE_REMOVE;
}

void
dk_widget_reveal (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, reveal, NULL, NULL);
}

void
dk_widget_follow_viewport (GtkWidget *widget)
{
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (widget));
  GtkAdjustment *const adjustments[] = {gtk_scrollable_get_hadjustment (viewport),
                                        gtk_scrollable_get_vadjustment (viewport)};

  for (gsize i = 0; i < G_N_ELEMENTS (adjustments); i++)
    g_object_connect (adjustments[i], "swapped-object-signal::value-changed", gtk_widget_queue_draw,
                      widget, "swapped-object-signal::changed", gtk_widget_queue_draw, widget,
                      NULL);
}

void
dk_editable_show (gpointer editable, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (editable)))
    gtk_editable_set_text (editable, text);
}
