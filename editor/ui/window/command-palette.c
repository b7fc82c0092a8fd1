#include "ui/window/command-palette.h"

#include "ui/widgets/commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"

#include <glib/gi18n.h>

#define DK_TYPE_COMMAND_PALETTE (dk_command_palette_get_type ())
G_DECLARE_FINAL_TYPE (DkCommandPalette, dk_command_palette, DK, COMMAND_PALETTE, AdwWindow)

struct _DkCommandPalette {
  AdwWindow parent;

  DkActionTest can;
  GtkEditable *entry;
  GtkListBox *list;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (DkCommandPalette, dk_command_palette, ADW_TYPE_WINDOW)

static GtkWindow *
window_of (DkCommandPalette *self)
{
  return gtk_window_get_transient_for (GTK_WINDOW (self));
}

static GtkWidget *
row_new (const DkUiCommand *command)
{
  g_autofree char *key = dk_ui_command_dup_key (command);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
  GtkWidget *hint = gtk_label_new (key);

  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (command->icon));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (command->label),
                                               "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_widget_add_css_class (hint, "dim-label");
  gtk_box_append (GTK_BOX (box), hint);
  g_object_set_data (G_OBJECT (row), "command", (gpointer) command);
  return row;
}

/* 0 for no match; more for a better one. The English name matches in any language. */
static int
match (const char *search, const char *label)
{
  g_autofree char *wanted = g_utf8_casefold (search, -1);
  g_autofree char *name = g_utf8_casefold (_ (label), -1);

  if (g_str_has_prefix (name, g_strstrip (wanted)))
    return 2;
  return strstr (name, wanted) != NULL || g_str_match_string (search, _ (label), TRUE) ||
         g_str_match_string (search, label, TRUE);
}

static void
on_search (DkCommandPalette *self)
{
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int rank = 2; rank > 0; rank--)
    for (const DkUiCommand *command = dk_ui_commands; command->label != NULL; command++) {
      if (command->action == NULL ||
          match (gtk_editable_get_text (self->entry), command->label) != rank)
        continue;

      g_autofree char *name = g_strndup (command->action, strcspn (command->action, ":("));
      if (self->can (window_of (self), name) && !g_str_equal (name, "win.commands"))
        gtk_list_box_append (self->list, row_new (command));
    }
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  gtk_adjustment_set_value (self->scroll, 0);
}

static void
on_row_activated (DkCommandPalette *self, GtkListBoxRow *row)
{
  const DkUiCommand *command = g_object_get_data (G_OBJECT (row), "command");
  GtkWidget *window = GTK_WIDGET (window_of (self));

  gtk_window_destroy (GTK_WINDOW (self));
  dk_ui_command_run (command, window);
}

static void
on_enter (DkCommandPalette *self)
{
  if (gtk_list_box_get_selected_row (self->list) != NULL)
    on_row_activated (self, gtk_list_box_get_selected_row (self->list));
}

static gboolean
on_key (DkCommandPalette *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  graphene_rect_t bounds;

  if (step == 0 || row == NULL)
    return FALSE;
  row =
      gtk_list_box_get_row_at_index (self->list, MAX (0, gtk_list_box_row_get_index (row) + step));
  if (row != NULL &&
      gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds)) {
    gtk_list_box_select_row (self->list, row);
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.y,
                               bounds.origin.y + bounds.size.height + 12);
  }
  return TRUE;
}

static void
dk_command_palette_class_init (DkCommandPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "window/command-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, DkCommandPalette, entry);
  gtk_widget_class_bind_template_child (widget_class, DkCommandPalette, list);
  gtk_widget_class_bind_template_child (widget_class, DkCommandPalette, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
dk_command_palette_init (DkCommandPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
dk_command_palette_present (GtkWindow *window, DkActionTest can)
{
  DkCommandPalette *self = g_object_new (DK_TYPE_COMMAND_PALETTE, "transient-for", window, NULL);

  self->can = can;
  on_search (self);
  dk_ui_present_dialog (GTK_WINDOW (self));
}
