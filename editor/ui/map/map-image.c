#include "ui/map/map-image.h"

#include "art/map-draw.h"
#include "check/sites.h"

#include <math.h>

/* In units of the widget. */
#define MIN_GRID_CELL 10
#define MIN_BADGE 20

#define BLACK 0x000000
#define WHITE 0xffffff
#define SELECTION_COLOUR 0x3584e4
#define ERASING_COLOUR 0xe01b24
#define HEAT_STEPS 10

typedef struct {
  const DkMapImage *scene;
  const DkLevel *level;
  DkDocument *document;
  int size;
  DkRegion region; /* on the map */
  DkImage *image;
  DkPixels out; /* placed in the picture of the whole map */
} Drawing;

static Drawing
drawing_on (const DkMapImage *scene, DkRegion region, DkImage *image)
{
  DkDocument *document = dk_painter_get_document (scene->painter);
  int size = scene->style.size;

  return (Drawing){scene,
                   dk_document_get_level (document),
                   document,
                   size,
                   region,
                   image,
                   dk_pixels_of (image, region.x * size, region.y * size)};
}

static int
badge_size (const DkMapImage *scene)
{
  return MAX (scene->style.size, MIN_BADGE * scene->style.scale);
}

int
dk_map_image_reach (const DkMapImage *scene)
{
  return badge_size (scene) * 2 / 3 / scene->style.size + 1;
}

static DkRegion
surroundings (const Drawing *drawing)
{
  return dk_region_intersect (dk_region_grow (drawing->region, dk_map_image_reach (drawing->scene)),
                              dk_region_of_map (drawing->level->map));
}

static void
stamp (const Drawing *drawing, DkMark mark, DkCell cell)
{
  dk_marks_stamp (drawing->scene->marks, mark, drawing->out, cell, drawing->size);
}

static void
draw_grid (const Drawing *drawing)
{
  DkRegion all = drawing->out.area;
  int width = drawing->scene->style.scale;

  for (int x = all.x; x < all.x + all.width; x += drawing->size)
    dk_pixels_shade (drawing->out, (DkRegion){x, all.y, width, all.height}, BLACK, 26);
  for (int y = all.y; y < all.y + all.height; y += drawing->size)
    dk_pixels_shade (drawing->out, (DkRegion){all.x, y, all.width, width}, BLACK, 26);
}

static void
draw_arrows (const Drawing *drawing)
{
  const DkMap *map = drawing->level->map;
  const DkRoutes *routes = dk_document_get_routes (drawing->document);

  DK_REGION_FOREACH (cell, drawing->region) {
    int index = dk_map_index (map, cell), arrow = map->layers[DK_LAYER_DIRECTION][index];

    if (routes->visits[index] != 0)
      stamp (drawing,
             (DkMark){DK_MARK_ROUTE, drawing->size, (int) dk_routes_exits (routes, map, cell),
                      (int) dk_routes_entries (routes, map, cell),
                      dk_spawn_colour (dk_routes_owner (routes, index)->spawn)},
             cell);
    else if (arrow > 0 && dk_way_exits (dk_way_code (arrow)) != 0)
      stamp (drawing, dk_mark_of_cell (DK_LAYER_DIRECTION, arrow, drawing->size), cell);
  }
}

static void
draw_plain_layer (const Drawing *drawing, DkLayer layer, DkRegion region, int size)
{
  const DkMap *map = drawing->level->map;
  const gint32 blank = dk_layer_blank (layer);

  for (int y = region.y; y < region.y + region.height; y++) {
    const gint32 *row = map->layers[layer] + y * map->width;
    gboolean any = FALSE;

    /* Most rows are blank, and this vectorises. */
    for (int x = region.x; x < region.x + region.width; x++)
      any |= row[x] > blank;
    for (int x = region.x; any && x < region.x + region.width; x++)
      if (row[x] > blank && (layer != DK_LAYER_NO_BUILD || row[x] != DK_BUILD_PAD))
        stamp (drawing, dk_mark_of_cell (layer, row[x], size), (DkCell){x, y});
  }
}

static gboolean
is_like_previous (const DkMap *map, int index)
{
  for (int layer = 0; layer < DK_N_LAYERS; layer++)
    if (map->layers[layer][index] != map->layers[layer][index - 1])
      return FALSE;
  return TRUE;
}

static void
draw_sites (const Drawing *drawing)
{
  const DkMap *map = drawing->level->map;
  gboolean buildable = FALSE;

  DK_REGION_FOREACH (cell, drawing->region) {
    if (cell.x == drawing->region.x || !is_like_previous (map, dk_map_index (map, cell)))
      buildable = dk_site_is_buildable (drawing->level, cell);
    if (buildable)
      stamp (drawing, (DkMark){DK_MARK_PAD, drawing->size, 42, .colour = WHITE}, cell);
  }
}

