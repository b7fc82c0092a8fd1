#include "format/tiled/tiled-sheet.h"

#include "base/error.h"
#include "format/io/named-path.h"
#include "format/level/assets.h"

#include <glib/gi18n.h>

#define MAX_TILE_SIZE 1024
#define COLLECTION_COLUMNS 16
/* Of all the images together, which are held at once. */
#define MAX_PIXELS (DK_MAX_IMAGE_SIDE * DK_MAX_IMAGE_SIDE)

/* A tileset as it is read. */
typedef struct {
  JsonObject *object;
  const char *path; /* of the file that has it */
  int first_id;
  GHashTable *images; /* by name, since tiles may be parts of one image */
} Source;

/* Reads the file that @from calls @name. Where it is missing, @bytes is set to NULL. */
static char *
read_named (DkTiledSheet *sheet, const char *from, const char *name, GBytes **bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *path = sheet->root != NULL
                              ? dk_path_confine (sheet->root, folder, name, from, error)
                              : dk_path_find (folder, name);

  *bytes = NULL;
  if (path == NULL || (!g_file_test (path, G_FILE_TEST_IS_DIR) &&
                       !dk_level_store_track (sheet->store, path, DK_MAX_MAP_BYTES, bytes, error)))
    return NULL;
  return g_steal_pointer (&path);
}

static void
note_missing (DkTiledSheet *sheet, const char *name)
{
  if (sheet->missing != NULL)
    return;
  sheet->missing = g_strdup (name);
  g_ptr_array_add (sheet->store->losses,
                   g_strdup_printf (_ ("The tileset “%s” is missing or cannot be read."), name));
}

/* Sets @image to the picture that @object names, or to NULL if that is missing or broken. */
static gboolean
load_image (DkTiledSheet *sheet, const Source *source, JsonObject *object, GdkPixbuf **image,
            GBytes **bytes, GError **error)
{
  const char *name = dk_tiled_text (object, "image");
  const char *colour = dk_tiled_text (object, "transparentcolor");
  g_autoptr (GdkPixbuf) decoded = NULL;

  if (g_hash_table_lookup_extended (source->images, name, NULL, (gpointer *) image))
    return TRUE;

  g_autofree char *path = read_named (sheet, source->path, name, bytes, error);
  if (path == NULL || (*bytes != NULL && !dk_image_try_decode (*bytes, path, &decoded, error)))
    return FALSE;
  if (decoded == NULL) {
    note_missing (sheet, name);
  } else {
    const guint64 rgb = g_ascii_strtoull (colour + (*colour == '#'), NULL, 16);

    sheet->n_pixels += gdk_pixbuf_get_width (decoded) * gdk_pixbuf_get_height (decoded);
    if (sheet->n_pixels > MAX_PIXELS)
      return dk_image_refuse_size (source->path, error);
    *image = *colour != '\0' ? gdk_pixbuf_add_alpha (decoded, TRUE, rgb >> 16, rgb >> 8, rgb)
                             : g_steal_pointer (&decoded);
    g_ptr_array_add (sheet->images, *image);
  }
  g_hash_table_insert (source->images, (gpointer) name, *image);
  return TRUE;
}

static int
read_pixels (JsonObject *object, const char *key, int fallback)
{
  return CLAMP (dk_tiled_number (object, key, fallback), -DK_MAX_IMAGE_SIDE, DK_MAX_IMAGE_SIDE);
}

