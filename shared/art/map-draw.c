#include "art/map-draw.h"

#include "art/tileset-private.h"
#include "art/way-art.h"
#include "base/random.h"

/* Below this many pixels a tile, edges and details would only be noise. */
#define MIN_LANDSCAPE_SIZE 6
/* The cells between two of the points that darker patches of ground gather around. */
#define PATCH_SPACING 3

typedef struct {
  const DkMap *map;
  DkTileset *tileset;
  DkMapStyle style;
  DkRegion region;
  DkPixels out; /* placed in the picture of the whole map */
} Drawing;

typedef struct {
  DkTileTraits traits;
  gboolean in_patch;
} Soil;

/* All variety comes from a cell's position, so a map looks the same however it is cut up. */
static guint64
luck_of (int x, int y, int purpose)
{
  return dk_mix (((guint64) purpose << 48) + ((guint64) y << 24) + x);
}

static gboolean
is_in_patch (DkCell cell)
{
  int x = cell.x / PATCH_SPACING, right = cell.x % PATCH_SPACING, left = PATCH_SPACING - right;
  int y = cell.y / PATCH_SPACING, down = cell.y % PATCH_SPACING, up = PATCH_SPACING - down;
  guint64 sum =
      (luck_of (x, y, 1) % 256 * left + luck_of (x + 1, y, 1) % 256 * right) * up +
      (luck_of (x, y + 1, 1) % 256 * left + luck_of (x + 1, y + 1, 1) % 256 * right) * down;

  return sum > 135 * PATCH_SPACING * PATCH_SPACING;
}

/* The map's border goes on for ever. */
static DkCell
nearest_cell (const DkMap *map, int x, int y)
{
  return (DkCell){CLAMP (x, 0, map->width - 1), CLAMP (y, 0, map->height - 1)};
}

/* Classic maps often lay road and water on the decoration layer, where they hide the terrain. */
static DkTileTraits
ground_of (const DkMap *map, DkCell cell, gboolean hide_decoration)
{
  int decoration = hide_decoration ? -1 : dk_map_get (map, DK_LAYER_DECORATION, cell);

  if (decoration >= 0 && dk_tile_traits (decoration).habit == DK_HABIT_GROUND)
    return dk_tile_traits (decoration);
  return dk_tile_traits (dk_map_get (map, DK_LAYER_TERRAIN, cell));
}

/* The region and one cell more all round, row by row. */
static Soil *
survey (const Drawing *drawing)
{
  DkRegion region = drawing->region;
  Soil *soil = g_new (Soil, (region.width + 2) * (region.height + 2)), *next = soil;

  for (int y = region.y - 1; y <= region.y + region.height; y++)
    for (int x = region.x - 1; x <= region.x + region.width; x++) {
      DkCell cell = nearest_cell (drawing->map, x, y);

      *next++ = (Soil){ground_of (drawing->map, cell, drawing->style.hide_decoration),
                       is_in_patch (cell)};
    }
  return soil;
}

static void
draw_pieces (const Drawing *drawing, const Soil *soil)
{
  DkRegion region = drawing->region;
  int size = drawing->style.tile_size, stride = region.width + 2;
  DkPieceCache *cache = dk_tileset_get_pieces (drawing->tileset, size);

  for (int y = 0; y <= region.height; y++)
    for (int x = 0; x <= region.width; x++) {
      DkPiece piece = {.x = region.x + x, .y = region.y + y, .phase = drawing->style.phase};
      DkRegion area = {piece.x * size - size / 2, piece.y * size - size / 2, size, size};

      for (int i = 0; i < 4; i++) {
        const Soil *corner = &soil[(y + i / 2) * stride + x + i % 2];

        piece.grounds[i] = corner->traits.ground;
        piece.patches |= corner->in_patch << i;
      }
      dk_pixels_copy (drawing->out, (DkPixels){dk_piece_cache_get (cache, piece), size, area});
    }
}

