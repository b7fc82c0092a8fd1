/* What stands on the ways of a map: paving, signposts, tunnel mouths and pads. It is drawn here, at
 * any size, so that it goes with any tileset. */
#pragma once

#include "art/pixels.h"
#include "model/way.h"

/* A picture is of a way's code, or of one of these. */
enum {
  DK_WAY_ART_PAD = DK_WAY_OPEN + 1,
  DK_WAY_ART_FAR_END,
};

/* A new picture of one cell, @size pixels a side. */
DkImage *dk_way_art_draw (int art, int size);
