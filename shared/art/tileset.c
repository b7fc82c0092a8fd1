#include "art/tileset-private.h"

#include "art/way-art.h"
#include "base/paths.h"
#include "model/tiles.h"

#define BUILTIN_SIDE 96
#define N_SCALES 4

/* Everything that has been scaled for one size of cell. */
typedef struct {
  int size;
  GHashTable *tiles; /* by tile and growth */
  DkImage *details[DK_N_DETAILS * DK_DETAIL_VARIANTS];
  DkImage *ways[DK_WAY_CODES];
  DkPieceCache *pieces; /* NULL until ground is drawn */
} Scale;

struct DkTileset {
  DkImage *sheet, *details;
  gboolean builtin;
  DkSheetGrid grid;
  GHashTable *colours;
  GQueue scales; /* the last used first */
};

static void
scale_free (gpointer data)
{
  Scale *scale = data;

  g_hash_table_unref (scale->tiles);
  for (gsize i = 0; i < G_N_ELEMENTS (scale->details); i++)
    cairo_surface_destroy (scale->details[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (scale->ways); i++)
    cairo_surface_destroy (scale->ways[i]);
  g_clear_pointer (&scale->pieces, dk_piece_cache_free);
  g_free (scale);
}

static Scale *
find_scale (DkTileset *tileset, int size)
{
  for (GList *link = tileset->scales.head; link != NULL; link = link->next) {
    Scale *scale = link->data;

    if (scale->size != size)
      continue;
    if (link != tileset->scales.head) {
      g_queue_unlink (&tileset->scales, link);
      g_queue_push_head_link (&tileset->scales, link);
    }
    return scale;
  }

  Scale *scale = g_new0 (Scale, 1);
  scale->size = size;
  scale->tiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  g_queue_push_head (&tileset->scales, scale);
  if (tileset->scales.length > N_SCALES)
    scale_free (g_queue_pop_tail (&tileset->scales));
  return scale;
}

static gboolean
open_own (DkTileset *tileset, const DkLevel *level)
{
  g_autoptr (DkImage) sheet = dk_image_of_asset (dk_level_tileset (level));
  tileset->grid = dk_level_sheet_grid (level);
  if (sheet == NULL || level->rules->level.tile_size < 1 || tileset->grid.count == 0)
    return FALSE;
  tileset->sheet = g_steal_pointer (&sheet);
  return TRUE;
}

static DkImage *
read_sheet (const char *name, int width, int height)
{
  g_autofree char *path = dk_data_path ("art", "tiles", name, NULL);
  g_autoptr (DkImage) sheet = cairo_image_surface_create_from_png (path);

  if (cairo_image_surface_get_width (sheet) == width &&
      cairo_image_surface_get_height (sheet) == height)
    return g_steal_pointer (&sheet);
  g_warning ("The built-in tileset %s is missing or damaged", path);
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
}

/* Decoded once, and shared by all tilesets on all threads. */
static DkImage *builtin_sheet, *builtin_details;

static gpointer
read_builtin (gpointer unused)
{
  static gsize done;

  if (g_once_init_enter (&done)) {
    builtin_sheet = read_sheet ("tileset.png", DK_TILESET_COLUMNS * BUILTIN_SIDE,
                                DK_TILESET_ROWS * BUILTIN_SIDE);
    builtin_details = read_sheet ("details.png", DK_DETAIL_VARIANTS * BUILTIN_SIDE / 2,
                                  DK_N_DETAILS * BUILTIN_SIDE / 2);
    g_once_init_leave (&done, TRUE);
  }
  return NULL;
}

void
dk_tileset_preload (void)
{
  g_thread_unref (g_thread_new ("tileset", read_builtin, NULL));
}

/* A surface of its own on the same pixels, since Cairo's surfaces are not for sharing between
 * threads. */
static DkImage *
share_pixels (DkImage *sheet)
{
  return cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (sheet), CAIRO_FORMAT_ARGB32,
      cairo_image_surface_get_width (sheet), cairo_image_surface_get_height (sheet),
      cairo_image_surface_get_stride (sheet));
}

static void
open_builtin (DkTileset *tileset)
{
  read_builtin (NULL);
  tileset->builtin = TRUE;
  tileset->grid = (DkSheetGrid){.size = BUILTIN_SIDE,
                                .columns = DK_TILESET_COLUMNS,
                                .count = DK_TILESET_COLUMNS * DK_TILESET_ROWS};
  tileset->sheet = share_pixels (builtin_sheet);
  tileset->details = share_pixels (builtin_details);
}

DkTileset *
dk_tileset_new (const DkLevel *level)
{
  DkTileset *tileset = g_new0 (DkTileset, 1);

  if (level == NULL || !open_own (tileset, level))
    open_builtin (tileset);
  tileset->colours = g_hash_table_new (NULL, NULL);
  return tileset;
}