/* @soil points at @cell's entry, in rows of @stride. */
static void
draw_details (const Drawing *drawing, DkCell cell, const Soil *soil, int stride)
{
  DkTileTraits traits = soil->traits;
  DkFamily family = dk_grounds[traits.ground].family;
  int size = drawing->style.tile_size;
  DkRandom random = {luck_of (cell.x, cell.y, 2)};
  int count = (traits.density + dk_random_below (&random, 100)) / 100;

  if (count == 0)
    return;

    /* In hundredths of a tile: where the top left may go, clear of the edges of other ground. */
#define IS_EDGE(offset) (dk_grounds[soil[offset].traits.ground].family != family)
  int left = IS_EDGE (-1) ? 20 : 0, right = IS_EDGE (1) ? 30 : 50;
  int top = IS_EDGE (-stride) ? 24 : 0, bottom = IS_EDGE (stride) ? 28 : 50;
#undef IS_EDGE
  int x = dk_random_between (&random, left, right), y = dk_random_between (&random, top, bottom);

  for (int i = 0; i < count; i++) {
    int variant = dk_random_below (&random, DK_DETAIL_VARIANTS);

    /* A liquid's variants are the frames of an animation. */
    if (family == DK_FAMILY_LIQUID)
      variant += drawing->style.phase * DK_DETAIL_VARIANTS / DK_WATER_PHASES;

    DkImage *image =
        dk_tileset_get_detail (drawing->tileset, traits.detail, variant % DK_DETAIL_VARIANTS, size);
    dk_pixels_over (drawing->out, dk_pixels_of (image, cell.x * size + x * size / 100,
                                                cell.y * size + y * size / 100));
    x = x < 25 ? right : left;
    y = y < 25 ? bottom : top;
  }
}

static void
draw_ground (const Drawing *drawing)
{
  DkRegion region = drawing->region;
  g_autofree Soil *soil = survey (drawing);
  int stride = region.width + 2;

  draw_pieces (drawing, soil);
  for (int y = 0; y < region.height; y++)
    for (int x = 0; x < region.width; x++)
      draw_details (drawing, (DkCell){region.x + x, region.y + y}, &soil[(y + 1) * stride + x + 1],
                    stride);
}

/* Trees and rocks stand a little out of line, and never past the map's border. */
static void
draw_wild (const Drawing *drawing, DkCell cell, int tile, gboolean tree)
{
  int size = drawing->style.tile_size;
  DkRandom random = {luck_of (cell.x, cell.y, 3)};
  int growth = tree ? dk_random_between (&random, 1, DK_MAX_GROWTH) : dk_random_below (&random, 2);
  DkImage *image = dk_tileset_get_grown (drawing->tileset, tile, size, growth);
  int extra = cairo_image_surface_get_width (image) - size;
  int x = cell.x * size - extra / 2 + dk_random_between (&random, -7, 7) * size / 100;
  int y = cell.y * size - extra + dk_random_between (&random, -2, 9) * size / 100;

  x = MIN (x, (drawing->map->width - 1) * size - extra);
  y = MIN (y, (drawing->map->height - 1) * size - extra);
  dk_pixels_over (drawing->out, dk_pixels_of (image, MAX (x, 0), MAX (y, 0)));
}

/* A bridge reaches a little onto each bank, whose edge does not follow the cell's. */
static void
draw_bridge (const Drawing *drawing, DkCell cell, int tile, DkHabit habit)
{
  int size = drawing->style.tile_size, reach = (size + 5) / 10;
  int dx = habit == DK_HABIT_BRIDGE_ACROSS, dy = !dx;
  DkImage *image = dk_tileset_get_tile (drawing->tileset, tile, size);
  DkPixels out = dk_pixels_clip (drawing->out,
                                 (DkRegion){cell.x * size - dx * reach, cell.y * size - dy * reach,
                                            size + 2 * dx * reach, size + 2 * dy * reach});

  for (int step = -1; step <= 1; step++) {
    DkCell next = {cell.x + step * dx, cell.y + step * dy};

    if (step == 0 ||
        (dk_map_contains (drawing->map, next) &&
         dk_tile_traits (dk_map_get (drawing->map, DK_LAYER_DECORATION, next)).habit != habit))
      dk_pixels_over (out, dk_pixels_of (image, next.x * size, next.y * size));
  }
}

static int
frame_of (const Drawing *drawing, int tile)
{
  const DkAnimation *animation = dk_animations_find (drawing->style.animations, tile);

  return animation != NULL ? dk_animation_frame (animation, drawing->style.seconds) : tile;
}

