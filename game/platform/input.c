#include "platform/input.h"

#include <SDL.h>
#include <math.h>

#define DEAD_ZONE 0.25
#define PUSHED 0.6
#define REPEAT_DELAY 0.35
#define REPEAT_INTERVAL 0.09

static const DkPress no_press = {.control = DK_CONTROL_NONE};

static const struct {
  SDL_Scancode key;
  DkNav nav;
} nav_keys[] = {
    {SDL_SCANCODE_UP, DK_NAV_UP},         {SDL_SCANCODE_DOWN, DK_NAV_DOWN},
    {SDL_SCANCODE_LEFT, DK_NAV_LEFT},     {SDL_SCANCODE_RIGHT, DK_NAV_RIGHT},
    {SDL_SCANCODE_RETURN, DK_NAV_ACCEPT}, {SDL_SCANCODE_KP_ENTER, DK_NAV_ACCEPT},
    {SDL_SCANCODE_SPACE, DK_NAV_ACCEPT},  {SDL_SCANCODE_ESCAPE, DK_NAV_BACK},
};

static const struct {
  SDL_GameControllerButton button;
  DkNav nav;
  DkGameControl control;
} pad_buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, DK_NAV_UP, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, DK_NAV_DOWN, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, DK_NAV_LEFT, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, DK_NAV_RIGHT, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_A, DK_NAV_ACCEPT, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_B, DK_NAV_BACK, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_START, DK_NAV_BACK, DK_CONTROL_NONE},
    {SDL_CONTROLLER_BUTTON_X, DK_NAV_NONE, DK_CONTROL_LIGHTNING},
    {SDL_CONTROLLER_BUTTON_Y, DK_NAV_NONE, DK_CONTROL_FIRE},
    {SDL_CONTROLLER_BUTTON_BACK, DK_NAV_NONE, DK_CONTROL_PAUSE},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, DK_NAV_NONE, DK_CONTROL_CALL},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, DK_NAV_NONE, DK_CONTROL_SPEED},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, DK_NAV_NONE, DK_CONTROL_HINT},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, DK_NAV_NONE, DK_CONTROL_MOVE},
};

static void
pad_clear (gpointer pad)
{
  g_clear_pointer (&((DkPad *) pad)->device, SDL_GameControllerClose);
}

static DkPad *
find_pad (DkInput *input, SDL_JoystickID id)
{
  for (guint i = 0; i < input->pads->len; i++)
    if (g_array_index (input->pads, DkPad, i).id == id)
      return &g_array_index (input->pads, DkPad, i);
  g_array_append_val (input->pads, (DkPad){.id = id});
  return &g_array_index (input->pads, DkPad, input->pads->len - 1);
}

void
dk_input_init (DkInput *input)
{
  *input = (DkInput){
      .press = no_press,
      .repeating = no_press,
      .x = -G_MAXINT16,
      .pads = g_array_new (FALSE, FALSE, sizeof (DkPad)),
  };
  g_array_set_clear_func (input->pads, pad_clear);
}

void
dk_input_clear (DkInput *input)
{
  g_clear_pointer (&input->pads, g_array_unref);
}

void
dk_input_find_gamepads (DkInput *input)
{
  /* Each one, plugged in now or later, then announces itself with an event. */
  input->busy = SDL_InitSubSystem (SDL_INIT_GAMECONTROLLER) == 0 || input->busy;
}

void
dk_input_consume (DkInput *input)
{
  input->press = no_press;
}

gboolean
dk_input_take (DkInput *input, DkNav nav)
{
  if (input->press.nav != nav)
    return FALSE;
  dk_input_consume (input);
  return TRUE;
}

static gboolean
read_key (DkInput *input, const DkSettings *settings, const SDL_KeyboardEvent *event)
{
  SDL_Scancode key = event->keysym.scancode;
  DkPress press = {.control = DK_CONTROL_NONE,
                   .key = key,
                   .paste = event->keysym.sym == SDLK_v && (event->keysym.mod & KMOD_CTRL) != 0};

  for (int control = 0; control < DK_N_CONTROLS; control++)
    if (settings->keys[control] == key) {
      press.control = control;
      input->keys[control] = event->state == SDL_PRESSED;
    }
  for (guint i = 0; i < G_N_ELEMENTS (nav_keys); i++)
    if (nav_keys[i].key == key)
      press.nav = nav_keys[i].nav;
  if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0)
    press.number = (int) key - SDL_SCANCODE_1 + 1;
  else if (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_0 && press.control == DK_CONTROL_NONE)
    press.number = (int) key - SDL_SCANCODE_KP_1 + 1;

  if (event->state != SDL_PRESSED ||
      (event->repeat && !dk_nav_is_direction (press.nav) && key != SDL_SCANCODE_BACKSPACE))
    return FALSE;
  input->press = press;
  return TRUE;
}

