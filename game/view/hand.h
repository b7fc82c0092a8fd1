/* The Guardian's hand on the map: a cursor that follows the mouse or the arrows, the wheel, the
 * garden's seed packets, and the hint. */
#pragma once

#include "view/packets.h"
#include "view/wheel.h"

typedef struct {
  DkCell cursor;
  gboolean on_map; /* the cursor shows */
  DkWheel wheel;
  int held;          /* a tower kind, DK_HOLDING_NOTHING or DK_HOLDING_SHOVEL */
  DkPoint collected; /* where the last sun was clicked, and when */
  double collected_at;
  DkCommand hint;
  double hint_until;
  DkRefusal refusal; /* of a tower on the cursor's open ground, when its mark was drawn */
} DkHand;

void dk_hand_init (DkHand *hand, const DkField *field);

/* Acts on a press that is meant for the map. */
void dk_hand_handle (DkHand *hand, DkField *field);
void dk_hand_ask_hint (DkHand *hand, DkField *field);

/* Where on the map the Guardian is looking; FALSE if nowhere. */
gboolean dk_hand_locate (const DkHand *hand, const DkField *field, DkPoint *place);

/* The first goes under the actors, the second over them. */
void dk_hand_draw_marks (DkHand *hand, DkField *field);
void dk_hand_draw_tools (const DkHand *hand, DkField *field);
