/* A packet as it is after decryption, through the reader and into both ends of a game. */
#include "fuzz.h"

#include "format/level/plan-csv.h"
#include "net/follower.h"
#include "net/referee.h"

static const DkBoard *
get_board (void)
{
  static DkBoard *board;

  if (board == NULL) {
    g_autoptr (DkLevel) level = dk_level_new (dk_map_new (6, 3));

    for (int x = 0; x < 5; x++)
      dk_map_set (level->map, DK_LAYER_DIRECTION, (DkCell){x, 1}, DK_DIRECTION_RIGHT);
    dk_map_set (level->map, DK_LAYER_FLAG, (DkCell){0, 1}, 1);
    dk_map_set (level->map, DK_LAYER_FLAG, (DkCell){5, 1}, DK_FLAG_HOME);
    dk_wave_add_spawn (dk_waves_insert (level->waves, -1, NULL), 1, 1, "Slim");
    board = dk_board_new (level, NULL);
  }
  return board;
}

static void
play (const DkMessage *message)
{
  g_autoptr (GArray) notices = g_array_new (FALSE, FALSE, sizeof (DkNotice));
  DkOffer offer = message->type == DK_MESSAGE_OFFER
                      ? message->offer
                      : (DkOffer){.host_role = message->game % 2, .guest_role = message->game % 2};
  g_autoptr (DkMatch) match = dk_offer_start (&offer, get_board ());

  if (message->type == DK_MESSAGE_MOVES) {
    DkReferee *referee = dk_referee_new (match, offer, 1, notices);

    dk_referee_receive (referee, &(DkMessage){DK_MESSAGE_READY}, 1);
    dk_referee_receive (referee, message, 2);
    dk_referee_advance (referee, 60);
    dk_referee_update (referee, NULL, 1000);
    dk_referee_free (referee);
  } else if (message->type == DK_MESSAGE_NEWS) {
    DkFollower *follower = dk_follower_new (match, offer, 1, NULL, notices);

    dk_follower_receive (follower, message, 1);
    dk_follower_advance (follower, 2);
    dk_follower_advance (follower, 500);
    dk_follower_free (follower);
  }

  g_autoptr (DkPlan) recording = dk_match_dup_recording (match);
  g_free (dk_plan_to_text (recording));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  DkEntry entries[DK_MAX_ENTRIES];
  DkMessage message;

  if (!dk_message_read (data, size, &message, entries))
    return 0;
  g_assert_true (g_utf8_validate (message.name, -1, NULL) && strchr (message.name, '\n') == NULL);
  if (message.type >= DK_MESSAGE_OFFER)
    play (&message);

  g_autoptr (GByteArray) written = dk_message_write (&message);
  g_assert_true (dk_message_read (written->data, written->len, &message, entries));

  g_autoptr (GByteArray) again = dk_message_write (&message);
  g_assert_cmpmem (again->data, again->len, written->data, written->len);
  return 0;
}