static gboolean
press_on_pad (DkInput *input, DkNav nav, DkGameControl control, gboolean down)
{
  if (!down) {
    if (input->repeating.nav == nav)
      input->repeating = no_press;
    return FALSE;
  }
  input->press = (DkPress){.nav = nav, .control = control};
  if (dk_nav_is_direction (nav)) {
    input->repeating = input->press;
    input->repeat_in = REPEAT_DELAY;
  }
  return TRUE;
}

static gboolean
read_button (DkInput *input, const SDL_ControllerButtonEvent *event)
{
  for (guint i = 0; i < G_N_ELEMENTS (pad_buttons); i++)
    if (pad_buttons[i].button == event->button) {
      if (pad_buttons[i].control != DK_CONTROL_NONE)
        find_pad (input, event->which)->buttons[pad_buttons[i].control] =
            event->state == SDL_PRESSED;
      return press_on_pad (input, pad_buttons[i].nav, pad_buttons[i].control,
                           event->state == SDL_PRESSED);
    }
  return FALSE;
}

/* Either stick moves about menus. In play they fly and aim the Dragon, so they are controls too. */
static gboolean
read_axis (DkInput *input, const SDL_ControllerAxisEvent *event)
{
  if (event->axis >= SDL_CONTROLLER_AXIS_MAX)
    return FALSE;

  DkPad *pad = find_pad (input, event->which);
  double before = pad->axes[event->axis], now = event->value / 32768.0;
  gboolean pushed = fabs (now) > PUSHED, upright = event->axis % 2 == 1;
  pad->axes[event->axis] = now;
  if (event->axis > SDL_CONTROLLER_AXIS_RIGHTY || pushed == (fabs (before) > PUSHED))
    return FALSE;
  return press_on_pad (input, (upright ? DK_NAV_UP : DK_NAV_LEFT) + ((pushed ? now : before) > 0),
                       event->axis <= SDL_CONTROLLER_AXIS_LEFTY ? DK_CONTROL_UP : DK_CONTROL_AIM,
                       pushed);
}

static void
plug (DkInput *input, const SDL_ControllerDeviceEvent *event)
{
  if (event->type == SDL_CONTROLLERDEVICEADDED) {
    SDL_GameController *pad = SDL_GameControllerOpen (event->which);

    if (pad != NULL)
      find_pad (input, SDL_JoystickGetDeviceInstanceID (event->which))->device = pad;
    return;
  }

  const DkPad *gone = find_pad (input, event->which);
  g_array_remove_index (input->pads, gone - (DkPad *) input->pads->data);
  input->repeating = no_press;
}

static void
point_at (DkInput *input, DkGameWindow *window, DkRect bounds, int x, int y)
{
  int width, height;

  dk_game_window_get_size (window, &width, &height);
  input->x = bounds.x + bounds.w * x / MAX (width, 1);
  input->y = bounds.y + bounds.h * y / MAX (height, 1);
  input->moved = input->pointing = TRUE;
}

/* Returns whether @event was a press. */
static gboolean
read_event (DkInput *input, const DkSettings *settings, DkGameWindow *window, DkRect bounds,
            const SDL_Event *event)
{
  switch (event->type) {
  case SDL_QUIT:
    input->quit = TRUE;
    return TRUE;
  case SDL_WINDOWEVENT:
    input->minimised |= event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    if (event->window.event == SDL_WINDOWEVENT_LEAVE)
      input->x = -G_MAXINT16;
    return FALSE;
  case SDL_MOUSEMOTION:
    point_at (input, window, bounds, event->motion.x, event->motion.y);
    return FALSE;
  case SDL_MOUSEBUTTONDOWN:
    point_at (input, window, bounds, event->button.x, event->button.y);
    input->press.click = input->dragging = event->button.button == SDL_BUTTON_LEFT;
    input->press.other_click = !input->press.click;
    return TRUE;
  case SDL_MOUSEBUTTONUP:
    input->dragging = FALSE;
    return FALSE;
  case SDL_MOUSEWHEEL:
    input->press.scroll = CLAMP (event->wheel.y, -1, 1);
    return TRUE;
  case SDL_TEXTINPUT:
    g_strlcpy (input->press.text, event->text.text, sizeof input->press.text);
    return TRUE;
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    return read_key (input, settings, &event->key);
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    return read_button (input, &event->cbutton);
  case SDL_CONTROLLERAXISMOTION:
    return read_axis (input, &event->caxis);
  case SDL_CONTROLLERDEVICEADDED:
  case SDL_CONTROLLERDEVICEREMOVED:
    plug (input, &event->cdevice);
    return FALSE;
  default:
    return FALSE;
  }
}

