#include "check/sites.h"

#include "check/links.h"

static gboolean
has_room (const DkLevel *level, DkCell cell, int terrain)
{
  const DkMap *map = level->map;

  /* A pad is a promise, whatever it lies on. */
  if (dk_map_get (map, DK_LAYER_NO_BUILD, cell) != 0 && !dk_rules_are_classic (level->rules))
    return dk_map_get (map, DK_LAYER_NO_BUILD, cell) == DK_BUILD_PAD;
  return !dk_sites_are_listed (level) && !dk_cell_is_obstructed (map, level->rules, cell) &&
         !dk_tiles_contain (level->rules->level.unbuildable_terrain, MAX (0, terrain));
}

DkSite
dk_site_if_open (const DkMap *map, DkCell cell)
{
  const gint32 code = dk_map_get_code (map, cell);

  if (dk_map_get (map, DK_LAYER_FLAG, cell) >= 0 || code == DK_WAY_TUNNEL)
    return DK_SITE_NONE;
  return code == DK_WAY_OPEN ? DK_SITE_OPEN : code > 0 ? DK_SITE_ROAD : DK_SITE_GROUND;
}

DkSite
dk_site_at (const DkLevel *level, DkCell cell)
{
  return dk_map_contains (level->map, cell) &&
                 has_room (level, cell, dk_map_get (level->map, DK_LAYER_TERRAIN, cell))
             ? dk_site_if_open (level->map, cell)
             : DK_SITE_NONE;
}

DkSite
dk_site_after (const DkLevel *level, const DkDeed *deed, DkCell cell, DkSite before)
{
  if (deed->action == DK_DEED_GATE || !dk_region_contains (dk_deed_region (deed), cell))
    return before;
  return deed->action == DK_DEED_OPEN_SITES ||
                 (deed->action == DK_DEED_REPAINT && has_room (level, cell, deed->tile))
             ? dk_site_if_open (level->map, cell)
             : DK_SITE_NONE;
}

DkSite
dk_site_at_best (const DkLevel *level, DkCell cell)
{
  DkSite site = dk_site_at (level, cell);

  DK_FOR_DEEDS (deed, level->rules->level.events)
    if (site == DK_SITE_NONE && dk_map_contains (level->map, cell))
      site = dk_site_after (level, deed, cell, site);
  return site;
}

gboolean
dk_site_is_buildable (const DkLevel *level, DkCell cell)
{
  DkSite site = dk_site_at_best (level, cell);

  for (int i = 0; site != DK_SITE_NONE && i < level->rules->n_towers; i++)
    if (level->rules->towers[i].kind.obtainable && dk_site_takes (site, &level->rules->towers[i]))
      return TRUE;
  return FALSE;
}
