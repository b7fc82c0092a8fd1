/* A game in this process against a partner without a window, over real sockets on loopback. */
#include "game/levels.h"
#include "game/player.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "logic/loan.h"
#include "logic/saves.h"
#include "scenes/company.h"

#define MOST_FRAMES 20000

typedef struct {
  DkCoop *coop;
  DkSession *session;
  int pings;
} Partner;

static void
partner_clear (Partner *partner)
{
  g_clear_pointer (&partner->coop, dk_coop_free);
  g_clear_pointer (&partner->session, dk_session_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Partner, partner_clear)

static void
step (DkApp *app, Partner *partner, int frame)
{
  g_assert_cmpint (frame, <, MOST_FRAMES);
  g_usleep (2000);
  dk_app_step (app, 1.0 / 60);
  if (partner->coop == NULL)
    return;
  dk_coop_listen (partner->coop);
  if (partner->coop->arrived != NULL) {
    g_clear_pointer (&partner->session, dk_session_free);
    partner->session = g_steal_pointer (&partner->coop->arrived);
  }
  for (guint i = 0; i < partner->coop->notices->len; i++)
    partner->pings += g_array_index (partner->coop->notices, DkNotice, i).type == DK_NOTICE_PING;
  g_array_set_size (partner->coop->notices, 0);
  if (partner->session != NULL) {
    dk_session_advance (partner->session, 1.0 / 60, (DkSteering){0});
    g_array_set_size (partner->session->events, 0);
  }
  dk_coop_speak (partner->coop);
}

#define RUN_UNTIL(condition)                                                                       \
  for (int frame = 0; !(condition); frame++)                                                       \
  step (app, &partner, frame)

static DkInvitation
with_address (DkInvitation invitation)
{
  g_strlcpy (invitation.address, "127.0.0.1", sizeof invitation.address);
  return invitation;
}

static void
test_hosting_from_the_lobby (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);
  g_autofree char *crystal = dk_data_path ("campaigns", "crystal", NULL);
  DkInvitation invitation = {0};

  g_assert_null (app->coop);
  dk_player_press (app, "Play together");
  dk_player_screenshot (app, "together");
  dk_player_press (app, "Host Game");
  dk_player_press (app, "Copy");

  char *copied = SDL_GetClipboardText ();
  g_assert_true (dk_invitation_read (&invitation, copied, NULL));
  SDL_free (copied);

  g_auto (Partner) partner = {dk_coop_join (invitation, "小明 <b>", NULL)};
  RUN_UNTIL (dk_guest_get_lobby (partner.coop->guest) != NULL);
  dk_guest_choose (partner.coop->guest, DK_CHOOSE_DIFFICULTY, -1);
  RUN_UNTIL (dk_guest_get_lobby (partner.coop->guest)->difficulty == DK_DIFFICULTY_EASY);
  g_assert_cmpstr (dk_coop_get_partner (app->coop), ==, "小明 <b>");
  dk_player_screenshot (app, "lobby");
  dk_player_press (app, "Start");
  RUN_UNTIL (partner.session != NULL && partner.session->status->tick > 10);

  DkSession *session = dk_player_game (app)->session;
  g_assert_cmpint (dk_session_send (session, (DkCommand){.action = DK_ACTION_FLY}), ==,
                   DK_REFUSED_ROLE);
  dk_session_point (partner.session, 8, 6);
  dk_session_ping (partner.session, (DkCell){8, 6});
  dk_player_tap (app, SDL_SCANCODE_Q);
  RUN_UNTIL (partner.pings == 1 && dk_player_game (app)->field.effects->len > 6);
  dk_player_screenshot (app, "partner");
  dk_player_wait (app, 1);
  dk_player_push (app, SDL_CONTROLLER_BUTTON_LEFTSTICK);
  RUN_UNTIL (partner.pings == 2);
  dk_session_hand_over (session, DK_ROLE_GUARDIAN, TRUE);
  dk_session_hand_over (partner.session, DK_ROLE_DRAGON, TRUE);
  RUN_UNTIL (session->computer_plays[DK_ROLE_DRAGON]);
  partner.session->speed = 256;
  RUN_UNTIL (g_str_equal (dk_player_scene (app), "results") &&
             dk_session_is_over (partner.session));
  g_assert_cmpuint (dk_sim_hash (partner.session->sim), ==, dk_sim_hash (session->sim));
  g_assert_cmpint (dk_progress_get_stars (app->progress, crystal, "01-park"), >, 0);
  dk_player_wait (app, 0.1);
  dk_player_press (app, "Levels");
  RUN_UNTIL (dk_guest_get_lobby (partner.coop->guest) != NULL);
  g_assert_cmpstr (dk_player_scene (app), ==, "lobby");
}

