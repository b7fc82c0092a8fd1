#include "ui/widgets/gallery.h"

#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#define COLUMNS 4
#define TALLEST 300

typedef struct {
  GtkMenuButton *button;
  const DkGallerySource *source;
  gpointer user_data;
} Gallery;

void
dk_places_resize (GtkStringList *places, guint count)
{
  guint before = g_list_model_get_n_items (G_LIST_MODEL (places));
  guint kept = MIN (before, count);
  g_autofree const char **added = g_new0 (const char *, count - kept + 1);

  for (guint i = 0; i < count - kept; i++)
    added[i] = "";
  gtk_string_list_splice (places, kept, before - kept, added);
}

/* Not the grid's "single-click-activate": that closes the popover while the button is still down,
 * and the window then loses the next click. */
static void
on_released (GtkListItem *item)
{
  gtk_widget_activate_action (gtk_list_item_get_child (item), "list.activate-item", "u",
                              gtk_list_item_get_position (item));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                   12, "max-width-chars", 12, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (on_released), item, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), dk_portrait_image_new (NULL, 40));
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_item_set_child (item, box);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, Gallery *self)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  int index = gtk_list_item_get_position (item);

  if (index < self->source->count (self->user_data))
    self->source->show (self->user_data, index, GTK_IMAGE (gtk_widget_get_first_child (box)),
                        GTK_LABEL (gtk_widget_get_last_child (box)));
}

static void
on_activate (Gallery *self, guint index)
{
  gtk_menu_button_popdown (self->button);
  if ((int) index < self->source->count (self->user_data))
    self->source->picked (self->user_data, index);
}

static void
fill (GtkMenuButton *button, gpointer user_data)
{
  Gallery *self = user_data;
  GtkStringList *places = gtk_string_list_new (NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  dk_places_resize (places, self->source->count (self->user_data));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), self);

  GtkWidget *grid = gtk_grid_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (places))), factory);
  g_object_set (grid, "min-columns", COLUMNS, "max-columns", COLUMNS, NULL);
  gtk_widget_add_css_class (grid, "gallery");
  g_signal_connect_swapped (grid, "activate", G_CALLBACK (on_activate), self);

  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", TALLEST, "child", grid, NULL);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
}

void
dk_gallery_bind (GtkMenuButton *button, const char *name, const DkGallerySource *source,
                 gpointer user_data)
{
  Gallery gallery = {button, source, user_data};

  gtk_menu_button_set_create_popup_func (button, fill, g_memdup2 (&gallery, sizeof gallery),
                                         g_free);
  gtk_widget_set_valign (GTK_WIDGET (button), GTK_ALIGN_CENTER);
  dk_ui_name_control (GTK_WIDGET (button), name);
}

void
dk_gallery_show_kind (const DkLevel *level, DkSection section, int index, GtkImage *image,
                      GtkLabel *label)
{
  const DkKind *kind = dk_kinds_get (level->rules, section, index);

  gtk_image_set_from_paintable (image, dk_portrait_of_sprite (level, section, kind->sprite));
  gtk_label_set_text (label, dk_kind_label (kind));
}

void
dk_gallery_show_choice (GtkMenuButton *button, GdkPaintable *picture, const char *text)
{
  GtkWidget *box = gtk_menu_button_get_child (button);

  if (box == NULL) {
    box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append (GTK_BOX (box), dk_portrait_image_new (NULL, 22));
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                  5, "max-width-chars", 16, "xalign", 0.0, NULL));
    gtk_menu_button_set_child (button, box);
    gtk_menu_button_set_always_show_arrow (button, TRUE);
  }
  gtk_image_set_from_paintable (GTK_IMAGE (gtk_widget_get_first_child (box)), picture);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
}
