#include "ui/map/note-list.h"

#include "core/notes.h"
#include "ui/map/live-list.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

static const DkNote *
note_at (DkDocument *document, int index)
{
  return DK_RECORD (DkNote, dk_document_get_level (document)->rules->level.map_notes, index);
}

static int
count (DkDocument *document)
{
  return dk_document_get_level (document)->rules->level.map_notes.count;
}

static void
fill (DkDocument *document, GtkBuilder *row, int index)
{
  dk_label_update (dk_built (row, "text"), note_at (document, index)->text);
}

/* One that a resize has left off the map comes back to its edge. */
static void
activate (DkDocument *document, DkMapView *view, int index, const char *button)
{
  const DkMap *map = dk_document_get_level (document)->map;
  const DkCell at = note_at (document, index)->at;
  const DkCell nearest = {CLAMP (at.x, 0, map->width - 1), CLAMP (at.y, 0, map->height - 1)};

  dk_notes_move (document, at, nearest);
  dk_map_view_point_out (view, nearest);
}

GtkWidget *
dk_note_list_new (DkDocument *document, DkMapView *view)
{
  static const DkListKind kind = {.title = N_ ("Notes"),
                                  .follows = DK_CHANGE_RULES,
                                  .first_rows = 5,
                                  .ui = "note-list.ui",
                                  .count = count,
                                  .fill = fill,
                                  .activate = activate};

  return dk_live_list_new (&kind, document, view);
}

static void
on_typed (GtkTextBuffer *buffer, DkDocument *document)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  dk_document_merge_next (document, buffer);
  dk_notes_write (document, *(DkCell *) g_object_get_data (G_OBJECT (buffer), "cell"), text);
}

static void
on_remove (GtkWidget *view)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "", 0);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (view, GTK_TYPE_POPOVER)));
}

GtkWidget *
dk_note_popover_new (DkDocument *document, DkCell cell)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "map/note-popover.ui");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (dk_built (builder, "text"));
  const int index = dk_notes_find (dk_document_get_level (document), cell);

  gtk_text_buffer_set_text (buffer, index >= 0 ? note_at (document, index)->text : "", -1);
  g_object_set_data_full (G_OBJECT (buffer), "cell", g_memdup2 (&cell, sizeof cell), g_free);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_typed), document, G_CONNECT_DEFAULT);
  g_signal_connect_swapped (dk_built (builder, "remove"), "clicked", G_CALLBACK (on_remove),
                            dk_built (builder, "text"));
  return dk_built_floating (builder, "popover");
}
