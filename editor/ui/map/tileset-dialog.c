#include "ui/map/tileset-dialog-private.h"

#include "core/tile-edits.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/number.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DkTilesetDialog, dk_tileset_dialog, ADW_TYPE_WINDOW)

static const char *const grid_keys[DK_N_GRID_FIELDS] = {"tile_size", "tile_margin", "tile_spacing"};

static void
show_image (DkTilesetDialog *self)
{
  const DkLevel *level = dk_document_get_level (self->document);
  const DkAsset *image = dk_level_tileset (level);
  const DkSheetGrid grid = dk_level_sheet_grid (level);
  const int values[DK_N_GRID_FIELDS] = {grid.size, grid.margin, grid.spacing};

  if (image != NULL)
    dk_label_printf (self->file, ngettext ("%s, with %d tile", "%s, with %d tiles", grid.count),
                     image->name, grid.count);
  else
    gtk_label_set_text (self->file,
                        _ ("This level has the built-in tileset, whose borders draw themselves."));
  for (int i = 0; i < DK_N_GRID_FIELDS; i++) {
    dk_number_show (self->grid_fields[i], values[i]);
    gtk_widget_set_sensitive (self->grid_fields[i], image != NULL);
  }
}

static void
show_terrains (DkTilesetDialog *self, const DkTerrainSet *set)
{
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->terrains, set->terrains.count)) != NULL)
    gtk_list_box_remove (self->terrains, GTK_WIDGET (row));
  for (int i = 0; i < set->terrains.count; i++) {
    const GdkRGBA colour = dk_terrain_colour (set, i + 1);
    g_autofree char *markup = g_markup_printf_escaped (
        "<span color='#%02x%02x%02x'>●</span> %s", (int) (colour.red * 255),
        (int) (colour.green * 255), (int) (colour.blue * 255),
        DK_RECORD (DkTerrainKind, set->terrains, i)->name);

    if (gtk_list_box_get_row_at_index (self->terrains, i) == NULL)
      gtk_list_box_append (self->terrains, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                         PANGO_ELLIPSIZE_END, "height-request", 28,
                                                         "margin-start", 6, NULL));
    gtk_label_set_markup (
        GTK_LABEL (gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->terrains, i))),
        markup);
  }
  self->pen.terrain = MIN (MAX (self->pen.terrain, 1), set->terrains.count);
  gtk_list_box_select_row (self->terrains,
                           gtk_list_box_get_row_at_index (self->terrains, self->pen.terrain - 1));
  dk_editable_show (self->set_name, set->name);
  dk_editable_show (self->terrain_name,
                    self->pen.terrain > 0
                        ? DK_RECORD (DkTerrainKind, set->terrains, self->pen.terrain - 1)->name
                        : "");
  gtk_drop_down_set_selected (self->type, set->type);
}

static void
show_sets (DkTilesetDialog *self)
{
  const DkRecords sets = dk_tileset_dialog_rules (self)->terrains;
  const int listed = (int) g_list_model_get_n_items (G_LIST_MODEL (self->set_names));
  g_autofree const char **names = g_new0 (const char *, sets.count + 1);
  gboolean same = listed == sets.count;

  for (int i = 0; i < sets.count; i++) {
    names[i] = DK_RECORD (DkTerrainSet, sets, i)->name;
    same = same && g_str_equal (names[i], gtk_string_list_get_string (self->set_names, i));
  }
  if (!same)
    gtk_string_list_splice (self->set_names, 0, listed, names);
  self->pen.set = MAX (0, MIN (self->pen.set, sets.count - 1));
  gtk_drop_down_set_selected (self->sets, self->pen.set);
  gtk_widget_set_sensitive (GTK_WIDGET (self->sets), sets.count > 0);
  gtk_widget_set_visible (self->set_form, sets.count > 0);
  if (sets.count > 0)
    show_terrains (self, dk_tileset_dialog_set (self));
  else
    self->pen.terrain = 0;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tileset.remove-terrain",
                                 self->pen.terrain > 0);
}