/* The partner hosts @level, and the game joins by a pasted invitation. */
static Partner
host_for (DkApp *app, const char *level)
{
  Partner partner = {dk_coop_host ((DkInvitation){.port = 0}, "Host", NULL),
                     dk_test_open_session (level)};
  const DkInvitation invitation = with_address (partner.coop->invitation);
  g_autofree char *text = dk_invitation_to_text (&invitation);

  partner.coop->host_role = DK_ROLE_DRAGON;
  dk_coop_share (partner.coop, partner.session);
  SDL_SetClipboardText (text);
  dk_player_press (app, "Play together");
  dk_player_press (app, "Paste");
  dk_player_press (app, "Join");
  RUN_UNTIL (g_str_equal (dk_player_scene (app), "play") &&
             dk_player_game (app)->session->tie.follower->caught_up);
  partner.session->paused = FALSE;
  return partner;
}

static void
test_a_guest_gets_the_campaign_and_its_stars (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);
  g_autofree char *campaign = dk_test_write_campaign ("lent", ""),
                  *level = g_build_filename (campaign, "one", NULL);
  g_auto (Partner) partner = host_for (app, level);
  const DkStage *stage = dk_player_game (app)->session->stage;

  dk_player_click_cell (app, 4, 1, SDL_BUTTON_LEFT);
  dk_player_choose (app, 0);
  g_assert_cmpint (dk_player_game (app)->session->status->towers, ==, 1);
  RUN_UNTIL (partner.session->status->towers == 1);
  partner.session->speed = 64;
  RUN_UNTIL (g_str_equal (dk_player_scene (app), "results"));

  g_autofree char *recording = dk_recording_find_latest (stage->path);
  g_assert_cmpstr (stage->campaign_folder, !=, campaign);
  g_assert_cmpint (dk_progress_get_stars (app->progress, stage->campaign_folder, "one"), ==, 3);
  g_assert_nonnull (recording);
  g_assert_null (dk_player_find (app, "Retry"));
}

static void
test_a_guest_goes_on_alone (void)
{
  g_autoptr (DkApp) app = dk_player_start_afresh (NULL);
  g_autofree char *level = dk_test_write_level ("lone", ""),
                  *installed = dk_campaigns_user_folder ();
  g_auto (Partner) partner = host_for (app, level);
  g_autoptr (GPtrArray) kept = dk_folder_list (installed);

  g_assert_cmpuint (kept->len, ==, 0);
  RUN_UNTIL (partner.session->status->tick > 30);
  dk_match_send (dk_player_game (app)->session->match,
                 (DkCommand){0, DK_ACTION_BUILD, "archer", 4, 1});
  partner.session->paused = TRUE;
  RUN_UNTIL (app->coop->report != NULL && dk_player_game (app)->session->status->towers == 0);
  g_assert_true (g_file_test (app->coop->report, G_FILE_TEST_EXISTS));

  g_clear_pointer (&partner.coop, dk_coop_free);
  g_assert_true (partner.session->computer_plays[DK_ROLE_GUARDIAN]);
  RUN_UNTIL (dk_player_find (app, "Go on alone") != NULL);
  dk_player_screenshot (app, "host-lost");
  dk_player_press (app, "Go on alone");
  g_assert_null (app->coop);
  g_assert_true (dk_player_game (app)->session->computer_plays[DK_ROLE_DRAGON]);
  g_assert_cmpint (dk_player_game (app)->session->status->tick, >, 30);
}

static void
test_a_bad_pack_leaves_nothing (void)
{
  g_autofree char *level = dk_test_write_level ("other", ""),
                  *installed = dk_campaigns_user_folder ();
  g_autoptr (DkStage) stage = dk_stage_open (level, NULL, NULL, NULL);
  g_autoptr (GBytes) other = dk_loan_pack (stage), junk = g_bytes_new_static ("PK junk", 7);

  dk_folder_remove (installed);
  g_assert_null (dk_loan_unpack (&(DkOffer){.entry = "../other"}, other, NULL));
  g_assert_null (dk_loan_unpack (&(DkOffer){0}, junk, NULL));

  g_autoptr (GPtrArray) kept = dk_folder_list (installed);
  g_assert_cmpuint (kept->len, ==, 0);
}

static void
test_tests_stay_on_this_machine (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (dk_coop_join ((DkInvitation){"not a name", 1, "x"}, "", &error));
  g_assert_nonnull (strstr (error->message, "DRAGONKEEP_LOOPBACK_ONLY"));
}

int
main (int argc, char **argv)
{
  dk_player_init (&argc, &argv, FALSE);
  g_test_add_func ("/together/hosting-from-the-lobby", test_hosting_from_the_lobby);
  g_test_add_func ("/together/a-guest-gets-the-campaign-and-its-stars",
                   test_a_guest_gets_the_campaign_and_its_stars);
  g_test_add_func ("/together/a-guest-goes-on-alone", test_a_guest_goes_on_alone);
  g_test_add_func ("/together/a-bad-pack-leaves-nothing", test_a_bad_pack_leaves_nothing);
  g_test_add_func ("/together/tests-stay-on-this-machine", test_tests_stay_on_this_machine);
  return g_test_run ();
}
