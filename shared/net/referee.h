/* The referee: one game on the host's side. The host's match is the true one and never waits. The
 * referee gives the guest's entries their turn in it, and keeps the log that the guest follows. */
#pragma once

#include "net/cipher.h"
#include "net/entries.h"

typedef struct {
  DkMatch *match; /* borrowed */
  DkOffer offer;
  int game;
  GArray *notices; /* borrowed */
  DkPace pace;
  DkCell pointer, their_pointer;

  GArray *log;  /* of DkEntry */
  guint logged; /* of the match's commands */
  gint64 checked_at;
  gboolean closed; /* the log has the game's end */

  /* About the guest, since it last said that it was ready. */
  gboolean ready, present, handed_over;
  int have, sure_until; /* of the log: what it has, and what is sure to reach it */
  int received, taken;
  GArray *waiting; /* of DkEntry */
  gint64 heard_at, told_at, stamp_at, waiting_since;
  int stamp;
  DkAllowance entries, pings;
} DkReferee;

DkReferee *dk_referee_new (DkMatch *match, DkOffer offer, int game, GArray *notices);
void dk_referee_free (DkReferee *referee);

/* A DK_MESSAGE_READY or DK_MESSAGE_MOVES. */
void dk_referee_receive (DkReferee *referee, const DkMessage *message, gint64 now);
void dk_referee_lose_guest (DkReferee *referee);

/* In place of dk_match_advance(). It stops early if the guest pauses. */
void dk_referee_advance (DkReferee *referee, int ticks);
void dk_referee_ping (DkReferee *referee, DkCell cell);
/* Call it once a frame. @channel may be NULL. */
void dk_referee_update (DkReferee *referee, DkChannel *channel, gint64 now);

/* Whether the game is over, and no guest still waits for its end. */
gboolean dk_referee_is_done (const DkReferee *referee);
