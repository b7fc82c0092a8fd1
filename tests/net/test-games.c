/* Whole games between a host and a guest, over a simulated link. */
#include "pair.h"

#include "support/sketch.h"
#include "support/support.h"

#include <math.h>

enum {
  HOST,
  GUEST
};

static guint64
hash_of (const DkMatch *match)
{
  return dk_sim_hash (dk_match_get_sim (match));
}

static int
seen_tick (const DkPair *pair)
{
  return dk_sim_status (pair->follower->prediction.sim)->tick;
}

static void
assert_both_end_alike (DkPair *pair)
{
  dk_pair_finish (pair);
  g_assert_cmpuint (hash_of (pair->copy), ==, hash_of (pair->match));
  g_assert_cmpuint (dk_sim_hash (pair->follower->prediction.sim), ==, hash_of (pair->match));
}

/* A long road with slow enemies, for looking at a game in its middle. */
static DkPair *
start_quiet_game (DkRole host_role)
{
  g_autoptr (DkBoard) board = dk_sketch_board (dk_sketch_road (
      40, "Slim Slim+2 Slim+2 Slim+2 Slim+2 Slim+2",
      "{'level': {'coins': 5000}, 'player': {'aims': true}, 'enemy': {'slim': {'hp': 900}}}"));
  DkPair *pair = dk_pair_new (board, host_role, DK_POOR_LINK, 7);

  dk_pair_meet (pair);
  dk_pair_run (pair, 3);
  return pair;
}

static void
make_trouble (DkPair *pair)
{
  DkRandom *random = &pair->random;
  const int luck = dk_random_below (random, 2000);

  if (pair->cut ? luck < 25 : luck < 2)
    pair->cut = !pair->cut;
  else if (luck == 30)
    dk_pair_replace_guest (pair, dk_pair_secret ());
  else if (luck >= 40 && luck < 60)
    pair->referee->pace.paused = luck < 43;
  else if (pair->follower != NULL && luck >= 60 && luck < 75)
    dk_follower_wish (pair->follower, luck < 70 ? DK_ENTRY_SPEED : DK_ENTRY_PAUSE,
                      (DkCommand){.value = luck < 70 ? 1 << luck % 4 : luck % 2});
  else if (pair->follower != NULL && luck == 80 &&
           pair->follower->offer.guest_role == DK_ROLE_DRAGON)
    dk_follower_wish (pair->follower, DK_ENTRY_HAND_OVER, (DkCommand){.value = pair->frames % 2});
}

static void
test_a_thousand_end_alike (void)
{
  g_autoptr (DkBoard) board = dk_pair_board ();
  int wins = 0, returns = 0;

  for (guint32 seed = 1; seed <= 1000; seed++) {
    DkRandom luck = dk_random_seeded (seed, 1);
    const DkWeather weather = {dk_random_below (&luck, 400), dk_random_below (&luck, 80),
                               dk_random_below (&luck, 25), dk_random_below (&luck, 15)};
    /* A computer Guardian's thought takes far longer than a game, so few guests are Guardians. */
    g_autoptr (DkPair) pair =
        dk_pair_new (board, seed % 25 == 0 ? DK_ROLE_DRAGON : DK_ROLE_GUARDIAN, weather, seed);

    dk_pair_meet (pair);
    while (!dk_match_is_over (pair->match)) {
      if (dk_random_below (&luck, 12) == 0)
        dk_match_send (pair->match, dk_pair_invent (pair, dk_match_get_sim (pair->match),
                                                    pair->referee->offer.host_role));
      if (pair->follower != NULL && dk_random_below (&luck, 12) == 0)
        dk_follower_send (pair->follower, dk_pair_invent (pair, pair->follower->prediction.sim,
                                                          pair->follower->offer.guest_role));
      make_trouble (pair);
      dk_pair_step (pair);
      g_array_set_size (pair->events, 0);
    }
    assert_both_end_alike (pair);
    g_assert_cmpint (pair->notices[GUEST][DK_NOTICE_MISMATCH], ==, 0);
    wins += dk_sim_status (dk_match_get_sim (pair->match))->outcome == DK_OUTCOME_WON;
    returns += pair->notices[HOST][DK_NOTICE_JOINED] > 1;

    g_autoptr (DkPlan) recording = dk_match_dup_recording (pair->copy);
    g_autoptr (DkMatch) replay = dk_match_new (board, recording);
    dk_match_finish (replay);
    g_assert_null (dk_match_get_departure (replay));
  }
  g_test_message ("%d won, %d with a return", wins, returns);
  g_assert_cmpint (wins, >, 100);
  g_assert_cmpint (wins, <, 1000);
  g_assert_cmpint (returns, >, 50);
}

