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

/* Routes that share a road run side by side, as far as there are lanes. */
#define MAX_LANES 4

typedef struct {
  DkCell from, to;
  int spawn, lane;
  int count; /* from the spawn point */
} Step;

typedef struct {
  const DkMap *map;
  DkTileset *tileset;
  int size;
  GArray *steps; /* of Step, by row; NULL without routes */
  int n_lanes;
  GArray *tunnels;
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

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return ((const Step *) a)->to.y - ((const Step *) b)->to.y;
}

/* Follows the route from @start in @lane until that is taken, so each cell has at most one step for
 * each lane and exit. */
static void
add_steps (GArray *steps, const DkMap *map, const DkRoutes *routes, Step start, guint16 *taken)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Step));

  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++) {
    const Step step = g_array_index (queue, Step, i);
    const gint32 code = dk_map_get_code (map, step.to);
    guint16 *lanes = &taken[routes->visits[dk_map_index (map, step.to)] - 1];
    DkExits exits = dk_routes_exits (routes, map, step.to);
    Step next = {step.to, step.to, step.spawn, step.lane, step.count + 1};

    if (code == DK_WAY_CROSSING)
      exits &= dk_way_exits (dk_direction_between (step.from, step.to));
    if (code == DK_WAY_TUNNEL && *lanes >> 4 * step.lane & 1)
      continue;
    if (code == DK_WAY_TUNNEL && dk_map_get (map, DK_LAYER_FLAG, step.to) != DK_FLAG_HOME &&
        dk_tunnel_find_end (map, step.to, &next.to)) {
      *lanes |= 1 << 4 * step.lane;
      next.from = next.to;
      g_array_append_val (queue, next);
    }
    DK_FOR_EXITS (exit, exits & ~(*lanes >> 4 * step.lane)) {
      *lanes |= DK_EXIT (exit) << 4 * step.lane;
      next.to = dk_cell_step (step.to, exit);
      if (dk_map_contains (map, next.to)) {
        g_array_append_val (queue, next);
        g_array_append_val (steps, next);
      }
    }
  }
}

static GArray *
list_steps (const DkMap *map, const DkRoutes *routes)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autofree guint16 *taken = g_new0 (guint16, routes->cells->len);

  for (guint r = 0; r < routes->routes->len; r++) {
    const DkRoute *route = dk_routes_get (routes, r);

    add_steps (steps, map, routes,
               (Step){route->start, route->start, route->spawn, (int) r % MAX_LANES}, taken);
  }
  g_array_sort (steps, compare_rows);
  return steps;
}

static Picture
picture_init (const DkLevel *level, DkTileset *tileset, int size, const DkRoutes *routes)
{
  g_autoptr (DkRoutes) traced = routes == NULL ? dk_routes_trace (level->map, level->rules) : NULL;

  return (Picture){
      .map = level->map,
      .tileset = tileset,
      .size = size,
      .steps = routes != NULL ? list_steps (level->map, routes) : NULL,
      .n_lanes = routes != NULL ? (int) MIN (routes->routes->len, MAX_LANES) : 0,
      .tunnels = g_array_copy ((routes != NULL ? routes : traced)->tunnels),
      .crystal = load_marker ("crystal", size),
      .portal = load_marker ("portal", size),
  };
}

static void
picture_clear (Picture *picture)
{
  g_clear_pointer (&picture->steps, g_array_unref);
  g_array_unref (picture->tunnels);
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
  const Step *steps = (const Step *) picture->steps->data;
  cairo_t *cr = cairo_create (image);
  guint first = 0;

  for (guint end = picture->steps->len; first < end;)
    if (steps[(first + end) / 2].to.y < rows.y - 1)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  cairo_scale (cr, picture->size, picture->size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (cr, 0.1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint i = first; i < picture->steps->len && steps[i].to.y <= rows.y + rows.height; i++) {
    double lane = 0.5 + 0.12 * (steps[i].lane - (picture->n_lanes - 1) / 2.0);

    if (i > first && steps[i].spawn != steps[i - 1].spawn)
      cairo_stroke (cr);
    dk_cairo_set_colour (cr, dk_spawn_colour (steps[i].spawn));
    cairo_save (cr);
    cairo_translate (cr, lane, lane - rows.y);
    trace_step (cr, steps[i].from, steps[i].to, steps[i].count % 4 == 2);
    cairo_restore (cr);
  }
  cairo_stroke (cr);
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
  DkImage *image = dk_map_draw (picture->map, picture->tileset, rows,
                                (DkMapStyle){picture->size, .tunnels = picture->tunnels});

  if (picture->steps != NULL)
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
  g_auto (Picture) picture = picture_init (level, tileset, size, NULL);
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

GBytes *
dk_map_to_png (const DkLevel *level, int tile_size, const DkRoutes *routes, GError **error)
{
  const DkMap *map = level->map;
  int by_side = MAX_PICTURE_SIDE / MAX (map->width, map->height);
  int by_area = sqrt ((double) MAX_PICTURE_PIXELS / (map->width * map->height));
  int largest = CLAMP (by_side, 1, MIN (by_area, MAX_TILE_SIZE));

  if (tile_size < 1 || tile_size > largest) {
    g_set_error (error, DK_ERROR, DK_ERROR_LIMIT,
                 _ ("A picture of this map needs a tile size from 1 to %d pixels, not %d."),
                 largest, tile_size);
    return NULL;
  }

  g_autoptr (DkTileset) tileset = dk_tileset_new (level);
  g_auto (Picture) picture = picture_init (level, tileset, tile_size, routes);
  return dk_png_encode (map->width * tile_size, map->height * tile_size, draw_band, &picture);
}
