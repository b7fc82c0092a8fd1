/* Who gets in, what a guest may do, and how invitations are read. */
#include "pair.h"

#include "net/invitation.h"
#include "support/support.h"

static DkPair *
make_pair (DkRole host_role)
{
  g_autoptr (DkBoard) board = dk_pair_board ();

  return dk_pair_new (board, host_role, (DkWeather){20}, 1);
}

/* What a guest with @code is told; "in" if it gets in. */
static char *
try_code (DkPair *pair, const char *code)
{
  const DkSecret secret = dk_secret_make (code);

  dk_pair_replace_guest (pair, &secret);
  dk_pair_run (pair, 1);
  return dk_guest_get_state (pair->guest) == DK_GUEST_IN ? g_strdup ("in")
                                                         : dk_guest_explain_denial (pair->guest);
}

static void
assert_told (DkPair *pair, const char *code, const char *part)
{
  g_autofree char *told = try_code (pair, code);

  g_assert_nonnull (strstr (told, part));
}

static void
test_wrong_codes_are_slowed_down (void)
{
  g_autoptr (DkPair) pair = make_pair (DK_ROLE_GUARDIAN);

  for (int i = 0; i < 5; i++)
    assert_told (pair, "guess", "code is wrong");
  assert_told (pair, "open-sesame", "too many");
  g_assert_null (dk_host_get_guest_name (pair->host));
  dk_pair_run (pair, 10);
  g_free (try_code (pair, " ＯＰＥＮ Sesame\n"));
  g_assert_cmpint (dk_guest_get_state (pair->guest), ==, DK_GUEST_IN);
  g_assert_cmpstr (dk_host_get_guest_name (pair->host), ==, "<b>Guest</b> %s");
}

static void
keep_packet (gpointer packets, int peer, DkCarriage carriage, const GByteArray *packet)
{
  g_ptr_array_add (packets, g_bytes_new (packet->data, packet->len));
}

static void
ignore_drop (gpointer packets, int peer)
{
}

static DkArrived
arrival_of (GBytes *bytes, int peer)
{
  return (DkArrived){DK_ARRIVAL_PACKET, peer, 0, g_bytes_get_data (bytes, NULL),
                     g_bytes_get_size (bytes)};
}

static void
test_another_version_is_refused_by_name (void)
{
  g_autoptr (GPtrArray) packets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const DkWire wire = {keep_packet, ignore_drop, packets};
  g_autoptr (DkHost) host = dk_host_new (dk_pair_secret (), "", wire, NULL, NULL);
  g_autoptr (DkGuest) guest = dk_guest_new (dk_pair_secret (), "", wire);
  g_autoptr (GBytes) hello =
      g_byte_array_free_to_bytes (dk_message_write (&(DkMessage){DK_MESSAGE_HELLO, "9.9+9"}));
  g_autoptr (GBytes) denial =
      g_byte_array_free_to_bytes (dk_message_write (&(DkMessage){DK_MESSAGE_DENIAL, "9.9+9"}));
  DkArrived arrived = arrival_of (hello, 0);
  DkMessage answer;

  dk_host_receive (host, &(DkArrived){DK_ARRIVAL_CONNECTED}, 0);
  dk_host_receive (host, &arrived, 0);
  arrived = arrival_of (packets->pdata[0], 0);
  g_assert_true (dk_message_read (arrived.bytes, arrived.size, &answer, NULL));
  g_assert_cmpint (answer.type, ==, DK_MESSAGE_DENIAL);
  g_assert_cmpstr (answer.version, ==, DK_NET_VERSION);

  arrived = arrival_of (denial, 0);
  dk_guest_receive (guest, &(DkArrived){DK_ARRIVAL_CONNECTED}, 0);
  dk_guest_receive (guest, &arrived, 0);

  g_autofree char *why = dk_guest_explain_denial (guest);
  g_assert_nonnull (strstr (why, "9.9+9, and this is " DK_NET_VERSION));
}

static void
test_a_guest_has_only_its_role (void)
{
  static const DkCommand commands[] = {{0, DK_ACTION_BUILD, "archer", 4, 0},
                                       {.action = DK_ACTION_FLY, .x = -100},
                                       {.action = DK_ACTION_DRAGON},
                                       {.action = DK_ACTION_GATHER, .value = TRUE}};

  for (DkRole role = 0; role < DK_N_ROLES; role++) {
    g_autoptr (DkPair) pair = make_pair (1 - role);
    const GArray *log = dk_match_get_commands (pair->match);

    dk_pair_meet (pair);

    const guint before = log->len;
    for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
      g_assert_cmpint (dk_follower_send (pair->follower, commands[i]), ==, DK_ACCEPTED);
    dk_pair_run (pair, 1);
    g_assert_cmpuint (log->len, ==, before + 1);
    g_assert_cmpint (g_array_index (log, DkCommand, before).action, ==, commands[role].action);
  }
}

