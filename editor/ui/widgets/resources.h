/* Where the editor's templates and style sheets are: each under its path in editor/ui. */
#pragma once

#include <gtk/gtk.h>

#define DK_RESOURCES "/org/dragonkeep/Editor/"

static inline gpointer
dk_built (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}
