/* Input as data: mouse, keyboard and any number of gamepads, as one value a frame.
 * A frame gets at most one press; the rest wait in the queue, so that each meets the screen that
 * the one before it led to. Whoever acts on a press takes it with dk_input_consume (). */
#pragma once

#include "platform/canvas.h"
#include "platform/game-window.h"
#include "platform/settings.h"

#include <SDL.h>

/* Moving about menus and the map. The first five are those of DkDirection. */
typedef enum {
  DK_NAV_NONE,
  DK_NAV_UP,
  DK_NAV_DOWN,
  DK_NAV_LEFT,
  DK_NAV_RIGHT,
  DK_NAV_ACCEPT,
  DK_NAV_BACK,
} DkNav;

/* One key can mean several things, such as the space bar: accept in a menu, pause in play. */
typedef struct {
  gboolean click, other_click; /* the main mouse button, and any other */
  int scroll;                  /* up is positive */
  DkNav nav;
  DkGameControl control;
  int number; /* from 1 to 10 for the keys 1 to 0 */
  SDL_Scancode key;
  char text[SDL_TEXTINPUTEVENT_TEXT_SIZE]; /* typed, while a field takes text */
  gboolean paste;
} DkPress;

/* What is held on one gamepad. */
typedef struct {
  SDL_JoystickID id;
  SDL_GameController *device;
  gboolean buttons[DK_N_CONTROLS];
  double axes[SDL_CONTROLLER_AXIS_MAX];
} DkPad;

typedef struct {
  DkPress press;
  double x, y;       /* the pointer, in the canvas's units */
  gboolean moved;    /* in this frame */
  gboolean dragging; /* the main button is down */
  gboolean pointing; /* the mouse was used more lately than the keys that move about */
  gboolean quit, minimised;
  gboolean busy; /* something happened, or will: do not go to sleep */

  int fly_x, fly_y; /* as in DK_ACTION_FLY */
  int aim_x, aim_y; /* of the right stick, likewise */
  DkAttacks attacks;

  GArray *pads; /* of DkPad */
  gboolean keys[DK_N_CONTROLS];
  DkPress repeating; /* a gamepad's direction, while it is held */
  double repeat_in;
} DkInput;

void dk_input_init (DkInput *input);
void dk_input_clear (DkInput *input);

/* Starts looking for gamepads. That takes a moment, so it can wait for the first frame. */
void dk_input_find_gamepads (DkInput *input);

/* Reads the events for a frame that comes @seconds after the last. The window shows @bounds. */
void dk_input_poll (DkInput *input, const DkSettings *settings, DkGameWindow *window, DkRect bounds,
                    double seconds);

void dk_input_consume (DkInput *input);

/* Whether the press is @nav; if so, consumes it. */
gboolean dk_input_take (DkInput *input, DkNav nav);

static inline gboolean
dk_nav_is_direction (DkNav nav)
{
  return nav >= DK_NAV_UP && nav <= DK_NAV_RIGHT;
}
