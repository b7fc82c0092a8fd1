#include "base/error.h"
#include "base/paths.h"
#include "format/io/disk.h"
#include "format/level/plan-csv.h"
#include "game/levels.h"
#include "logic/outlook.h"
#include "logic/prompts.h"
#include "logic/saves.h"
#include "logic/subtitles.h"

static const DkSteering hover;

static void
build (DkSession *session, int x)
{
  DkCommand command = {
      .action = DK_ACTION_BUILD, .tower = g_intern_string ("archer"), .x = x, .y = 1};

  g_assert_cmpint (dk_match_send (session->match, command), ==, DK_ACCEPTED);
}

static void
test_clock (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkSession) session = dk_test_open_session (level);

  for (int frame = 0; frame < 128; frame++)
    dk_session_advance (session, 1.0 / 128, hover);
  g_assert_cmpint (session->status->tick, ==, 60);
  session->paused = TRUE;
  g_assert_false (dk_session_advance (session, 1, hover));
  session->paused = FALSE;
  for (int i = 0; i < 4; i++) {
    dk_session_next_speed (session);
    dk_session_advance (session, 0.5, hover);
  }
  g_assert_cmpint (session->status->tick, ==, 60 + 30 * (2 + 4 + 8 + 1));
}

static void
test_recording_repeats_the_game (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkSession) session = dk_test_open_session (level);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  while (!dk_session_is_over (session)) {
    if (g_rand_int_range (random, 0, 40) == 0)
      dk_session_hand_over (session, g_rand_boolean (random), g_rand_boolean (random));
    dk_session_advance (
        session, g_rand_double_range (random, 0, 0.1),
        (DkSteering){{g_rand_int_range (random, -100, 101), g_rand_int_range (random, -100, 101)},
                     .attacks = g_rand_int_range (random, 0, 4)});
  }
  g_assert_true (dk_recording_save (session, NULL));

  g_autofree char *path = dk_recording_find_latest (level);
  g_autoptr (DkPlan) plan = dk_plan_load (path, NULL);
  g_autoptr (DkSession) replay = dk_session_new_replay (session->stage, plan);
  while (dk_session_advance (replay, 1, (DkSteering){{100, 0}}))
    continue;
  g_assert_cmphex (dk_sim_hash (replay->sim), ==, dk_sim_hash (session->sim));
}

static void
test_checkpoint (void)
{
  g_autofree char *level = dk_test_write_level ("level", "\"coins\": 200");
  g_autoptr (DkSession) session = dk_test_open_session (level);
  g_autoptr (GError) error = NULL;

  build (session, 4);
  while (session->status->waves_cleared == 0)
    dk_session_advance (session, 0.1, hover);
  /* In the checkpoint's own tick, as when building while paused. */
  build (session, 6);
  g_assert_true (dk_checkpoint_save (session, NULL));

  g_autoptr (DkSession) resumed = dk_checkpoint_resume (&error);
  g_assert_no_error (error);
  g_assert_true (resumed->paused);
  g_assert_cmpint (resumed->status->towers, ==, 2);
  resumed->paused = FALSE;
  dk_session_advance (session, 60, hover);
  dk_session_advance (resumed, 60, hover);
  g_assert_cmpint (resumed->status->outcome, ==, DK_OUTCOME_WON);
  g_assert_cmphex (dk_sim_hash (resumed->sim), ==, dk_sim_hash (session->sim));

  g_free (dk_test_write_level ("level", "\"coins\": 0"));
  g_autoptr (DkSession) after_edit = dk_checkpoint_resume (&error);
  g_assert_no_error (error);
  after_edit->paused = FALSE;
  dk_session_advance (after_edit, 60, hover);
  g_assert_cmphex (dk_sim_hash (after_edit->sim), ==, dk_sim_hash (session->sim));
  dk_checkpoint_drop ("/another/level");
  g_assert_true (dk_checkpoint_exists (NULL));
  dk_checkpoint_drop (level);
  g_assert_false (dk_checkpoint_exists (NULL));
}