static void
draw_tile (const Drawing *drawing, DkCell cell, int tile)
{
  int size = drawing->style.tile_size;

  dk_pixels_over (drawing->out, dk_pixels_of (dk_tileset_get_tile (drawing->tileset, tile, size),
                                              cell.x * size, cell.y * size));
}

static void
draw_object (const Drawing *drawing, DkCell cell, int tile)
{
  DkHabit habit = dk_tile_traits (tile).habit;

  tile = frame_of (drawing, tile);

  if (habit == DK_HABIT_STREWN || habit == DK_HABIT_TREE)
    draw_wild (drawing, cell, tile, habit == DK_HABIT_TREE);
  else if (habit == DK_HABIT_BRIDGE_ACROSS || habit == DK_HABIT_BRIDGE_UPRIGHT)
    draw_bridge (drawing, cell, tile, habit);
  else if (habit == DK_HABIT_UPRIGHT || drawing->style.hide_terrain)
    draw_tile (drawing, cell, tile);
}

static void
draw_landscape (const Drawing *drawing)
{
  const DkMap *map = drawing->map;
  DkRegion region = drawing->region;
  /* What stands next to the region may lean into it. */
  DkCell first = nearest_cell (map, region.x - 1, region.y - 1);
  DkCell last = nearest_cell (map, region.x + region.width, region.y + region.height), cell;

  if (!drawing->style.hide_terrain)
    draw_ground (drawing);
  for (cell.y = first.y; cell.y <= last.y; cell.y++)
    for (cell.x = first.x; cell.x <= last.x; cell.x++) {
      int terrain = dk_map_get (map, DK_LAYER_TERRAIN, cell);
      int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);

      if (terrain > 0 && !drawing->style.hide_terrain)
        draw_object (drawing, cell, terrain);
      if (decoration >= 0 && !drawing->style.hide_decoration)
        draw_object (drawing, cell, decoration);
    }
}

/* The picture of the tile that was asked for last. */
typedef struct {
  int tile;
  DkPixels pixels;
} Square;

static inline DkPixels
square_at (const Drawing *drawing, Square *last, int tile, DkCell cell)
{
  int size = drawing->style.tile_size;

  if (tile != last->tile)
    *last = (Square){
        tile, dk_pixels_of (dk_tileset_get_tile (drawing->tileset, frame_of (drawing, tile), size),
                            0, 0)};
  return (DkPixels){
      last->pixels.pixels, last->pixels.stride, {cell.x * size, cell.y * size, size, size}};
}

/* The cells of row @y that are alike are drawn together, which matters at a pixel or two a cell. */
static void
draw_terrain_row (const Drawing *drawing, int y, Square *ground, Square *object)
{
  const gint32 *row = drawing->map->layers[DK_LAYER_TERRAIN] + y * drawing->map->width;
  const int size = drawing->style.tile_size, right = drawing->region.x + drawing->region.width;
  const gboolean builtin = dk_tileset_is_builtin (drawing->tileset);

  for (int x = drawing->region.x, end = x; x < right; x = end) {
    int terrain = MAX (0, row[x]);
    gboolean on_grass = builtin && dk_tile_traits (terrain).habit != DK_HABIT_GROUND;

    while (end < right && row[end] == row[x])
      end++;
    dk_pixels_repeat (
        dk_pixels_clip (drawing->out, (DkRegion){x * size, y * size, (end - x) * size, size}),
        square_at (drawing, ground, on_grass ? 0 : terrain, (DkCell){x, y}));
    for (int at = x; on_grass && at < end; at++)
      dk_pixels_over (drawing->out, square_at (drawing, object, terrain, (DkCell){at, y}));
  }
}

/* Each cell by itself, as classic games draw it. */
static void
draw_squares (const Drawing *drawing)
{
  const DkRegion region = drawing->region;
  Square ground = {-1}, object = {-1};

  for (int y = region.y; y < region.y + region.height; y++) {
    const gint32 *row = drawing->map->layers[DK_LAYER_DECORATION] + y * drawing->map->width;

    if (!drawing->style.hide_terrain)
      draw_terrain_row (drawing, y, &ground, &object);
    for (int x = region.x; x < region.x + region.width && !drawing->style.hide_decoration; x++)
      if (row[x] >= 0)
        dk_pixels_over (drawing->out, square_at (drawing, &object, row[x], (DkCell){x, y}));
  }
}

