#include "check/sites.h"

DkSite
dk_site_at (const DkLevel *level, DkCell cell)
{
  const DkMap *map = level->map;
  const DkLevelRules *rules = &level->rules->level;

  if (!dk_map_contains (map, cell) || dk_map_get (map, DK_LAYER_FLAG, cell) >= 0 ||
      dk_map_get (map, DK_LAYER_NO_BUILD, cell) != 0)
    return DK_SITE_NONE;

  int decoration = dk_map_get (map, DK_LAYER_DECORATION, cell);
  if (decoration >= 0 && !dk_tiles_contain (rules->flat_decorations, decoration))
    return DK_SITE_NONE;
  if (dk_tiles_contain (rules->unbuildable_terrain,
                        MAX (0, dk_map_get (map, DK_LAYER_TERRAIN, cell))))
    return DK_SITE_NONE;
  return dk_map_get (map, DK_LAYER_DIRECTION, cell) > 0 ? DK_SITE_ROAD : DK_SITE_GROUND;
}

gboolean
dk_site_is_buildable (const DkLevel *level, DkCell cell)
{
  DkSite site = dk_site_at (level, cell);

  for (int i = 0; site != DK_SITE_NONE && i < level->rules->n_towers; i++)
    if (level->rules->towers[i].allowed && dk_site_for (&level->rules->towers[i]) == site)
      return TRUE;
  return FALSE;
}