static void
test_the_dragon_answers_at_once (void)
{
  g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_GUARDIAN);
  const gint64 bytes[] = {pair->ends[HOST].bytes, pair->ends[GUEST].bytes};
  DkDragonInfo before, after;
  int stalls = 0;

  for (int frame = 0; frame < 20 * DK_TICKS_PER_SECOND; frame++) {
    const int way = frame / 20 % 2 == 0 ? -1 : 1, tick = seen_tick (pair);
    const double clock = pair->follower->clock;

    dk_sim_get_dragon (pair->follower->prediction.sim, 0, &before);
    dk_follower_send (pair->follower, (DkCommand){.action = DK_ACTION_FLY, .x = way * DK_FLY_FULL});
    dk_follower_send (pair->follower,
                      (DkCommand){.action = DK_ACTION_AIM, .x = frame / 2 % 8, .y = 8});
    dk_pair_step (pair);
    dk_sim_get_dragon (pair->follower->prediction.sim, 0, &after);
    g_assert_cmpfloat (pair->follower->clock, >, clock + 0.7);
    g_assert_cmpfloat (fabs (after.x - before.x), <, 0.6);
    stalls += frame % 20 == 0 && seen_tick (pair) > tick && (after.x - before.x) * way <= 0;
  }
  g_assert_cmpint (stalls, ==, 0);
  for (int end = HOST; end <= GUEST; end++)
    g_assert_cmpint ((pair->ends[end].bytes - bytes[end]) / 20, <, 5000);
}

static int
count_events (const GArray *events, DkEventType type)
{
  int count = 0;

  for (guint i = 0; i < events->len; i++)
    count += EVENT (events, i)->type == type;
  return count;
}

static void
test_each_event_is_told_once (void)
{
  static const DkEventType types[] = {DK_EVENT_TOWER_BUILT, DK_EVENT_ENEMY_DIED,
                                      DK_EVENT_WAVE_CLEARED};
  g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_DRAGON);
  g_autoptr (GArray) true_events = g_array_new (FALSE, FALSE, sizeof (DkEvent));

  g_array_set_size (pair->events, 0);
  dk_match_listen (pair->match, true_events);
  for (int x = 5; x < 25; x++) {
    g_assert_cmpint (
        dk_follower_send (pair->follower, (DkCommand){0, DK_ACTION_BUILD, "archer", x, 3}), ==,
        DK_ACCEPTED);
    g_assert_cmpint (dk_sim_tower_at (pair->follower->prediction.sim, (DkCell){x, 3}), >=, 0);
    dk_match_send (pair->match,
                   dk_pair_invent (pair, dk_match_get_sim (pair->match), DK_ROLE_DRAGON));
    dk_pair_run (pair, 0.4);
  }
  assert_both_end_alike (pair);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_assert_cmpint (count_events (pair->events, types[i]), ==,
                     count_events (true_events, types[i]));
  g_assert_cmpint (ABS (count_events (pair->events, DK_EVENT_TOWER_FIRED) -
                        count_events (true_events, DK_EVENT_TOWER_FIRED)),
                   <=, 2);
}

static void
test_pause_speed_pointer_and_ping_are_shared (void)
{
  g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_DRAGON);

  pair->follower->pointer = (DkCell){17, 4};
  pair->referee->pointer = (DkCell){3, 9};
  dk_follower_wish (pair->follower, DK_ENTRY_PAUSE, (DkCommand){.value = TRUE});
  dk_follower_wish (pair->follower, DK_ENTRY_PING, (DkCommand){.x = 2, .y = 2});
  dk_follower_send (pair->follower, (DkCommand){0, DK_ACTION_BUILD, "archer", 5, 3});
  dk_referee_ping (pair->referee, (DkCell){1, 1});
  pair->referee->pace.speed = 4;
  g_assert_true (pair->follower->pace.paused);
  dk_pair_run (pair, 1);
  g_assert_true (pair->referee->pace.paused);
  g_assert_cmpint (pair->follower->pace.speed, ==, 4);
  g_assert_cmpuint (dk_sim_hash (pair->follower->prediction.sim), ==, hash_of (pair->match));
  g_assert_cmpint (dk_sim_status (dk_match_get_sim (pair->match))->towers, ==, 1);
  g_assert_cmpint (pair->referee->their_pointer.x, ==, 17);
  g_assert_cmpint (pair->follower->their_pointer.y, ==, 9);
  g_assert_cmpint (pair->notices[HOST][DK_NOTICE_PING], ==, 1);
  g_assert_cmpint (pair->notices[GUEST][DK_NOTICE_PING], ==, 1);
}

