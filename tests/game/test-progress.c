/* What carries over between games, and the storm's new controls. */
#include "game/player.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/level/plan-csv.h"
#include "logic/daily.h"
#include "view/foes.h"

static void
earn (DkApp *app, const char *folder, const char *level, int stars, DkDifficulty difficulty)
{
  g_assert_true (dk_progress_record (app->progress, folder, level,
                                     (DkAchievement){stars, .setup.difficulty = difficulty}, NULL));
}

static void
win (DkApp *app)
{
  DkSession *session = dk_player_game (app)->session;

  dk_session_hand_over (session, DK_ROLE_GUARDIAN, TRUE);
  dk_session_hand_over (session, DK_ROLE_DRAGON, TRUE);
  dk_match_finish (session->match);
  g_array_set_size (session->events, 0);
  dk_player_wait_for (app, "results");
  dk_player_wait (app, 1.5);
}

static void
test_stars_buy_upgrades_and_come_back (void)
{
  g_autofree char *storm = dk_data_path ("campaigns", "storm", NULL);
  DkApp *first = dk_player_start_afresh (NULL);

  earn (first, storm, "01-landfall", 3, DK_DIFFICULTY_HARD);
  earn (first, storm, "01-landfall", 1, DK_DIFFICULTY_EASY);
  g_assert_cmpint (dk_progress_get_medal (first->progress, storm, "01-landfall"), ==,
                   DK_DIFFICULTY_HARD);
  dk_go_levels (first, storm, "01-landfall");
  dk_player_wait (first, 0.2);
  dk_player_screenshot (first, "storm-levels");
  dk_player_press (first, "Upgrades");
  dk_player_press (first, "2");
  dk_player_press (first, "2");
  dk_player_screenshot (first, "upgrades");
  dk_app_free (first);

  g_autoptr (DkApp) app = dk_player_start (NULL);
  dk_go_play (app, storm, "02-magpie-cove", DK_START_AT_ONCE);
  g_assert_cmpstr (dk_match_get_setup (dk_player_game (app)->session->match).terms.upgrades, ==,
                   "Keen%20Edges=1");
  dk_go_levels (app, storm, NULL);
  dk_player_wait (app, 0.1);
  dk_player_press (app, "Upgrades");
  dk_player_press (app, "Take all back");
  dk_player_press (app, "Done");
  dk_player_press (app, "Play");
  g_assert_null (dk_match_get_setup (dk_player_game (app)->session->match).terms.upgrades);
}

static void
test_progress_of_format_1_keeps_its_stars (void)
{
  g_autofree char *crystal = dk_data_path ("campaigns", "crystal", NULL),
                  *path = dk_user_path (g_get_user_data_dir (), "progress.json", NULL),
                  *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (
      path,
      "{\"format\": 1, \"campaigns\": {\"shipped:crystal\": {"
      "\"01-park\": {\"stars\": 3, \"score\": 0}, \"02-desert-town\": {\"stars\": 2, \"score\": 0},"
      "\"endless\": {\"stars\": 0, \"score\": 4200}}}, \"last_campaign\": \"shipped:crystal\"}",
      -1, NULL));

  g_autoptr (DkProgress) old = dk_progress_load (NULL);
  g_assert_cmpint (dk_progress_get_medal (old, crystal, "01-park"), ==, -1);
  g_assert_true (dk_progress_record (
      old, crystal, "01-park", (DkAchievement){1, .setup.difficulty = DK_DIFFICULTY_HARD}, NULL));

  g_autoptr (DkProgress) progress = dk_progress_load (NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (crystal, NULL, NULL);
  g_assert_cmpint (dk_progress_count_stars (progress, crystal, campaign), ==, 5);
  g_assert_cmpint (dk_progress_next_level (progress, crystal, campaign), ==, 2);
  g_assert_cmpint (dk_progress_get_score (progress, crystal, "endless"), ==, 4200);
  g_assert_cmpint (dk_progress_get_medal (progress, crystal, "01-park"), ==, DK_DIFFICULTY_HARD);
}

static void
test_a_win_opens_the_challenge (void)
{
  g_autofree char *storm = dk_data_path ("campaigns", "storm", NULL);
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_go_levels (app, storm, NULL);
  dk_player_wait (app, 0.1);
  dk_player_press (app, "Challenge");
  g_assert_cmpstr (dk_player_scene (app), ==, "levels");
  earn (app, storm, "01-landfall", 1, DK_DIFFICULTY_EASY);
  dk_player_press (app, "Challenge");
  dk_player_press (app, "Continue");
  win (app);
  dk_player_screenshot (app, "challenge-won");
  g_assert_true (dk_progress_has_challenge (app->progress, storm, "01-landfall"));
  g_assert_cmpint (dk_progress_get_stars (app->progress, storm, "01-landfall"), ==, 1);
}

