#include "ui/window/history-button.h"

#include "ui/widgets/gallery.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* The rows have the newest step first, and end with the level as it was opened. */
static int
steps_done_at (DkDocument *document, guint row)
{
  return dk_document_count_steps (document, &(int){0}) - (int) row;
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "margin-top", 6,
                                               "margin-bottom", 6, NULL));
}

static void
on_bind (DkDocument *document, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  const int step = steps_done_at (document, gtk_list_item_get_position (item));
  int done = 0;

  dk_document_count_steps (document, &done);
  gtk_label_set_text (GTK_LABEL (label), step > 0 ? dk_document_get_step (document, step - 1)->text
                                                  : _ ("As it was opened"));
  dk_widget_set_class (label, "heading", step == done);
  dk_widget_set_class (label, "dim-label", step > done);
}

static void
on_show (GObject *popover, DkDocument *document)
{
  GtkStringList *places = g_object_get_data (popover, "places");

  dk_places_resize (places, 0);
  dk_places_resize (places, steps_done_at (document, 0) + 1);
}

static void
on_activate (GtkWidget *list, guint row, DkDocument *document)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (list, GTK_TYPE_POPOVER)));
  dk_document_travel (document, steps_done_at (document, row));
}

GtkWidget *
dk_history_button_new (DkDocument *document)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "window/history-button.ui");

  g_object_set_data (dk_built (builder, "popover"), "places", dk_built (builder, "places"));
  g_signal_connect (dk_built (builder, "factory"), "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect_object (dk_built (builder, "factory"), "bind", G_CALLBACK (on_bind), document,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dk_built (builder, "popover"), "show", G_CALLBACK (on_show), document,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (dk_built (builder, "list"), "activate", G_CALLBACK (on_activate),
                           document, G_CONNECT_DEFAULT);
  return dk_built_floating (builder, "button");
}