/* Sizes and shifts @tile as @tileset has Tiled draw it. */
static void
place (const DkTiledSheet *sheet, JsonObject *tileset, DkTiledTile *tile)
{
  JsonNode *offset = json_object_get_member (tileset, "tileoffset");
  double across = 1, down = 1;

  if (offset != NULL && JSON_NODE_HOLDS_OBJECT (offset))
    tile->offset = (DkCell){read_pixels (json_node_get_object (offset), "x", 0),
                            read_pixels (json_node_get_object (offset), "y", 0)};
  const gboolean scaled = strcmp (dk_tiled_text (tileset, "tilerendersize"), "grid") == 0;
  if (scaled) {
    across = (double) sheet->grid_width / tile->part.width;
    down = (double) sheet->grid_height / tile->part.height;
    if (strcmp (dk_tiled_text (tileset, "fillmode"), "preserve-aspect-fit") == 0)
      across = down = MIN (across, down);
  }
  tile->width = MAX (1, (int) (tile->part.width * across + 0.5));
  tile->height = MAX (1, (int) (tile->part.height * down + 0.5));
  if (scaled) {
    tile->offset.x += (sheet->grid_width - tile->width) / 2;
    tile->offset.y -= (sheet->grid_height - tile->height) / 2;
  }
}

static void
set_tile (DkTiledSheet *sheet, const Source *source, int index, GdkPixbuf *image, DkRegion part)
{
  const guint id = source->first_id + index;
  DkTiledTile tile = {image, part};

  g_array_set_size (sheet->tiles, MAX (sheet->tiles->len, id + 1));
  if (image == NULL || dk_region_is_empty (part))
    return;
  place (sheet, source->object, &tile);
  g_array_index (sheet->tiles, DkTiledTile, id) = tile;
  sheet->has_odd_tiles |= !dk_tiled_tile_fits (sheet, &tile);
  sheet->losses[DK_LOSS_SHAPES] += sheet->grid_width != sheet->grid_height;
}

static gboolean
refuse_count (const char *path, GError **error)
{
  return dk_file_error (error, DK_ERROR_LIMIT, path,
                        _ ("The tilesets have more than the limit of %d tiles."),
                        DK_MAX_SHEET_TILES);
}

/* A tileset that is one image with a grid of tiles of the size of @tile. */
static gboolean
add_grid (DkTiledSheet *sheet, const Source *source, DkRegion tile, GError **error)
{
  JsonObject *object = source->object;
  GdkPixbuf *image = NULL;
  GBytes *bytes = NULL;
  int margin = 0;
  int spacing = 0;

  if (!dk_tiled_int (object, "margin", 0, &margin, source->path, error) ||
      !dk_tiled_int (object, "spacing", 0, &spacing, source->path, error) ||
      !load_image (sheet, source, object, &image, &bytes, error))
    return FALSE;
  if (image == NULL)
    return TRUE;

  const gint64 step_x = (gint64) tile.width + spacing;
  const gint64 step_y = (gint64) tile.height + spacing;
  const int columns = MAX (0, (gdk_pixbuf_get_width (image) - margin + (gint64) spacing) / step_x);
  const int rows = MAX (0, (gdk_pixbuf_get_height (image) - margin + (gint64) spacing) / step_y);
  if (columns * rows > DK_MAX_SHEET_TILES - source->first_id)
    return refuse_count (source->path, error);
  for (int index = 0; index < columns * rows; index++) {
    tile.x = margin + index % columns * step_x;
    tile.y = margin + index / columns * step_y;
    set_tile (sheet, source, index, image, tile);
  }
  if (sheet->columns == 0)
    sheet->columns = columns;
  sheet->margin = margin;
  sheet->spacing = spacing;
  if (sheet->n_tilesets == 1 && MAX (margin, spacing) <= MAX_TILE_SIZE &&
      tile.width == sheet->size && tile.height == sheet->size &&
      *dk_tiled_text (object, "transparentcolor") == '\0')
    sheet->ready = bytes;
  return TRUE;
}

/* A tileset in which each of the @tiles is an image, or a part of one. */
static gboolean
add_collection (DkTiledSheet *sheet, const Source *source, const GPtrArray *tiles, GError **error)
{
  for (guint i = 0; i < tiles->len; i++) {
    JsonObject *tile = tiles->pdata[i];
    GdkPixbuf *image = NULL;
    GBytes *bytes = NULL;
    DkRegion whole = {0};
    int index = -1;

    if (!dk_tiled_int (tile, "id", 0, &index, source->path, error) ||
        !load_image (sheet, source, tile, &image, &bytes, error))
      return FALSE;
    if (index >= DK_MAX_SHEET_TILES - source->first_id)
      return refuse_count (source->path, error);
    if (image != NULL)
      whole = (DkRegion){0, 0, gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image)};

    const DkRegion part = {read_pixels (tile, "x", 0), read_pixels (tile, "y", 0),
                           read_pixels (tile, "width", whole.width),
                           read_pixels (tile, "height", whole.height)};
    set_tile (sheet, source, index, image, dk_region_intersect (part, whole));
  }
  return TRUE;
}

