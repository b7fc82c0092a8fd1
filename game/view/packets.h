/* The garden's bar of seed packets, with the shovel at its end. A click or a number key takes one
 * in hand. */
#pragma once

#include "view/field.h"

#define DK_PACKETS_WIDTH 124

enum {
  DK_HOLDING_NOTHING = -1,
  DK_HOLDING_SHOVEL = -2,
};

/* @held is a tower kind or one of the above. */
void dk_packets_run (DkField *field, DkRect bar, int *held);
