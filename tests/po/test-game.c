/* Chooses Chinese in the game's settings, and visits the screens by their Chinese buttons. */
#include "game/player.h"

#include "base/paths.h"
#include "logic/subtitles.h"
#include "platform/language.h"

/* Checks that we are in @scene, and saves a picture of it in $DK_SCREENSHOTS if that is set. */
static void
look (DkApp *app, const char *scene)
{
  static int count;
  const char *folder = g_getenv ("DK_SCREENSHOTS");

  dk_player_wait (app, 1);
  g_assert_cmpstr (dk_player_scene (app), ==, scene);
  if (folder != NULL) {
    g_autofree char *path = g_strdup_printf ("%s/zh-game-%02d-%s.png", folder, count++, scene);

    cairo_surface_write_to_png (app->canvas->surface, path);
  }
}

static DkApp *
start_in_chinese (void)
{
  DkApp *app = dk_player_start_afresh (NULL);

  dk_player_press (app, "Settings");
  dk_player_press (app, "Language");
  for (int i = 0; i < DK_N_LANGUAGES && dk_player_find (app, "语言") == NULL; i++)
    dk_player_tap (app, SDL_SCANCODE_RIGHT);
  dk_player_press (app, "返回");
  return app;
}

static void
test_menus (void)
{
  dk_app_free (start_in_chinese ());

  g_autoptr (DkApp) app = dk_player_start (NULL);
  look (app, "menu");
  dk_player_press (app, "设置");
  look (app, "settings");
  dk_player_press (app, "返回");
  dk_player_press (app, "操作说明");
  for (int page = 0; page < 5; page++) {
    look (app, "help");
    dk_player_press (app, "下一页");
  }
  dk_player_press (app, "返回");
  dk_player_press (app, "退出");
  look (app, "notice");
}

static void
test_level (void)
{
  g_autoptr (DkApp) app = start_in_chinese ();
  g_autofree char *crystal = dk_data_path ("campaigns", "crystal", NULL);

  dk_player_press (app, "开始游戏");
  look (app, "campaigns");
  dk_go_levels (app, crystal, NULL);
  look (app, "levels");
  dk_go_play (app, crystal, "01-park", TRUE);
  look (app, "notice");
  dk_player_press (app, "继续");
  g_assert_cmpstr (dk_stage_title (dk_player_game (app)->session->stage), ==, "公园");
  look (app, "play");
  dk_player_tap (app, SDL_SCANCODE_ESCAPE);
  look (app, "pause");
}

static void
test_wheel_and_results (void)
{
  g_autofree char *campaign = dk_test_write_campaign ("战 役", "");
  g_autoptr (DkApp) app = start_in_chinese ();

  dk_go_play (app, campaign, "one", FALSE);
  for (int i = 0; i < 2; i++) {
    dk_player_wait (app, 0.1);
    dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
    dk_player_tap (app, SDL_SCANCODE_UP);
    look (app, "play");
    dk_player_choose (app, 0);
  }
  dk_player_game (app)->session->speed = 64;
  dk_player_wait_for (app, "results");
  look (app, "results");
  g_assert_nonnull (dk_player_find (app, "下一关"));
}

static void
test_garden (void)
{
  g_autoptr (DkApp) app = start_in_chinese ();
  g_autofree char *garden = dk_data_path ("campaigns", "garden", NULL);

  dk_go_play (app, garden, "01-front-lawn", FALSE);
  look (app, "play");
  g_assert_cmpstr (dk_stage_title (dk_player_game (app)->session->stage), ==, "门前草坪");
}

static void
test_moles (void)
{
  g_autoptr (DkApp) app = start_in_chinese ();

  dk_player_press (app, "打地鼠");
  look (app, "moles");
  dk_player_press (app, "对战电脑");
  for (int second = 0; second < 35; second++) {
    dk_app_step (app, 1);
    if (second % 17 == 16)
      look (app, "moles");
  }
}

static void
test_subtitles (void)
{
  g_autoptr (DkApp) app = start_in_chinese ();
  g_autofree char *folder = dk_test_source ("data/video");
  g_autoptr (GArray) cues = dk_subtitles_load (folder, "opening.webm");

  g_assert_cmpstr (dk_subtitles_at (cues, 1), ==, "血月正在升起。");
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/chinese/menus", test_menus);
  g_test_add_func ("/chinese/level", test_level);
  g_test_add_func ("/chinese/wheel-and-results", test_wheel_and_results);
  g_test_add_func ("/chinese/garden", test_garden);
  g_test_add_func ("/chinese/moles", test_moles);
  g_test_add_func ("/chinese/subtitles", test_subtitles);
  return g_test_run ();
}