static void
test_prompts (void)
{
  g_autofree char *level = dk_test_write_level (
      "level", "\"prompts\": [{\"wave\": 1, \"until\": \"build\", \"text\": \"Build\"},"
               "{\"wave\": 1, \"until\": \"fly\", \"text\": \"Fly\"},"
               "{\"wave\": 2, \"text\": \"Later\"}]");
  g_autoptr (DkSession) session = dk_test_open_session (level);
  DkPrompts prompts = {0};

  dk_prompts_update (&prompts, session, 10, FALSE);
  g_assert_cmpstr (dk_prompts_get (&prompts, session).text, ==, "Build");
  build (session, 4);
  dk_prompts_update (&prompts, session, 0.1, FALSE);
  g_assert_cmpstr (dk_prompts_get (&prompts, session).text, ==, "Fly");
  dk_session_hand_over (session, DK_ROLE_DRAGON, TRUE);
  dk_prompts_update (&prompts, session, 0.1, FALSE);
  g_assert_null (dk_prompts_get (&prompts, session).text);
  while (session->status->waves_cleared == 0)
    dk_session_advance (session, 0.1, hover);
  g_assert_cmpstr (dk_prompts_get (&prompts, session).text, ==, "Later");

  DkPrompts resumed = {0};
  dk_prompts_skip_past (&resumed, session);
  g_assert_cmpstr (dk_prompts_get (&resumed, session).text, ==, "Later");
}

static void
test_outlook (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");
  g_autoptr (DkSession) session = dk_test_open_session (level);
  DkOutlook outlook = {0};

  dk_outlook_update (&outlook, session);
  g_assert_cmpuint (outlook.arrivals->len, ==, 1);
  g_assert_cmpint (g_array_index (outlook.arrivals, DkArrival, 0).count, ==, 3);
  g_assert_cmpuint (outlook.footsteps->len, ==, 9);
  while (session->status->waves_started < 2)
    dk_session_advance (session, 0.1, hover);
  dk_outlook_update (&outlook, session);
  g_assert_cmpuint (outlook.arrivals->len + outlook.footsteps->len, ==, 0);
  dk_outlook_clear (&outlook);
}

static void
test_subtitles (void)
{
  g_autoptr (GArray) cues =
      dk_subtitles_parse ("\xef\xbb\xbf"
                          "1\r\n00:00:01,500 --> 00:00:02,000\r\nFirst\r\n\r\n"
                          "2\n00:01:00.000 --> 00:01:03.250\nTwo\nlines\n\nrubbish --> here\n");

  g_assert_cmpuint (cues->len, ==, 2);
  g_assert_null (dk_subtitles_at (cues, 1.4));
  g_assert_cmpstr (dk_subtitles_at (cues, 1.6), ==, "First");
  g_assert_cmpstr (dk_subtitles_at (cues, 63.2), ==, "Two\nlines");
  g_assert_null (dk_subtitles_at (cues, 63.3));
}

static void
test_continue_keeps_roles (void)
{
  g_autofree char *level = dk_test_write_level ("level", "");

  for (int roles = 0; roles < 4; roles++) {
    g_autoptr (DkSession) session = dk_test_open_session (level);

    for (int role = 0; role < DK_N_ROLES; role++)
      dk_session_hand_over (session, role, roles >> role & 1);
    dk_session_advance (session, 0.1, hover);
    g_assert_true (dk_checkpoint_save (session, NULL));

    g_autoptr (DkSession) resumed = dk_checkpoint_resume (NULL);
    for (int role = 0; role < DK_N_ROLES; role++)
      g_assert_cmpint (resumed->computer_plays[role], ==, roles >> role & 1);
  }
  dk_checkpoint_drop (NULL);
}

static void
test_subtitle_styles_are_not_text (void)
{
  g_autoptr (GArray) cues =
      dk_subtitles_parse ("1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<I>One</I> <font "
                          "color=\"red\">< two ></font> {3} <big>\n");

  g_assert_cmpstr (dk_subtitles_at (cues, 1.5), ==, "One < two > {3} <big>");
}

static void
test_enemies_as_they_come (void)
{
  g_autofree char *level = dk_test_write_level ("level", "\"hard_health\": 1.5");

  g_free (dk_test_write (
      "level/level.json",
      "[{\"spawn_list\": [{\"enemy\": \"Goblin\"}]}, {\"hp_scale\": 1.9, \"spawn_list\": [{}]}]"));

  g_autoptr (DkStage) stage = dk_stage_open (level, NULL, NULL, NULL);
  g_autoptr (DkSession) session =
      dk_session_new_fresh (stage, (DkSetup){.difficulty = DK_DIFFICULTY_HARD});
  const int slime = dk_rules_find_enemy (session->rules, "slim");
  g_assert_cmpint (dk_session_find_wave_with (session, slime), ==, 1);
  g_assert_cmpfloat (dk_sim_get_enemy_health (session->sim, slime, 1), ==, 57); /* 20 × 1.9 × 1.5 */
  ;
  g_assert_true (dk_board_has_enemy (stage->board, slime));
  g_assert_false (
      dk_board_has_enemy (stage->board, dk_rules_find_enemy (session->rules, "skeleton")));
  g_assert_false (dk_enemy_kind_heals (&(DkEnemyKind){.recover_range = 2, .recover_intensity = 9}));
}

