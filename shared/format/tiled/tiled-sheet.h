/* From a Tiled map's tilesets to the level's one sheet of square tiles.
 * The sheet has each tileset's tiles in order, and then the baked ones: pictures of cells that no
 * plain tile shows, because tiles there are flipped, stacked, shifted, or larger than the grid. */
#pragma once

#include "format/io/image.h"
#include "format/tiled/tiled-looks.h"
#include "format/tiled/tiled-private.h"

#define DK_MAX_SHEET_TILES (1 << 20)

/* One of the tilesets of the map. */
typedef struct {
  JsonObject *entry; /* in the map */
  int first_gid;
  gboolean used; /* for terrain or decoration */
  int first_id;  /* in the sheet */
} DkTiledTileset;

typedef struct {
  GdkPixbuf *image; /* borrowed from the sheet's `images`; NULL where the tile has none */
  DkRegion part;
  int width, height; /* as Tiled draws it, from the bottom left corner of its cell */
  DkCell offset;
} DkTiledTile;

typedef struct {
  DkLevelStore *store;
  const char *root; /* the folder that paths have to stay inside, or NULL */
  int *losses;
  int grid_width, grid_height;

  GArray *tiles; /* of DkTiledTile, by id */
  GPtrArray *images;
  int n_pixels;
  int size, columns;
  int n_tilesets;
  gboolean has_odd_tiles; /* that do not cover exactly their cell */
  GBytes *ready;          /* the image of a tileset that needs no repacking */
  int margin, spacing;    /* in that image */
  DkTiledLooks looks;
  char *missing; /* the first file that was missing or broken */
} DkTiledSheet;

/* Reads the used @tilesets of the map at @path into @sheet, whose first five members are set, and
 * gives them their `first_id`. The built-in tileset leaves it without images. */
gboolean dk_tiled_sheet_read (DkTiledSheet *sheet, GArray *tilesets, const char *path,
                              GError **error);
void dk_tiled_sheet_clear (DkTiledSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTiledSheet, dk_tiled_sheet_clear)

/* Takes @picture, which is as large as a tile, and gives it the next id. -1 if there is no room. */
int dk_tiled_sheet_add (DkTiledSheet *sheet, GdkPixbuf *picture);

/* Makes the sheet @level's tileset. */
gboolean dk_tiled_sheet_give (const DkTiledSheet *sheet, DkLevel *level, const char *path,
                              GError **error);

static inline gboolean
dk_tiled_tile_fits (const DkTiledSheet *sheet, const DkTiledTile *tile)
{
  return tile->width == sheet->grid_width && tile->height == sheet->grid_height &&
         tile->offset.x == 0 && tile->offset.y == 0;
}

/* An oven draws tiles on a level's terrain and decoration as Tiled would. */
typedef struct DkTiledOven DkTiledOven;

/* Empties those two layers. */
DkTiledOven *dk_tiled_oven_new (DkTiledSheet *sheet, DkLevel *level);
void dk_tiled_oven_free (DkTiledOven *oven);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTiledOven, dk_tiled_oven_free)

/* Draws the sheet's tile @id over what @cell has. @flips are the high bits of its gid. */
void dk_tiled_oven_draw (DkTiledOven *oven, DkLayer layer, DkCell cell, int id, guint32 flips);

/* Gives each cell its id. An empty one gets a tile of the colour @background, 0xRRGGBBAA. */
void dk_tiled_oven_bake (DkTiledOven *oven, guint32 background);