/* From pale yellow for a poor site to red for the best. */
static void
draw_heat (const Drawing *drawing, const GArray *scores)
{
  const DkMap *map = drawing->level->map;

  if (scores == NULL || (int) scores->len != map->width * map->height)
    return;
  DK_REGION_FOREACH (cell, drawing->region) {
    gint64 score = g_array_index (scores, gint64, dk_map_index (map, cell));
    int heat = score > 0 ? ceil ((double) score / drawing->scene->top_score * HEAT_STEPS) : 0;

    if (heat > 0)
      stamp (drawing,
             (DkMark){DK_MARK_PAD, drawing->size, 40 + heat * 45 / HEAT_STEPS,
                      .colour = 0xff0020 | (240 - heat * 200 / HEAT_STEPS) << 8},
             cell);
  }
}

static void
draw_badges (const Drawing *drawing, const DkOverlays *overlays)
{
  DkRegion near = surroundings (drawing);
  int size = badge_size (drawing->scene);

  for (guint i = 0; overlays->picks != NULL && i < overlays->picks->len; i++) {
    DkCell cell = g_array_index (overlays->picks, DkCell, i);

    if (dk_region_contains (near, cell))
      stamp (drawing, (DkMark){DK_MARK_NUMBER, size * 4 / 5, i + 1, .colour = 0x1c71d8}, cell);
  }
  for (guint i = 0; overlays->analysis != NULL && i < overlays->analysis->cells->len; i++) {
    DkCellAnalysis place = g_array_index (overlays->analysis->cells, DkCellAnalysis, i);

    if (!dk_region_contains (near, place.cell))
      continue;
    if (place.leaks > 0)
      stamp (drawing, (DkMark){DK_MARK_LEAKS, size * 6 / 5, place.leaks, .colour = 0xe01b24},
             place.cell);
    else if (place.deaths > 0)
      stamp (drawing,
             (DkMark){DK_MARK_NUMBER, size * MIN (12 + place.deaths, 20) / 20, place.deaths,
                      .colour = 0x3d3846},
             place.cell);
  }
}

/* A light line and a dark one, so that it shows on any ground. */
static void
outline_cell (const Drawing *drawing, const DkArea *area, DkCell cell)
{
  int size = drawing->size, width = MIN (drawing->scene->style.scale, size);

  for (int side = DK_DIRECTION_UP; side <= DK_DIRECTION_RIGHT; side++) {
    if (dk_area_contains (area, dk_cell_step (cell, side)))
      continue;
    for (int line = 0; line < (size >= 6 * width ? 2 : 1); line++) {
      gboolean far = side == DK_DIRECTION_DOWN || side == DK_DIRECTION_RIGHT;
      int x = cell.x * size, y = cell.y * size, in = far ? size - (line + 1) * width : line * width;

      dk_pixels_shade (drawing->out,
                       side <= DK_DIRECTION_DOWN ? (DkRegion){x, y + in, size, width}
                                                 : (DkRegion){x + in, y, width, size},
                       line == 0 ? WHITE : BLACK, line == 0 ? 255 : 150);
    }
  }
}

/* Run by run, since all of a huge map may be selected and in view. */
static void
draw_selection (const Drawing *drawing, const DkArea *selection)
{
  const DkRegion part = dk_region_intersect (drawing->region, selection->bounds);
  const int size = drawing->size, right = part.x + part.width;

  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x, end = x; x < right; x = ++end) {
      while (end < right && dk_area_contains (selection, (DkCell){end, y}))
        end++;
      dk_pixels_shade (drawing->out, (DkRegion){x * size, y * size, (end - x) * size, size},
                       SELECTION_COLOUR, 77);
      for (int at = x; at < end; at++)
        if (at == x || at == end - 1 || !dk_area_contains (selection, (DkCell){at, y - 1}) ||
            !dk_area_contains (selection, (DkCell){at, y + 1}))
          outline_cell (drawing, selection, (DkCell){at, y});
    }
}

static DkImage *
draw_tiles (const DkMapImage *scene, DkRegion region, DkLayers layers)
{
  DkDocument *document = dk_painter_get_document (scene->painter);

  return dk_map_draw (
      dk_document_get_level (document)->map, dk_marks_get_tileset (scene->marks), region,
      (DkMapStyle){.tile_size = scene->style.size,
                   .hide_terrain = !(layers & DK_LAYER_BIT (DK_LAYER_TERRAIN)),
                   .hide_decoration = !(layers & DK_LAYER_BIT (DK_LAYER_DECORATION)),
                   .hide_ways = !(layers & DK_LAYER_BIT (DK_LAYER_DIRECTION)),
                   .hide_pads = !(layers & DK_LAYER_BIT (DK_LAYER_NO_BUILD)),
                   .tunnels = dk_document_get_routes (document)->tunnels,
                   .animations = dk_document_get_level (document)->rules->level.tile_animations,
                   .seconds = scene->seconds});
}