static void
test_packets_are_secret_and_count_once (void)
{
  g_autoptr (GPtrArray) packets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  DkChannel one = dk_channel_make ((DkWire){keep_packet, ignore_drop, packets}, 0),
            other = dk_channel_make (one.wire, 0);
  g_autofree DkInbox *inbox = g_new (DkInbox, 1);

  g_assert_true (dk_channel_agree (&one, dk_pair_secret (), other.public_key, TRUE));
  g_assert_true (dk_channel_agree (&other, dk_pair_secret (), one.public_key, FALSE));
  dk_channel_send (&one, DK_CARRIAGE_LOOSE,
                   &(DkMessage){DK_MESSAGE_NAME, .name = "Rumpelstiltskin"});

  DkArrived packet = arrival_of (packets->pdata[0], 0);
  g_autofree guint8 *bytes = g_memdup2 (packet.bytes, packet.size);
  packet.bytes = bytes;
  for (gsize bit = 0; bit < 8 * packet.size; bit++) {
    g_assert_cmpint (
        strncmp ((const char *) bytes + bit / 8, "Rumpel", MIN (6, packet.size - bit / 8)) != 0 ||
            packet.size - bit / 8 < 6,
        ==, TRUE);
    bytes[bit / 8] ^= 1 << bit % 8;
    g_assert_null (dk_channel_open (&other, &packet, inbox));
    bytes[bit / 8] ^= 1 << bit % 8;
  }
  g_assert_null (dk_channel_open (&one, &packet, inbox));
  g_assert_cmpstr (dk_channel_open (&other, &packet, inbox)->name, ==, "Rumpelstiltskin");
  g_assert_null (dk_channel_open (&other, &packet, inbox));
}

static void
test_a_recorded_visit_opens_no_door (void)
{
  g_autoptr (DkPair) pair = make_pair (DK_ROLE_GUARDIAN);
  g_autoptr (GPtrArray) overheard = pair->overheard =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (DkHost) host =
      dk_host_new (dk_pair_secret (), "", (DkWire){keep_packet, ignore_drop, answers}, NULL, NULL);

  dk_pair_meet (pair);
  dk_host_receive (host, &(DkArrived){DK_ARRIVAL_CONNECTED}, 0);
  for (guint i = 1; i < overheard->len; i++) {
    const DkArrived packet = arrival_of (overheard->pdata[i], 0);

    dk_host_receive (host, &packet, 0);
  }
  g_assert_cmpuint (answers->len, ==, 2);
  g_assert_null (dk_host_get_guest_name (host));
}

static void
test_a_flood_of_commands_is_held_back (void)
{
  g_autoptr (DkPair) pair = make_pair (DK_ROLE_GUARDIAN);

  dk_pair_meet (pair);
  for (int frame = 0; frame < 2 * DK_TICKS_PER_SECOND; frame++) {
    for (int i = 0; i < 200; i++)
      dk_follower_send (pair->follower, (DkCommand){.action = DK_ACTION_AIM, .x = i % 7, .y = 1});
    dk_pair_step (pair);
  }
  g_assert_cmpuint (dk_match_get_commands (pair->match)->len, >, 200);
  g_assert_cmpuint (dk_match_get_commands (pair->match)->len, <, 620);
}

static void
test_invitations_as_people_paste_them (void)
{
  static const char *const texts[] = {"10.0.0.7:47800 ab2-cd3", "  10.0.0.7:47800\r\nab2-cd3\r\n",
                                      "来玩吧：10.0.0.7：47800　ab2-cd3。",
                                      "[12:30 pm] Join me: 10.0.0.7:47800 ab2-cd3, quick!",
                                      "dragonkeep --join 10.0.0.7:47800 --code ab2-cd3"};
  static const char *const faulty[] = {
      "", "10.0.0.7:47800", "10.0.0.7:99999 abc", "10.0.0.7 abc", "host:0 abc", "\xff\xfe"};
  DkInvitation invitation = {0};

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_assert_true (dk_invitation_read (&invitation, texts[i], NULL));

    g_autofree char *text = dk_invitation_to_text (&invitation);
    g_assert_cmpstr (text, ==, texts[0]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (faulty); i++)
    g_assert_false (dk_invitation_read (&invitation, faulty[i], NULL));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/guards/wrong-codes-are-slowed-down", test_wrong_codes_are_slowed_down);
  g_test_add_func ("/guards/another-version-is-refused-by-name",
                   test_another_version_is_refused_by_name);
  g_test_add_func ("/guards/a-guest-has-only-its-role", test_a_guest_has_only_its_role);
  g_test_add_func ("/guards/packets-are-secret-and-count-once",
                   test_packets_are_secret_and_count_once);
  g_test_add_func ("/guards/a-recorded-visit-opens-no-door", test_a_recorded_visit_opens_no_door);
  g_test_add_func ("/guards/a-flood-of-commands-is-held-back",
                   test_a_flood_of_commands_is_held_back);
  g_test_add_func ("/guards/invitations-as-people-paste-them",
                   test_invitations_as_people_paste_them);
  return g_test_run ();
}
