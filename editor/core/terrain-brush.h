/* Painting with a terrain set: the cells get the terrain, and their neighbours the borders. */
#pragma once

#include "core/patch.h"

/* Paints @patch, whose stamp has a terrain, inside a gesture. With a set of corners the terrain
 * fills the cells and spreads into those around. With any other, it joins the cells to each other
 * and to neighbours that have it. @erases takes all terrains off the cells instead. */
void dk_terrain_paint (const DkPatch *patch, gboolean erases, DkDocument *document);
