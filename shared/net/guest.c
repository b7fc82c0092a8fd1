#include "net/guest.h"

#include "base/line.h"

#include <glib/gi18n.h>

#define STILL_HERE_MS 200
/* Outside a game a host may be busy with a pack, and nothing is lost by waiting. */
#define PATIENCE_MS 8000

struct DkGuest {
  DkWire wire;
  DkSecret secret;
  char name[DK_NAME_BYTES], host_name[DK_NAME_BYTES], host_version[DK_NAME_BYTES];
  GArray *notices;
  DkGuestState state;
  DkDenial denial;
  gboolean connected;
  DkChannel channel;
  gint64 heard_at, told_at;
  DkInbox inbox;

  gboolean in_lobby;
  DkLobby lobby;
  int game; /* on offer */
  DkOffer offer;
  GByteArray *pack;
  int pack_total;
  DkFollower *follower;
  gboolean reported; /* the host knows, on this connection, that the follower is there */
};

DkGuest *
dk_guest_new (const DkSecret *secret, const char *name, DkWire wire)
{
  DkGuest *guest = g_new0 (DkGuest, 1);

  guest->wire = wire;
  guest->secret = *secret;
  dk_copy_as_line (guest->name, sizeof guest->name, name);
  guest->notices = g_array_new (FALSE, FALSE, sizeof (DkNotice));
  return guest;
}

static void
note_gone (DkGuest *guest)
{
  if (guest->state == DK_GUEST_IN) {
    guest->state = DK_GUEST_CALLING;
    dk_notices_add (guest->notices, (DkNotice){DK_NOTICE_LEFT});
  }
  guest->connected = guest->reported = FALSE;
  guest->channel = (DkChannel){0};
  g_clear_pointer (&guest->pack, g_byte_array_unref);
}

static void
hang_up (DkGuest *guest)
{
  if (guest->connected)
    guest->wire.drop (guest->wire.data, 0);
  note_gone (guest);
}

void
dk_guest_free (DkGuest *guest)
{
  dk_guest_withdraw (guest);
  hang_up (guest);
  g_array_unref (guest->notices);
  g_free (guest);
}

static void
tell (DkGuest *guest, const DkMessage *message)
{
  dk_channel_send (&guest->channel, DK_CARRIAGE_SURE, message);
}

static void
greet (DkGuest *guest)
{
  DkMessage hello = {DK_MESSAGE_HELLO, DK_NET_VERSION};

  guest->connected = TRUE;
  guest->channel = dk_channel_make (guest->wire, 0);
  memcpy (hello.key, guest->channel.public_key, sizeof hello.key);
  tell (guest, &hello);
}

/* What comes before the host has shown that it has the code too. */
static void
knock (DkGuest *guest, const DkMessage *message)
{
  DkMessage proof = {DK_MESSAGE_NAME};
  const gboolean is_other_version =
      message->type < DK_MESSAGE_NAME && !g_str_equal (message->version, DK_NET_VERSION);

  if (message->type == DK_MESSAGE_DENIAL || is_other_version) {
    guest->denial = is_other_version ? DK_DENIED_VERSION : message->denial;
    memcpy (guest->host_version, message->version, sizeof guest->host_version);
    /* One that comes back may find its own last connection in the seat. */
    if (guest->denial != DK_DENIED_FULL || *guest->host_name == '\0')
      guest->state = DK_GUEST_DENIED;
    hang_up (guest);
  } else if (message->type == DK_MESSAGE_CHALLENGE && !guest->channel.keyed) {
    dk_secret_stretch (&guest->secret, message->salt);
    memcpy (proof.name, guest->name, sizeof proof.name);
    if (dk_channel_agree (&guest->channel, &guest->secret, message->key, FALSE))
      tell (guest, &proof);
    else
      hang_up (guest);
  } else if (message->type == DK_MESSAGE_NAME) {
    g_strlcpy (guest->host_name, *message->name != '\0' ? message->name : "?",
               sizeof guest->host_name);
    guest->state = DK_GUEST_IN;
    dk_notices_add (guest->notices, (DkNotice){DK_NOTICE_JOINED});
  }
}

static void
report (DkGuest *guest)
{
  guest->reported = guest->state == DK_GUEST_IN;
  dk_follower_report (guest->follower, &guest->channel);
}

static void
consider_offer (DkGuest *guest, const DkMessage *message)
{
  guest->in_lobby = guest->reported = FALSE;
  guest->game = message->game;
  guest->offer = message->offer;
  g_clear_pointer (&guest->pack, g_byte_array_unref);
  if (guest->follower != NULL && guest->follower->game == message->game &&
      guest->follower->offer.digest == message->offer.digest)
    report (guest);
  else
    dk_notices_add (guest->notices, (DkNotice){DK_NOTICE_OFFER});
}

