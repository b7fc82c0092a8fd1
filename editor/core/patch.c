#include "core/patch.h"

#include "base/random.h"

#define SPARSE_SHARE 0.3

static gboolean
takes_scenery (const DkLevel *level, DkCell cell)
{
  const DkLevelRules *rules = &level->rules->level;
  int terrain = dk_map_get (level->map, DK_LAYER_TERRAIN, cell);

  return dk_map_get (level->map, DK_LAYER_DIRECTION, cell) <= 0 &&
         dk_map_get (level->map, DK_LAYER_FLAG, cell) < 0 &&
         dk_map_get (level->map, DK_LAYER_DECORATION, cell) < 0 &&
         !dk_tiles_contain (rules->road_terrain, terrain) &&
         !dk_tiles_contain (rules->unbuildable_terrain, terrain);
}

static gboolean
scatter_source (const DkPatch *patch, const DkLevel *level, DkCell cell, DkCell *source)
{
  const DkMap *map = patch->stamp->map;
  DkRandom random = dk_random_seeded (patch->seed, dk_map_index (level->map, cell));

  if (patch->sparse && (dk_random_unit (&random) > SPARSE_SHARE || !takes_scenery (level, cell)))
    return FALSE;
  /* A stamp with gaps gets a few tries. */
  for (int tries = 0; tries < 8; tries++) {
    *source = dk_map_cell (map, dk_random_below (&random, map->width * map->height));
    if (dk_area_contains (patch->stamp->shape, *source))
      return TRUE;
  }
  return FALSE;
}

static inline gboolean
find_source (const DkPatch *patch, const DkLevel *level, DkCell cell, DkCell *source)
{
  const DkStamp *stamp = patch->stamp;

  if (!dk_area_contains (patch->area, cell) ||
      (patch->clip != NULL && !dk_area_contains (patch->clip, cell)))
    return FALSE;
  if (stamp == NULL)
    return TRUE;
  if (patch->scatter)
    return scatter_source (patch, level, cell, source);
  *source = (DkCell){dk_wrap (cell.x - patch->origin.x, stamp->map->width),
                     dk_wrap (cell.y - patch->origin.y, stamp->map->height)};
  return stamp->shape->cells[dk_map_index (stamp->map, *source)];
}

gboolean
dk_patch_source (const DkPatch *patch, const DkLevel *level, DkCell cell, DkCell *source)
{
  return find_source (patch, level, cell, source);
}

void
dk_patch_apply (const DkPatch *patch, DkDocument *document)
{
  const DkLevel *level = dk_document_get_level (document);

  if (patch->area == NULL)
    return;
  DkRegion bounds = dk_region_intersect (patch->area->bounds, dk_region_of_map (level->map));
  /* Layer by layer, so that the history gets long runs. */
  for (int layer = 0; layer < DK_N_LAYERS; layer++) {
    DkCell source;

    if (!(patch->layers & DK_LAYER_BIT (layer)))
      continue;
    DK_REGION_FOREACH (cell, bounds) {
      if (!find_source (patch, level, cell, &source))
        continue;

      gint32 value = dk_map_get (patch->stamp->map, layer, source);
      if (value != dk_map_get (level->map, layer, cell))
        dk_document_set_cell (document, layer, cell, value);
    }
  }
}

void
dk_document_erase (DkDocument *document, const DkArea *area, DkLayers layers)
{
  g_autoptr (DkStamp) blank = dk_stamp_new_single (DK_LAYER_TERRAIN, 0);

  dk_patch_apply (&(DkPatch){(DkArea *) area, blank, .layers = layers}, document);
}
