/* The guest: it proves that it has the code, sees the lobby, fetches levels and joins games. It
 * outlives a connection, and takes up its game again on the next. */
#pragma once

#include "net/follower.h"

typedef struct DkGuest DkGuest;

typedef enum {
  DK_GUEST_CALLING, /* not in, or not any more */
  DK_GUEST_IN,
  DK_GUEST_DENIED,
} DkGuestState;

DkGuest *dk_guest_new (const DkSecret *secret, const char *name, DkWire wire);
/* Also ends its connection. */
void dk_guest_free (DkGuest *guest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkGuest, dk_guest_free)

void dk_guest_receive (DkGuest *guest, const DkArrived *arrived, gint64 now);
/* Call it once a frame. It ends a connection on which the host has fallen silent. */
void dk_guest_update (DkGuest *guest, gint64 now);
/* Of DkNotice. Whoever reads them empties it. */
GArray *dk_guest_get_notices (DkGuest *guest);

DkGuestState dk_guest_get_state (const DkGuest *guest);
/* Why it was denied, as translated sentences. */
char *dk_guest_explain_denial (const DkGuest *guest);
/* Empty until it has been in. */
const char *dk_guest_get_host_name (const DkGuest *guest);

/* NULL unless the host is in its lobby. */
const DkLobby *dk_guest_get_lobby (const DkGuest *guest);
void dk_guest_choose (DkGuest *guest, DkLobbyChoice choice, int step);

/* After DK_NOTICE_OFFER. Answer with one of the two below. */
const DkOffer *dk_guest_get_offer (const DkGuest *guest);
/* Asks for the level. DK_NOTICE_PACK follows. */
void dk_guest_fetch (DkGuest *guest);
/* Takes part with @match, in place of any earlier one. Both it and the result are borrowed until
 * then, or until dk_guest_withdraw(). */
DkFollower *dk_guest_play (DkGuest *guest, DkMatch *match, GArray *events);
void dk_guest_withdraw (DkGuest *guest);

/* From 0 to 1 while a pack is on its way, and else negative. */
double dk_guest_get_fetched (const DkGuest *guest);
/* After DK_NOTICE_PACK. */
GBytes *dk_guest_steal_pack (DkGuest *guest);