static void
show_animation (DkTilesetDialog *self)
{
  const DkAnimation *animation =
      dk_animations_find (dk_tileset_dialog_rules (self)->tile_animations, self->animated);
  const int count = animation != NULL ? (int) animation->frames.count : 1;

  gtk_label_set_text (
      self->advice,
      self->animated < 0
          ? _ ("Click the tile that is to move. Those that do have a frame around them.")
          : _ ("Click its further frames, in order."));
  gtk_widget_set_visible (self->animation_form, self->animated >= 0);
  dk_label_printf (self->frames, ngettext ("Tile %d has %d frame", "Tile %d has %d frames", count),
                   self->animated, count);
  dk_number_show (self->seconds,
                  animation != NULL ? dk_animation_frame_seconds (animation, 0) : DK_FRAME_SECONDS);
  gtk_widget_set_sensitive (self->seconds, animation != NULL);
}

static void
show (DkTilesetDialog *self)
{
  self->showing = TRUE;
  show_image (self);
  show_sets (self);
  show_animation (self);
  self->showing = FALSE;
  gtk_widget_queue_resize (gtk_viewport_get_child (self->view));
}

static gboolean
is_listening (DkTilesetDialog *self)
{
  return !self->showing && gtk_widget_get_mapped (GTK_WIDGET (self));
}

/* After the user has chosen another page, set or terrain. */
static void
refresh (DkTilesetDialog *self)
{
  if (!is_listening (self))
    return;

  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->terrains);
  self->pen = (DkTerrainPen){(int) gtk_drop_down_get_selected (self->sets),
                             row != NULL ? gtk_list_box_row_get_index (row) + 1 : 0};
  show (self);
}

static void
rename_to (DkTilesetDialog *self, int terrain, GtkEditable *entry)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (entry));

  if (!is_listening (self))
    return;
  dk_document_merge_next (self->document, entry);
  dk_tiles_set_text (self->document, self->pen.set, terrain, "name", name);
}

static void
on_set_named (DkTilesetDialog *self)
{
  rename_to (self, 0, self->set_name);
}

static void
on_terrain_named (DkTilesetDialog *self)
{
  if (self->pen.terrain > 0)
    rename_to (self, self->pen.terrain, self->terrain_name);
}

static void
on_type_chosen (DkTilesetDialog *self)
{
  if (is_listening (self))
    dk_tiles_set_text (self->document, self->pen.set, 0, "type",
                       dk_terrain_types[gtk_drop_down_get_selected (self->type)].key);
}

static void
on_number (gpointer data, double value, GtkWidget *field)
{
  DkTilesetDialog *self = data;

  dk_document_merge_next (self->document, field);
  if (field == self->seconds)
    dk_tiles_set_frame_seconds (self->document, self->animated, value);
  else
    dk_document_set_rule (self->document,
                          dk_property_find (DK_SECTION_LEVEL, gtk_widget_get_name (field)), NULL,
                          g_variant_new_double (value));
}

