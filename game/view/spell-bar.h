/* The spell bar: a button for each spell. A press, or its number key, takes aim with it. */
#pragma once

#include "view/field.h"

#define DK_SPELL_BAR_WIDTH 76

/* Whether the level has any spell that players get. */
gboolean dk_spell_bar_is_needed (const DkRules *rules);
void dk_spell_bar_run (DkField *field, DkRect bar, gboolean has_keys);

/* Where @spell would act if it were cast on @cell. */
void dk_draw_spell_reach (DkField *field, int spell, DkCell cell);
