/* Encodes an RGB PNG band by band, so that its pixels never have to be in memory whole. */
#pragma once

#include "art/pixels.h"

/* Returns the next rows of the picture, from row @top on: at least one, at its full width. */
typedef DkImage *(*DkBandFunc) (int top, gpointer data);

GBytes *dk_png_encode (int width, int height, DkBandFunc draw_band, gpointer data);
