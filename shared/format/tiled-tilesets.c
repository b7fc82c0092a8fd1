/* From a Tiled map's tilesets to the level's one sheet of square tiles without gaps. */
#include "format/tiled-private.h"

#include "base/error.h"
#include "format/assets.h"
#include "format/disk.h"
#include "format/image.h"

#include <glib/gi18n.h>

#define MAX_TILE_SIZE 1024
#define MAX_TILES (1 << 20)
#define COLLECTION_COLUMNS 16
/* Of all the images together, which are held at once. */
#define MAX_PIXELS (DK_MAX_IMAGE_SIDE * DK_MAX_IMAGE_SIDE)

typedef struct {
  int id;
  GdkPixbuf *image; /* one of `images` */
  DkRegion part;
} Tile;

typedef struct {
  DkLevelStore *store;
  const char *root;
  GArray *tiles;
  GPtrArray *images;
  int n_pixels;
  int size, columns; /* those of the first tileset */
  int count;         /* of ids given out */
  int n_tilesets, n_resized, n_animated;
  GBytes *ready; /* the image of a tileset that needs no repacking */
  char *missing; /* the first file that was missing or broken */
} Sheet;

/* Reads the file that @from calls @name. Where it is missing, @bytes is set to NULL. */
static char *
read_named (Sheet *sheet, const char *from, const char *name, GBytes **bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *path = dk_path_confine (sheet->root, folder, name, from, error);

  *bytes = NULL;
  if (path == NULL || (!g_file_test (path, G_FILE_TEST_IS_DIR) &&
                       !dk_level_store_track (sheet->store, path, DK_MAX_MAP_BYTES, bytes, error)))
    return NULL;
  return g_steal_pointer (&path);
}

static void
note_missing (Sheet *sheet, const char *name)
{
  if (sheet->missing != NULL)
    return;
  sheet->missing = g_strdup (name);
  g_ptr_array_add (sheet->store->losses,
                   g_strdup_printf (_ ("The tileset “%s” is missing or cannot be read."), name));
}

/* Sets @image to the picture that @object names, or to NULL if that is missing or broken. */
static gboolean
load_image (Sheet *sheet, JsonObject *object, const char *from, GdkPixbuf **image, GBytes **bytes,
            GError **error)
{
  const char *name = dk_tiled_text (object, "image");
  const char *colour = dk_tiled_text (object, "transparentcolor");
  g_autofree char *path = read_named (sheet, from, name, bytes, error);
  g_autoptr (GdkPixbuf) decoded = NULL;

  *image = NULL;
  if (path == NULL || (*bytes != NULL && !dk_image_try_decode (*bytes, path, &decoded, error)))
    return FALSE;
  if (decoded == NULL) {
    note_missing (sheet, name);
    return TRUE;
  }
  sheet->n_pixels += gdk_pixbuf_get_width (decoded) * gdk_pixbuf_get_height (decoded);
  if (sheet->n_pixels > MAX_PIXELS)
    return dk_image_refuse_size (from, error);

  const guint64 rgb = g_ascii_strtoull (colour + (*colour == '#'), NULL, 16);
  *image = *colour != '\0' ? gdk_pixbuf_add_alpha (decoded, TRUE, rgb >> 16, rgb >> 8, rgb)
                           : g_steal_pointer (&decoded);
  g_ptr_array_add (sheet->images, *image);
  return TRUE;
}

static void
add_tile (Sheet *sheet, int id, GdkPixbuf *image, DkRegion part)
{
  g_array_append_vals (sheet->tiles, &(Tile){id, image, part}, 1);
  sheet->count = MAX (sheet->count, id + 1);
  sheet->n_resized += part.width != sheet->size || part.height != sheet->size;
}

static gboolean
refuse_count (const char *path, GError **error)
{
  return dk_file_error (error, DK_ERROR_LIMIT, path,
                        _ ("The tilesets have more than the limit of %d tiles."), MAX_TILES);
}

