#include "game/player.h"

#include "logic/saves.h"

static DkDragonInfo
get_dragon (const DkSession *session)
{
  DkDragonInfo dragon;

  g_assert_true (dk_sim_get_dragon (session->sim, 0, &dragon));
  return dragon;
}

static void
test_wheel (void)
{
  g_autofree char *level = dk_test_write_level ("level", "\"coins\": 240");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  DkPlayScene *game = dk_player_game (app);
  const DkSession *session = game->session;
  DkTowerInfo tower;

  dk_player_tap (app, SDL_SCANCODE_SPACE);
  g_assert_true (session->paused);
  dk_player_click_cell (app, 4, 2, SDL_BUTTON_LEFT);
  g_assert_false (game->hand.wheel.open);

  dk_player_click_cell (app, 4, 1, SDL_BUTTON_RIGHT);
  dk_player_choose (app, 0);
  g_assert_cmpint (session->status->coins, ==, 190);
  dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  dk_player_choose (app, 1);
  dk_sim_get_tower (session->sim, dk_sim_tower_at (session->sim, (DkCell){4, 1}), &tower);
  g_assert_cmpint (dk_sim_get_kind (session->sim, tower.kind).level, ==, 1);
  g_assert_cmpint (tower.targeting, ==, DK_TARGET_LAST);
  dk_player_choose (app, 2);
  g_assert_cmpint (session->status->towers, ==, 0);

  dk_player_click_cell (app, 9, 2, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  g_assert_cmpint (get_dragon (session).level, ==, 1);
  dk_player_choose (app, 0);
  g_assert_cmpint (get_dragon (session).level, ==, 1);
  g_assert_cmpstr (app->ui.remark, ==, dk_refusal_message (DK_REFUSED_PRICE));
  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  g_assert_false (game->hand.wheel.open);
  g_assert_cmpstr (dk_player_scene (app), ==, "play");
}

static void
test_keyboard (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSession *session = dk_player_game (app)->session;

  dk_player_hold (app, SDL_SCANCODE_A, TRUE);
  dk_player_wait (app, 1);
  dk_player_hold (app, SDL_SCANCODE_A, FALSE);
  g_assert_cmpfloat_with_epsilon (get_dragon (session).x, 4.5, 0.3);
  /* A tap that falls between two ticks is not lost. */
  dk_player_tap (app, SDL_SCANCODE_K);
  dk_player_wait (app, 0.1);
  g_assert_cmpfloat (get_dragon (session).fire, <, 1);

  dk_player_tap (app, SDL_SCANCODE_UP);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  dk_player_tap (app, SDL_SCANCODE_3);
  g_assert_cmpint (dk_sim_tower_at (session->sim, (DkCell){9, 1}), >=, 0);
  dk_player_tap (app, SDL_SCANCODE_N);
  dk_player_wait (app, 0.1);
  g_assert_cmpint (session->status->waves_started, ==, 1);
  dk_player_tap (app, SDL_SCANCODE_F);
  g_assert_cmpint (session->speed, ==, 2);
}

static void
push_button (DkApp *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
  for (int down = 1; down >= 0; down--) {
    SDL_JoystickSetVirtualButton (pad, button, down);
    dk_player_wait (app, 0.2);
  }
}

static void
test_gamepad (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSession *session = dk_player_game (app)->session;
  int device = SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen (device);

  dk_player_wait (app, 0.2);
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, -32000);
  dk_player_wait (app, 0.5);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_Y);
  g_assert_cmpfloat (get_dragon (session).x, <, 7);
  g_assert_cmpfloat (get_dragon (session).fire, <, 1);

  push_button (app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_A);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_A);
  g_assert_cmpint (dk_sim_tower_at (session->sim, (DkCell){9, 3}), >=, 0);

  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_START);
  g_assert_cmpstr (dk_player_scene (app), ==, "pause");
  push_button (app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_A);
  g_assert_true (session->computer_plays[DK_ROLE_GUARDIAN]);
  push_button (app, pad, SDL_CONTROLLER_BUTTON_B);

  /* Unplugged with its stick pushed, it lets go. */
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, 32000);
  dk_player_wait (app, 0.2);
  g_assert_cmpint (app->input.fly_x, ==, DK_FLY_FULL);
  SDL_JoystickClose (pad);
  SDL_JoystickDetachVirtual (device);
  dk_player_wait (app, 0.3);
  g_assert_cmpint (app->input.fly_x, ==, 0);
}

