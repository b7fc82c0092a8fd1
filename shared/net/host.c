#include "net/host.h"

#include "base/line.h"
#include "net/door.h"

/* The bytes of a pack that may be on their way. */
#define PACK_WINDOW (16 * DK_CHUNK_BYTES)
#define CHOICES_A_SECOND 10
/* Without a game, the lobby is repeated this often to show that the host is there. */
#define LOBBY_MS 250

struct DkHost {
  DkDoor door;
  char name[DK_NAME_BYTES], guest_name[DK_NAME_BYTES];
  DkPackFunc make_pack;
  gpointer data;
  GArray *notices;
  DkAllowance choices;

  gboolean in_lobby;
  DkLobby lobby;
  gint64 shown_at;

  int games;
  DkReferee *referee;
  GBytes *pack;
  int pack_sent; /* -1 until the guest asks */
};

DkHost *
dk_host_new (const DkSecret *secret, const char *name, DkWire wire, DkPackFunc pack, gpointer data)
{
  DkHost *host = g_new0 (DkHost, 1);

  host->door.wire = wire;
  host->door.secret = *secret;
  dk_secret_stretch (&host->door.secret, NULL);
  dk_copy_as_line (host->name, sizeof host->name, name);
  host->make_pack = pack;
  host->data = data;
  host->notices = g_array_new (FALSE, FALSE, sizeof (DkNotice));
  /* A guest of an earlier host on this port must not take its game for one of ours. */
  host->games = g_random_int_range (0, 1 << 20);
  return host;
}

void
dk_host_free (DkHost *host)
{
  dk_host_withdraw (host);
  dk_door_close (&host->door);
  g_array_unref (host->notices);
  g_free (host);
}

static DkChannel *
get_channel (DkHost *host)
{
  return host->door.guest != NULL ? &host->door.guest->channel : NULL;
}

static void
tell (DkHost *host, const DkMessage *message)
{
  if (get_channel (host) != NULL)
    dk_channel_send (get_channel (host), DK_CARRIAGE_SURE, message);
}

static void
tell_offer (DkHost *host)
{
  host->pack_sent = -1;
  tell (host,
        &(DkMessage){DK_MESSAGE_OFFER, .game = host->referee->game, .offer = host->referee->offer});
}

static void
welcome (DkHost *host, const DkMessage *proof)
{
  DkMessage answer = {DK_MESSAGE_NAME};

  memcpy (host->guest_name, proof->name, sizeof host->guest_name);
  memcpy (answer.name, host->name, sizeof answer.name);
  tell (host, &answer);
  if (host->referee != NULL) {
    dk_referee_lose_guest (host->referee);
    tell_offer (host);
  }
}

/* A pack that cannot be made, or is too large, is sent as an empty one. */
static void
send_pack (DkHost *host, int arrived)
{
  if (host->pack == NULL)
    host->pack = host->make_pack (host->data);
  if (host->pack == NULL || g_bytes_get_size (host->pack) > DK_MAX_PACK_BYTES) {
    g_clear_pointer (&host->pack, g_bytes_unref);
    host->pack = g_bytes_new_static ("", 0);
  }

  const int total = (int) g_bytes_get_size (host->pack);
  while (host->pack_sent < MIN (total, arrived + PACK_WINDOW)) {
    const int first = MAX (0, host->pack_sent), size = MIN (DK_CHUNK_BYTES, total - first);

    tell (host, &(DkMessage){
                    DK_MESSAGE_CHUNK, .game = host->referee->game, .first = first, .total = total,
                    .size = size,
                    .bytes = size > 0 ? (const guint8 *) g_bytes_get_data (host->pack, NULL) + first
                                      : NULL});
    host->pack_sent = first + size;
  }
}

void
dk_host_receive (DkHost *host, const DkArrived *arrived, gint64 now)
{
  const DkMessage *message = dk_door_receive (&host->door, arrived, now);

  if (message == NULL)
    return;
  if (message->type == DK_MESSAGE_NAME)
    welcome (host, message);
  else if (message->type == DK_MESSAGE_CHOICE && message->step != 0 && host->in_lobby &&
           dk_allowance_take (&host->choices, now, CHOICES_A_SECOND, CHOICES_A_SECOND))
    dk_notices_add (host->notices,
                    (DkNotice){DK_NOTICE_CHOICE, .choice = message->choice, .step = message->step});
  if (host->referee == NULL || message->game != host->referee->game)
    return;
  if (message->type == DK_MESSAGE_WANT)
    send_pack (host, MIN (message->first, MAX (0, host->pack_sent)));
  else if (message->type == DK_MESSAGE_READY || message->type == DK_MESSAGE_MOVES)
    dk_referee_receive (host->referee, message, now);
}

void
dk_host_update (DkHost *host, gint64 now)
{
  dk_door_update (&host->door, now);
  if (host->referee != NULL) {
    if (get_channel (host) == NULL)
      dk_referee_lose_guest (host->referee);
    dk_referee_update (host->referee, get_channel (host), now);
  }
  if (now - host->shown_at < LOBBY_MS || (host->referee != NULL && host->referee->ready))
    return;
  host->shown_at = now;
  /* A choice of no step only says that its sender is there. */
  tell (host, host->in_lobby ? &(DkMessage){DK_MESSAGE_LOBBY, .lobby = host->lobby}
                             : &(DkMessage){DK_MESSAGE_CHOICE});
}

GArray *
dk_host_get_notices (DkHost *host)
{
  return host->notices;
}

const char *
dk_host_get_guest_name (const DkHost *host)
{
  return host->door.guest != NULL ? host->guest_name : NULL;
}

void
dk_host_withdraw (DkHost *host)
{
  g_clear_pointer (&host->referee, dk_referee_free);
  g_clear_pointer (&host->pack, g_bytes_unref);
  host->in_lobby = FALSE;
}

void
dk_host_show_lobby (DkHost *host, const DkLobby *lobby)
{
  dk_host_withdraw (host);
  host->in_lobby = TRUE;
  host->lobby = *lobby;
  tell (host, &(DkMessage){DK_MESSAGE_LOBBY, .lobby = *lobby});
}

DkReferee *
dk_host_offer (DkHost *host, DkMatch *match, DkOffer offer)
{
  dk_host_withdraw (host);
  host->referee = dk_referee_new (match, offer, ++host->games, host->notices);
  tell_offer (host);
  return host->referee;
}
