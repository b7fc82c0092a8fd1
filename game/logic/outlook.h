/* The outlook: who comes in the next wave, and by which roads. */
#pragma once

#include "logic/session.h"

typedef struct {
  int kind;
  int count; /* 0 where it is left to luck, in endless play */
} DkArrival;

typedef struct {
  DkNextWaveInfo next;
  GArray *arrivals;  /* of DkArrival, in order of first appearance */
  gboolean *routes;  /* by route: whether any come by it */
  GArray *footsteps; /* of DkFootstep: where they will walk */
  guint64 towers;    /* changes with the towers that the footsteps go round */

  /* What a tower on `site` would do to the way of all routes; see dk_outlook_try_site (). */
  DkCell site;
  GArray *detour;
} DkOutlook;

/* Start from zeroes. It is cheap while the next wave stays the same. */
void dk_outlook_update (DkOutlook *outlook, const DkSession *session);
/* Sets `detour` for a tower on the open ground at @site. */
void dk_outlook_try_site (DkOutlook *outlook, const DkSession *session, DkCell site);
void dk_outlook_clear (DkOutlook *outlook);
