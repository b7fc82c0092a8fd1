/* The marks that are plain geometry, as against tiles and sprites. */
#pragma once

#include "art/pixels.h"
#include "art/tileset.h"
#include "ui/map/mark.h"

/* A new picture of @mark, one cell large. */
DkImage *dk_mark_draw_shape (DkMark mark);