static void
draw_way (const Drawing *drawing, DkCell cell, int art)
{
  const int size = drawing->style.tile_size;

  dk_pixels_over (drawing->out, dk_pixels_of (dk_tileset_get_way (drawing->tileset, art, size),
                                              cell.x * size, cell.y * size));
}

static void
draw_ways (const Drawing *drawing)
{
  const DkMapStyle style = drawing->style;

  DK_REGION_FOREACH (cell, drawing->region) {
    const gint32 code = dk_map_get_code (drawing->map, cell);

    if (code > DK_DIRECTION_RIGHT && dk_way_is_known (code) && !style.hide_ways &&
        (code == DK_WAY_TUNNEL || dk_way_is_fork (code) ||
         dk_map_get (drawing->map, DK_LAYER_DECORATION, cell) < 0))
      draw_way (drawing, cell, code);
    if (dk_map_get (drawing->map, DK_LAYER_NO_BUILD, cell) == DK_BUILD_PAD && !style.hide_pads)
      draw_way (drawing, cell, DK_WAY_ART_PAD);
  }
  for (guint i = 0; style.tunnels != NULL && !style.hide_ways && i < style.tunnels->len; i++)
    if (dk_region_contains (drawing->region, g_array_index (style.tunnels, DkTunnel, i).far))
      draw_way (drawing, g_array_index (style.tunnels, DkTunnel, i).far, DK_WAY_ART_FAR_END);
}

cairo_surface_t *
dk_map_draw (const DkMap *map, DkTileset *tileset, DkRegion region, DkMapStyle style)
{
  int size = style.tile_size;

  g_return_val_if_fail (size >= 1, NULL);

  DkImage *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, region.width * size, region.height * size);
  DkRegion cells = dk_region_intersect (region, dk_region_of_map (map));
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS || cells.width == 0)
    return image;

  style.phase = (guint) style.phase % DK_WATER_PHASES;
  Drawing drawing = {
      map,
      tileset,
      style,
      cells,
      dk_pixels_clip (dk_pixels_of (image, region.x * size, region.y * size),
                      (DkRegion){0, 0, map->width * size, map->height * size}),
  };
  if (dk_tileset_is_builtin (tileset) && size >= MIN_LANDSCAPE_SIZE)
    draw_landscape (&drawing);
  else
    draw_squares (&drawing);
  if (size >= MIN_LANDSCAPE_SIZE)
    draw_ways (&drawing);
  cairo_surface_mark_dirty (image);
  return image;
}

gboolean
dk_map_cell_moves (const DkMap *map, DkTileset *tileset, DkCell cell)
{
  if (!dk_tileset_is_builtin (tileset))
    return FALSE;

  /* Foam washes into the rounded corners of the land beside it. */
  for (int i = 0; i < 9; i++) {
    DkCell near = nearest_cell (map, cell.x + i % 3 - 1, cell.y + i / 3 - 1);

    if (dk_grounds[ground_of (map, near, FALSE).ground].family == DK_FAMILY_LIQUID)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
dk_map_find_animations (const DkMap *map, DkRegion region, DkRecords animations)
{
  GPtrArray *found = g_ptr_array_new ();

  region = dk_region_intersect (region, dk_region_of_map (map));
  for (int layer = 0; animations.count > 0 && layer <= DK_LAYER_DECORATION; layer++) {
    int last = -1;

    DK_REGION_FOREACH (cell, region) {
      const int tile = dk_map_get (map, layer, cell);
      const DkAnimation *animation = tile != last ? dk_animations_find (animations, tile) : NULL;

      if (animation != NULL && !g_ptr_array_find (found, animation, NULL))
        g_ptr_array_add (found, (gpointer) animation);
      last = tile;
    }
  }
  return found;
}

guint64
dk_animations_digest (const GPtrArray *animations, double seconds)
{
  guint64 digest = 0;

  for (guint i = 0; i < animations->len; i++)
    digest = dk_mix (digest + 1 + dk_animation_frame (animations->pdata[i], seconds));
  return digest;
}
