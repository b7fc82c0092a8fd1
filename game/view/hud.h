/* The HUD: a bar above the map for the state of the game, and one below for the two players and
 * for what the game has to say. Neither covers the map. */
#pragma once

#include "logic/prompts.h"
#include "view/field.h"

/* Stands for the menu button among the controls. */
#define DK_HUD_MENU DK_N_CONTROLS

/* What the bars leave for the map. */
DkRect dk_hud_get_room (const DkCanvas *canvas);

/* Draws the bars, with the level's @prompt . Returns the DkGameControl whose button
 * was pressed, DK_HUD_MENU, or DK_CONTROL_NONE. */
int dk_hud_run (DkField *field, DkPrompt prompt);