static void
read_extras (DkTiledSheet *sheet, JsonObject *tileset, const GPtrArray *tiles)
{
  int *losses = sheet->losses;

  losses[DK_LOSS_TERRAIN_SETS] +=
      dk_tiled_looks_read (&sheet->looks, tileset, (int) sheet->tiles->len);
  losses[DK_LOSS_PROPERTIES] += dk_tiled_count_properties (tileset);
  for (guint i = 0; i < tiles->len; i++) {
    JsonObject *tile = tiles->pdata[i];

    losses[DK_LOSS_COLLISIONS] +=
        json_object_has_member (tile, "objectgroup") || json_object_has_member (tile, "layers");
    losses[DK_LOSS_PROPERTIES] +=
        dk_tiled_count_properties (tile) + (*dk_tiled_text (tile, "type") != '\0');
  }
}

/* @object is in the file at @path. */
static gboolean
add_tileset (DkTiledSheet *sheet, JsonObject *object, const char *path, GError **error)
{
  g_autoptr (GPtrArray) tiles = dk_json_list_objects (object, "tiles");
  g_autoptr (GHashTable) images = g_hash_table_new (g_str_hash, g_str_equal);
  const Source source = {object, path, (int) sheet->tiles->len, images};
  DkRegion tile = {0};

  if (!dk_tiled_int (object, "tilewidth", 1, &tile.width, path, error) ||
      !dk_tiled_int (object, "tileheight", 1, &tile.height, path, error))
    return FALSE;
  if (sheet->grid_width < 1 || sheet->grid_height < 1) {
    sheet->grid_width = MIN (tile.width, DK_MAX_IMAGE_SIDE);
    sheet->grid_height = MIN (tile.height, DK_MAX_IMAGE_SIDE);
  }
  sheet->size = MIN (MAX (sheet->grid_width, sheet->grid_height), MAX_TILE_SIZE);
  read_extras (sheet, object, tiles);
  return json_object_has_member (object, "image") ? add_grid (sheet, &source, tile, error)
                                                  : add_collection (sheet, &source, tiles, error);
}

static gboolean
add_entry (DkTiledSheet *sheet, JsonObject *entry, const char *map_path, GError **error)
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
is_built_in (DkTiledSheet *sheet, JsonObject *entry, const char *map_path)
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

gboolean
dk_tiled_sheet_read (DkTiledSheet *sheet, GArray *tilesets, const char *path, GError **error)
{
  DkTiledTileset *all = (DkTiledTileset *) tilesets->data;

  sheet->tiles = g_array_new (FALSE, TRUE, sizeof (DkTiledTile));
  sheet->images = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < tilesets->len; i++)
    sheet->n_tilesets += all[i].used;
  if (sheet->n_tilesets == 0)
    sheet->n_tilesets = all[0].used = TRUE;
  for (guint i = 0; i < tilesets->len; i++) {
    if (!all[i].used)
      continue;
    if (sheet->n_tilesets == 1 && is_built_in (sheet, all[i].entry, path)) {
      g_autoptr (GPtrArray) tiles =
          all[i].entry != NULL ? dk_json_list_objects (all[i].entry, "tiles") : NULL;

      if (tiles != NULL)
        read_extras (sheet, all[i].entry, tiles);
      continue;
    }
    all[i].first_id = (int) sheet->tiles->len;
    if (!add_entry (sheet, all[i].entry, path, error))
      return FALSE;
    /* A missing tileset keeps its ids, so that its cells do not show the next one's tiles. */
    if ((int) sheet->tiles->len == all[i].first_id && i + 1 < tilesets->len)
      g_array_set_size (sheet->tiles,
                        all[i].first_id + MIN (all[i + 1].first_gid - all[i].first_gid,
                                               DK_MAX_SHEET_TILES - all[i].first_id));
  }
  return TRUE;
}

