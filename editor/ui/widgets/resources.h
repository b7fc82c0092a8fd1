/* Where the editor's templates and style sheets are: each under its path in editor/ui. */
#pragma once

#include <gtk/gtk.h>

#define DK_RESOURCES "/org/dragonkeep/Editor/"

static inline gpointer
dk_built (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

/* The same for a widget that is to outlive @builder, as a constructor would return it. */
static inline GtkWidget *
dk_built_floating (GtkBuilder *builder, const char *id)
{
  GObject *widget = g_object_ref (gtk_builder_get_object (builder, id));

  g_object_force_floating (widget);
  return GTK_WIDGET (widget);
}
