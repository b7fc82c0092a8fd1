/* The wheel: what can be done on one cell, in a ring around it. An empty site offers towers, a
 * tower its upgrade, promotions, targeting or rally point and sale, the crystal the Dragon's
 * upgrade, and the road the spells. */
#pragma once

#include "view/field.h"

typedef struct {
  gboolean open;
  DkCell cell;
  int page, chosen;
  double opened_at;
  gboolean sells;
} DkWheel;

/* FALSE if there is nothing to do on @cell. */
gboolean dk_wheel_open (DkWheel *wheel, DkField *field, DkCell cell);

/* Acts on a press that is meant for it. Any click is: one outside closes it. */
void dk_wheel_handle (DkWheel *wheel, DkField *field);

/* The first goes under the actors, the second over everything. */
void dk_wheel_draw_range (const DkWheel *wheel, DkField *field);
void dk_wheel_draw (const DkWheel *wheel, DkField *field);

/* Where the choice numbered @index, from 0, is. */
DkRect dk_wheel_locate (const DkWheel *wheel, const DkField *field, int index);