static void
take_chunk (DkGuest *guest, const DkMessage *chunk)
{
  if (guest->pack == NULL || chunk->first != (int) guest->pack->len ||
      (chunk->first > 0 && chunk->total != guest->pack_total))
    return;
  guest->pack_total = chunk->total;
  g_byte_array_append (guest->pack, chunk->bytes, chunk->size);
  if ((int) guest->pack->len == chunk->total)
    dk_notices_add (guest->notices, (DkNotice){DK_NOTICE_PACK});
  else if (chunk->first / DK_CHUNK_BYTES % 8 == 7)
    tell (guest,
          &(DkMessage){DK_MESSAGE_WANT, .game = guest->game, .first = (int) guest->pack->len});
}

void
dk_guest_receive (DkGuest *guest, const DkArrived *arrived, gint64 now)
{
  if (arrived->type != DK_ARRIVAL_PACKET) {
    note_gone (guest);
    guest->heard_at = now;
    if (arrived->type == DK_ARRIVAL_CONNECTED && guest->state != DK_GUEST_DENIED)
      greet (guest);
    return;
  }

  const DkMessage *message =
      guest->connected ? dk_channel_open (&guest->channel, arrived, &guest->inbox) : NULL;
  if (message == NULL || (guest->state == DK_GUEST_IN && message->type <= DK_MESSAGE_NAME))
    return;
  guest->heard_at = now;
  if (guest->state != DK_GUEST_IN) {
    knock (guest, message);
  } else if (message->type == DK_MESSAGE_LOBBY) {
    guest->in_lobby = TRUE;
    guest->reported = FALSE;
    guest->lobby = message->lobby;
  } else if (message->type == DK_MESSAGE_OFFER) {
    consider_offer (guest, message);
  } else if (message->type == DK_MESSAGE_CHUNK && message->game == guest->game) {
    take_chunk (guest, message);
  } else if (message->type == DK_MESSAGE_NEWS && guest->reported &&
             message->game == guest->follower->game) {
    dk_follower_receive (guest->follower, message, now);
  }
}

void
dk_guest_update (DkGuest *guest, gint64 now)
{
  if (guest->connected && now - guest->heard_at > (guest->reported ? DK_SILENCE_MS : PATIENCE_MS))
    hang_up (guest);
  if (guest->reported) {
    dk_follower_tell (guest->follower, &guest->channel, now);
  } else if (guest->state == DK_GUEST_IN && now - guest->told_at >= STILL_HERE_MS) {
    guest->told_at = now;
    dk_guest_choose (guest, 0, 0);
  }
}

GArray *
dk_guest_get_notices (DkGuest *guest)
{
  return guest->notices;
}

DkGuestState
dk_guest_get_state (const DkGuest *guest)
{
  return guest->state;
}

char *
dk_guest_explain_denial (const DkGuest *guest)
{
  static const char *const reasons[DK_N_DENIALS] = {
      [DK_DENIED_CODE] = N_ ("The code is wrong. Ask the host for the invitation again."),
      [DK_DENIED_GUESSING] =
          N_ ("There have been too many wrong codes. Wait a minute, and try again."),
      [DK_DENIED_FULL] = N_ ("That game already has its second player."),
  };

  return guest->denial == DK_DENIED_VERSION
             ? g_strdup_printf (
                   _ ("The host has Dragonkeep %s, and this is %s. Both need the same version."),
                   guest->host_version, DK_NET_VERSION)
             : g_strdup (_ (reasons[guest->denial]));
}

const char *
dk_guest_get_host_name (const DkGuest *guest)
{
  return guest->host_name;
}

const DkLobby *
dk_guest_get_lobby (const DkGuest *guest)
{
  return guest->in_lobby && guest->state == DK_GUEST_IN ? &guest->lobby : NULL;
}

void
dk_guest_choose (DkGuest *guest, DkLobbyChoice choice, int step)
{
  tell (guest, &(DkMessage){DK_MESSAGE_CHOICE, .choice = choice, .step = step});
}

const DkOffer *
dk_guest_get_offer (const DkGuest *guest)
{
  return &guest->offer;
}

void
dk_guest_fetch (DkGuest *guest)
{
  g_clear_pointer (&guest->pack, g_byte_array_unref);
  guest->pack = g_byte_array_new ();
  guest->pack_total = 1;
  tell (guest, &(DkMessage){DK_MESSAGE_WANT, .game = guest->game});
}

DkFollower *
dk_guest_play (DkGuest *guest, DkMatch *match, GArray *events)
{
  dk_guest_withdraw (guest);
  guest->follower = dk_follower_new (match, guest->offer, guest->game, events, guest->notices);
  report (guest);
  return guest->follower;
}

void
dk_guest_withdraw (DkGuest *guest)
{
  g_clear_pointer (&guest->follower, dk_follower_free);
  guest->reported = FALSE;
}

double
dk_guest_get_fetched (const DkGuest *guest)
{
  return guest->pack != NULL ? (double) guest->pack->len / MAX (1, guest->pack_total) : -1;
}

GBytes *
dk_guest_steal_pack (DkGuest *guest)
{
  return guest->pack != NULL && (int) guest->pack->len == guest->pack_total
             ? g_byte_array_free_to_bytes (g_steal_pointer (&guest->pack))
             : NULL;
}
