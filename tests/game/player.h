/* A stand-in for the person at the game, which runs in this process on the test's own clock.
 * With a real window the presses come through X from xdotool; without one they go straight into
 * SDL's queue. Each function returns once the game has acted and drawn a frame. */
#pragma once

#include "game/levels.h"
#include "scenes/flow.h"
#include "scenes/play.h"

#include <SDL.h>

/* In place of dk_test_init (). */
void dk_player_init (int *argc, char ***argv, gboolean real_window);

/* Starts the game at its menu, or in the level at @folder. The first forgets all that was saved. */
DkApp *dk_player_start_afresh (const char *folder);
DkApp *dk_player_start (const char *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkApp, dk_app_free)

SDL_Window *dk_player_window (void);

/* The name of the top scene; "" once the game has ended. */
const char *dk_player_scene (DkApp *app);
/* The play scene, also from under an overlay. */
DkPlayScene *dk_player_game (DkApp *app);

void dk_player_wait (DkApp *app, double seconds);
void dk_player_wait_for (DkApp *app, const char *scene);

/* Whether an event of @type waits for the game. */
gboolean dk_player_has_arrived (Uint32 type);

void dk_player_hold (DkApp *app, SDL_Scancode key, gboolean down);
void dk_player_tap (DkApp *app, SDL_Scancode key);
/* Taps a button of a gamepad. */
void dk_player_push (DkApp *app, SDL_GameControllerButton button);
/* In the stage's units. */
void dk_player_click (DkApp *app, double x, double y, int button);
void dk_player_click_cell (DkApp *app, int x, int y, int button);
/* Clicks the choice numbered @index on the open wheel. */
void dk_player_choose (DkApp *app, int index);

/* The widget called @name, or NULL; and a click on it. */
const DkWidget *dk_player_find (DkApp *app, const char *name);
void dk_player_press (DkApp *app, const char *name);

/* Saves the last frame as @name.png in $DK_SCREENSHOTS, if that is set. */
void dk_player_screenshot (DkApp *app, const char *name);
