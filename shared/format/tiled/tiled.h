/* Tiled maps. dk_level_open () and dk_level_save_as () take a .tmx or .tmj as it is; this is for
 * choosing how an export stores its layers.
 * Beside park.tmx, an export writes the folder park-files, with the images and music. */
#pragma once

#include "format/level/level-store.h"

typedef enum {
  DK_TILED_CSV,
  DK_TILED_BASE64,
  DK_TILED_ZLIB,
  DK_TILED_GZIP,
  DK_TILED_ZSTD,
} DkTiledEncoding;

/* Keys and labels in the order of DkTiledEncoding. Ends with a NULL key. */
extern const DkChoice dk_tiled_encodings[];

/* Whether @path ends in .tmx or .tmj. */
gboolean dk_tiled_is_name (const char *path);

/* dk_level_save_as () for such a @path, which uses DK_TILED_CSV. */
DkLevelStore *dk_tiled_export (const DkLevel *level, DkLevelStore *origin, const char *path,
                               DkTiledEncoding encoding, DkSaveFlags flags, GError **error);
