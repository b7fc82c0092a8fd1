/* The images and music that a level's rules name: finding them, and taking them along. */
#pragma once

#include "format/io/image.h"
#include "format/level/store-private.h"

/* Adds @bytes to @level as the asset @name, with the size of @image, which may be NULL. */
DkAsset *dk_assets_add (DkLevel *level, const char *name, GBytes *bytes, GdkPixbuf *image);

/* Loads what @level's rules name, and its default tileset, from the folders of @store. */
gboolean dk_assets_load (DkLevel *level, DkLevelStore *store, GError **error);

/* The same, in place of the assets that were read through @store when it had seen the files in
 * @before. Those that are not on disk stay. */
gboolean dk_assets_reload (DkLevel *level, DkLevelStore *store, GHashTable *before, GError **error);

/* Adds to @files the assets in use that the folders of @store lack. @config is about to be written
 * there; an asset that cannot keep its name gets a new one in it. */
void dk_assets_collect (const DkLevel *level, DkLevelStore *store, DkConfig *config,
                        GHashTable *files);
