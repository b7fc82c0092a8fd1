/* Small things that all of the pages use. */
#pragma once

#include <adwaita.h>

/* Adds the style sheet at @resource_path to the display. Call it once, as from a class_init (). */
void dk_ui_add_style (const char *resource_path, guint priority);

/* Adds the pages' style sheet, once however often it is called. */
void dk_pages_init (void);

/* Gives @widget its accessible name. */
void dk_widget_describe (GtkWidget *widget, const char *name);
/* Gives a control that shows only an icon its tooltip too. */
void dk_ui_name_control (GtkWidget *control, const char *name);
void dk_widget_set_class (GtkWidget *widget, const char *css_class, gboolean set);

/* A flat button whose tooltip and accessible name are @name. */
GtkWidget *dk_icon_button_new (const char *icon, const char *name);
/* Left-aligned, and wrapping. @css_class may be NULL. */
GtkWidget *dk_text_new (const char *text, const char *css_class);
void dk_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Scrolls @widget, which may be new, into view in the scrolled window that it is in. */
void dk_widget_reveal (GtkWidget *widget);

/* Removes all children of a GtkBox, GtkGrid, GtkListBox or GtkFlowBox. */
void dk_container_clear (GtkWidget *container);

/* The theme's colour called @name, such as "accent_bg_color", or its text colour for NULL. */
GdkRGBA dk_widget_colour (GtkWidget *widget, const char *name, float alpha);

void dk_snapshot_rounded (GtkSnapshot *snapshot, GdkRGBA colour, graphene_rect_t rect,
                          float radius);
/* Draws @layout with its middle at @y. @align runs from 0, starting at @x, to 1, ending there. */
void dk_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, GdkRGBA colour, double x,
                       double y, double align);
/* A layout in small type. */
PangoLayout *dk_widget_small_layout (GtkWidget *widget, gboolean bold);
/* Sets @layout's text, and returns its width in pixels. */
int dk_layout_printf (PangoLayout *layout, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Leaves Ctrl+Z in an entry or a spin button to the document's history. */
void dk_editable_pass_undo (GtkWidget *field);

/* Redraws @widget, which draws only what is in view, whenever the viewport around it scrolls. */
void dk_widget_follow_viewport (GtkWidget *widget);

/* Sets the text of a GtkEditable, but leaves its cursor alone if it holds @text already. */
void dk_editable_show (gpointer editable, const char *text);
