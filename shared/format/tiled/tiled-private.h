/* What the files that import and export Tiled maps share.
 * Both of Tiled's formats are held as the tree that a .tmj file has, so there is one importer and
 * one exporter. Layer data, which is nearly all of a file, never goes through a parser's tree. */
#pragma once

#include "format/json/json-read.h"
#include "format/level/store-private.h"
#include "format/tiled/tiled.h"

/* Our custom properties: of the map, and of a tileset that is the built-in one. */
#define DK_TILED_WAVES "dragonkeep:waves"
#define DK_TILED_RULES "dragonkeep:rules"
#define DK_TILED_FILES "dragonkeep:files"
#define DK_TILED_CAMPAIGN "dragonkeep:campaign"
#define DK_TILED_NEGATIVES "dragonkeep:negatives"
#define DK_TILED_BUILT_IN "dragonkeep:built_in"

/* The rest of a global tile id (gid) says how the tile is flipped. */
#define DK_GID_MASK 0x0fffffff
#define DK_GID_ACROSS 0x80000000U
#define DK_GID_DOWN 0x40000000U
#define DK_GID_DIAGONAL 0x20000000U /* x and y change places, before the other two */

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

/* Members of @object. Text is "" where there is none. */
const char *dk_tiled_text (JsonObject *object, const char *key);
double dk_tiled_number (JsonObject *object, const char *key, double fallback);
/* A new object at the end of @parent's @list, which is made if need be. */
JsonObject *dk_tiled_append_object (JsonObject *parent, const char *list);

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

/* The text of DK_TILED_CAMPAIGN: the name of @level's campaign, and which of the exported rules
 * and files came from there. NULL for a level that inherits nothing. */
char *dk_tiled_describe_inherited (const DkLevel *level, const char *campaign);

/* Moves what @description lists from @level's own to its inherited. Returns the campaign's name. */
char *dk_tiled_restore_inherited (DkLevel *level, const char *description);

/* What an import can lose. */
typedef enum {
  DK_LOSS_FLIPS,
  DK_LOSS_OVERLAPS,
  DK_LOSS_EMPTY_CELLS,
  DK_LOSS_SHAPES,
  DK_LOSS_OBJECTS,
  DK_LOSS_IMAGE_LAYERS,
  DK_LOSS_HIDDEN_LAYERS,
  DK_LOSS_LAYER_STYLES,
  DK_LOSS_BLEND_MODES,
  DK_LOSS_ANIMATIONS,
  DK_LOSS_COLLISIONS,
  DK_LOSS_TERRAIN_SETS,
  DK_LOSS_PROPERTIES,
  DK_N_LOSSES,
} DkTiledLoss;

/* How many custom properties and classes @object has that are not ours. */
int dk_tiled_count_properties (JsonObject *object);

/* Adds a sentence to @sentences for each of the @counts that is not 0. */
void dk_tiled_list_losses (const int counts[DK_N_LOSSES], GPtrArray *sentences);

/* dk_level_open () for a Tiled map, through the new @store. */
DkLevel *dk_tiled_import (DkLevelStore *store, const char *path, const char *waves,
                          const char *config, GError **error);
/* Adds the files of an export through @store to @files. */
gboolean dk_tiled_collect (DkLevelStore *store, const DkLevel *level, GHashTable *files,
                           GError **error);

/* @map, whose layers have their encoded data as text, as the bytes of a file. */
GBytes *dk_tiled_print_xml (JsonObject *map);
GBytes *dk_tiled_print_json (JsonObject *map);

/* Sheets of DK_MARK_COLUMNS that show arrows and flags in Tiled. Among the arrows, two ids that are
 * no direction show a closed cell and a pad. */
#define DK_MARK_COLUMNS 5
#define DK_MARK_CROSS 7
#define DK_MARK_PAD (DK_MARK_CROSS + DK_BUILD_PAD - DK_BUILD_NEVER)
#define DK_ARROW_MARKS 35
GBytes *dk_tiled_draw_arrows (int size);
GBytes *dk_tiled_draw_flags (int size, int count);
