/* The marks that are plain geometry, as against tiles and sprites. */
#pragma once

#include "ui/map/marks.h"

/* A new picture of @mark, one cell large. */
DkImage *dk_mark_draw_shape (DkMark mark);
