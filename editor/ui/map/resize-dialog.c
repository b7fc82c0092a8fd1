#include "ui/map/resize-dialog.h"

#include "base/bounds.h"
#include "core/stamp.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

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
  const DkMap *map = dk_document_get_level (resize->document)->map;
  const int width = gtk_spin_button_get_value_as_int (resize->sides[0]),
            height = gtk_spin_button_get_value_as_int (resize->sides[1]);
  const DkCell corner = {anchor % 3, anchor / 3};
  dk_document_reframe (resize->document, dk_map_resize (map, width, height, corner),
                       dk_map_resize_shift (map, width, height, corner));
}

static void
resize_free (gpointer data)
{
  g_object_unref (((Resize *) data)->document);
  g_free (data);
}

static GtkSpinButton *
start_side (GtkSpinButton *spin, int value)
{
  gtk_spin_button_set_range (spin, 1, DK_MAX_MAP_SIDE);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_value (spin, value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  return spin;
}

static void
add_anchors (Resize *resize, GtkGrid *grid)
{
  static const char *const signs[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
  static const char *const names[] = {N_ ("Top Left"),    N_ ("Top"),    N_ ("Top Right"),
                                      N_ ("Left"),        N_ ("Middle"), N_ ("Right"),
                                      N_ ("Bottom Left"), N_ ("Bottom"), N_ ("Bottom Right")};

  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < 9; i++) {
    resize->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (signs[i]),
                                       "group", resize->anchors[0], "active", i == 0, NULL);
    dk_ui_name_control (GTK_WIDGET (resize->anchors[i]), _ (names[i]));
    gtk_grid_attach (grid, GTK_WIDGET (resize->anchors[i]), i % 3, i / 3, 1, 1);
  }
}

void
dk_resize_dialog_present (GtkWindow *parent, DkDocument *document)
{
  const DkMap *map = dk_document_get_level (document)->map;
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "map/resize-dialog.ui");
  GtkWindow *dialog = dk_built (builder, "dialog");
  Resize *resize = g_new0 (Resize, 1);

  resize->document = g_object_ref (document);
  resize->sides[0] = start_side (dk_built (builder, "width"), map->width);
  resize->sides[1] = start_side (dk_built (builder, "height"), map->height);
  add_anchors (resize, dk_built (builder, "anchors"));
  g_object_set_data_full (G_OBJECT (dialog), "resize", resize, resize_free);
  g_signal_connect_swapped (dialog, "response::resize", G_CALLBACK (on_resize), resize);
  gtk_window_set_transient_for (dialog, parent);
  dk_ui_present_dialog (dialog);
  gtk_widget_grab_focus (GTK_WIDGET (resize->sides[0]));
}
