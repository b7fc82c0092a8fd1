/* Seeded random presses on every screen. DK_MONKEY_STEPS and DK_MONKEY_SEED set another run. */
#include "game/player.h"

#include "base/random.h"

#define EVENTS_A_START 100

static int
get_setting (const char *variable, int fallback)
{
  const char *text = g_getenv (variable);

  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : fallback;
}

static SDL_Event
invent_event (DkRandom *random, DkApp *app)
{
  static const SDL_Scancode keys[] = {
      SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
      SDL_SCANCODE_RETURN, SDL_SCANCODE_1,    SDL_SCANCODE_2,    SDL_SCANCODE_3,
  };
  int choice = dk_random_below (random, 100), width, height;
  gboolean down = dk_random_below (random, 3) > 0;

  dk_game_window_get_size (app->window, &width, &height);

  int x = dk_random_between (random, -5, width + 5), y = dk_random_between (random, -5, height + 5);
  if (choice < 35)
    return (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = choice < 30 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                                  .x = x, .y = y}};
  if (choice < 42)
    return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}};
  if (choice < 45)
    return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = down ? 1 : -1}};
  if (choice < 50)
    return (SDL_Event){
        .caxis = {SDL_CONTROLLERAXISMOTION,
                  .axis = dk_random_below (random, SDL_CONTROLLER_AXIS_MAX),
                  .value = (Sint16) (down ? 0 : dk_random_between (random, -32768, 32767))}};
  if (choice < 56)
    return (SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                   .button = dk_random_below (random, SDL_CONTROLLER_BUTTON_MAX),
                                   .state = down}};

  SDL_Scancode key =
      choice < 78   ? keys[dk_random_below (random, G_N_ELEMENTS (keys))]
      : choice < 92 ? app->settings.keys[dk_random_below (random, DK_N_CONTROLS)]
                    : (SDL_Scancode) dk_random_between (random, SDL_SCANCODE_A, SDL_SCANCODE_F12);
  return (SDL_Event){
      .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
}

/* Chance alone would seldom get far from the menu. */
static void
start_somewhere (DkApp *app, int turn, const char *campaign, const char *garden)
{
  DkScene *(*const screens[]) (void) = {dk_settings_scene_new, dk_moles_scene_new,
                                        dk_campaigns_scene_new};

  dk_app_switch (app, dk_menu_scene_new ());
  switch (turn % 8) {
  case 0:
    dk_go_play (app, campaign, turn % 16 == 0 ? "one" : "forever", TRUE);
    break;
  case 1: {
    g_autofree char *example =
        dk_test_source (turn % 24 == 9 ? "data/examples/barracks" : "data/examples/spells");

    dk_app_switch (
        app, dk_play_scene_new (app, dk_test_open_session (turn % 24 == 1 ? garden : example)));
    break;
  }
  case 2:
    dk_go_levels (app, campaign, NULL);
    break;
  case 3:
    dk_app_push (app, dk_help_scene_new (NULL));
    break;
  case 4:
    dk_go_continue (app);
    break;
  default:
    dk_app_push (app, screens[turn % 8 - 5]());
  }
}

static void
test_monkey (void)
{
  g_autofree char *campaign = dk_test_write_campaign ("trial", "");
  g_autofree char *garden = dk_test_write_garden ("garden");
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  DkRandom random = dk_random_seeded (get_setting ("DK_MONKEY_SEED", 1), 0);
  int events = get_setting ("DK_MONKEY_STEPS", 18 * EVENTS_A_START);

  g_random_set_seed (dk_random_next (&random));
  for (int i = 0; i < events; i++) {
    if (i % EVENTS_A_START == 0 || dk_app_top (app) == NULL) {
      start_somewhere (app, i / EVENTS_A_START, campaign, garden);
      SDL_SetWindowSize (dk_player_window (), dk_random_between (&random, 640, 900),
                         dk_random_between (&random, 360, 700));
    }

    SDL_Event event = invent_event (&random, app);
    g_hash_table_add (seen, (gpointer) dk_player_scene (app));
    SDL_PushEvent (&event);
    dk_app_step (app, dk_random_unit (&random) * 0.5);
  }
  g_test_message ("%d events on %u screens", events, g_hash_table_size (seen));
  g_assert_cmpuint (g_hash_table_size (seen), >=, 7);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/monkey", test_monkey);
  return g_test_run ();
}
