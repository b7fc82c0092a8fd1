/* Facts: what the rules say about a tower, an enemy or the Dragon, as the rows of a small table.
 * The strings last for the frame. */
#pragma once

#include "model/rules.h"
#include "view/camera.h"

/* Further ones are left out. */
#define DK_MAX_FACTS 16

typedef struct {
  int count;
  const char *labels[DK_MAX_FACTS], *values[DK_MAX_FACTS];
} DkFacts;

/* At @level. Where a number is different at @next, both are given. */
DkFacts dk_facts_of_spell (DkCanvas *canvas, const DkRules *rules, const DkSpellKind *kind);
DkFacts dk_facts_of_tower (DkCanvas *canvas, const DkRules *rules, const DkTowerKind *kind,
                           int level, int next);
DkFacts dk_facts_of_dragon (DkCanvas *canvas, const DkPlayerRules *rules, int level, int next);
DkFacts dk_facts_of_enemy (DkCanvas *canvas, const DkEnemyKind *kind, const char *health_label,
                           double health);

/* @value is "" for a remark. */
void dk_facts_add (DkFacts *facts, const char *label, const char *value);

/* In rows of @row_height, or less if that is what fits @rect. */
void dk_facts_draw (DkCanvas *canvas, const DkFacts *facts, DkRect rect, double row_height);

void dk_facts_add_resistances (DkFacts *facts, DkCanvas *canvas, const DkEnemyKind *kind);

/* On a card under @heading, @gap beside @hub, on whichever side has room in @view. */
void dk_facts_draw_card (DkCanvas *canvas, const char *heading, const DkFacts *facts, DkPoint hub,
                         double gap, DkRect view);
