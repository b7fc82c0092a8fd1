#include "ui/map/resize-dialog.h"

#include "base/bounds.h"
#include "core/stamp.h"
#include "ui/services.h"
#include "ui/tooltip.h"

#include <glib/gi18n.h>

typedef struct {
  DkDocument *document;
  GtkSpinButton *sides[2];
  GtkToggleButton *anchors[9];
} Resize;

static void
on_resize (Resize *resize)
{
  int anchor = 0;

  while (!gtk_toggle_button_get_active (resize->anchors[anchor]))
    anchor++;
  gtk_spin_button_update (resize->sides[0]);
  gtk_spin_button_update (resize->sides[1]);
  dk_document_set_map (resize->document,
                       dk_map_resize (dk_document_get_level (resize->document)->map,
                                      gtk_spin_button_get_value_as_int (resize->sides[0]),
                                      gtk_spin_button_get_value_as_int (resize->sides[1]),
                                      (DkCell){anchor % 3, anchor / 3}));
}

static void
resize_free (gpointer data)
{
  g_object_unref (((Resize *) data)->document);
  g_free (data);
}

static void
add_row (GtkGrid *grid, int row, const char *mnemonic, GtkWidget *widget)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", mnemonic, "use-underline", TRUE,
                                 "mnemonic-widget", widget, "xalign", 1.0, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid, widget, 1, row, 1, 1);
}

static GtkWidget *
side_new (Resize *resize, int axis, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (1, DK_MAX_MAP_SIDE, 1);

  resize->sides[axis] = GTK_SPIN_BUTTON (spin);
  gtk_spin_button_set_value (resize->sides[axis], value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  return spin;
}

static GtkWidget *
anchors_new (Resize *resize)
{
  static const char *const signs[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
  static const char *const names[] = {N_ ("Top Left"),    N_ ("Top"),    N_ ("Top Right"),
                                      N_ ("Left"),        N_ ("Middle"), N_ ("Right"),
                                      N_ ("Bottom Left"), N_ ("Bottom"), N_ ("Bottom Right")};
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                "column-homogeneous", TRUE, NULL);

  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < 9; i++) {
    resize->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (signs[i]),
                                       "group", resize->anchors[0], "active", i == 0, NULL);
    dk_ui_name_control (GTK_WIDGET (resize->anchors[i]), _ (names[i]));
    gtk_grid_attach (grid, GTK_WIDGET (resize->anchors[i]), i % 3, i / 3, 1, 1);
  }
  return GTK_WIDGET (grid);
}

void
dk_resize_dialog_present (GtkWindow *parent, DkDocument *document)
{
  const DkMap *map = dk_document_get_level (document)->map;
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      parent, _ ("Resize Map"), _ ("The anchor is the part of the map that stays in place.")));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "halign",
                                GTK_ALIGN_CENTER, NULL);
  Resize *resize = g_new0 (Resize, 1);

  resize->document = g_object_ref (document);
  g_object_set_data_full (G_OBJECT (dialog), "resize", resize, resize_free);
  add_row (grid, 0, _ ("_Width"), side_new (resize, 0, map->width));
  add_row (grid, 1, _ ("_Height"), side_new (resize, 1, map->height));
  add_row (grid, 2, _ ("_Anchor"), anchors_new (resize));
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (grid));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "resize", _ ("_Resize"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "resize", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "resize");
  g_signal_connect_swapped (dialog, "response::resize", G_CALLBACK (on_resize), resize);
  dk_ui_present_dialog (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (resize->sides[0]));
}