static void
test_hint_and_computer (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  DkPlayScene *game = dk_player_game (app);

  dk_player_tap (app, SDL_SCANCODE_H);
  g_assert_true (g_str_has_prefix (app->ui.remark, "Hint: build"));
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  g_assert_cmpint (
      dk_sim_tower_at (game->session->sim, (DkCell){game->hand.hint.x, game->hand.hint.y}), >=, 0);

  dk_player_tap (app, SDL_SCANCODE_G);
  dk_player_tap (app, SDL_SCANCODE_T);
  game->session->speed = 8;
  dk_player_wait_for (app, "results");
  g_assert_cmpint (game->session->status->towers_built + game->session->status->upgrades, >, 1);
  g_assert_cmpint (get_dragon (game->session).mode, ==, DK_DRAGON_AUTO);

  guint64 hash = dk_sim_hash (game->session->sim);
  dk_player_press (app, "Watch");
  dk_player_game (app)->session->speed = 8;
  dk_player_click_cell (app, 0, 0, SDL_BUTTON_LEFT);
  g_assert_false (dk_player_game (app)->hand.wheel.open);
  dk_player_wait_for (app, "results");
  g_assert_cmphex (dk_sim_hash (dk_player_game (app)->session->sim), ==, hash);
}

static void
test_garden (void)
{
  g_autofree char *level = dk_test_write_garden ("garden");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSession *session = dk_player_game (app)->session;
  DkDropInfo sun;

  dk_player_click (app, DK_PACKETS_WIDTH / 2.0, app->canvas->bounds.y + 100, SDL_BUTTON_LEFT);
  dk_player_click_cell (app, 1, 0, SDL_BUTTON_LEFT);
  dk_player_tap (app, SDL_SCANCODE_2);
  dk_player_click_cell (app, 2, 0, SDL_BUTTON_LEFT);
  g_assert_cmpint (session->status->towers, ==, 2);
  g_assert_cmpint (session->status->coins, ==, 0);

  while (dk_sim_drop_slots (session->sim) == 0)
    dk_player_wait (app, 1);
  dk_sim_get_drop (session->sim, 0, &sun);
  dk_player_click_cell (app, sun.cell.x, sun.cell.y, SDL_BUTTON_LEFT);
  g_assert_cmpint (session->status->coins, ==, 25);

  dk_player_tap (app, SDL_SCANCODE_6);
  dk_player_click_cell (app, 2, 0, SDL_BUTTON_LEFT);
  g_assert_cmpint (session->status->towers, ==, 1);
}

static void
test_continue (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  DkApp *first = dk_player_start_afresh (level);

  dk_player_click_cell (first, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (first, 0);
  dk_player_game (first)->session->speed = 8;
  while (dk_player_game (first)->session->status->waves_cleared == 0)
    dk_player_wait (first, 0.1);
  g_assert_true (dk_checkpoint_exists (NULL));
  dk_app_free (first);

  g_autoptr (DkApp) app = dk_player_start (NULL);
  dk_player_press (app, "Continue");

  DkSession *session = dk_player_game (app)->session;
  g_assert_cmpint (session->status->waves_cleared, ==, 1);
  g_assert_cmpint (session->status->towers, ==, 1);
  dk_player_tap (app, SDL_SCANCODE_SPACE);
  session->speed = 8;
  dk_player_wait_for (app, "results");
  dk_player_press (app, "Main menu");
  g_assert_null (dk_player_find (app, "Continue"));
}

static void
test_paused_game_rests (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);

  dk_player_wait (app, 6);
  g_assert_true (app->ui.busy);
  dk_player_tap (app, SDL_SCANCODE_SPACE);
  dk_player_wait (app, 2);
  g_assert_false (app->ui.busy || app->input.busy);
  dk_player_tap (app, SDL_SCANCODE_SPACE);
  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  dk_player_wait (app, 0.1);
  g_assert_false (app->ui.busy || app->input.busy);
}

