/* The outlook: who comes in the next wave, and by which roads. */
#pragma once

#include "logic/session.h"

typedef struct {
  int kind;
  int count; /* 0 where it is left to luck, in endless play */
} DkArrival;

typedef struct {
  DkCell cell;
  int spawn; /* the number of the spawn point whose route this is */
} DkFootstep;

typedef struct {
  DkNextWaveInfo next;
  GArray *arrivals;  /* of DkArrival, in order of first appearance */
  GArray *footsteps; /* of DkFootstep: each cell that they will walk over, once */
} DkOutlook;

/* Start from zeroes. It is cheap while the next wave stays the same. */
void dk_outlook_update (DkOutlook *outlook, const DkSession *session);
void dk_outlook_clear (DkOutlook *outlook);
