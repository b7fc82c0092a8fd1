/* What abilities and events put on the board: badges, soldiers, warnings, gates, and the card of
 * the unit that is pointed at. */
#pragma once

#include "view/field.h"

/* The badges of the effects on a unit, in a row around (@x, @y) on the map. */
void dk_draw_badges (DkField *field, DkSide side, int slot, double x, double y);
void dk_draw_soldier (DkField *field, int slot);

/* Under the actors: blasts that are announced, and the exits that gates have shut. */
void dk_draw_omens (DkField *field);

/* A circle of @radius tiles around @centre on the map. */
void dk_draw_circle (DkField *field, DkPoint centre, double radius, DkColour colour);

/* The card of the enemy, soldier or tower at @place on the map, if there is one. */
void dk_draw_unit_card (DkField *field, DkPoint place);