void
dk_tiled_sheet_clear (DkTiledSheet *sheet)
{
  g_clear_pointer (&sheet->tiles, g_array_unref);
  g_clear_pointer (&sheet->images, g_ptr_array_unref);
  g_free (sheet->missing);
  dk_tiled_looks_clear (&sheet->looks);
}

int
dk_tiled_sheet_add (DkTiledSheet *sheet, GdkPixbuf *picture)
{
  const int a_side = DK_MAX_IMAGE_SIDE / sheet->size;
  const DkTiledTile tile = {picture, {0, 0, sheet->size, sheet->size}};

  if ((int) sheet->tiles->len >= MIN (a_side * a_side, DK_MAX_SHEET_TILES)) {
    g_object_unref (picture);
    return -1;
  }
  sheet->ready = NULL;
  g_ptr_array_add (sheet->images, picture);
  g_array_append_val (sheet->tiles, tile);
  return (int) sheet->tiles->len - 1;
}

static GdkPixbuf *
repack (const DkTiledSheet *sheet, const char *path, GError **error)
{
  const int count = (int) sheet->tiles->len;
  const int most = DK_MAX_IMAGE_SIDE / sheet->size;
  const int wanted = sheet->columns > 0 ? sheet->columns : COLLECTION_COLUMNS;
  const int columns = CLAMP ((count - 1) / most + 1, MIN (wanted, most), most);
  GdkPixbuf *image = dk_sheet_new (columns, count, sheet->size, path, error);

  for (int id = 0; image != NULL && id < count; id++) {
    const DkTiledTile *tile = &g_array_index (sheet->tiles, DkTiledTile, id);

    if (tile->image != NULL)
      dk_sheet_put (image, sheet->size, id, tile->image, tile->part);
  }
  return image;
}

static void
set_pixels (DkLevel *level, const char *key, int now, int wanted)
{
  if (now != wanted)
    dk_level_set (level, DK_SECTION_LEVEL, NULL, key, g_variant_new_double (wanted));
}

gboolean
dk_tiled_sheet_give (const DkTiledSheet *sheet, DkLevel *level, const char *path, GError **error)
{
  const DkAsset *old = dk_level_tileset (level);
  const char *chosen = old != NULL ? old->name : level->rules->level.tileset;
  g_autofree char *name = g_strdup (*chosen != '\0' ? chosen : dk_default_tileset_names[0]);

  /* Naming the missing file has the level show the problem, and says where to put the image. */
  if (sheet->images->len == 0 || sheet->tiles->len == 0) {
    if (sheet->missing != NULL && old == NULL)
      dk_level_set (level, DK_SECTION_LEVEL, NULL, "tileset", g_variant_new_string (name));
  } else {
    const gboolean as_it_is =
        sheet->ready != NULL && (*chosen != '\0' || dk_image_is_png (sheet->ready));
    g_autoptr (GdkPixbuf) image =
        as_it_is ? g_object_ref (sheet->images->pdata[0]) : repack (sheet, path, error);

    if (image == NULL)
      return FALSE;
    g_autoptr (GBytes) bytes = as_it_is ? g_bytes_ref (sheet->ready) : dk_image_to_png (image);
    if (old == NULL || !g_bytes_equal (old->bytes, bytes))
      dk_assets_add (level, name, bytes, image);
    set_pixels (level, "tile_margin", level->rules->level.tile_margin,
                as_it_is ? sheet->margin : 0);
    set_pixels (level, "tile_spacing", level->rules->level.tile_spacing,
                as_it_is ? sheet->spacing : 0);
  }
  if (sheet->size > 0)
    set_pixels (level, "tile_size", level->rules->level.tile_size, sheet->size);
  dk_tiled_looks_give (&sheet->looks, level);
  return TRUE;
}
