/* The host's door: it lets in one guest who has the code, and keeps all others out. */
#pragma once

#include "net/cipher.h"

#define DK_SOURCE_SLOTS 64

typedef struct {
  enum {
    DK_CALLER_NONE,
    DK_CALLER_NEW,
    DK_CALLER_CHALLENGED,
    DK_CALLER_IN
  } state;
  DkChannel channel;
  guint32 source;
  gint64 came_at, heard_at;
  DkAllowance packets;
} DkCaller;

typedef struct {
  DkWire wire;
  DkSecret secret;
  DkCaller callers[DK_MAX_PEERS], *guest; /* NULL while there is none */
  DkAllowance guesses[DK_SOURCE_SLOTS];
  DkInbox inbox;
} DkDoor;

/* What the guest has said, if that is what arrived. DK_MESSAGE_NAME means that one has just come
 * in, perhaps in place of one that had fallen silent. */
const DkMessage *dk_door_receive (DkDoor *door, const DkArrived *arrived, gint64 now);
/* Sends away those who take too long. */
void dk_door_update (DkDoor *door, gint64 now);
void dk_door_close (DkDoor *door);