static void
test_the_third_crystal_level_suggests_the_storm (void)
{
  g_autofree char *crystal = dk_data_path ("campaigns", "crystal", NULL);
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  dk_go_play (app, crystal, "03-summer-beach", DK_START_AT_ONCE);
  win (app);
  dk_player_screenshot (app, "suggestion");
  g_assert_cmpint (dk_progress_get_medal (app->progress, crystal, "03-summer-beach"), ==,
                   DK_DIFFICULTY_NORMAL);
  dk_player_press (app, "Try another campaign: The Long Storm");
  g_assert_nonnull (dk_player_find (app, "Upgrades"));
}

static void
test_keys_aim_and_charge (void)
{
  g_autofree char *level = dk_data_path ("campaigns", "storm", "08-cold-barrow", NULL);
  g_autoptr (DkApp) app = dk_player_start_afresh (level);
  const DkSim *sim = dk_player_game (app)->session->sim;
  DkDragonInfo dragon;

  dk_player_hold (app, SDL_SCANCODE_A, TRUE);
  dk_player_wait (app, 1);
  dk_player_hold (app, SDL_SCANCODE_U, TRUE);
  dk_player_hold (app, SDL_SCANCODE_A, FALSE);
  dk_player_hold (app, SDL_SCANCODE_W, TRUE);
  dk_player_hold (app, SDL_SCANCODE_I, TRUE);
  dk_player_wait (app, 1.2);
  dk_player_screenshot (app, "charged");
  dk_sim_get_dragon (sim, 0, &dragon);
  g_assert_cmpfloat (dragon.aim_x, ==, -1);
  g_assert_cmpfloat (dragon.y, <, 6);
  g_assert_cmpfloat (dragon.charged, ==, 1);
  dk_player_hold (app, SDL_SCANCODE_I, FALSE);
  dk_player_wait (app, 0.1);
  dk_sim_get_dragon (sim, 0, &dragon);
  g_assert_cmpfloat (dragon.charge, <, 0.1);
}

static void
test_the_daily_level_follows_the_date (void)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (2030, 5, 17, 23, 0, 0);
  g_autofree char *folder = dk_daily_prepare (date, &(DkJob){0}, NULL);
  g_autoptr (DkStage) first = dk_stage_open_entry (folder, "2030-05-17", NULL);

  dk_folder_remove (folder);
  g_free (dk_daily_prepare (date, &(DkJob){1}, NULL));

  g_autoptr (DkStage) again = dk_stage_open_entry (folder, "2030-05-17", NULL);
  g_assert_nonnull (again->campaign);
  g_assert_cmpuint (dk_board_digest (first->board), ==, dk_board_digest (again->board));
}

/* Each in the thick of its last wave. */
static void
test_every_storm_level_shows_its_battle (void)
{
  g_autofree char *storm = dk_data_path ("campaigns", "storm", NULL);
  g_autoptr (DkCampaign) campaign = dk_campaign_open (storm, NULL, NULL);
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);

  for (guint i = 0; i < campaign->levels->len; i++) {
    g_autoptr (DkStage) stage = dk_stage_open_entry (storm, campaign->levels->pdata[i], NULL);
    g_autofree char *path = g_build_filename (stage->path, "solution.csv", NULL);
    g_autoptr (DkPlan) plan = dk_plan_load (path, NULL);

    dk_go_watch (app, stage, plan);

    DkSession *session = dk_player_game (app)->session;
    while (session->status->waves_started < (int) stage->level->waves->len - (i % 4 != 3))
      dk_match_advance (session->match, 1);
    dk_match_advance (session->match, 11 * DK_TICKS_PER_SECOND);
    g_array_set_size (session->events, 0);
    dk_player_wait (app, 0.4);
    dk_player_screenshot (app, stage->name);
    g_assert_cmpint (session->status->enemies, >, 0);
  }
  g_assert_cmpint (dk_foe_rank (&dk_player_game (app)->field, 0, 100), ==, 0);
  g_assert_cmpint (dk_foe_rank (&dk_player_game (app)->field, 0, 1000), ==, 3);
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/progress/stars-buy-upgrades-and-come-back",
                   test_stars_buy_upgrades_and_come_back);
  g_test_add_func ("/progress/progress-of-format-1-keeps-its-stars",
                   test_progress_of_format_1_keeps_its_stars);
  g_test_add_func ("/progress/a-win-opens-the-challenge", test_a_win_opens_the_challenge);
  g_test_add_func ("/progress/the-third-crystal-level-suggests-the-storm",
                   test_the_third_crystal_level_suggests_the_storm);
  g_test_add_func ("/progress/keys-aim-and-charge", test_keys_aim_and_charge);
  g_test_add_func ("/progress/the-daily-level-follows-the-date",
                   test_the_daily_level_follows_the_date);
  g_test_add_func ("/progress/every-storm-level-shows-its-battle",
                   test_every_storm_level_shows_its_battle);
  return g_test_run ();
}
