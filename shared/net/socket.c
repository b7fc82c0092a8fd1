#include "net/socket.h"

#include "base/addresses.h"
#include "base/error.h"
#include "net/message.h"

#include <enet/enet.h>
#include <glib/gi18n.h>

#define LOOPBACK "127.0.0.1"
#define PORTS_TRIED 10
#define EVENTS_A_READ 512
#define RECALL_MS 500
#define GIVE_UP_MS 10000

struct DkSocket {
  ENetHost *host;
  gboolean calls;
  ENetAddress remote;
  ENetPeer *call; /* a caller's latest */
  enet_uint32 called_at;
};

static gboolean
is_confined (void)
{
  return g_getenv ("DRAGONKEEP_LOOPBACK_ONLY") != NULL;
}

static gboolean
look_up (const char *name, ENetAddress *address, GError **error)
{
  if (is_confined () && !g_str_equal (name, LOOPBACK))
    g_set_error (error, DK_ERROR, DK_ERROR_INVALID,
                 _ ("While DRAGONKEEP_LOOPBACK_ONLY is set, the only address is %s."), LOOPBACK);
  else if (enet_address_set_host_ip (address, name) == 0 ||
           enet_address_set_host (address, name) == 0)
    return TRUE;
  else
    g_set_error (error, DK_ERROR, DK_ERROR_NOT_FOUND,
                 _ ("The address “%s” cannot be found. Check its spelling, and your connection."),
                 name);
  return FALSE;
}

static DkSocket *
open_socket (const ENetAddress *address)
{
  static gsize started;

  if (g_once_init_enter (&started))
    g_once_init_leave (&started, 1 + (enet_initialize () != 0));

  ENetHost *host = enet_host_create (address, DK_MAX_PEERS, DK_N_CARRIAGES, 0, 0);
  if (host == NULL)
    return NULL;
  host->maximumPacketSize = DK_MAX_PACKET_BYTES;
  host->maximumWaitingData = (size_t) 64 * DK_MAX_PACKET_BYTES;
  host->duplicatePeers = DK_MAX_PEERS / 2;
  return g_memdup2 (&(DkSocket){host}, sizeof (DkSocket));
}

DkSocket *
dk_socket_listen (DkInvitation *place, GError **error)
{
  const char *name = *place->address != '\0' ? place->address
                     : is_confined ()        ? LOOPBACK
                                             : "0.0.0.0";
  const int first = place->port > 0 ? place->port : DK_USUAL_PORT;
  ENetAddress address = {0};

  if (!look_up (name, &address, error))
    return NULL;
  for (int port = first; port < first + (place->port > 0 ? 1 : PORTS_TRIED); port++) {
    address.port = (enet_uint16) port;

    DkSocket *socket = open_socket (&address);
    if (socket != NULL) {
      place->port = port;
      return socket;
    }
  }
  g_set_error (error, DK_ERROR, DK_ERROR_INVALID,
               _ ("Nothing can listen on %s:%d. Another program may have that port, or the address "
                  "is not this machine’s."),
               name, first);
  return NULL;
}

DkSocket *
dk_socket_call (const DkInvitation *place, GError **error)
{
  ENetAddress remote = {.port = (enet_uint16) place->port};
  DkSocket *socket = look_up (place->address, &remote, error) ? open_socket (NULL) : NULL;

  if (socket == NULL) {
    if (error != NULL && *error == NULL)
      g_set_error_literal (error, DK_ERROR, DK_ERROR_INVALID,
                           _ ("This machine’s network cannot be used."));
    return NULL;
  }
  socket->calls = TRUE;
  socket->remote = remote;
  /* Nobody can call it in turn. */
  socket->host->duplicatePeers = 0;
  return socket;
}

void
dk_socket_flush (DkSocket *socket)
{
  enet_host_flush (socket->host);
}

void
dk_socket_free (DkSocket *socket)
{
  enet_host_flush (socket->host);
  for (size_t i = 0; i < socket->host->peerCount; i++)
    enet_peer_disconnect_now (&socket->host->peers[i], 0);
  enet_host_destroy (socket->host);
  g_free (socket);
}

static ENetPeer *
find_peer (const DkSocket *socket, int peer)
{
  return socket->calls ? socket->call : &socket->host->peers[peer];
}

static void
send_packet (gpointer socket, int peer, DkCarriage carriage, const GByteArray *bytes)
{
  ENetPacket *packet = enet_packet_create (
      bytes->data, bytes->len,
      carriage == DK_CARRIAGE_SURE ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);

  if (find_peer (socket, peer) == NULL ||
      enet_peer_send (find_peer (socket, peer), carriage, packet) != 0)
    enet_packet_destroy (packet);
}

static void
drop (gpointer data, int peer)
{
  DkSocket *socket = data;

  if (!socket->calls)
    enet_peer_disconnect_later (find_peer (socket, peer), 0);
  else if (socket->call != NULL)
    enet_peer_disconnect_now (g_steal_pointer (&socket->call), 0);
}

DkWire
dk_socket_get_wire (DkSocket *socket)
{
  return (DkWire){send_packet, drop, socket};
}

/* ENet would wait ever longer between tries, and a game is waiting. */
static void
keep_calling (DkSocket *socket)
{
  const enet_uint32 waited = enet_time_get () - socket->called_at;

  if (socket->call != NULL && socket->call->state == ENET_PEER_STATE_CONNECTING &&
      waited > 3 * RECALL_MS)
    enet_peer_reset (g_steal_pointer (&socket->call));
  if (socket->call == NULL && (socket->called_at == 0 || waited > RECALL_MS)) {
    socket->call = enet_host_connect (socket->host, &socket->remote, DK_N_CARRIAGES, 0);
    socket->called_at = MAX (1, enet_time_get ());
  }
}

void
dk_socket_read (DkSocket *socket, void (*take) (gpointer data, const DkArrived *arrived),
                gpointer data)
{
  ENetEvent event;

  if (socket->calls)
    keep_calling (socket);
  for (int i = 0; i < EVENTS_A_READ && enet_host_service (socket->host, &event, 0) > 0; i++) {
    DkArrived arrived = {DK_ARRIVAL_GONE,
                         socket->calls ? 0 : (int) (event.peer - socket->host->peers),
                         event.peer->address.host};
    const gboolean is_ours = !socket->calls || event.peer == socket->call;

    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      arrived.type = DK_ARRIVAL_CONNECTED;
      /* Its packets are few, and none is to be held back. */
      enet_peer_throttle_configure (event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                    ENET_PEER_PACKET_THROTTLE_SCALE, 0);
      enet_peer_timeout (event.peer, 0, GIVE_UP_MS, GIVE_UP_MS);
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      arrived = (DkArrived){DK_ARRIVAL_PACKET, arrived.peer, arrived.source, event.packet->data,
                            event.packet->dataLength};
    } else if (is_ours) {
      socket->call = NULL;
    }
    if (is_ours)
      take (data, &arrived);
    if (event.type == ENET_EVENT_TYPE_RECEIVE)
      enet_packet_destroy (event.packet);
  }
}

GStrv
dk_socket_list_addresses (void)
{
  g_auto (GStrv) own = is_confined () ? NULL : dk_system_list_addresses ();
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  for (char **address = own; address != NULL && *address != NULL; address++)
    if (!g_str_has_prefix (*address, "127.") && !g_str_has_prefix (*address, "169.254."))
      g_strv_builder_add (list, *address);
  g_strv_builder_add (list, LOOPBACK);
  return g_strv_builder_end (list);
}
