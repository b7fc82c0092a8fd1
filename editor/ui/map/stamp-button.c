#include "ui/map/stamp-button.h"

#include "art/map-draw.h"
#include "core/saved-stamps.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/texture.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 48

typedef struct {
  DkPainter *painter;
  DkMapView *canvas;
  GtkPopover *popover;
  GtkListBox *list;
  GtkEditable *name;
  GPtrArray *stamps;
} Stamps;

static void
on_foreign_answer (GObject *dialog, const char *id, DkPainter *painter)
{
  DkStamp *stamp = g_str_equal (id, "cancel") ? NULL : g_object_steal_data (dialog, "stamp");

  if (stamp == NULL)
    return;
  if (g_str_equal (id, "routes"))
    stamp->layers &= ~DK_TILE_LAYERS;
  dk_painter_paste (painter, stamp);
}

void
dk_ui_take_stamp (GtkWidget *widget, DkPainter *painter, DkStamp *stamp)
{
  if (!dk_stamp_is_foreign (stamp, dk_document_get_level (dk_painter_get_document (painter)))) {
    dk_painter_paste (painter, stamp);
    return;
  }
  const DkAnswer answers[] = {
      {"cancel", _ ("_Cancel")},
      {"all", _ ("Paste _Anyway")},
      {(stamp->layers & ~DK_TILE_LAYERS) != 0 ? "routes" : NULL, _ ("_Without Tiles"),
       ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  GObject *dialog = G_OBJECT (dk_ui_ask (
      widget, _ ("Paste From Another Tileset?"),
      _ ("This piece was copied from a level with another tileset, so its tiles will show other "
         "pictures here. Its arrows, flags and closed cells are not affected."),
      answers));

  g_object_set_data_full (dialog, "stamp", stamp, (GDestroyNotify) dk_stamp_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_foreign_answer), painter,
                           G_CONNECT_DEFAULT);
}

static GtkWidget *
picture_new (Stamps *self, const DkStamp *stamp)
{
  const DkMapStyle style = {
      .tile_size = MAX (1, PICTURE_SIDE / MAX (stamp->map->width, stamp->map->height)),
      .hide_terrain = !(stamp->layers & DK_LAYER_BIT (DK_LAYER_TERRAIN)),
      .hide_decoration = !(stamp->layers & DK_LAYER_BIT (DK_LAYER_DECORATION)),
  };
  g_autoptr (DkImage) image =
      dk_map_draw (stamp->map, dk_marks_get_tileset (dk_map_view_get_marks (self->canvas)),
                   dk_region_of_map (stamp->map), style);
  g_autoptr (GdkTexture) texture = dk_texture_new (image);

  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE_SIDE, NULL);
}

static DkSavedStamp *
stamp_of (Stamps *self, GtkWidget *in_row)
{
  return self->stamps->pdata[gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (in_row, GTK_TYPE_LIST_BOX_ROW)))];
}

static void
on_removal_answer (GObject *dialog, const char *id, GtkWidget *canvas)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, "remove") &&
      !dk_saved_stamps_remove (g_object_get_data (dialog, "name"), &error))
    dk_ui_show_error (canvas, _ ("Could Not Remove the Stamp"), error);
}

static void
on_remove (Stamps *self, GtkWidget *button)
{
  char *name = g_strdup (stamp_of (self, button)->name);
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be gone for all levels."), name);

  gtk_popover_popdown (self->popover);

  GObject *dialog = G_OBJECT (dk_ui_ask (
      GTK_WIDGET (self->canvas), _ ("Remove the Stamp?"), body,
      (const DkAnswer[]){
          {"cancel", _ ("_Cancel")}, {"remove", _ ("Remove"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}}));
  g_object_set_data_full (dialog, "name", name, g_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_removal_answer), self->canvas,
                           G_CONNECT_DEFAULT);
}

static void
fill (Stamps *self)
{
  g_autofree char *notice = NULL;

  g_clear_pointer (&self->stamps, g_ptr_array_unref);
  self->stamps = dk_saved_stamps_load (&notice);
  if (notice != NULL)
    dk_ui_toast (GTK_WIDGET (self->canvas), "%s", notice);
  dk_container_clear (GTK_WIDGET (self->list));
  for (guint i = 0; i < self->stamps->len; i++) {
    const DkSavedStamp *saved = self->stamps->pdata[i];
    GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *remove = dk_icon_button_new ("dk-remove-symbolic", _ ("Remove the Stamp"));

    g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
    gtk_box_append (row, picture_new (self, saved->stamp));
    gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", saved->name, "xalign", 0.0,
                                       "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append (row, remove);
    gtk_list_box_append (self->list, GTK_WIDGET (row));
  }
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->list), GTK_TYPE_SCROLLED_WINDOW),
      self->stamps->len > 0);
}

static void
on_picked (Stamps *self, GtkWidget *row)
{
  g_autoptr (GBytes) bytes = dk_stamp_to_bytes (stamp_of (self, row)->stamp);

  gtk_popover_popdown (self->popover);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  dk_ui_take_stamp (GTK_WIDGET (self->canvas), self->painter, dk_stamp_from_bytes (bytes));
}

static void
on_save (Stamps *self)
{
  g_autoptr (DkStamp) selected = dk_painter_copy (self->painter);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GError) error = NULL;
  DkStamp stamp = selected != NULL ? *selected : *dk_painter_get_stamp (self->painter);

  stamp.tileset =
      dk_level_tileset_id (dk_document_get_level (dk_painter_get_document (self->painter)));
  if (dk_saved_stamps_add (*name != '\0' ? name : _ ("Stamp"), &stamp, &error)) {
    gtk_editable_set_text (self->name, "");
    fill (self);
  } else {
    gtk_popover_popdown (self->popover);
    dk_ui_show_error (GTK_WIDGET (self->canvas), _ ("Could Not Save the Stamp"), error);
  }
}

static void
free_stamps (gpointer data)
{
  g_clear_pointer (&((Stamps *) data)->stamps, g_ptr_array_unref);
  g_free (data);
}

GtkWidget *
dk_stamp_button_new (DkPainter *painter, DkMapView *canvas)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (DK_RESOURCES "map/stamp-button.ui");
  Stamps *self = g_memdup2 (&(Stamps){painter, canvas, dk_built (builder, "popover"),
                                      dk_built (builder, "list"), dk_built (builder, "name")},
                            sizeof (Stamps));

  g_object_set_data_full (dk_built (builder, "button"), "stamps", self, free_stamps);
  g_signal_connect_swapped (self->popover, "show", G_CALLBACK (fill), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_save), self);
  g_signal_connect_swapped (dk_built (builder, "save"), "clicked", G_CALLBACK (on_save), self);
  return dk_built_floating (builder, "button");
}
