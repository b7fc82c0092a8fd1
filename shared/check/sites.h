/* Sites: where towers may stand. */
#pragma once

#include "model/level.h"

typedef enum {
  DK_SITE_NONE,
  DK_SITE_GROUND, /* takes ordinary towers */
  DK_SITE_ROAD,   /* has an arrow, and takes towers that are `on_road` */
  DK_SITE_OPEN,   /* takes both, as long as the enemies keep a way home */
} DkSite;

DkSite dk_site_at (const DkLevel *level, DkCell cell);

/* What @cell would be if nothing on the ground forbade building. */
DkSite dk_site_if_open (const DkMap *map, DkCell cell);

/* What @deed makes of the site on @cell, which was @before. */
DkSite dk_site_after (const DkLevel *level, const DkDeed *deed, DkCell cell, DkSite before);

/* Its site at any time: at the start, or after some event. */
DkSite dk_site_at_best (const DkLevel *level, DkCell cell);

static inline gboolean
dk_site_takes (DkSite site, const DkTowerKind *kind)
{
  return site == DK_SITE_OPEN || site == (kind->on_road ? DK_SITE_ROAD : DK_SITE_GROUND);
}

/* Whether @level takes towers on its pads alone. */
static inline gboolean
dk_sites_are_listed (const DkLevel *level)
{
  return !dk_rules_are_classic (level->rules) &&
         (level->rules->level.lists_sites || dk_map_has_pads (level->map));
}

/* Whether some tower kind that the level allows can stand on @cell. */
gboolean dk_site_is_buildable (const DkLevel *level, DkCell cell);
