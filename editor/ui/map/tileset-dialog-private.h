/* What the files that make up the tileset's dialog share. */
#pragma once

#include "ui/map/sheet-view.h"
#include "ui/map/tileset-dialog.h"

#include <adwaita.h>

#define DK_TYPE_TILESET_DIALOG (dk_tileset_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DkTilesetDialog, dk_tileset_dialog, DK, TILESET_DIALOG, AdwWindow)

#define DK_N_GRID_FIELDS 3

struct _DkTilesetDialog {
  AdwWindow parent;
  GtkViewport *view;
  GtkStack *modes;
  GtkGrid *image;
  GtkLabel *file, *advice, *frames;
  GtkCheckButton *water, *flat;
  GtkDropDown *sets, *type;
  GtkStringList *set_names, *type_names;
  GtkWidget *set_form, *animation_form, *preview, *seconds, *grid_fields[DK_N_GRID_FIELDS];
  GtkEditable *set_name, *terrain_name;
  GtkListBox *terrains;

  DkDocument *document;
  DkMapView *canvas;
  gboolean showing;
  DkTerrainPen pen; /* its terrain is 0 while there is none */
  int animated;     /* the tile whose frames are being chosen, or -1 */
  gboolean listing; /* the stroke puts tiles on a list, and does not take them off */
};

static inline const DkLevelRules *
dk_tileset_dialog_rules (DkTilesetDialog *self)
{
  return &dk_document_get_level (self->document)->rules->level;
}

/* NULL while there is none. */
static inline const DkTerrainSet *
dk_tileset_dialog_set (DkTilesetDialog *self)
{
  const DkRecords sets = dk_tileset_dialog_rules (self)->terrains;

  return self->pen.set < sets.count ? DK_RECORD (DkTerrainSet, sets, self->pen.set) : NULL;
}

GdkRGBA dk_terrain_colour (const DkTerrainSet *set, int terrain);

/* tileset-marking.c */
extern const DkSheetHandler dk_tileset_marking;