static void
test_recordings_outlive_edits_and_share_a_copy (void)
{
  g_autofree char *level = dk_test_write_level ("kept", "\"coins\": 321");
  g_autofree char *copies = dk_user_path (g_get_user_data_dir (), "played", NULL);
  g_autoptr (GPtrArray) before = dk_folder_list (copies);
  g_autoptr (DkSession) session = dk_test_open_session (level);

  build (session, 4);
  g_assert_true (dk_recording_save (session, NULL));
  while (!dk_session_is_over (session))
    dk_session_advance (session, 1, hover);
  g_assert_true (dk_recording_save (session, NULL));
  g_free (dk_test_write_level ("kept", "\"coins\": 0"));

  g_autoptr (GPtrArray) after = dk_folder_list (copies);
  g_autofree char *latest = dk_recording_find_latest (level);
  g_autoptr (DkPlan) plan = dk_plan_load (latest, NULL);
  g_autoptr (DkStage) stage = dk_stage_open (level, NULL, NULL, NULL);
  dk_played_level_restore (&stage, plan);

  g_autoptr (DkSession) replay = dk_session_new_replay (stage, plan);
  dk_match_finish (replay->match);
  g_assert_cmpuint (after->len, ==, before->len + 1);
  g_assert_cmphex (dk_sim_hash (replay->sim), ==, dk_sim_hash (session->sim));
}

/* It has no copy of its level, so it goes on only while that plays as it did. */
static void
test_a_checkpoint_of_format_1_goes_on (void)
{
  g_autofree char *source =
      dk_test_source ("tests/campaigns/format-1/stored/state/checkpoint.json");
  g_autofree char *campaigns = dk_test_source ("tests/campaigns/format-1"),
                  *text = dk_test_read (source);
  g_autofree char *path = dk_user_path (g_get_user_state_dir (), "checkpoint.json", NULL),
                  *folder = g_path_get_dirname (path);
  g_autoptr (GString) saved = g_string_new (text);
  g_autoptr (GError) error = NULL;

  g_autofree char *uri = g_filename_to_uri (campaigns, NULL, NULL);
  g_string_replace (saved, "file:///PREFIX/share/dragonkeep/campaigns", uri, 1);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, saved->str, -1, NULL));

  g_autoptr (DkSession) session = dk_checkpoint_resume (NULL);
  g_assert_cmpint (session->status->tick, ==, 14120);
  g_assert_cmpint (session->status->kills, ==, 52);
  g_string_replace (saved, "02-desert-town", "01-park", 1);
  g_assert_true (g_file_set_contents (path, saved->str, -1, NULL));
  g_assert_null (dk_checkpoint_resume (&error));
  g_assert_error (error, DK_ERROR, DK_ERROR_CHANGED);
  dk_checkpoint_drop (NULL);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/logic/clock", test_clock);
  g_test_add_func ("/logic/recording", test_recording_repeats_the_game);
  g_test_add_func ("/logic/checkpoint", test_checkpoint);
  g_test_add_func ("/logic/prompts", test_prompts);
  g_test_add_func ("/logic/outlook", test_outlook);
  g_test_add_func ("/logic/subtitles", test_subtitles);
  g_test_add_func ("/logic/continue-keeps-roles", test_continue_keeps_roles);
  g_test_add_func ("/logic/subtitle-styles-are-not-text", test_subtitle_styles_are_not_text);
  g_test_add_func ("/logic/enemies-as-they-come", test_enemies_as_they_come);
  g_test_add_func ("/logic/recordings-outlive-edits-and-share-a-copy",
                   test_recordings_outlive_edits_and_share_a_copy);
  g_test_add_func ("/logic/a-checkpoint-of-format-1-goes-on",
                   test_a_checkpoint_of_format_1_goes_on);
  return g_test_run ();
}