static gboolean
is_in_view (const DkCamera *camera, DkPoint place)
{
  DkPoint at = dk_camera_to_view (camera, place.x, place.y);

  return dk_rect_contains (camera->view, at.x, at.y);
}

static void
test_camera (void)
{
  g_autoptr (DkMap) small = dk_map_new (28, 15);
  g_autoptr (DkMap) large = dk_map_new (200, 200);
  DkRect view = {0, 52, 1280, 615};
  DkPoint guardian = {20, 20}, dragon = {120, 70};
  DkCamera camera;

  dk_camera_init (&camera, small, guardian);
  dk_camera_frame (&camera, view, 1);
  g_assert_true (is_in_view (&camera, (DkPoint){0, 0}) &&
                 is_in_view (&camera, (DkPoint){27.99, 14.99}));

  dk_camera_init (&camera, large, guardian);
  dk_camera_frame (&camera, view, 1);
  g_assert_false (is_in_view (&camera, dragon));
  for (int i = 0; i < 100; i++)
    dk_camera_follow (&camera, guardian, dragon, 0.1);
  g_assert_true (is_in_view (&camera, guardian) && is_in_view (&camera, dragon));
  for (int i = 0; i < 100; i++)
    dk_camera_follow (&camera, dragon, dragon, 0.1);
  g_assert_cmpfloat (camera.tile, ==, 32);
}

static void
test_clicking_sun_sells_nothing (void)
{
  g_autofree char *level = dk_test_write_garden ("garden");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  DkPlayScene *game = dk_player_game (app);
  DkDropInfo sun = {.from_sky = TRUE};

  dk_player_tap (app, SDL_SCANCODE_1);
  dk_player_click_cell (app, 1, 0, SDL_BUTTON_LEFT);
  while (sun.from_sky) {
    dk_player_wait (app, 0.5);
    for (int slot = 0; slot < dk_sim_drop_slots (game->session->sim) && sun.from_sky; slot++)
      dk_sim_get_drop (game->session->sim, slot, &sun);
  }
  dk_player_click_cell (app, 1, 0, SDL_BUTTON_LEFT);
  dk_player_click_cell (app, 1, 0, SDL_BUTTON_LEFT);
  g_assert_false (game->hand.wheel.open);

  /* However slowly the clicks come, the one above the plant is not on Sell. */
  dk_player_wait (app, 1);
  dk_player_click_cell (app, 1, 0, SDL_BUTTON_LEFT);
  DkPoint plant = dk_camera_to_view (&game->field.camera, 1.5, 0.5);
  dk_player_click (app, plant.x, plant.y - 66, SDL_BUTTON_LEFT);
  g_assert_cmpint (game->session->status->towers, ==, 1);
}

