/* One player's part of the mole round: a row of holes with its moles and mallet, and the result. */
#pragma once

#include "logic/moles.h"
#include "view/ui.h"

/* Where @hole is, in the row at the height @y. */
DkRect dk_molehill_locate (int hole, double y);

/* With @numbered, each hole shows its key. */
void dk_molehill_draw (DkCanvas *canvas, const DkMallet *mallet, double y, gboolean numbered);

/* Hits, misses, score and reaction times, with a chart of their trend. */
void dk_molehill_draw_result (DkCanvas *canvas, const DkMallet *mallet, DkRect rect);
