#include "ui/map/tile-panel.h"

#include "ui/widgets/resources.h"

#include <adwaita.h>

struct _DkTilePanel {
  GtkBox parent;
  AdwBin *stamps;
  GtkToggleButton *unsorted;
  GtkEditable *search;
  GtkWidget *nothing;
  GtkViewport *shelves, *recent;

  DkPainter *painter;
  DkMapView *canvas;
  DkSwatch used[DK_SHELF_COLUMNS]; /* the latest first */
  int n_used;
};

G_DEFINE_FINAL_TYPE (DkTilePanel, dk_tile_panel, GTK_TYPE_BOX)

DkPalette *
dk_tile_panel_get_palette (DkTilePanel *self)
{
  return DK_PALETTE (gtk_viewport_get_child (self->shelves));
}

void
dk_tile_panel_start_search (DkTilePanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
lay_out (DkTilePanel *self)
{
  DkTileset *tileset = dk_marks_get_tileset (dk_map_view_get_marks (self->canvas));
  DkShelves *shelves = dk_shelves_new ((DkShelfPlan){
      .rules = &dk_document_get_level (dk_painter_get_document (self->painter))->rules->level,
      .built_in = dk_tileset_is_builtin (tileset),
      .sorted = !gtk_toggle_button_get_active (self->unsorted),
      .columns = dk_tileset_get_columns (tileset),
      .count = dk_tileset_get_count (tileset),
      .query = gtk_editable_get_text (self->search),
  });

  gtk_widget_set_visible (GTK_WIDGET (self->unsorted), dk_tileset_is_builtin (tileset));
  gtk_widget_set_visible (self->nothing, shelves->rows->len == 0);
  dk_palette_set_shelves (dk_tile_panel_get_palette (self), shelves);
}

static void
show_recent (DkTilePanel *self)
{
  dk_palette_set_shelves (DK_PALETTE (gtk_viewport_get_child (self->recent)),
                          dk_shelves_new_recent (self->used, self->n_used));
  gtk_widget_set_visible (GTK_WIDGET (self->recent), self->n_used > 0);
}

/* A tile that is there already keeps its place, so that the row holds still under the pointer. */
static void
on_painted (DkTilePanel *self)
{
  const DkStamp *stamp = dk_painter_get_stamp (self->painter);
  const DkLayer layer = dk_painter_get_options (self->painter).layer;
  const DkSwatch swatch = {stamp->map->layers[layer][0], layer, stamp->pen};

  if (stamp->map->width * stamp->map->height > 1 || layer > DK_LAYER_DECORATION || swatch.value < 0)
    return;
  for (int i = 0; i < self->n_used; i++)
    if (memcmp (&self->used[i], &swatch, sizeof swatch) == 0)
      return;
  memmove (self->used + 1, self->used, sizeof self->used - sizeof swatch);
  self->used[0] = swatch;
  self->n_used = MIN (self->n_used + 1, DK_SHELF_COLUMNS);
  show_recent (self);
}

static void
on_document_changed (DkTilePanel *self, DkChange what)
{
  int kept = 0;

  if (!(what & (DK_CHANGE_RULES | DK_CHANGE_ASSETS)))
    return;
  /* Terrains go by their numbers, which may mean others now. */
  for (int i = 0; i < self->n_used; i++)
    if (self->used[i].pen.terrain == 0)
      self->used[kept++] = self->used[i];
  self->n_used = kept;
  show_recent (self);
  lay_out (self);
}

static void
on_stop_search (DkTilePanel *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_search_done (DkTilePanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (dk_tile_panel_get_palette (self)));
}

static void
dk_tile_panel_class_init (DkTilePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "map/tile-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, stamps);
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, unsorted);
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, search);
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, nothing);
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, shelves);
  gtk_widget_class_bind_template_child (widget_class, DkTilePanel, recent);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_done);
}

static void
dk_tile_panel_init (DkTilePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

DkTilePanel *
dk_tile_panel_new (DkPainter *painter, DkMapView *canvas)
{
  DkTilePanel *self = g_object_new (DK_TYPE_TILE_PANEL, NULL);

  self->painter = painter;
  self->canvas = canvas;
  gtk_viewport_set_child (self->shelves, GTK_WIDGET (dk_palette_new (painter, canvas)));
  gtk_viewport_set_child (self->recent, GTK_WIDGET (dk_palette_new (painter, canvas)));
  gtk_widget_set_name (gtk_viewport_get_child (self->recent), "recent-palette");
  adw_bin_set_child (self->stamps, dk_stamp_button_new (painter, canvas));
  lay_out (self);
  g_signal_connect_object (dk_painter_get_document (painter), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (painter, "painted", G_CALLBACK (on_painted), self, G_CONNECT_SWAPPED);
  return self;
}
