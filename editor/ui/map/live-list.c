#include "ui/map/live-list.h"

#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

/* The lists share one scrolled column, so every row that they show is made. */
#define MORE_ROWS 32
#define MAX_ROWS 200
#define PAUSE_MS 100

struct _DkLiveList {
  GtkBox parent;

  const DkListKind *kind;
  DkDocument *document;
  DkMapView *view;
  GtkLabel *title, *total, *more;
  GtkWidget *rows, *empty, *show_more;
  GPtrArray *built; /* of GtkBuilder: the objects of each row */
  int most_rows;
  guint tick, pause;
};

G_DEFINE_FINAL_TYPE (DkLiveList, dk_live_list, GTK_TYPE_BOX)

static void catch_up_soon (gpointer data);

void
dk_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
activate (DkLiveList *self, GtkWidget *row, const char *button)
{
  const int position = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));

  /* The document may have moved on since the row was filled. */
  if (position < self->kind->count (self->document))
    self->kind->activate (self->document, self->view, position, button);
  catch_up_soon (self);
}

static void
on_activate (DkLiveList *self, GtkWidget *row)
{
  activate (self, row, NULL);
}

static void
on_button (GtkWidget *button, DkLiveList *self)
{
  activate (self, gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW),
            gtk_buildable_get_buildable_id (GTK_BUILDABLE (button)));
}

static GtkBuilder *
build (DkLiveList *self, const char *id)
{
  GtkBuilder *builder = gtk_builder_new ();
  g_autofree char *path = g_strconcat (DK_RESOURCES "map/", self->kind->ui, NULL);

  gtk_builder_add_objects_from_resource (builder, path, (const char *[]){id, NULL}, NULL);
  return builder;
}

static void
add_row (DkLiveList *self)
{
  GtkBuilder *row = build (self, "row");
  g_autoptr (GSList) objects = gtk_builder_get_objects (row);

  for (GSList *link = objects; link != NULL; link = link->next)
    if (GTK_IS_BUTTON (link->data))
      g_signal_connect (link->data, "clicked", G_CALLBACK (on_button), self);
  gtk_list_box_append (GTK_LIST_BOX (self->rows), dk_built (row, "row"));
  g_ptr_array_add (self->built, row);
}

static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DkLiveList *self = DK_LIVE_LIST (widget);
  const int count = self->kind->count (self->document), shown = MIN (count, self->most_rows);
  const int left = count - shown, had = (int) self->built->len;
  g_autofree char *total = count > 0 ? g_strdup_printf ("%d", count) : g_strdup ("");
  g_autofree char *more = g_strdup_printf (ngettext ("%d more", "%d more", left), left);

  for (int i = had; i < shown; i++)
    add_row (self);
  for (int i = 0; i < MAX (had, shown); i++) {
    gtk_widget_set_visible (gtk_widget_get_parent (dk_built (self->built->pdata[i], "row")),
                            i < shown);
    if (i < shown)
      self->kind->fill (self->document, self->built->pdata[i], i);
  }
  dk_label_update (self->total, total);
  dk_label_update (self->more, more);
  gtk_widget_set_visible (self->show_more, left > 0);
  gtk_widget_set_sensitive (self->show_more, self->most_rows < MAX_ROWS);
  if (count <= self->kind->first_rows)
    self->most_rows = self->kind->first_rows;
  gtk_widget_set_visible (self->rows, count > 0);
  gtk_widget_set_visible (self->empty, count == 0);
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
catch_up_soon (gpointer data)
{
  DkLiveList *self = data;

  g_clear_handle_id (&self->pause, g_source_remove);
  if (self->tick == 0 && gtk_widget_get_mapped (data))
    self->tick = gtk_widget_add_tick_callback (data, catch_up, NULL, NULL);
}

static void
on_show_more (DkLiveList *self)
{
  self->most_rows = MIN (MAX_ROWS, self->most_rows + MORE_ROWS);
  catch_up_soon (self);
}

/* A finished edit changes the document's state; the steps of a stroke do not. */
static void
on_changed (DkLiveList *self, DkChange what)
{
  const gboolean touched = (what & self->kind->follows) != 0;

  if ((what & DK_CHANGE_STATE) && (touched || self->pause != 0)) {
    catch_up_soon (self);
  } else if (touched) {
    g_clear_handle_id (&self->pause, g_source_remove);
    self->pause = g_timeout_add_once (PAUSE_MS, catch_up_soon, self);
  }
}

static void
dk_live_list_dispose (GObject *object)
{
  DkLiveList *self = DK_LIVE_LIST (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->document, self);
  G_OBJECT_CLASS (dk_live_list_parent_class)->dispose (object);
}

static void
dk_live_list_finalize (GObject *object)
{
  g_ptr_array_unref (DK_LIVE_LIST (object)->built);
  g_object_unref (DK_LIVE_LIST (object)->document);
  G_OBJECT_CLASS (dk_live_list_parent_class)->finalize (object);
}

static void
dk_live_list_class_init (DkLiveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_live_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = dk_live_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "map/live-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, title);
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, total);
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, more);
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, rows);
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, show_more);
  gtk_widget_class_bind_template_callback (widget_class, catch_up_soon);
  gtk_widget_class_bind_template_callback (widget_class, on_show_more);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
dk_live_list_init (DkLiveList *self)
{
  self->built = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dk_live_list_new (const DkListKind *kind, DkDocument *document, DkMapView *view)
{
  DkLiveList *self = g_object_new (DK_TYPE_LIVE_LIST, NULL);

  self->kind = kind;
  self->most_rows = kind->first_rows;
  self->document = g_object_ref (document);
  self->view = view;

  g_autoptr (GtkBuilder) empty = build (self, "empty");
  self->empty = GTK_WIDGET (gtk_builder_get_object (empty, "empty"));
  gtk_box_append (GTK_BOX (self), self->empty);
  gtk_label_set_text (self->title, _ (kind->title));
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  return GTK_WIDGET (self);
}
