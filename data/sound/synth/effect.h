/* Turns a recipe into a finished sound effect: trimmed, faded and at its stated loudness. */
#pragma once

#include "instrument.h"

/* Renders variation 1, 2 or 3 of the effect `name` from the Lines of the recipe file. The first is
 * as written, the second higher and the third lower. Returns NULL if there is no such recipe. */
Track *effect_render (GPtrArray *recipes, const char *name, guint variation,
                      GHashTable *instruments);
