#include "ui/map/live-list.h"

#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

/* The lists share one scrolled column, where a GtkListView makes every row, and 200 at most. */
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
  GtkStringList *places; /* one blank item for each row */
  GPtrArray *bound;      /* the GtkListItems that show one */
  int most_rows;
  guint tick, pause;
};

G_DEFINE_FINAL_TYPE (DkLiveList, dk_live_list, GTK_TYPE_BOX)

void
dk_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

/* The document may have moved on since the row was filled. */
static gboolean
has_row (DkLiveList *self, guint position)
{
  return position < (guint) self->kind->count (self->document);
}

static void
fill (DkLiveList *self, GtkListItem *item)
{
  if (has_row (self, gtk_list_item_get_position (item)))
    self->kind->fill (self->document, g_object_get_data (G_OBJECT (item), "row"),
                      (int) gtk_list_item_get_position (item));
}

static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DkLiveList *self = DK_LIVE_LIST (widget);
  const int count = self->kind->count (self->document), shown = MIN (count, self->most_rows);
  const int left = count - shown, had = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  g_autofree char *total = count > 0 ? g_strdup_printf ("%d", count) : g_strdup ("");
  g_autofree char *more = g_strdup_printf (ngettext ("%d more", "%d more", left), left);

  if (had > shown)
    gtk_string_list_splice (self->places, shown, had - shown, NULL);
  for (guint i = 0; i < self->bound->len; i++)
    fill (self, self->bound->pdata[i]);
  for (int i = had; i < shown; i++)
    gtk_string_list_append (self->places, "");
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
activate (DkLiveList *self, guint position, const char *button)
{
  if (has_row (self, position))
    self->kind->activate (self->document, self->view, (int) position, button);
}

static void
on_activate (DkLiveList *self, guint position)
{
  activate (self, position, NULL);
}

static void
on_button (GtkWidget *button, GtkListItem *item)
{
  activate (DK_LIVE_LIST (gtk_widget_get_ancestor (button, DK_TYPE_LIVE_LIST)),
            gtk_list_item_get_position (item),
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
on_setup (DkLiveList *self, GtkListItem *item)
{
  GtkBuilder *row = build (self, "row");
  g_autoptr (GSList) objects = gtk_builder_get_objects (row);

  for (GSList *link = objects; link != NULL; link = link->next)
    if (GTK_IS_BUTTON (link->data))
      g_signal_connect_object (link->data, "clicked", G_CALLBACK (on_button), item, 0);
  gtk_list_item_set_child (item, GTK_WIDGET (gtk_builder_get_object (row, "row")));
  g_object_set_data_full (G_OBJECT (item), "row", row, g_object_unref);
}

static void
on_bind (DkLiveList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill (self, item);
}

static void
on_unbind (DkLiveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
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
  g_ptr_array_unref (DK_LIVE_LIST (object)->bound);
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
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, places);
  gtk_widget_class_bind_template_child (widget_class, DkLiveList, show_more);
  gtk_widget_class_bind_template_callback (widget_class, catch_up_soon);
  gtk_widget_class_bind_template_callback (widget_class, on_show_more);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
dk_live_list_init (DkLiveList *self)
{
  self->bound = g_ptr_array_new ();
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