static void
draw_upper_layers (const Drawing *drawing, DkLayers layers)
{
  if (layers & DK_LAYER_BIT (DK_LAYER_NO_BUILD))
    draw_plain_layer (drawing, DK_LAYER_NO_BUILD, drawing->region, drawing->size);
  if (layers & DK_LAYER_BIT (DK_LAYER_DIRECTION))
    draw_arrows (drawing);
  if (layers & DK_LAYER_BIT (DK_LAYER_FLAG))
    draw_plain_layer (drawing, DK_LAYER_FLAG, surroundings (drawing), badge_size (drawing->scene));
}

/* The terrain covers everything, so it is laid on thinly enough for the rest to show. */
static void
highlight (const Drawing *drawing, DkLayers layers)
{
  g_autoptr (DkImage) image = draw_tiles (drawing->scene, drawing->region, layers);
  Drawing alone = drawing_on (drawing->scene, drawing->region, image);

  draw_upper_layers (&alone, layers);
  if (layers == DK_LAYER_BIT (DK_LAYER_TERRAIN))
    for (int y = 0; y < alone.out.area.height; y++)
      for (int x = 0; x < alone.out.area.width; x++) {
        guint32 *pixel = &alone.out.pixels[y * alone.out.stride + x];

        *pixel -= *pixel >> 2 & 0x3f3f3f3f;
      }
  else
    dk_pixels_shade (drawing->out, drawing->out.area, BLACK, 140);
  dk_pixels_over (drawing->out, alone.out);
}

DkImage *
dk_map_image_draw (const DkMapImage *scene, DkRegion region)
{
  DkMapImageStyle style = scene->style;
  Drawing drawing = drawing_on (scene, region, draw_tiles (scene, region, ~style.hidden));
  const DkOverlays *overlays = dk_document_get_overlays (drawing.document);
  const DkArea *selection = dk_painter_get_selection (scene->painter);

  if (style.grid && style.size >= MIN_GRID_CELL * style.scale)
    draw_grid (&drawing);
  if (style.sites)
    draw_sites (&drawing);
  draw_heat (&drawing, overlays->scores);
  draw_upper_layers (&drawing, ~style.hidden);
  if (style.highlighted != 0)
    highlight (&drawing, style.highlighted & ~style.hidden);
  draw_badges (&drawing, overlays);
  if (selection != NULL)
    draw_selection (&drawing, selection);
  cairo_surface_mark_dirty (drawing.image);
  return drawing.image;
}

static void
preview_cell (const Drawing *drawing, const DkPatch *patch, gboolean erasing, DkCell cell)
{
  DkCell source = {0, 0};
  gboolean drawn = FALSE;

  if (!dk_patch_source (patch, drawing->level, cell, &source))
    return;
  for (int layer = 0; layer < DK_N_LAYERS && patch->stamp != NULL && !erasing; layer++) {
    gint32 value = dk_map_get (patch->stamp->map, layer, source);

    if ((patch->layers & DK_LAYER_BIT (layer)) &&
        (layer == DK_LAYER_TERRAIN || value > dk_layer_blank (layer))) {
      stamp (drawing, dk_mark_of_cell (layer, value, drawing->size), cell);
      drawn = TRUE;
    }
  }
  if (!drawn)
    stamp (drawing,
           (DkMark){DK_MARK_TINT, drawing->size, erasing ? 50 : 30,
                    .colour = erasing ? ERASING_COLOUR : SELECTION_COLOUR},
           cell);
}

DkImage *
dk_map_image_draw_preview (const DkMapImage *scene, DkRegion *region)
{
  const DkPatch *patch = dk_painter_get_preview (scene->painter);
  gboolean erasing = dk_painter_get_options (scene->painter).tool == DK_TOOL_ERASER;
  int size = scene->style.size;

  if (patch->area == NULL)
    return NULL;
  *region = dk_region_intersect (*region, patch->area->bounds);
  if (dk_region_is_empty (*region))
    return NULL;

  Drawing drawing =
      drawing_on (scene, *region,
                  cairo_image_surface_create (CAIRO_FORMAT_ARGB32, region->width * size,
                                              region->height * size));
  DK_REGION_FOREACH (cell, drawing.region)
    if (dk_area_contains (patch->area, cell)) {
      preview_cell (&drawing, patch, erasing && patch->stamp != NULL, cell);
      outline_cell (&drawing, patch->area, cell);
    }
  cairo_surface_mark_dirty (drawing.image);
  return drawing.image;
}
