/* What the files that import and export Tiled maps share.
 * Both of Tiled's formats are held as the tree that a .tmj file has, so there is one importer and
 * one exporter. Layer data, which is nearly all of a file, never goes through a parser's tree. */
#pragma once

#include "format/json-read.h"
#include "format/store-private.h"
#include "format/tiled.h"

/* Our custom properties: of the map, and of a tileset that is the built-in one. */
#define DK_TILED_WAVES "dragonkeep:waves"
#define DK_TILED_RULES "dragonkeep:rules"
#define DK_TILED_FILES "dragonkeep:files"
#define DK_TILED_NEGATIVES "dragonkeep:negatives"
#define DK_TILED_BUILT_IN "dragonkeep:built_in"

/* The rest of a global tile id (gid) says how the tile is flipped. */
#define DK_GID_MASK 0x0fffffff

/* The layers' names, in the order of DkLayer. Ends with a NULL key. */
extern const DkChoice dk_tiled_layers[];

/* What is added to a tile's id in its tileset to give the cell's number on @layer. */
static inline int
dk_tiled_layer_offset (DkLayer layer)
{
  return layer == DK_LAYER_DIRECTION;
}

/* A map or a tileset as it was read. Numbers may be in quotes. */
typedef struct {
  const char *path;
  GBytes *bytes;
  JsonObject *root;
  GArray *blobs; /* of DkText in `bytes`; a "data" member that is a number is an index here */
} DkTiledFile;

void dk_tiled_file_clear (DkTiledFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTiledFile, dk_tiled_file_clear)

/* Reads XML or JSON. @file borrows @path. */
gboolean dk_tiled_file_parse (DkTiledFile *file, GBytes *bytes, const char *path, GError **error);

/* Whether @path is a Tiled map, which Tiled before 1.8 also saves as .json. */
gboolean dk_tiled_is_map (const char *path);

/* Members of @object. Text is "" and a list is empty where there is none. */
const char *dk_tiled_text (JsonObject *object, const char *key);
double dk_tiled_number (JsonObject *object, const char *key, double fallback);
GPtrArray *dk_tiled_list (JsonObject *object, const char *key);
/* The text of the custom property @name, or NULL. */
const char *dk_tiled_property (JsonObject *object, const char *name);
/* Leaves @value alone where @key is missing, and fails unless it ends up at least @least. */
gboolean dk_tiled_int (JsonObject *object, const char *key, int least, int *value, const char *path,
                       GError **error);

/* Reads exactly @count gids from @piece, which is @layer or one of its chunks. */
gboolean dk_tiled_decode (const DkTiledFile *file, JsonObject *layer, JsonObject *piece,
                          guint32 *gids, int count, GError **error);
char *dk_tiled_encode (const guint32 *gids, int width, int height, DkTiledEncoding encoding);

/* Tiled has one empty cell, and map.csv has every negative number. These carry the difference. */
char *dk_tiled_list_negatives (const DkMap *map);
void dk_tiled_restore_negatives (DkMap *map, const char *list);

/* One of the tilesets of a map being imported. */
typedef struct {
  JsonObject *entry; /* in the map */
  int first_gid;
  gboolean used; /* for terrain or decoration */
  int first_id;  /* in the level's tileset */
} DkTiledTileset;

/* Gives @level one tileset with the tiles of the used @tilesets, and sets their `first_id`. Paths
 * stay inside the folder @root. */
gboolean dk_tiled_import_tilesets (DkLevel *level, DkLevelStore *store, const DkTiledFile *map,
                                   const char *root, GArray *tilesets, GError **error);

/* dk_level_open () for a Tiled map, through the new @store. */
DkLevel *dk_tiled_import (DkLevelStore *store, const char *path, const char *waves,
                          const char *config, GError **error);
/* Adds the files of an export through @store to @files. */
gboolean dk_tiled_collect (DkLevelStore *store, const DkLevel *level, GHashTable *files,
                           GError **error);

/* @map, whose layers have their encoded data as text, as the bytes of a file. */
GBytes *dk_tiled_print_xml (JsonObject *map);
GBytes *dk_tiled_print_json (JsonObject *map);

/* Sheets of DK_MARK_COLUMNS that show arrows and flags in Tiled. The arrows end with a cross. */
#define DK_MARK_COLUMNS 5
#define DK_MARK_CROSS 4
GBytes *dk_tiled_draw_arrows (int size);
GBytes *dk_tiled_draw_flags (int size, int count);