/* A tileset that is one image with a grid of tiles of the size of @tile. */
static gboolean
add_grid (Sheet *sheet, JsonObject *object, const char *path, DkRegion tile, GError **error)
{
  const int first_id = sheet->count;
  GdkPixbuf *image = NULL;
  GBytes *bytes = NULL;
  int margin = 0;
  int spacing = 0;

  if (!dk_tiled_int (object, "margin", 0, &margin, path, error) ||
      !dk_tiled_int (object, "spacing", 0, &spacing, path, error) ||
      !load_image (sheet, object, path, &image, &bytes, error))
    return FALSE;
  if (image == NULL)
    return TRUE;

  const gint64 step_x = (gint64) tile.width + spacing;
  const gint64 step_y = (gint64) tile.height + spacing;
  const int columns = MAX (0, (gdk_pixbuf_get_width (image) - margin + (gint64) spacing) / step_x);
  const int rows = MAX (0, (gdk_pixbuf_get_height (image) - margin + (gint64) spacing) / step_y);
  if (columns * rows > MAX_TILES - first_id)
    return refuse_count (path, error);
  for (int id = 0; id < columns * rows; id++) {
    tile.x = margin + id % columns * step_x;
    tile.y = margin + id / columns * step_y;
    add_tile (sheet, first_id + id, image, tile);
  }
  if (sheet->columns == 0)
    sheet->columns = columns;
  if (margin == 0 && spacing == 0 && *dk_tiled_text (object, "transparentcolor") == '\0')
    sheet->ready = bytes;
  return TRUE;
}

/* A tileset with an image for each of its @tiles. */
static gboolean
add_collection (Sheet *sheet, const GPtrArray *tiles, const char *path, GError **error)
{
  const int first_id = sheet->count;

  for (guint i = 0; i < tiles->len; i++) {
    GdkPixbuf *image = NULL;
    GBytes *bytes = NULL;
    int id = -1;

    if (!dk_tiled_int (tiles->pdata[i], "id", 0, &id, path, error) ||
        !load_image (sheet, tiles->pdata[i], path, &image, &bytes, error))
      return FALSE;
    if (id >= MAX_TILES - first_id)
      return refuse_count (path, error);
    sheet->count = MAX (sheet->count, first_id + id + 1);
    if (image != NULL)
      add_tile (sheet, first_id + id, image,
                (DkRegion){0, 0, gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image)});
  }
  return TRUE;
}

/* @object is in the file at @path. */
static gboolean
add_tileset (Sheet *sheet, JsonObject *object, const char *path, GError **error)
{
  g_autoptr (GPtrArray) tiles = dk_tiled_list (object, "tiles");
  DkRegion tile = {0};

  if (!dk_tiled_int (object, "tilewidth", 1, &tile.width, path, error) ||
      !dk_tiled_int (object, "tileheight", 1, &tile.height, path, error))
    return FALSE;
  if (sheet->size == 0)
    sheet->size = MIN (MAX (tile.width, tile.height), MAX_TILE_SIZE);
  for (guint i = 0; i < tiles->len; i++)
    sheet->n_animated += json_object_has_member (tiles->pdata[i], "animation");
  return json_object_has_member (object, "image") ? add_grid (sheet, object, path, tile, error)
                                                  : add_collection (sheet, tiles, path, error);
}

static gboolean
add_entry (Sheet *sheet, JsonObject *entry, const char *map_path, GError **error)
{
  const char *source = dk_tiled_text (entry, "source");
  g_auto (DkTiledFile) file = {0};
  GBytes *bytes = NULL;

  if (*source == '\0')
    return add_tileset (sheet, entry, map_path, error);

  g_autofree char *path = read_named (sheet, map_path, source, &bytes, error);
  if (path != NULL && bytes == NULL)
    note_missing (sheet, source);
  return path != NULL && (bytes == NULL || (dk_tiled_file_parse (&file, bytes, path, error) &&
                                            add_tileset (sheet, file.root, path, error)));
}

/* Whether @entry is the built-in tileset as it was exported. Its image need not have come along. */
static gboolean
is_built_in (Sheet *sheet, JsonObject *entry, const char *map_path)
{
  const char *exported = entry != NULL ? dk_tiled_property (entry, DK_TILED_BUILT_IN) : NULL;
  GBytes *bytes = NULL;

  if (exported == NULL)
    return entry == NULL;
  g_free (read_named (sheet, map_path, dk_tiled_text (entry, "image"), &bytes, NULL));
  if (bytes == NULL)
    return TRUE;

  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
  return strcmp (sum, exported) == 0;
}