static void
on_image_chosen (GtkWidget *widget, const char *path, gpointer unused)
{
  g_autoptr (GError) error = NULL;

  if (!dk_document_use_file (DK_TILESET_DIALOG (widget)->document,
                             dk_property_find (DK_SECTION_LEVEL, "tileset"), NULL, path, &error))
    dk_ui_show_error (widget, _ ("Could Not Use the File"), error);
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DkTilesetDialog *self = DK_TILESET_DIALOG (widget);
  const char *name = strchr (action, '.') + 1;

  if (g_str_equal (name, "choose")) {
    dk_ui_choose_file (widget,
                       (DkFileRequest){_ ("Choose a Tileset Image"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                       NULL, _ ("Images"), DK_IMAGE_SUFFIXES},
                       on_image_chosen, NULL);
  } else if (g_str_equal (name, "undo") || g_str_equal (name, "redo")) {
    (*name == 'u' ? dk_document_undo : dk_document_redo) (self->document);
  } else if (g_str_equal (name, "add-set")) {
    dk_tiles_add_set (self->document);
    self->pen = (DkTerrainPen){G_MAXINT, 1};
  } else if (g_str_equal (name, "remove-set")) {
    dk_tiles_remove_set (self->document, self->pen.set);
  } else if (g_str_equal (name, "add-terrain")) {
    dk_tiles_add_terrain (self->document, self->pen.set);
    self->pen.terrain = G_MAXINT;
  } else if (g_str_equal (name, "remove-terrain")) {
    dk_tiles_remove_terrain (self->document, self->pen.set, self->pen.terrain);
  } else {
    if (g_str_equal (name, "remove-animation"))
      dk_tiles_remove_animation (self->document, self->animated);
    self->animated = -1;
  }
  show (self);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DkTilesetDialog *self = data;
  const DkAnimation *animation =
      dk_animations_find (dk_tileset_dialog_rules (self)->tile_animations, self->animated);
  const int tile =
      animation != NULL
          ? dk_animation_frame (animation, (double) g_get_monotonic_time () / G_USEC_PER_SEC)
          : self->animated;

  cairo_set_source_surface (
      cr,
      dk_tileset_get_tile (dk_marks_get_tileset (dk_map_view_get_marks (self->canvas)), tile,
                           width),
      0, 0);
  cairo_paint (cr);
}

static gboolean
on_tick (GtkWidget *preview, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (preview);
  return G_SOURCE_CONTINUE;
}

static void
on_document_changed (DkTilesetDialog *self, DkChange what)
{
  if ((what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS)) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show (self);
}

static void
dk_tileset_dialog_class_init (DkTilesetDialogClass *klass)
{
  static const char *const actions[] = {"tileset.choose",
                                        "tileset.undo",
                                        "tileset.redo",
                                        "tileset.add-set",
                                        "tileset.remove-set",
                                        "tileset.add-terrain",
                                        "tileset.remove-terrain",
                                        "tileset.remove-animation",
                                        "tileset.finish-animation"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "map/tileset-dialog.ui");
#define BIND(child) gtk_widget_class_bind_template_child (widget_class, DkTilesetDialog, child)
  BIND (view);
  BIND (modes);
  BIND (image);
  BIND (file);
  BIND (advice);
  BIND (frames);
  BIND (water);
  BIND (flat);
  BIND (sets);
  BIND (type);
  BIND (set_names);
  BIND (type_names);
  BIND (set_form);
  BIND (animation_form);
  BIND (preview);
  BIND (seconds);
  BIND (set_name);
  BIND (terrain_name);
  BIND (terrains);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_set_named);
  gtk_widget_class_bind_template_callback (widget_class, on_terrain_named);
  gtk_widget_class_bind_template_callback (widget_class, on_type_chosen);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, act);
}

static void
dk_tileset_dialog_init (DkTilesetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->animated = -1;
  for (const DkChoice *type = dk_terrain_types; type->key != NULL; type++)
    gtk_string_list_append (self->type_names, _ (type->label));
  for (int i = 0; i < DK_N_GRID_FIELDS; i++) {
    const DkProperty *property = dk_property_find (DK_SECTION_LEVEL, grid_keys[i]);

    self->grid_fields[i] = dk_number_bind (
        g_object_new (GTK_TYPE_SPIN_BUTTON, "name", grid_keys[i], NULL), _ (property->label),
        (DkNumberRange){property->min, property->max, 1, TRUE}, on_number, self);
    gtk_grid_attach (self->image,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (property->label), "xalign", 0.0,
                                   "hexpand", TRUE, NULL),
                     0, i + 2, 1, 1);
    gtk_grid_attach (self->image, self->grid_fields[i], 1, i + 2, 1, 1);
  }
  dk_number_bind (self->seconds, _ ("Seconds a frame"), (DkNumberRange){0.01, 60, 0.05}, on_number,
                  self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  gtk_widget_add_tick_callback (self->preview, on_tick, NULL, NULL);
  g_signal_connect_swapped (self->water, "toggled", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->flat, "toggled", G_CALLBACK (refresh), self);
}

void
dk_tileset_dialog_present (GtkWindow *parent, DkDocument *document, DkMapView *canvas)
{
  DkTilesetDialog *self = g_object_new (DK_TYPE_TILESET_DIALOG, "transient-for", parent, NULL);

  /* The sheet holds both for as long as the dialog lasts. */
  self->document = document;
  self->canvas = canvas;
  gtk_viewport_set_child (self->view,
                          dk_sheet_view_new (document, canvas, &dk_tileset_marking, self));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  show (self);
  dk_ui_present_dialog (GTK_WINDOW (self));
}