static void
test_the_computer_stands_in_until_the_guest_is_back (void)
{
  for (int restarts = FALSE; restarts <= TRUE; restarts++) {
    g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_GUARDIAN);

    pair->cut = TRUE;
    dk_pair_run (pair, 1.7);
    g_assert_true (dk_match_computer_plays (pair->match, DK_ROLE_DRAGON));
    dk_pair_run (pair, 10);
    g_assert_cmpint (dk_guest_get_state (pair->guest), ==, DK_GUEST_CALLING);
    if (restarts)
      dk_pair_replace_guest (pair, dk_pair_secret ());
    pair->cut = FALSE;
    g_assert_cmpfloat (dk_pair_meet (pair), <, 2);
    g_assert_false (dk_match_computer_plays (pair->match, DK_ROLE_DRAGON));
    assert_both_end_alike (pair);
  }
}

static void
test_a_mismatch_is_mended (void)
{
  g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_GUARDIAN);

  dk_sketch_build ((DkSim *) dk_match_get_sim (pair->copy), "archer", 5, 3);
  dk_pair_run (pair, 1.4);
  g_assert_cmpint (pair->notices[GUEST][DK_NOTICE_MISMATCH], ==, 1);
  assert_both_end_alike (pair);
  g_assert_false (pair->follower->broken);
}

static void
test_a_mismatch_that_stays_ends_the_game (void)
{
  g_autoptr (DkPair) pair = start_quiet_game (DK_ROLE_GUARDIAN);

  dk_sketch_build ((DkSim *) dk_match_get_sim (pair->match), "archer", 5, 3);
  dk_pair_run (pair, 3);
  g_assert_true (pair->follower->broken);
  g_assert_cmpint (pair->notices[GUEST][DK_NOTICE_MISMATCH], ==, 2);
}

static void
test_a_pack_comes_whole (void)
{
  static const gsize sizes[] = {0, 1, DK_CHUNK_BYTES, (gsize) 16 * DK_CHUNK_BYTES, 3000001};
  g_autoptr (DkBoard) board = dk_pair_board ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (DkPair) pair = dk_pair_new (board, DK_ROLE_GUARDIAN, DK_POOR_LINK, i);
    guint8 *bytes = g_malloc (sizes[i]);

    for (gsize at = 0; at < sizes[i]; at++)
      bytes[at] = (guint8) dk_mix (at);

    g_autoptr (GBytes) pack = pair->pack = g_bytes_new_take (bytes, sizes[i]);
    dk_pair_meet (pair);
    g_assert_cmpint (pair->notices[GUEST][DK_NOTICE_PACK], ==, 1);
  }
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/games/a-thousand-end-alike", test_a_thousand_end_alike);
  g_test_add_func ("/games/the-dragon-answers-at-once", test_the_dragon_answers_at_once);
  g_test_add_func ("/games/each-event-is-told-once", test_each_event_is_told_once);
  g_test_add_func ("/games/pause-speed-pointer-and-ping-are-shared",
                   test_pause_speed_pointer_and_ping_are_shared);
  g_test_add_func ("/games/the-computer-stands-in-until-the-guest-is-back",
                   test_the_computer_stands_in_until_the_guest_is_back);
  g_test_add_func ("/games/a-mismatch-is-mended", test_a_mismatch_is_mended);
  g_test_add_func ("/games/a-mismatch-that-stays-ends-the-game",
                   test_a_mismatch_that_stays_ends_the_game);
  g_test_add_func ("/games/a-pack-comes-whole", test_a_pack_comes_whole);
  return g_test_run ();
}
