/* The reins: what the Dragon's player means by keys, sticks and the pointer. */
#pragma once

#include "view/field.h"

typedef struct {
  DkAttacks tapped; /* pressed since the last tick, however briefly */
  DkCell kept;      /* the aim, while its key is held */
} DkReins;

DkSteering dk_reins_read (DkReins *reins, const DkField *field);
