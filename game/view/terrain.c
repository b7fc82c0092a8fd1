#include "view/terrain.h"

#include "art/map-draw.h"
#include "art/pixels.h"

#include <math.h>

#define CHUNK_PIXELS 256
#define PHASES_A_SECOND 3
/* Maps up to this size get a border of so many cells. Larger ones fill the view. */
#define LARGEST_BORDERED 128
#define BORDER 16

struct DkTerrain {
  DkMap *map;
  int border;
  GArray *tunnels; /* placed like `map` */
  DkTileset *tileset;
  guint64 key;
  DkRules *rules;
  GHashTable *motions; /* of the chunks that have been drawn */
};

/* What moves in a chunk. */
typedef struct {
  guint64 key;
  gboolean has_water;
  GPtrArray *animations;
} Motion;

static void
free_motion (gpointer motion)
{
  g_ptr_array_unref (((Motion *) motion)->animations);
  g_free (motion);
}

static DkMap *
add_border (const DkMap *map, int border)
{
  DkMap *wide = dk_map_new (map->width + 2 * border, map->height + 2 * border);

  for (int i = 0; i < wide->width * wide->height; i++) {
    DkCell cell = {i % wide->width - border, i / wide->width - border};
    DkCell nearest = {CLAMP (cell.x, 0, map->width - 1), CLAMP (cell.y, 0, map->height - 1)};

    dk_map_edit (wide, DK_LAYER_TERRAIN)[i] = dk_map_get (map, DK_LAYER_TERRAIN, nearest);
    for (DkLayer layer = DK_LAYER_DECORATION; dk_cell_equal (cell, nearest) && layer < DK_N_LAYERS;
         layer++)
      dk_map_edit (wide, layer)[i] = dk_map_get (map, layer, cell);
  }
  return wide;
}

DkTerrain *
dk_terrain_new (const DkLevel *level, const GArray *tunnels)
{
  int border = MAX (level->map->width, level->map->height) <= LARGEST_BORDERED ? BORDER : 0;
  DkTerrain terrain = {add_border (level->map, border),
                       border,
                       g_array_copy ((GArray *) tunnels),
                       dk_tileset_new (level),
                       dk_key_unique (),
                       dk_rules_ref (level->rules),
                       g_hash_table_new_full (g_int64_hash, g_int64_equal, free_motion, NULL)};

  for (guint i = 0; i < tunnels->len; i++) {
    g_array_index (terrain.tunnels, DkTunnel, i).far.x += border;
    g_array_index (terrain.tunnels, DkTunnel, i).far.y += border;
  }

  return g_memdup2 (&terrain, sizeof terrain);
}

void
dk_terrain_free (DkTerrain *terrain)
{
  dk_map_free (terrain->map);
  g_array_unref (terrain->tunnels);
  dk_tileset_free (terrain->tileset);
  g_hash_table_unref (terrain->motions);
  dk_rules_unref (terrain->rules);
  g_free (terrain);
}

static gboolean
region_moves (DkTerrain *terrain, DkRegion region)
{
  region = dk_region_intersect (region, dk_region_of_map (terrain->map));
  for (int y = region.y; y < region.y + region.height; y++)
    for (int x = region.x; x < region.x + region.width; x++)
      if (dk_map_cell_moves (terrain->map, terrain->tileset, (DkCell){x, y}))
        return TRUE;
  return FALSE;
}

/* Opaque, so that showing it is a plain copy. */
static cairo_surface_t *
make_chunk (DkTerrain *terrain, DkRegion region, DkMapStyle style)
{
  const int tile = style.tile_size;
  g_autoptr (DkImage) cells = dk_map_draw (terrain->map, terrain->tileset, region, style);
  cairo_surface_t *chunk =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, region.width * tile, region.height * tile);
  cairo_t *cr = cairo_create (chunk);
  int border = terrain->border;

  dk_set_colour (cr, DK_NIGHT);
  cairo_paint (cr);
  cairo_set_source_surface (cr, cells, 0, 0);
  cairo_paint (cr);

  cairo_rectangle (cr, 0, 0, region.width * tile, region.height * tile);
  cairo_rectangle (cr, (border - region.x) * tile, (border - region.y) * tile,
                   (terrain->map->width - 2 * border) * tile,
                   (terrain->map->height - 2 * border) * tile);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  dk_set_colour (cr, dk_fade (DK_NIGHT, 0.3));
  cairo_fill (cr);
  cairo_destroy (cr);
  return chunk;
}

static const DkPicture *
get_chunk (DkTerrain *terrain, DkCanvas *canvas, DkRegion region, int tile, double time)
{
  const DkRecords animations = terrain->rules->level.tile_animations;
  guint64 key = dk_key (dk_key (dk_key (terrain->key, tile), region.x), region.y);
  Motion *motion = g_hash_table_lookup (terrain->motions, &key);

  if (motion == NULL) {
    motion = g_new (Motion, 1);
    *motion =
        (Motion){key, region_moves (terrain, region),
                 dk_map_find_animations (terrain->map, dk_region_grow (region, 1), animations)};
    g_hash_table_add (terrain->motions, motion);
  }
  const DkMapStyle style = {
      .tile_size = tile,
      .phase = motion->has_water ? (int) (time * PHASES_A_SECOND) % DK_WATER_PHASES : 0,
      .tunnels = terrain->tunnels,
      .animations = animations,
      .seconds = time,
  };
  key = dk_key (key, style.phase) ^ dk_animations_digest (motion->animations, time);

  const DkPicture *picture = dk_canvas_find (canvas, key);
  return picture != NULL ? picture
                         : dk_canvas_keep (canvas, key, make_chunk (terrain, region, style), 0, 0);
}

void
dk_terrain_draw (DkTerrain *terrain, DkCanvas *canvas, const DkCamera *camera, double time)
{
  int tile = (int) round (camera->tile * canvas->scale), side = MAX (CHUNK_PIXELS / tile, 1);
  int border = terrain->border;
  DkPoint from = dk_camera_to_map (camera, camera->view.x, camera->view.y);
  DkPoint to =
      dk_camera_to_map (camera, camera->view.x + camera->view.w, camera->view.y + camera->view.h);

  for (int y = (int) floor ((from.y + border) / side) * side; y < to.y + border; y += side)
    for (int x = (int) floor ((from.x + border) / side) * side; x < to.x + border; x += side) {
      DkPoint at = dk_camera_to_view (camera, x - border, y - border);

      dk_canvas_stamp (canvas,
                       get_chunk (terrain, canvas, (DkRegion){x, y, side, side}, tile, time), at.x,
                       at.y, 1);
    }
}
