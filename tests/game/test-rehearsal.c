/* Play-tests that follow the editor, and winding a game to another moment. */
#include "game/player.h"

static char *link_folder;

static DkApp *
start_playtest (void)
{
  g_autofree char *level = dk_test_write_level ("level", "\"coins\": 240");
  DkApp *app = dk_player_start_afresh (level);

  g_free (link_folder);
  link_folder = dk_test_path ("");
  dk_link_write_order (link_folder, (DkLinkOrder){0});
  app->options.record = app->options.link = link_folder;
  dk_player_wait (app, 0.1);
  dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  dk_player_wait (app, 2);
  dk_player_tap (app, SDL_SCANCODE_SPACE);
  return app;
}

static const DkStatus *
status_of (DkApp *app)
{
  return dk_player_game (app)->session->status;
}

static void
send_edition (DkApp *app, int edition, const char *rules)
{
  g_autofree char *name = g_strdup_printf ("edition-%d", edition);

  g_free (dk_test_write_level (name, rules));
  dk_link_write_order (link_folder, (DkLinkOrder){edition});
  dk_player_wait (app, 0.1);
}

static void
test_edits_reach_the_game (void)
{
  g_autoptr (DkApp) app = start_playtest ();
  const int tick = status_of (app)->tick;

  send_edition (app, 1, "\"coins\": 1000");
  g_assert_cmpint (status_of (app)->tick, ==, tick);
  g_assert_cmpint (status_of (app)->coins, ==, 950);
  g_assert_true (dk_player_game (app)->session->paused);

  send_edition (app, 2, "\"coins\": 10");
  g_assert_cmpint (status_of (app)->towers, ==, 0);
  g_assert_true (g_str_has_prefix (app->ui.remark, "1 command does not fit. 0:00 (4,1)"));
  dk_link_write_order (link_folder, (DkLinkOrder){2, .faulty = TRUE});
  dk_player_wait (app, 0.1);
  dk_player_screenshot (app, "rehearsal");
  g_assert_cmpint (status_of (app)->coins, ==, 10);

  /* What did not fit is not forgotten. */
  send_edition (app, 3, "\"coins\": 240");
  g_assert_cmpint (status_of (app)->towers, ==, 1);
  g_assert_cmpint (status_of (app)->coins, ==, 190);
}

static void
test_wind_back_and_take_over (void)
{
  g_autoptr (DkApp) app = start_playtest ();
  const int tick = status_of (app)->tick;

  dk_player_tap (app, SDL_SCANCODE_COMMA);
  g_assert_cmpint (status_of (app)->tick, ==, 0);
  g_assert_cmpint (status_of (app)->towers, ==, 0);
  dk_player_tap (app, SDL_SCANCODE_PERIOD);
  g_assert_cmpint (status_of (app)->tick, ==, tick);
  g_assert_cmpint (status_of (app)->towers, ==, 1);

  dk_player_tap (app, SDL_SCANCODE_COMMA);
  dk_player_push (app, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  g_assert_cmpint (status_of (app)->tick, ==, tick);

  const DkRect view = dk_player_game (app)->field.camera.view;
  dk_player_click (app, 500, view.y + view.h + 20, SDL_BUTTON_LEFT);
  dk_player_screenshot (app, "wound");

  const int middle = status_of (app)->tick;
  g_assert_true (middle > 0 && middle < tick);
  dk_player_tap (app, SDL_SCANCODE_SLASH);
  g_assert_cmpint (status_of (app)->tick, ==, middle);
  dk_player_click_cell (app, 5, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  g_assert_cmpint (status_of (app)->towers, ==, 2);
  g_assert_true (dk_player_game (app)->session->practice);
}

static void
test_restart (void)
{
  g_autoptr (DkApp) app = start_playtest ();

  dk_link_write_order (link_folder, (DkLinkOrder){.restarts = 1, .wave = 1});
  dk_player_wait (app, 0.1);
  g_assert_cmpint (status_of (app)->tick, ==, 0);
  g_assert_cmpint (status_of (app)->waves_started, ==, 1);
  g_assert_cmpint (status_of (app)->towers, ==, 1);

  dk_player_tap (app, SDL_SCANCODE_SPACE);
  dk_player_wait (app, 1);
  dk_player_tap (app, SDL_SCANCODE_F5);
  g_assert_cmpint (status_of (app)->tick, ==, 0);
  g_assert_cmpint (status_of (app)->towers, ==, 1);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/rehearsal/edits-reach-the-game", test_edits_reach_the_game);
  g_test_add_func ("/rehearsal/wind-back-and-take-over", test_wind_back_and_take_over);
  g_test_add_func ("/rehearsal/restart", test_restart);
  return g_test_run ();
}
