/* A wire over UDP, by ENet. A socket talks to the address that it was given, or to those that call
 * it, and to nobody else. With DRAGONKEEP_LOOPBACK_ONLY set, it keeps to this machine. */
#pragma once

#include "net/invitation.h"
#include "net/wire.h"

typedef struct DkSocket DkSocket;

/* Fills in the port of @place that it took. */
DkSocket *dk_socket_listen (DkInvitation *place, GError **error);
/* It calls, and calls again whenever it has no connection. */
DkSocket *dk_socket_call (const DkInvitation *place, GError **error);
/* Sends what is left to send. */
void dk_socket_free (DkSocket *socket);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSocket, dk_socket_free)

DkWire dk_socket_get_wire (DkSocket *socket);
/* Hands on what has come, without waiting. */
void dk_socket_read (DkSocket *socket, void (*take) (gpointer data, const DkArrived *arrived),
                     gpointer data);
void dk_socket_flush (DkSocket *socket);

/* This machine's IPv4 addresses, for an invitation; the loopback one comes last. */
GStrv dk_socket_list_addresses (void);