static GdkPixbuf *
repack (const Sheet *sheet, const char *path, GError **error)
{
  const int most = DK_MAX_IMAGE_SIDE / sheet->size;
  const int wanted = sheet->columns > 0 ? sheet->columns : COLLECTION_COLUMNS;
  const int columns = CLAMP ((sheet->count - 1) / most + 1, MIN (wanted, most), most);
  GdkPixbuf *image = dk_sheet_new (columns, sheet->count, sheet->size, path, error);

  for (guint i = 0; image != NULL && i < sheet->tiles->len; i++) {
    const Tile *tile = &g_array_index (sheet->tiles, Tile, i);

    dk_sheet_put (image, sheet->size, tile->id, tile->image, tile->part);
  }
  return image;
}

static gboolean
give_to_level (const Sheet *sheet, DkLevel *level, const char *path, GError **error)
{
  const DkAsset *old = dk_level_tileset (level);
  const char *chosen = old != NULL ? old->name : level->rules->level.tileset;
  g_autofree char *name = g_strdup (*chosen != '\0' ? chosen : dk_default_tileset_names[0]);

  /* Naming the missing file has the level show the problem, and says where to put the image. */
  if (sheet->tiles->len == 0) {
    if (sheet->missing != NULL && old == NULL)
      dk_level_set (level, DK_SECTION_LEVEL, NULL, "tileset", g_variant_new_string (name));
  } else {
    const gboolean as_it_is = sheet->n_tilesets == 1 && sheet->n_resized == 0 &&
                              sheet->ready != NULL &&
                              (*chosen != '\0' || dk_image_is_png (sheet->ready));
    g_autoptr (GdkPixbuf) image =
        as_it_is ? g_object_ref (sheet->images->pdata[0]) : repack (sheet, path, error);

    if (image == NULL)
      return FALSE;
    g_autoptr (GBytes) bytes = as_it_is ? g_bytes_ref (sheet->ready) : dk_image_to_png (image);
    dk_assets_add (level, name, bytes, image);
  }
  if (sheet->size > 0 && sheet->size != level->rules->level.tile_size)
    dk_level_set (level, DK_SECTION_LEVEL, NULL, "tile_size", g_variant_new_double (sheet->size));
  return TRUE;
}

static void
list_losses (const Sheet *sheet)
{
  if (sheet->n_resized > 0)
    g_ptr_array_add (
        sheet->store->losses,
        g_strdup_printf (ngettext ("%d tile was scaled to a square of %d px.",
                                   "%d tiles were scaled to squares of %d px.", sheet->n_resized),
                         sheet->n_resized, sheet->size));
  if (sheet->n_animated > 0)
    g_ptr_array_add (
        sheet->store->losses,
        g_strdup_printf (ngettext ("%d tile lost its animation.", "%d tiles lost their animation.",
                                   sheet->n_animated),
                         sheet->n_animated));
}

static gboolean
add_used (Sheet *sheet, GArray *tilesets, const char *path, GError **error)
{
  DkTiledTileset *all = (DkTiledTileset *) tilesets->data;

  for (guint i = 0; i < tilesets->len; i++)
    sheet->n_tilesets += all[i].used;
  if (sheet->n_tilesets == 0)
    sheet->n_tilesets = all[0].used = TRUE;
  for (guint i = 0; i < tilesets->len; i++) {
    if (!all[i].used || (sheet->n_tilesets == 1 && is_built_in (sheet, all[i].entry, path)))
      continue;
    all[i].first_id = sheet->count;
    if (!add_entry (sheet, all[i].entry, path, error))
      return FALSE;
    /* A missing tileset keeps its ids, so that its cells do not show the next one's tiles. */
    if (sheet->count == all[i].first_id && i + 1 < tilesets->len)
      sheet->count += MIN (all[i + 1].first_gid - all[i].first_gid, MAX_TILES - sheet->count);
  }
  return TRUE;
}

gboolean
dk_tiled_import_tilesets (DkLevel *level, DkLevelStore *store, const DkTiledFile *map,
                          const char *root, GArray *tilesets, GError **error)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func (g_object_unref);
  Sheet sheet = {store, root, tiles, images};
  const gboolean ok = add_used (&sheet, tilesets, map->path, error) &&
                      give_to_level (&sheet, level, map->path, error);

  list_losses (&sheet);
  g_free (sheet.missing);
  return ok;
}
