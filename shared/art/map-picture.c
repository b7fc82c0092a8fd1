/* Whole maps as pictures: the landscape with its crystals, portals and routes. */

#include "art/map-draw.h"

#include "art/png-writer.h"
#include "art/sprite.h"
#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_TILE_SIZE 512
#define MAX_PICTURE_SIDE 32767 /* Cairo's limit, and that of many viewers */
#define MAX_PICTURE_PIXELS (16384 * 16384)
#define BAND_PIXELS (256 * 1024) /* stays in the processor's cache */

typedef struct {
  const DkMap *map;
  DkTileset *tileset;
  int size;
  const GPtrArray *routes;
  DkImage *crystal, *portal;
} Picture;

guint32
dk_spawn_colour (int spawn)
{
  static const guint32 colours[] = {0xe8453c, 0x2f6fe4, 0xa040d8, 0xff9a1f,
                                    0x0fa89a, 0xf060b0, 0x7a4c30, 0x44506b};

  return colours[((guint) spawn - 1) % G_N_ELEMENTS (colours)];
}

/* The first frame of the sheet @name, for cells of @size pixels. */
static DkImage *
load_marker (const char *name, int size)
{
  g_autoptr (DkSprite) sprite = dk_sprite_load (name);

  if (sprite == NULL)
    return NULL;

  int side = ceil (sprite->size * size);
  return dk_image_scale (sprite->image, dk_sheet_square (0, 1, sprite->side), side, side, FALSE);
}

static Picture
picture_init (const DkMap *map, DkTileset *tileset, int size, const GPtrArray *routes)
{
  return (Picture){
      map, tileset, size, routes, load_marker ("crystal", size), load_marker ("portal", size),
  };
}

static void
picture_clear (Picture *picture)
{
  cairo_surface_destroy (picture->crystal);
  cairo_surface_destroy (picture->portal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, picture_clear)

/* A line from @from to @to, with an arrowhead half-way if @pointed. */
static void
trace_step (cairo_t *cr, DkCell from, DkCell to, gboolean pointed)
{
  double dx = to.x - from.x, dy = to.y - from.y;

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  if (pointed) {
    cairo_move_to (cr, from.x + 0.4 * dx - 0.2 * dy, from.y + 0.4 * dy - 0.2 * dx);
    cairo_line_to (cr, from.x + 0.6 * dx, from.y + 0.6 * dy);
    cairo_line_to (cr, from.x + 0.4 * dx + 0.2 * dy, from.y + 0.4 * dy + 0.2 * dx);
  }
}

static void
draw_routes (const Picture *picture, DkImage *image, DkRegion rows)
{
  guint count = picture->routes->len;
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, picture->size, picture->size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (cr, 0.1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint r = 0; r < count; r++) {
    const GArray *route = picture->routes->pdata[r];
    const DkCell *cells = (const DkCell *) route->data;
    /* Routes that share a road run side by side. */
    double lane = 0.5 + 0.12 * (r % 4 - (MIN (count, 4) - 1) / 2.0);

    if (route->len < 2)
      continue;
    cairo_save (cr);
    cairo_translate (cr, lane, lane - rows.y);
    dk_cairo_set_colour (cr, dk_spawn_colour (dk_map_get (picture->map, DK_LAYER_FLAG, cells[0])));
    for (guint i = 1; i < route->len; i++)
      if (cells[i].y >= rows.y - 1 && cells[i].y <= rows.y + rows.height)
        trace_step (cr, cells[i - 1], cells[i], i % 4 == 2);
    cairo_stroke (cr);
    cairo_restore (cr);
  }
  cairo_destroy (cr);
  cairo_surface_flush (image);
}

static void
draw_markers (const Picture *picture, DkImage *image, DkRegion rows)
{
  const DkMap *map = picture->map;
  int size = picture->size;
  DkPixels out = dk_pixels_of (image, 0, rows.y * size);
  DkCell cell;

  for (cell.y = MAX (0, rows.y - 1); cell.y < MIN (map->height, rows.y + rows.height + 1); cell.y++)
    for (cell.x = 0; cell.x < map->width; cell.x++) {
      int flag = dk_map_get (map, DK_LAYER_FLAG, cell);
      DkImage *marker = flag == DK_FLAG_HOME ? picture->crystal : picture->portal;

      if (flag >= 0 && marker != NULL) {
        int margin = (cairo_image_surface_get_width (marker) - size) / 2;

        dk_pixels_over (out, dk_pixels_of (marker, cell.x * size - margin, cell.y * size - margin));
      }
    }
  cairo_surface_mark_dirty (image);
}

static DkImage *
draw_rows (const Picture *picture, int first, int count)
{
  DkRegion rows = {0, first, picture->map->width, MIN (count, picture->map->height - first)};
  DkImage *image = dk_map_draw (picture->map, picture->tileset, rows, (DkMapStyle){picture->size});

  if (picture->routes != NULL)
    draw_routes (picture, image, rows);
  draw_markers (picture, image, rows);
  return image;
}

cairo_surface_t *
dk_map_draw_thumbnail (const DkLevel *level, DkTileset *tileset, int width, int height)
{
  const DkMap *map = level->map;
  double scale = MIN ((double) width / map->width, (double) height / map->height);
  int size = CLAMP (ceil (scale), 1, MAX_TILE_SIZE);
  g_auto (Picture) picture = picture_init (map, tileset, size, NULL);
  g_autoptr (DkImage) whole = draw_rows (&picture, 0, map->height);

  return dk_image_scale (whole, dk_pixels_of (whole, 0, 0).area,
                         MAX (1, lround (map->width * scale)),
                         MAX (1, lround (map->height * scale)), FALSE);
}

static DkImage *
draw_band (int top, gpointer data)
{
  const Picture *picture = data;
  int row_pixels = picture->map->width * picture->size * picture->size;

  return draw_rows (picture, top / picture->size, MAX (1, BAND_PIXELS / row_pixels));
}

gboolean
dk_map_write_png (const DkLevel *level, int tile_size, const GPtrArray *routes, const char *path,
                  GError **error)
{
  const DkMap *map = level->map;
  int by_side = MAX_PICTURE_SIDE / MAX (map->width, map->height);
  int by_area = sqrt ((double) MAX_PICTURE_PIXELS / (map->width * map->height));
  int largest = CLAMP (by_side, 1, MIN (by_area, MAX_TILE_SIZE));

  if (tile_size < 1 || tile_size > largest) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("A picture of this map needs a tile size from 1 to %d pixels, not %d."),
                 largest, tile_size);
    return FALSE;
  }

  g_autoptr (DkTileset) tileset = dk_tileset_new (level);
  g_auto (Picture) picture = picture_init (map, tileset, tile_size, routes);
  return dk_png_write (path, map->width * tile_size, map->height * tile_size, draw_band, &picture,
                       error);
}
