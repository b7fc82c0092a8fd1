#include "ui/map/live-list.h"

#include <glib/gi18n.h>

#define MAX_ROWS 32
/* Making a row takes about a millisecond, so a list grows over several frames. */
#define NEW_ROWS_A_FRAME 2
#define PAUSE_MS 100

void
dk_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DkLiveList *list = data;
  int count = list->class->count (list), shown = MIN (count, MAX_ROWS), left = count - shown;
  g_autofree char *total = count > 0 ? g_strdup_printf ("%d", count) : g_strdup ("");
  g_autofree char *more = g_strdup_printf (ngettext ("%d more", "%d more", left), left);

  for (int made = 0; list->n_rows < shown && made < NEW_ROWS_A_FRAME; made++, list->n_rows++)
    gtk_list_box_append (list->rows, list->class->make (list));
  for (int i = 0; i < list->n_rows; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (list->rows, i);

    gtk_widget_set_visible (GTK_WIDGET (row), i < shown);
    if (i < shown)
      list->class->fill (list, gtk_list_box_row_get_child (row), i);
  }
  dk_label_update (list->total, total);
  dk_label_update (list->more, more);
  gtk_widget_set_visible (GTK_WIDGET (list->more), left > 0);
  if (list->n_rows >= shown)
    list->tick = 0;
  return list->tick != 0;
}

static void
catch_up_soon (gpointer data)
{
  DkLiveList *list = data;

  g_clear_handle_id (&list->pause, g_source_remove);
  if (list->tick == 0 && gtk_widget_get_mapped (list->widget))
    list->tick = gtk_widget_add_tick_callback (list->widget, catch_up, list, NULL);
}

/* A finished edit changes the document's state; the steps of a stroke do not. */
static void
on_changed (GtkWidget *widget, DkChange what)
{
  DkLiveList *list = g_object_get_data (G_OBJECT (widget), "list");
  gboolean touched = (what & list->class->follows) != 0;

  if ((what & DK_CHANGE_STATE) && (touched || list->pause != 0)) {
    catch_up_soon (list);
  } else if (touched) {
    g_clear_handle_id (&list->pause, g_source_remove);
    list->pause = g_timeout_add_once (PAUSE_MS, catch_up_soon, list);
  }
}

static void
list_free (gpointer data)
{
  g_clear_handle_id (&((DkLiveList *) data)->pause, g_source_remove);
  g_free (data);
}

int
dk_live_list_index (DkLiveList *list, GtkWidget *widget)
{
  int index = gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));

  return index < list->class->count (list) ? index : -1;
}

static void
on_activated (DkLiveList *list, GtkWidget *row)
{
  if (dk_live_list_index (list, row) >= 0)
    list->class->activate (list, dk_live_list_index (list, row));
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes", (const char *[]){style, NULL},
                       NULL);
}

GtkWidget *
dk_live_list_new (const DkLiveListClass *class, DkDocument *document, DkCanvas *canvas,
                  GtkWidget *empty)
{
  DkLiveList *list = g_new (DkLiveList, 1);
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  *list = (DkLiveList){class,
                       document,
                       canvas,
                       gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                       GTK_LIST_BOX (gtk_list_box_new ()),
                       GTK_LABEL (label_new ("", "dim-label")),
                       GTK_LABEL (label_new ("", "dim-label"))};
  g_object_set_data_full (G_OBJECT (list->widget), "list", list, list_free);
  gtk_widget_add_css_class (header, "panel-header");
  gtk_box_append (GTK_BOX (header), label_new (_ (class->title), "heading"));
  gtk_box_append (GTK_BOX (header), GTK_WIDGET (list->total));
  gtk_box_append (GTK_BOX (list->widget), header);
  gtk_box_append (GTK_BOX (list->widget), GTK_WIDGET (list->rows));
  gtk_box_append (GTK_BOX (list->widget), GTK_WIDGET (list->more));
  gtk_widget_add_css_class (GTK_WIDGET (list->rows), "navigation-sidebar");
  gtk_widget_add_css_class (GTK_WIDGET (list->rows), "live");
  gtk_list_box_set_selection_mode (list->rows, GTK_SELECTION_NONE);
  gtk_list_box_set_placeholder (list->rows, empty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list->rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (class->title), -1);
  g_signal_connect_swapped (list->rows, "row-activated", G_CALLBACK (on_activated), list);
  g_signal_connect_swapped (list->widget, "map", G_CALLBACK (catch_up_soon), list);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), list->widget,
                           G_CONNECT_SWAPPED);
  return list->widget;
}