static void
test_two_gamepads (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  SDL_Joystick *pads[2];

  for (int i = 0; i < 2; i++)
    pads[i] = SDL_JoystickOpen (SDL_JoystickAttachVirtual (
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  dk_player_wait (app, 0.2);
  SDL_JoystickSetVirtualAxis (pads[0], SDL_CONTROLLER_AXIS_LEFTX, -32000);
  SDL_JoystickSetVirtualButton (pads[0], SDL_CONTROLLER_BUTTON_X, 1);
  dk_player_wait (app, 0.2);
  SDL_JoystickSetVirtualAxis (pads[1], SDL_CONTROLLER_AXIS_LEFTX, 900);
  push_button (app, pads[1], SDL_CONTROLLER_BUTTON_X);
  for (int i = 1; i >= 0; i--) {
    g_assert_cmpint (app->input.fly_x, ==, -DK_FLY_FULL);
    g_assert_true (app->input.attacks & DK_ATTACK_LIGHTNING);
    SDL_JoystickClose (pads[i]);
    SDL_JoystickDetachVirtual (i);
    dk_player_wait (app, 0.2);
  }
  g_assert_cmpint (app->input.fly_x, ==, 0);
}

static void
test_open_ground (void)
{
  g_autofree char *level = dk_test_source ("data/examples/maze");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  DkPlayScene *game = dk_player_game (app);

  dk_player_tap (app, SDL_SCANCODE_SPACE);
  dk_player_click_cell (app, 10, 6, SDL_BUTTON_LEFT);
  g_assert_cmpuint (game->field.outlook.footsteps->len, ==, 21);
  g_assert_cmpuint (game->field.outlook.detour->len, ==, 23);
  dk_player_choose (app, 0);
  g_assert_cmpuint (game->field.outlook.footsteps->len, ==, 23);
  dk_player_click_cell (app, 4, 6, SDL_BUTTON_LEFT);
  g_assert_cmpint (game->hand.refusal, ==, DK_REFUSED_BLOCKS);
  dk_player_choose (app, 0);
  g_assert_cmpint (game->session->status->towers, ==, 1);
}

static void
test_promote_and_rally (void)
{
  g_autofree char *level = dk_test_source ("data/examples/barracks");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSession *session = dk_player_game (app)->session;
  DkTowerInfo tower;

  dk_player_click_cell (app, 6, 11, SDL_BUTTON_LEFT);
  dk_player_choose (app, 1);
  dk_player_click_cell (app, 6, 11, SDL_BUTTON_LEFT);
  dk_player_choose (app, 3);
  dk_player_click_cell (app, 6, 10, SDL_BUTTON_LEFT);
  g_assert_cmpstr (app->ui.remark, ==, dk_refusal_message (DK_REFUSED_RALLY));
  dk_player_click_cell (app, 8, 11, SDL_BUTTON_LEFT);
  dk_player_click_cell (app, 6, 11, SDL_BUTTON_LEFT);
  dk_player_wait (app, 2);
  dk_player_tap (app, SDL_SCANCODE_RIGHT);
  dk_player_screenshot (app, "promotions");
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  dk_sim_get_tower (session->sim, 0, &tower);
  g_assert_cmpstr (session->rules->towers[tower.kind].kind.key, ==, "paladin_hall");
  g_assert_true (dk_cell_equal (tower.rally, (DkCell){8, 11}));
}

static void
test_spells (void)
{
  g_autofree char *level = dk_test_source ("data/examples/spells");
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSession *session = dk_player_game (app)->session;

  dk_player_wait (app, 15);
  dk_player_tap (app, SDL_SCANCODE_1);
  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  g_assert_cmpstr (dk_player_scene (app), ==, "play");
  dk_player_tap (app, SDL_SCANCODE_1);
  dk_player_click_cell (app, 2, 10, SDL_BUTTON_LEFT);
  g_assert_cmpfloat (dk_sim_get_spell_wait (session->sim, 0), >, 24);

  /* The way for a gamepad: the wheel of a road. */
  dk_player_click_cell (app, 2, 10, SDL_BUTTON_LEFT);
  dk_player_tap (app, SDL_SCANCODE_RIGHT);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  dk_player_wait (app, 0.5);
  dk_player_screenshot (app, "spells");
  g_assert_cmpfloat (dk_sim_get_spell_wait (session->sim, 1), >, 19);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/play/wheel", test_wheel);
  g_test_add_func ("/play/keyboard", test_keyboard);
  g_test_add_func ("/play/gamepad", test_gamepad);
  g_test_add_func ("/play/hint-and-computer", test_hint_and_computer);
  g_test_add_func ("/play/garden", test_garden);
  g_test_add_func ("/play/continue", test_continue);
  g_test_add_func ("/play/paused", test_paused_game_rests);
  g_test_add_func ("/play/camera", test_camera);
  g_test_add_func ("/play/clicking-sun-sells-nothing", test_clicking_sun_sells_nothing);
  g_test_add_func ("/play/two-gamepads", test_two_gamepads);
  g_test_add_func ("/play/open-ground", test_open_ground);
  g_test_add_func ("/play/promote-and-rally", test_promote_and_rally);
  g_test_add_func ("/play/spells", test_spells);
  return g_test_run ();
}