void
dk_tileset_free (DkTileset *tileset)
{
  if (tileset == NULL)
    return;
  g_queue_clear_full (&tileset->scales, scale_free);
  g_hash_table_unref (tileset->colours);
  cairo_surface_destroy (tileset->sheet);
  cairo_surface_destroy (tileset->details);
  g_free (tileset);
}

gboolean
dk_tileset_is_builtin (const DkTileset *tileset)
{
  return tileset->builtin;
}

int
dk_tileset_get_columns (const DkTileset *tileset)
{
  return tileset->grid.columns;
}

int
dk_tileset_get_count (const DkTileset *tileset)
{
  return tileset->grid.count;
}

static DkRegion
tile_square (const DkTileset *tileset, int tile)
{
  return dk_sheet_grid_square (tileset->grid, tile);
}

/* A crossed-out box, which no one takes for scenery. */
static DkImage *
draw_stand_in (int size)
{
  DkImage *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, size, size);
  cairo_rectangle (cr, 0.1, 0.1, 0.8, 0.8);
  dk_cairo_set_colour (cr, 0xf078b4);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, 0.3, 0.3);
  cairo_line_to (cr, 0.7, 0.7);
  cairo_move_to (cr, 0.7, 0.3);
  cairo_line_to (cr, 0.3, 0.7);
  dk_cairo_set_colour (cr, 0x3a2b3f);
  cairo_set_line_width (cr, 0.06);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

DkImage *
dk_tileset_get_grown (DkTileset *tileset, int tile, int size, int growth)
{
  Scale *scale = find_scale (tileset, size);

  tile = CLAMP (tile, 0, tileset->grid.count);
  gpointer key = GINT_TO_POINTER (tile * (DK_MAX_GROWTH + 1) + growth);
  DkImage *image = g_hash_table_lookup (scale->tiles, key);

  if (image == NULL) {
    int side = size + size * growth / 10;

    image = tile == tileset->grid.count
                ? draw_stand_in (side)
                : dk_image_scale (tileset->sheet, tile_square (tileset, tile), side, side,
                                  !tileset->builtin);
    g_hash_table_insert (scale->tiles, key, image);
  }
  return image;
}

cairo_surface_t *
dk_tileset_get_tile (DkTileset *tileset, int tile, int size)
{
  return dk_tileset_get_grown (tileset, tile, size, 0);
}

DkImage *
dk_tileset_get_detail (DkTileset *tileset, DkDetail detail, int variant, int size)
{
  int index = (int) detail * DK_DETAIL_VARIANTS + variant;
  DkImage **image = &find_scale (tileset, size)->details[index];

  if (*image == NULL)
    *image = dk_image_scale (tileset->details,
                             dk_sheet_square (index, DK_DETAIL_VARIANTS, BUILTIN_SIDE / 2),
                             size / 2, size / 2, FALSE);
  return *image;
}

DkImage *
dk_tileset_get_way (DkTileset *tileset, int art, int size)
{
  DkImage **image = &find_scale (tileset, size)->ways[art];

  if (*image == NULL)
    *image = dk_way_art_draw (art, size);
  return *image;
}

/* They are large, so only two sizes keep theirs: a view's and its minimap's. */
DkPieceCache *
dk_tileset_get_pieces (DkTileset *tileset, int size)
{
  Scale *scale = find_scale (tileset, size);
  int others = 0;

  if (scale->pieces != NULL)
    return scale->pieces;
  for (GList *link = tileset->scales.head; link != NULL; link = link->next) {
    Scale *other = link->data;

    if (other->pieces != NULL && ++others > 1)
      g_clear_pointer (&other->pieces, dk_piece_cache_free);
  }
  scale->pieces = dk_piece_cache_new (tileset, size);
  return scale->pieces;
}

guint32
dk_tileset_get_first_pixel (DkTileset *tileset, int tile)
{
  return *dk_pixels_clip (dk_pixels_of (tileset->sheet, 0, 0), tile_square (tileset, tile)).pixels;
}

guint32
dk_tileset_get_colour (DkTileset *tileset, int tile)
{
  gpointer colour;

  tile = CLAMP (tile, 0, tileset->grid.count);
  if (!g_hash_table_lookup_extended (tileset->colours, GINT_TO_POINTER (tile), NULL, &colour)) {
    g_autoptr (DkImage) stand_in = tile == tileset->grid.count ? draw_stand_in (16) : NULL;

    colour = GUINT_TO_POINTER (
        stand_in != NULL ? dk_image_average (stand_in, (DkRegion){0, 0, 16, 16})
                         : dk_image_average (tileset->sheet, tile_square (tileset, tile)));
    g_hash_table_insert (tileset->colours, GINT_TO_POINTER (tile), colour);
  }
  return GPOINTER_TO_UINT (colour);
}

gboolean
dk_tileset_is_blank (DkTileset *tileset, int tile)
{
  if (tile < 0 || tile >= tileset->grid.count)
    return TRUE;

  DkPixels in = dk_pixels_clip (dk_pixels_of (tileset->sheet, 0, 0), tile_square (tileset, tile));
  return dk_pixels_find_ink (in, 0).width == 0;
}
