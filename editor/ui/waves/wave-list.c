#include "ui/waves/wave-list.h"

#include "model/event-text.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PORTRAITS 3
#define DRAG_THRESHOLD 8

struct _DkWaveList {
  AdwBin parent_instance;

  DkWaveEditor *editor;
  GtkWidget *view;
  GtkStringList *places;
  GtkSingleSelection *selection;
  GPtrArray *bound; /* of the GtkListItems that show a wave */
  gboolean showing;
  int dragged, target; /* -1 outside a drag */
  guint reveal_tick;
  int waited; /* frames, for the list to grow */
};

G_DEFINE_FINAL_TYPE (DkWaveList, dk_wave_list, ADW_TYPE_BIN)

static const DkLevel *
level_of (DkWaveList *self)
{
  return dk_document_get_level (self->editor->document);
}

static void
show_row (gpointer item, gpointer user_data)
{
  DkWaveList *self = user_data;
  const DkLevel *level = level_of (self);
  int index = gtk_list_item_get_position (item), found = 0;
  GtkWidget *row = gtk_list_item_get_child (item), *child = gtk_widget_get_first_child (row);
  const char *enemies[PORTRAITS] = {NULL};

  if (index < 0 || index >= (int) level->waves->len)
    return;

  const DkWave *wave = dk_waves_get (level->waves, index);
  for (guint i = 0; i < wave->spawns->len && found < PORTRAITS; i++) {
    int seen = 0;

    while (seen < found && enemies[seen] != dk_wave_spawn (wave, i)->enemy)
      seen++;
    if (seen == found)
      enemies[found++] = dk_wave_spawn (wave, i)->enemy;
  }
  g_autofree char *events = dk_events_describe_wave (level->rules, index);
  dk_label_printf (GTK_LABEL (child), events != NULL ? _ ("Wave %d ⚑") : _ ("Wave %d"), index + 1);
  gtk_widget_set_tooltip_text (row, events);
  for (int i = 0; i < PORTRAITS; i++) {
    child = gtk_widget_get_next_sibling (child);
    gtk_widget_set_visible (child, i < found);
    if (i < found)
      gtk_image_set_from_paintable (GTK_IMAGE (child),
                                    dk_portrait_of_kind (level, DK_SECTION_ENEMY, enemies[i]));
  }
  dk_label_printf (GTK_LABEL (gtk_widget_get_last_child (row)), "%u", wave->spawns->len);
  dk_widget_set_class (row, "drop-above", index == self->target && index < self->dragged);
  dk_widget_set_class (row, "drop-below", index == self->target && index > self->dragged);
}

static void
on_setup (DkWaveList *self, GtkListItem *item)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1));
  GtkWidget *count =
      g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, "margin-start", 2, NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_START, NULL));
  for (int i = 0; i < PORTRAITS; i++)
    gtk_box_append (row, dk_portrait_image_new (NULL, 18));
  gtk_widget_add_css_class (count, "dim-label");
  gtk_box_append (row, count);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind (DkWaveList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_row (item, self);
}

static void
on_unbind (DkWaveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

/* All rows are equally high. */
static double
row_height (DkWaveList *self)
{
  GtkWidget *row = self->bound->len > 0 ? gtk_list_item_get_child (self->bound->pdata[0]) : NULL;
  int height = 1;

  if (row != NULL)
    gtk_widget_measure (gtk_widget_get_parent (row), GTK_ORIENTATION_VERTICAL, -1, &height, NULL,
                        NULL, NULL);
  return MAX (height, 1);
}

static GtkAdjustment *
adjustment_of (DkWaveList *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

static void
reveal (DkWaveList *self, int wave)
{
  if (wave >= 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", wave);
}

static gboolean
on_reveal_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  DkWaveList *self = DK_WAVE_LIST (widget);
  double needed = row_height (self) * level_of (self)->waves->len;

  /* A new row can be scrolled to only once the list has made room for it. */
  if (gtk_adjustment_get_upper (adjustment_of (self)) < needed - 1 && self->waited++ < 2)
    return G_SOURCE_CONTINUE;
  reveal (self, dk_document_get_selected_wave (self->editor->document));
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
on_document_changed (DkWaveList *self, DkChange what)
{
  if (!(what & (DK_CHANGE_WAVES | DK_CHANGE_SELECTED_WAVE | DK_CHANGE_RULES | DK_CHANGE_ASSETS)))
    return;
  self->showing = TRUE;
  dk_places_resize (self->places, level_of (self)->waves->len);
  gtk_single_selection_set_selected (self->selection,
                                     dk_document_get_selected_wave (self->editor->document));
  self->showing = FALSE;
  g_ptr_array_foreach (self->bound, show_row, self);
  if ((what & DK_CHANGE_SELECTED_WAVE) && self->reveal_tick == 0) {
    self->waited = 0;
    self->reveal_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), on_reveal_tick, NULL, NULL);
  }
}

static void
on_selected (DkWaveList *self)
{
  if (!self->showing)
    dk_document_select_wave (self->editor->document,
                             gtk_single_selection_get_selected (self->selection));
}

static int
wave_at (DkWaveList *self, double y)
{
  return (int) floor ((y + gtk_adjustment_get_value (adjustment_of (self))) / row_height (self));
}

static void
on_drag_begin (DkWaveList *self, double x, double y)
{
  int wave = wave_at (self, y);

  self->dragged = wave < (int) level_of (self)->waves->len ? wave : -1;
}

static void
on_drag_update (DkWaveList *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double y;

  if (self->dragged < 0 || (self->target < 0 && fabs (dy) < DRAG_THRESHOLD))
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (gesture, NULL, &y);
  y = CLAMP (y + dy, -1, gtk_widget_get_height (self->view) + 1);
  self->target = CLAMP (wave_at (self, y), 0, (int) level_of (self)->waves->len - 1);
  reveal (self, self->target);
  g_ptr_array_foreach (self->bound, show_row, self);
}

static void
on_drag_end (DkWaveList *self)
{
  int from = self->dragged, to = self->target;

  self->dragged = self->target = -1;
  if (to >= 0)
    dk_wave_editor_move_wave (self->editor, from, to);
  g_ptr_array_foreach (self->bound, show_row, self);
}

void
dk_wave_list_attach (DkWaveList *self, DkWaveEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, DK_CHANGE_WAVES);
}

static void
dk_wave_list_finalize (GObject *object)
{
  DkWaveList *self = DK_WAVE_LIST (object);

  g_clear_object (&self->editor);
  g_ptr_array_unref (self->bound);
  G_OBJECT_CLASS (dk_wave_list_parent_class)->finalize (object);
}

static gboolean
on_key (GtkWidget *widget, GVariant *action, gpointer unused)
{
  gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
dk_wave_list_class_init (DkWaveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dk_wave_list_finalize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Insert, 0, on_key, "s", "timeline.add-wave");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_key, "s",
                                "timeline.remove-wave");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, on_key, "s",
                                "timeline.duplicate-wave");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, GDK_ALT_MASK, on_key, "s",
                                "timeline.move-earlier");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, GDK_ALT_MASK, on_key, "s",
                                "timeline.move-later");
}

static void
dk_wave_list_init (DkWaveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->dragged = self->target = -1;
  self->bound = g_ptr_array_new ();
  self->places = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->places));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "waves");
  dk_widget_describe (self->view, _ ("Waves"));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (self->view, GTK_EVENT_CONTROLLER (drag));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->view, NULL));
}
