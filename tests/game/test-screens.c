#include "game/player.h"

#include "base/paths.h"

static void
test_quit_asks_first (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  g_assert_cmpstr (dk_player_scene (app), ==, "menu");
  dk_player_press (app, "Quit");
  dk_player_tap (app, SDL_SCANCODE_RIGHT);
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  g_assert_cmpstr (dk_player_scene (app), ==, "");
}

static void
test_settings_are_kept (void)
{
  DkApp *first = dk_player_start_afresh (NULL);
  int volume = first->settings.music_volume;

  dk_player_press (first, "Settings");
  dk_player_tap (first, SDL_SCANCODE_LEFT);
  dk_player_press (first, "Reduced motion");
  dk_player_press (first, "J");
  dk_player_tap (first, SDL_SCANCODE_K);
  dk_app_free (first);

  g_autoptr (DkApp) app = dk_player_start (NULL);
  g_assert_cmpint (app->settings.music_volume, ==, volume - 1);
  g_assert_true (app->settings.reduced_motion);
  g_assert_cmpint (app->settings.keys[DK_CONTROL_LIGHTNING], ==, SDL_SCANCODE_K);
  g_assert_cmpint (app->settings.keys[DK_CONTROL_FIRE], ==, SDL_SCANCODE_J);
}

static void
test_damaged_settings_are_set_aside (void)
{
  g_autofree char *path = dk_user_path (g_get_user_config_dir (), "game.json", NULL);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  DkApp *first = dk_player_start_afresh (NULL);

  dk_app_save_settings (first);
  dk_app_free (first);
  g_assert_true (g_file_set_contents (path, "{\"music_vol", -1, NULL));

  g_autoptr (DkApp) app = dk_player_start (NULL);
  g_autofree char *kept = dk_test_read (aside);
  g_assert_cmpstr (dk_player_scene (app), ==, "notice");
  g_assert_cmpstr (kept, ==, "{\"music_vol");
}

static void
win (DkApp *app)
{
  g_assert_true (dk_player_game (app)->session->computer_plays[DK_ROLE_GUARDIAN]);
  dk_player_game (app)->session->speed = 32;
  dk_player_wait_for (app, "results");
}

static void
test_campaign (void)
{
  g_autofree char *campaign = dk_test_write_campaign ("trial", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_go_levels (app, campaign, "two");
  dk_player_tap (app, SDL_SCANCODE_RETURN);
  g_assert_cmpstr (dk_player_scene (app), ==, "levels");
  dk_player_tap (app, SDL_SCANCODE_LEFT);
  dk_player_press (app, "Hard");
  dk_player_press (app, "Play");
  g_assert_cmpint (dk_match_get_setup (dk_player_game (app)->session->match).difficulty, ==,
                   DK_DIFFICULTY_HARD);
  dk_player_tap (app, SDL_SCANCODE_G);
  win (app);
  dk_player_press (app, "Next level");
  dk_player_press (app, "Continue");
  g_assert_cmpstr (dk_stage_title (dk_player_game (app)->session->stage), ==, "Two");
  win (app);
  dk_player_press (app, "The end");
  dk_player_press (app, "Continue");
  dk_player_press (app, "Watch the last game");
  g_assert_nonnull (dk_player_game (app)->session->replay);
}

static void
test_endless_keeps_the_best_score (void)
{
  g_autofree char *campaign = dk_test_write_campaign ("trial", "");
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_go_play (app, campaign, "forever", FALSE);
  dk_player_wait (app, 0.1);
  dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  dk_player_game (app)->session->speed = 64;
  dk_player_wait_for (app, "results");

  gint64 score = dk_player_game (app)->session->status->score;
  g_assert_cmpint (score, >=, 60);
  dk_player_press (app, "Retry");
  dk_player_game (app)->session->speed = 64;
  dk_player_wait_for (app, "results");
  g_assert_cmpint (dk_player_game (app)->session->status->score, ==, 0);
  g_assert_cmpint (dk_progress_get_score (app->progress, campaign, "forever"), ==, score);
  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  g_assert_cmpstr (dk_player_scene (app), ==, "levels");
}

static void
test_broken_video_is_skipped (void)
{
  g_autofree char *campaign = dk_test_write_campaign (
      "trial", "\"opening_video\": \"gone.mp4\", \"story_video\": \"bad.webm\"");
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  g_free (dk_test_write ("trial/bad.webm", "not a video"));
  g_free (dk_test_write ("trial/bad.srt", "1\n00:00:01,000 --> 00:00:02,000\nOnce.\n"));
  dk_go_levels (app, campaign, NULL);
  dk_player_wait (app, 0.3);
  g_assert_cmpstr (dk_player_scene (app), ==, "levels");
  g_assert_nonnull (app->ui.remark);
  dk_player_press (app, "Story");
  g_assert_cmpstr (dk_player_scene (app), ==, "notice");
}

static void
test_mole_round_ends (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_player_press (app, "Mole round");
  dk_player_press (app, "Against the computer");
  for (int second = 0; second < 33; second++) {
    g_assert_null (dk_player_find (app, "Two players"));
    dk_player_tap (app, SDL_SCANCODE_1 + second % 10);
    dk_app_step (app, 1);
  }
  dk_player_wait (app, 1.5);
  dk_player_press (app, "Back");
  g_assert_cmpstr (dk_player_scene (app), ==, "menu");
}

static void
test_slow_machine_draws_at_720p (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);
  int width, height;

  SDL_SetWindowSize (dk_player_window (), 1920, 1080);
  dk_app_step (app, 0);
  g_assert_cmpint (cairo_image_surface_get_height (app->canvas->surface), ==, 1080);
  for (int frame = 0; frame < 60; frame++)
    dk_game_window_note_effort (app->window, 0.03);
  dk_game_window_get_canvas_size (app->window, &width, &height);
  g_assert_cmpint (width, ==, 1280);
  g_assert_cmpint (height, ==, 720);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/screens/quit", test_quit_asks_first);
  g_test_add_func ("/screens/settings", test_settings_are_kept);
  g_test_add_func ("/screens/damaged-settings", test_damaged_settings_are_set_aside);
  g_test_add_func ("/screens/campaign", test_campaign);
  g_test_add_func ("/screens/endless", test_endless_keeps_the_best_score);
  g_test_add_func ("/screens/broken-video", test_broken_video_is_skipped);
  g_test_add_func ("/screens/moles", test_mole_round_ends);
  g_test_add_func ("/screens/slow-machine", test_slow_machine_draws_at_720p);
  return g_test_run ();
}
