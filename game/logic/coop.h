/* Co-op: this game's end of a connection to another machine, as its host or its guest. It lasts
 * through any number of sessions, one at a time. */
#pragma once

#include "logic/session.h"
#include "net/guest.h"
#include "net/host.h"
#include "net/socket.h"

typedef struct {
  DkSocket *socket;
  DkInvitation invitation;
  DkHost *host; /* one of these two */
  DkGuest *guest;
  GStrv addresses; /* a host's own */
  DkRole host_role;
  gboolean practice; /* of a host: its games earn nothing */

  DkSession *session; /* borrowed; it unties itself when it is freed. May be NULL */
  gboolean waits;     /* a host's game has not begun, for want of its guest */
  gint64 apart_since; /* when a guest began to call; 0 while it is in */
  int packs;          /* received */

  /* For whoever shows it, to take. */
  DkSession *arrived; /* a guest's next game */
  GArray *notices;    /* of DkNotice */
  char *report;       /* the file about the latest mismatch */
  GError *failure;    /* it is of no more use */
} DkCoop;

/* With no code in @invitation it draws one. */
DkCoop *dk_coop_host (DkInvitation invitation, const char *name, GError **error);
DkCoop *dk_coop_join (DkInvitation invitation, const char *name, GError **error);
/* A host's session goes on alone. A guest's stands still; see dk_coop_go_on_alone(). */
void dk_coop_free (DkCoop *coop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkCoop, dk_coop_free)

/* Call the first before the session's frame, and the second after it. */
void dk_coop_listen (DkCoop *coop);
void dk_coop_speak (DkCoop *coop);

/* For a host: takes the guest into @session. One at its start waits for the guest. */
void dk_coop_share (DkCoop *coop, DkSession *session);
void dk_coop_show_lobby (DkCoop *coop, const DkLobby *lobby);

/* The other player's name; NULL while there is none. */
const char *dk_coop_get_partner (const DkCoop *coop);
/* Whether leaving now would keep the end of the game from the guest. */
gboolean dk_coop_owes_ending (const DkCoop *coop);
/* A guest's game as far as it is known, paused, with the computer in the host's role. */
DkSession *dk_coop_go_on_alone (const DkCoop *coop);