/* A stick is read in fifths, so that a trembling thumb does not fill the recording. */
static int
steer (gboolean less, gboolean more, double axis)
{
  if (less || more || fabs (axis) < DEAD_ZONE)
    return (more - less) * DK_FLY_FULL;
  return (int) round (axis * 5) * DK_FLY_FULL / 5;
}

/* The gamepad whose left stick is pushed furthest steers. */
static DkPad
combine_pads (const DkInput *input)
{
  DkPad all = {0};
  const DkPad none = {0}, *aiming = &none;
  double furthest = 0;

  for (guint i = 0; i < input->pads->len; i++) {
    const DkPad *pad = &g_array_index (input->pads, DkPad, i);
    double push =
        hypot (pad->axes[SDL_CONTROLLER_AXIS_LEFTX], pad->axes[SDL_CONTROLLER_AXIS_LEFTY]);

    if (push > furthest) {
      furthest = push;
      memcpy (all.axes, pad->axes, sizeof all.axes);
    }
    if (hypot (pad->axes[SDL_CONTROLLER_AXIS_RIGHTX], pad->axes[SDL_CONTROLLER_AXIS_RIGHTY]) >
        PUSHED)
      aiming = pad;
    all.buttons[DK_CONTROL_LIGHTNING] |=
        pad->buttons[DK_CONTROL_LIGHTNING] || pad->axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] > PUSHED;
    all.buttons[DK_CONTROL_FIRE] |=
        pad->buttons[DK_CONTROL_FIRE] || pad->axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT] > PUSHED;
  }
  all.axes[SDL_CONTROLLER_AXIS_RIGHTX] = aiming->axes[SDL_CONTROLLER_AXIS_RIGHTX];
  all.axes[SDL_CONTROLLER_AXIS_RIGHTY] = aiming->axes[SDL_CONTROLLER_AXIS_RIGHTY];
  return all;
}

void
dk_input_poll (DkInput *input, const DkSettings *settings, DkGameWindow *window, DkRect bounds,
               double seconds)
{
  gboolean pressed = FALSE;
  SDL_Event event;

  input->press = no_press;
  input->moved = input->minimised = input->busy = FALSE;
  while (!pressed && SDL_PollEvent (&event)) {
    pressed = read_event (input, settings, window, bounds, &event);
    input->busy = TRUE;
  }
  if (!pressed && input->repeating.nav != DK_NAV_NONE) {
    input->busy = TRUE;
    input->repeat_in -= seconds;
    if (input->repeat_in <= 0) {
      input->press = input->repeating;
      input->repeat_in = REPEAT_INTERVAL;
    }
  }

  const DkPad pads = combine_pads (input);
  input->fly_x = steer (input->keys[DK_CONTROL_LEFT], input->keys[DK_CONTROL_RIGHT],
                        pads.axes[SDL_CONTROLLER_AXIS_LEFTX]);
  input->fly_y = steer (input->keys[DK_CONTROL_UP], input->keys[DK_CONTROL_DOWN],
                        pads.axes[SDL_CONTROLLER_AXIS_LEFTY]);
  input->aim_x = steer (FALSE, FALSE, pads.axes[SDL_CONTROLLER_AXIS_RIGHTX]);
  input->aim_y = steer (FALSE, FALSE, pads.axes[SDL_CONTROLLER_AXIS_RIGHTY]);
  input->attacks = 0;
  if (input->keys[DK_CONTROL_CHARGE] ||
      (pads.buttons[DK_CONTROL_LIGHTNING] && pads.buttons[DK_CONTROL_FIRE]))
    input->attacks |= DK_ATTACK_CHARGE;
  if (input->keys[DK_CONTROL_LIGHTNING] || pads.buttons[DK_CONTROL_LIGHTNING])
    input->attacks |= DK_ATTACK_LIGHTNING;
  if (input->keys[DK_CONTROL_FIRE] || pads.buttons[DK_CONTROL_FIRE])
    input->attacks |= DK_ATTACK_FIRE;
}
