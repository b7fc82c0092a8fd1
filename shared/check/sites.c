#include "check/sites.h"

#include "check/links.h"

static gboolean
has_room (const DkLevel *level, DkCell cell)
{
  const DkMap *map = level->map;

  /* A pad is a promise, whatever it lies on. */
  if (dk_map_get (map, DK_LAYER_NO_BUILD, cell) != 0)
    return dk_map_get (map, DK_LAYER_NO_BUILD, cell) == DK_BUILD_PAD;
  return !dk_sites_are_listed (level) && !dk_cell_is_obstructed (map, level->rules, cell) &&
         !dk_tiles_contain (level->rules->level.unbuildable_terrain,
                            MAX (0, dk_map_get (map, DK_LAYER_TERRAIN, cell)));
}

DkSite
dk_site_at (const DkLevel *level, DkCell cell)
{
  if (!dk_map_contains (level->map, cell) || dk_map_get (level->map, DK_LAYER_FLAG, cell) >= 0 ||
      !has_room (level, cell))
    return DK_SITE_NONE;

  const gint32 code = dk_map_get_code (level->map, cell);
  if (code == DK_WAY_OPEN)
    return DK_SITE_OPEN;
  return code == DK_WAY_TUNNEL ? DK_SITE_NONE : code > 0 ? DK_SITE_ROAD : DK_SITE_GROUND;
}

gboolean
dk_site_is_buildable (const DkLevel *level, DkCell cell)
{
  DkSite site = dk_site_at (level, cell);

  for (int i = 0; site != DK_SITE_NONE && i < level->rules->n_towers; i++)
    if (level->rules->towers[i].allowed && dk_site_takes (site, &level->rules->towers[i]))
      return TRUE;
  return FALSE;
}
