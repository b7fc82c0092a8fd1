/* Sites: where towers may stand. */
#pragma once

#include "model/level.h"

typedef enum {
  DK_SITE_NONE,
  DK_SITE_GROUND, /* takes ordinary towers */
  DK_SITE_ROAD,   /* has an arrow, and takes towers that are `on_road` */
} DkSite;

DkSite dk_site_at (const DkLevel *level, DkCell cell);

static inline DkSite
dk_site_for (const DkTowerKind *kind)
{
  return kind->on_road ? DK_SITE_ROAD : DK_SITE_GROUND;
}

/* Whether some tower kind that the level allows can stand on @cell. */
gboolean dk_site_is_buildable (const DkLevel *level, DkCell cell);
