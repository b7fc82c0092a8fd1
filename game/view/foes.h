/* Enemies on the board: how tough each looks, its bar, and the bars of bosses. */
#pragma once

#include "view/field.h"

/* From 0 to 3: how far @health is above that of the enemy kind @kind. */
int dk_foe_rank (const DkField *field, int kind, double health);
/* The chevrons of @rank, around (@x, @y) on the canvas. */
void dk_draw_rank (DkCanvas *canvas, int rank, double x, double y, double size);

void dk_draw_foe (DkField *field, int slot);
/* What goes over all actors: its bar, rank and effects. */
void dk_draw_foe_marks (DkField *field, int slot);
/* At the top of the view. */
void dk_draw_boss_bars (DkField *field);
