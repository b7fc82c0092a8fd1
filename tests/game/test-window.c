/* The game in a real window, with the pointer and keys of X. */
#include "game/player.h"

#include "format/campaign/campaign-store.h"

/* Counts the gold pixels where the chosen card has its stars. */
static int
count_gold (DkApp *app)
{
  cairo_surface_t *screen = app->canvas->surface;
  int count = 0;

  dk_player_wait (app, 1);
  cairo_surface_flush (screen);
  for (int y = 370; y < 415; y++)
    for (int x = 570; x < 710; x++) {
      guint32 pixel = ((guint32 *) cairo_image_surface_get_data (screen))[y * DK_STAGE_WIDTH + x];

      count += (pixel >> 16 & 255) > 240 && (pixel >> 8 & 255) > 170 && (pixel & 255) < 110;
    }
  return count;
}

/* The user's campaign comes after the shipped ones. */
static void
open_last_campaign (DkApp *app)
{
  g_auto (GStrv) campaigns = dk_campaigns_list ();

  dk_player_press (app, "Play");
  for (int i = 0; campaigns[i] != NULL; i++)
    dk_player_tap (app, SDL_SCANCODE_RIGHT);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  g_assert_cmpstr (dk_player_scene (app), ==, "levels");
}

static void
test_from_opening_to_stars (void)
{
  g_autofree char *campaign = dk_test_write_campaign ("trial", "");
  g_autofree char *shelf = dk_campaigns_user_folder ();
  g_autofree char *installed = g_build_filename (shelf, "trial", NULL);
  DkApp *app = dk_player_start_afresh (NULL);

  g_mkdir_with_parents (shelf, 0700);
  g_assert_cmpint (rename (campaign, installed), ==, 0);
  dk_go_opening (app);
  dk_player_wait (app, 0.3);
  dk_player_tap (app, SDL_SCANCODE_X);
  open_last_campaign (app);
  g_assert_cmpint (count_gold (app), ==, 0);

  dk_player_press (app, "Play");
  dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  for (int i = 0; i < 3; i++)
    dk_player_tap (app, SDL_SCANCODE_F);
  dk_player_wait_for (app, "results");
  g_assert_cmpint (dk_player_game (app)->session->status->stars, ==, 3);
  dk_player_press (app, "Levels");

  int gold = count_gold (app);
  g_assert_cmpint (gold, >, 500);
  dk_app_free (app);

  app = dk_player_start (NULL);
  open_last_campaign (app);
  g_assert_cmpint (count_gold (app), ==, 0);
  dk_player_tap (app, SDL_SCANCODE_LEFT);
  g_assert_cmpint (count_gold (app), ==, gold);
  dk_app_free (app);
}

static DkApp *
start_level (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");

  return dk_player_start_afresh (level);
}

/* This one is also run on a 4K screen. */
static void
test_size (void)
{
  g_autoptr (DkApp) app = start_level ();
  const int times = g_strcmp0 (g_getenv ("SCREEN"), "3840x2160") == 0 ? 2 : 1;
  int width, height;

  dk_game_window_get_size (app->window, &width, &height);
  g_assert_cmpint (width, ==, times * DK_STAGE_WIDTH);
  g_assert_cmpint (height, ==, times * DK_STAGE_HEIGHT);
}

#define PLAY_UNTIL(app, condition) DK_TEST_WAIT_UNTIL (dk_app_step (app, 0.001) && (condition))

/* A second hearing of one click would be taken for the next, which is of the other button. */
static void
test_a_click_counts_once (void)
{
  g_autoptr (DkApp) app = start_level ();
  SDL_Event event;

  dk_player_click_cell (app, 4, 2, SDL_BUTTON_LEFT);
  for (int i = 0; i < 20; i++) {
    const int button = i % 2 == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;

    g_free (dk_test_xdotool ("click %d", button));
    DK_TEST_WAIT_UNTIL (dk_player_has_arrived (SDL_MOUSEBUTTONUP));
    SDL_PeepEvents (&event, 1, SDL_GETEVENT, SDL_MOUSEBUTTONUP, SDL_MOUSEBUTTONUP);
    g_assert_cmpint (event.button.button, ==, button);
  }
}

/* The Dragon's keys keep their places, and are named by what is written on them. */
static void
test_azerty (void)
{
  dk_test_set_layout ("fr");

  g_autoptr (DkApp) app = start_level ();
  g_free (dk_test_xdotool ("keydown z keydown q"));
  PLAY_UNTIL (app, app->input.fly_x < 0 && app->input.fly_y < 0);
  /* Not "é": with no input method, SDL 2.26 reads past its own buffer when it converts that. */
  g_free (dk_test_xdotool ("keyup z keyup q key quotedbl"));
  PLAY_UNTIL (app, app->input.press.number == 3);
  g_assert_cmpstr (dk_settings_key_label (&app->settings, DK_CONTROL_UP), ==, "Z");
  g_assert_cmpstr (dk_settings_key_label (&app->settings, DK_CONTROL_LEFT), ==, "Q");
  dk_test_set_layout ("us");
}

static void
test_keys_are_not_text (void)
{
  g_autoptr (DkApp) app = start_level ();

  g_free (dk_test_xdotool ("keydown w"));
  DK_TEST_WAIT_UNTIL (dk_player_has_arrived (SDL_KEYDOWN));
  g_assert_false (SDL_IsTextInputActive ());
  g_assert_false (SDL_HasEvent (SDL_TEXTINPUT));
  g_free (dk_test_xdotool ("keyup w"));
}

static void
test_focus_lost_with_keys_held (void)
{
  g_autoptr (DkApp) app = start_level ();

  g_free (dk_test_xdotool ("keydown d keydown j"));
  PLAY_UNTIL (app, app->input.fly_x > 0 && app->input.attacks != 0);
  g_free (dk_test_xdotool ("set_desktop 1"));
  PLAY_UNTIL (app, SDL_GetKeyboardFocus () == NULL);
  g_free (dk_test_xdotool ("keyup d keyup j set_desktop 0"));
  PLAY_UNTIL (app, SDL_GetKeyboardFocus () != NULL && !app->input.busy);
  g_assert_cmpint (app->input.fly_x, ==, 0);
  g_assert_cmpint (app->input.attacks, ==, 0);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, TRUE);
  g_test_add_func ("/window/from-opening-to-stars", test_from_opening_to_stars);
  g_test_add_func ("/window/size", test_size);
  g_test_add_func ("/window/a-click-counts-once", test_a_click_counts_once);
  g_test_add_func ("/window/azerty", test_azerty);
  g_test_add_func ("/window/keys-are-not-text", test_keys_are_not_text);
  g_test_add_func ("/window/focus-lost-with-keys-held", test_focus_lost_with_keys_held);
  return g_test_run ();
}
